"""The report of `/skullking-admin check`, and the test messages that it sends."""

from collections.abc import Mapping
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from cogs.admin import routes
from cogs.delivery.errors import ErrorCode, is_refusal
from cogs.ui.controls import button, row
from cogs.ui.parts import GOLD, GREEN, GREY, Picture, Screen, notice, screen
from cogs.ui.pictures import deck
from game.cards import SKULL_KING
from game.rules import Rules
from presentation.i18n import N_, _
from presentation.names import escaped_name
from presentation.text import join_lines, join_with_dots, small_print, symbol_or_words

_MAX_REASON_LENGTH = 160


class CheckStep(StrEnum):
    """One thing that the check tries. The value is its label in the report."""

    SEND = N_("Send a message")
    PING = N_("Ping you")
    EDIT = N_("Edit a message")
    PICTURE = N_("Show a picture")
    EMOJI = N_("Use the card emojis")
    HISTORY = N_("Find a message again")
    THREAD = N_("Open a thread and write in it")


class Finding(NamedTuple):
    """The result of one step."""

    works: bool | None
    """Whether the step worked, or None if it was not tried."""
    advice: str = ""
    """What to do about a failure, or a remark on any other result."""
    discords_reason: str = ""
    """The reason that Discord gave for a failure."""

    @property
    def failed(self) -> bool:
        return self.works is False


# This is the advice for particular errors, by Discord's error code.
_ADVICE_BY_ERROR_CODE: dict[int, str] = {
    ErrorCode.AUTOMOD: N_(
        "Exempt my role or this channel under Server Settings, AutoMod."
    ),
    ErrorCode.UPLOADS_BARRED: N_(
        "Discord has limited uploads in this server. Games show text instead."
    ),
    ErrorCode.THREAD_LOCKED: N_("Unlock this thread, or play somewhere else."),
    ErrorCode.TOO_MANY_THREADS: N_(
        "Close some of this server's threads. Until then, games stay in the channel."
    ),
}


# The report


def report(
    findings: Mapping[CheckStep, Finding], other_problem: str | None, left_behind: str
) -> Screen:
    """Return the report on a channel.

    `other_problem` is an obstacle to a game that no step tests for. `left_behind` is a
    note on the test messages or thread that could not be removed.
    """
    any_failed = any(finding.failed for finding in findings.values())
    if any_failed or other_problem:
        title = _("This channel needs mending")
        check_again = row(button(_("Check again"), routes.check()))
        colour = GOLD
    else:
        title = _("This channel is ready for a game")
        check_again = None
        colour = GREEN

    results = [_finding_text(step, finding) for step, finding in findings.items()]
    return screen(
        f"### {title}",
        join_lines(*results),
        other_problem,
        small_print(left_behind),
        check_again,
        colour=colour,
    )


def _finding_text(step: CheckStep, finding: Finding) -> str:
    text_lines = [f"{_result_mark(finding)} **{_(step)}**"]
    if finding.discords_reason:
        reason = escaped_name(finding.discords_reason, _MAX_REASON_LENGTH)
        text_lines.append(small_print(_("Discord said: {reason}", reason=reason)))
    if finding.failed:
        text_lines.append(finding.advice)
    else:
        text_lines.append(small_print(finding.advice))
    return join_lines(*text_lines)


def _result_mark(finding: Finding) -> str:
    if finding.works:
        return symbol_or_words("✅", _("Works:"))
    if finding.failed:
        return symbol_or_words("❌", _("Refused:"))
    return symbol_or_words("➖", _("Not tried:"))


def advice_for_error(error: BaseException) -> str:
    """Say what a manager can do about an error from Discord."""
    code = getattr(error, "code", 0)
    if code in _ADVICE_BY_ERROR_CODE:
        return _(_ADVICE_BY_ERROR_CODE[code])
    if is_refusal(error):
        return _(
            "Look at my permissions in this channel. "
            "If they are right, tell whoever runs the bot."
        )
    return _("That is likely to pass. Check again in a few minutes.")


# The test messages


def sample(edited: bool = False, emoji: str | None = None) -> Screen:
    """Return the test message, with a disabled button to show any `emoji`."""
    text = _("This is a test, and will be gone in a moment.")
    if edited:
        text = join_with_dots(text, _("edited"))
    if not emoji:
        return screen(text, colour=GREY)
    emoji_button = button(_("Skull King"), routes.check(), emoji=emoji, disabled=True)
    return screen(text, row(emoji_button), colour=GREY)


def sample_picture() -> Screen:
    card_name = _("Skull King")
    draw = partial(deck.draw_cards, Rules(), ((SKULL_KING, card_name),))
    return screen(Picture(draw, alt=card_name))


def sample_ping(user_id: int) -> Screen:
    return notice(_("{person} this is how a table calls you.", person=f"<@{user_id}>"))
