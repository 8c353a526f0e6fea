"""What the check sends, and its report."""

from collections.abc import Mapping
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from cogs.admin import routes
from cogs.delivery.errors import Code, is_refusal
from cogs.i18n import N_, _
from cogs.ui.controls import button, row
from cogs.ui.names import safe
from cogs.ui.parts import GOLD, GREEN, GREY, Picture, Screen, notice, screen
from cogs.ui.pictures import deck
from cogs.ui.text import dotted, lines, mark, small
from game.cards import SKULL_KING
from game.rules import Rules


class CheckStep(StrEnum):
    SEND = N_("Send a message")
    PING = N_("Ping you")
    EDIT = N_("Edit a message")
    PICTURE = N_("Show a picture")
    EMOJI = N_("Use the card emojis")
    HISTORY = N_("Find a message again")
    THREAD = N_("Open a thread and write in it")


class Finding(NamedTuple):
    works: bool | None
    """None if it was not tried."""
    advice: str = ""
    discords_reason: str = ""


_REMEDIES: dict[int, str] = {
    Code.AUTOMOD: N_("Exempt my role or this channel under Server Settings, AutoMod."),
    Code.UPLOADS_BARRED: N_(
        "Discord has limited uploads in this server. Games show text instead."
    ),
    Code.THREAD_LOCKED: N_("Unlock this thread, or play somewhere else."),
    Code.TOO_MANY_THREADS: N_(
        "Close some of this server's threads. Until then, games stay in the channel."
    ),
}


def remedy(error: BaseException) -> str:
    if advice := _REMEDIES.get(getattr(error, "code", 0)):
        return _(advice)
    if is_refusal(error):
        return _(
            "Look at my permissions in this channel. If they are right, tell whoever runs the bot."
        )
    return _("That is likely to pass. Check again in a few minutes.")


def report(
    findings: Mapping[CheckStep, Finding], not_here: str | None, left_behind: str
) -> Screen:
    well = not not_here and all(each.works is not False for each in findings.values())
    title = (
        _("This channel is ready for a game")
        if well
        else _("This channel needs mending")
    )
    return screen(
        f"### {title}",
        lines(*(_finding(trial, finding) for trial, finding in findings.items())),
        not_here,
        small(left_behind),
        row(None if well else button(_("Check again"), routes.check())),
        colour=GREEN if well else GOLD,
    )


def sample(edited: bool = False, emoji: str | None = None) -> Screen:
    text = dotted(
        _("This is a test, and will be gone in a moment."),
        _("edited") if edited else None,
    )
    with_emoji = (
        button(_("Skull King"), routes.check(), emoji=emoji, disabled=True)
        if emoji
        else None
    )
    return screen(text, row(with_emoji), colour=GREY)


def sample_picture() -> Screen:
    return screen(
        Picture(
            partial(deck.hand, Rules(), [(SKULL_KING, _("Skull King"))]),
            _("Skull King"),
        )
    )


def sample_ping(user_id: int) -> Screen:
    return notice(_("{person} this is how a table calls you.", person=f"<@{user_id}>"))


def _finding(trial: CheckStep, finding: Finding) -> str:
    marks = {
        True: ("✅", _("Works:")),
        False: ("❌", _("Refused:")),
        None: ("➖", _("Not tried:")),
    }
    said = _("Discord said: {reason}", reason=safe(finding.discords_reason, 160))
    advice = finding.advice if finding.works is False else small(finding.advice)
    return lines(
        f"{mark(*marks[finding.works])} **{_(trial)}**",
        finding.discords_reason and small(said),
        advice,
    )
