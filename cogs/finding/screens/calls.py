"""Calling people from the queue to a live game."""

from collections.abc import Sequence
from enum import Enum

from discord import ButtonStyle

from club.finding.queue import TIME_TO_ANSWER, QueueReason, ReadyCheck, Waiter
from club.tables.pace import Pace
from cogs.finding import routes
from cogs.i18n import N_, _
from cogs.ui.controls import Button, button, row
from cogs.ui.names import safe
from cogs.ui.parts import Screen, notice
from cogs.ui.text import lines, relative_time, small

REASONS: dict[Enum, str] = {
    QueueReason.NOT_QUEUED: N_(
        "You are not in that queue any more. `/skullking find` puts you in it."
    ),
    QueueReason.CALL_IS_OVER: N_(
        "That call is over. `/skullking find` puts you in the queue again."
    ),
    QueueReason.NOT_CALLED: N_(
        "That call is for others. `/skullking find` puts you in the queue."
    ),
}


def answer_button(made: ReadyCheck) -> Button:
    return button(_("I'm here"), routes.here(made.number), ButtonStyle.success)


def leave_button(pace: Pace) -> Button:
    return button(_("Leave the queue"), routes.unwait(pace))


def call(made: ReadyCheck, called: Sequence[Waiter]) -> Screen:
    here = ", ".join(safe(each.person.name) for each in called if each.answered)
    ends = relative_time(made.made_at + TIME_TO_ANSWER)
    text = lines(
        _("Your live game is ready. Are you here? {people}", people=_mentions(called)),
        _("Here: {names}", names=here) if here else None,
        small(_("It starts when all have answered. The call ends {when}.", when=ends)),
    )
    return notice(text, row(answer_button(made), leave_button(Pace.LIVE)))


def in_vain(waiters: Sequence[Waiter]) -> Screen:
    text = _(
        "That game fell through, and you keep your place in the queue. {people}",
        people=_mentions(waiters),
    )
    others = small(_("Whoever let the call run out has left the queue."))
    return notice(
        lines(text, others),
        row(button(_("Find a game"), routes.find()), leave_button(Pace.LIVE)),
    )


def _mentions(waiters: Sequence[Waiter]) -> str:
    return " ".join(f"<@{each.person.player.user_id}>" for each in waiters)
