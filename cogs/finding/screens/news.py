"""Telling waiting people that a lobby has opened, or that their place has lapsed."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.finding.queue import Waiter
from club.tables.views import TableView
from cogs.finding import routes
from cogs.finding.screens.ready_checks import mentions_of
from cogs.practice import play_now_button
from cogs.ui.controls import button, row
from cogs.ui.parts import Screen, notice
from presentation.i18n import _
from presentation.options import PACES, rules_in_brief
from presentation.text import join_lines, join_with_dots, small_print


def lobby_opened(view: TableView, waiters: Sequence[Waiter]) -> Screen:
    headline = _(
        "You are waiting for a game, and **{table}** has a seat free. {people}",
        table=view.name,
        people=mentions_of(waiters),
    )
    pace_and_rules = join_with_dots(_(PACES[view.pace]), rules_in_brief(view.rules))
    join = button(_("Join"), routes.sit(view.id), ButtonStyle.success)
    return notice(join_lines(headline, small_print(pace_and_rules)), row(join))


def place_lapsed(waiters: Sequence[Waiter]) -> Screen:
    """Return the notice to one whose time ran out, or to all who missed a call."""
    people = mentions_of(waiters)
    if waiters[0].call:
        headline = _(
            "You missed the call to your game, so you have left the queue. {people}",
            people=people,
        )
    else:
        headline = _(
            "No game came together in time, so you have left the queue. {people}",
            people=people,
        )
    pace = waiters[0].pace
    wait_again = button(_("Wait again"), routes.wait(pace), ButtonStyle.primary)
    text = join_lines(headline, small_print(_(PACES[pace])))
    return notice(text, row(wait_again, play_now_button()))
