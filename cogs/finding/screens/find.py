"""The tables that have room, and the queues."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from club.clocks.units import HOUR, MINUTE
from club.finding.queue import TABLE, Queue, Waiter, long_enough
from club.finding.seats import FreeSeat
from club.tables.pace import Pace
from club.tables.seat import Control
from club.tables.views import TableView
from cogs.core.routes import CHOSEN
from cogs.finding import routes
from cogs.finding.screens.calls import answer_button, leave_button
from cogs.i18n import _, ngettext
from cogs.table import routes as table
from cogs.ui.controls import MenuOption, button, menu, page_buttons, row
from cogs.ui.names import seat_name
from cogs.ui.options import PACES, rules_in_brief
from cogs.ui.parts import Item, Part, Screen, divider, screen
from cogs.ui.text import dotted, lines, number, relative_time, small

TABLES_A_PAGE = 4


def find(
    found: Sequence[FreeSeat],
    page: int,
    has_more: bool,
    queue: Queue,
    user_id: int,
    alerted: bool | None,
) -> Screen:
    """`alerted` is None if there is no role that they can take or drop."""
    own = queue.of(user_id)
    paces = {
        pace: MenuOption(label=_(PACES[pace]), description=_waiting(queue, pace))
        for pace in Pace
        if all(each.pace is not pace for each in own)
    }
    others = (
        dotted(_(PACES[pace]), _waiting(queue, pace))
        for pace in paces
        if queue.at(pace)
    )
    none = _(
        "No table has room just now. Queue for one here, or open one with `/skullking new`."
    )
    alerts = (
        _("Stop telling me of new tables") if alerted else _("Tell me of new tables")
    )
    return screen(
        "### " + _("Find a game"),
        *(map(_opening, found) if found else [none]),
        *page_buttons(routes.find, page, has_more),
        divider(),
        *(part for each in own for part in _my_place(queue, each)),
        small(lines(*others)),
        menu(routes.wait(CHOSEN), _("Find me a game…"), paces),
        None
        if alerted is None
        else row(button(alerts, routes.alerts(int(not alerted)))),
    )


def seated(view: TableView) -> Screen:
    text = _(
        "You have a seat at **{table}**, in {place}.",
        table=view.name,
        place=f"<#{view.place_id}>",
    )
    if view.game:
        return screen(
            text,
            row(
                button(
                    _("My hand"), table.hand(view.id), ButtonStyle.primary, emoji="🃏"
                )
            ),
        )
    return screen(lines(text, small(_("I will call you when it starts."))))


def _opening(opening: FreeSeat) -> Item:
    view, seat = opening
    crew = ", ".join(
        seat_name(each) for each in view.seats if each.control is not Control.RESERVED
    )
    if seat is not None:
        state = _(
            "A game under way: a seat with {points} points",
            points=number(view.totals[seat]),
        )
        action = button(_("Take over"), table.claim(view.id, seat), ButtonStyle.primary)
    else:
        starts = (
            _("starts {when}", when=relative_time(view.start_at))
            if view.start_at
            else None
        )
        state = dotted(
            _(
                "{taken} of {seats} seats",
                taken=len(view.seats),
                seats=view.rules.max_seats,
            ),
            starts,
        )
        action = button(_("Join"), routes.sit(view.id), ButtonStyle.success)
        if view.own and view.seats[view.own.seat].control is not Control.RESERVED:
            action = button(_("Joined"), routes.sit(view.id), disabled=True)
    text = lines(
        f"**{view.name}** <#{view.place_id}>",
        small(dotted(_(PACES[view.pace]), rules_in_brief(view.rules))),
        small(dotted(state, crew)),
    )
    return ui.Section(text, accessory=action)


def _waiting(queue: Queue, pace: Pace) -> str:
    count = sum(not queue.is_held_back(waiter) for waiter in queue.at(pace))
    return (
        ngettext("{n} is waiting", "{n} are waiting", count)
        if count
        else _("Nobody is waiting yet")
    )


def _my_place(queue: Queue, waiter: Waiter) -> list[Part]:
    pace = waiter.pace
    title = _("**You are in the queue:** {pace}", pace=_(PACES[pace]))
    if waiter.call:
        answer = None if waiter.answered else answer_button(waiter.call)
        state = (
            _("Waiting for the others to answer.")
            if waiter.answered
            else _("Your game is ready.")
        )
        return [lines(title, state), row(answer, leave_button(pace))]
    about = _(
        "I will call you when {players} are waiting who can play in one channel. Your place lapses {when}.",
        players=TABLE,
        when=relative_time(waiter.lapses_at),
    )
    count = _waiting(queue, pace)
    if queue.is_held_back(waiter):
        count = ""
        about = _(
            "You are in a live game, or a game night is about to seat you, so I will not call you until that "
            "is over. Your place lapses {when}.",
            when=relative_time(waiter.lapses_at),
        )
    if pace is Pace.LIVE:
        patience = _("{minutes} minutes", minutes=long_enough(pace) // MINUTE)
    else:
        patience = _("{hours} hours", hours=long_enough(pace) // HOUR)
    computers = _(
        "Computers fill the table when two who allow them have waited {time}.",
        time=patience,
    )
    switch = _("People only") if waiter.computers else _("Allow computers")
    return [
        lines(
            title,
            small(count),
            small(about),
            small(computers) if waiter.computers else None,
        ),
        row(
            button(switch, routes.fill(pace, int(not waiter.computers))),
            leave_button(pace),
        ),
    ]
