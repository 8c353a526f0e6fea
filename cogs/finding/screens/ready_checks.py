"""The ready check, which calls people from the queue to a live game."""

from collections.abc import Sequence
from enum import Enum

from discord import ButtonStyle

from club.finding.queue import SECONDS_TO_ANSWER, QueueReason, ReadyCheck, Waiter
from club.tables.pace import Pace
from cogs.finding import routes
from cogs.ui.controls import Button, button, row
from cogs.ui.parts import Screen, notice
from presentation.i18n import N_, _
from presentation.names import escaped_name
from presentation.text import join_lines, relative_time, small_print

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


def ready_check_notice(check: ReadyCheck, waiters: Sequence[Waiter]) -> Screen:
    """Return the notice that pings a match's people, and shows who has answered."""
    question = _(
        "Your live game is ready. Are you here? {people}", people=mentions_of(waiters)
    )
    names = [escaped_name(waiter.person.name) for waiter in waiters if waiter.answered]
    who_is_here = _("Here: {names}", names=", ".join(names)) if names else None
    deadline = _(
        "It starts when all have answered. The call ends {when}.",
        when=relative_time(check.made_at + SECONDS_TO_ANSWER),
    )
    buttons = row(answer_button(check), leave_button(Pace.LIVE))
    return notice(join_lines(question, who_is_here, small_print(deadline)), buttons)


def failed_check_notice(waiters: Sequence[Waiter]) -> Screen:
    """Return the notice to those still waiting that a ready check led to no game."""
    headline = _(
        "That game fell through, and you keep your place in the queue. {people}",
        people=mentions_of(waiters),
    )
    about_the_others = _("Whoever let the call run out has left the queue.")
    buttons = row(find_button(), leave_button(Pace.LIVE))
    return notice(join_lines(headline, small_print(about_the_others)), buttons)


def find_button() -> Button:
    return button(_("Find a game"), routes.find())


def answer_button(check: ReadyCheck) -> Button:
    return button(_("I'm here"), routes.here(check.number), ButtonStyle.success)


def leave_button(pace: Pace) -> Button:
    return button(_("Leave the queue"), routes.unwait(pace))


def mentions_of(waiters: Sequence[Waiter]) -> str:
    """Mention each of these people once, even if they wait at two paces."""
    user_ids = dict.fromkeys(waiter.person.player.user_id for waiter in waiters)
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
