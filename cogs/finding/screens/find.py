"""The screen of `/skullking find`, with the tables that have room and the queues.

There is a queue for each pace of game, live or async, and a `Waiter` is one person's
place in one queue. A ready check asks the people of a live match whether they are
there.
"""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle, ui

from club.clocks.units import HOUR, MINUTE
from club.finding.queue import (
    QUEUE_PACES,
    SEATS_PER_TABLE,
    Queue,
    ReadyCheck,
    Waiter,
    seconds_before_computers,
)
from club.finding.seats import FreeSeat
from club.tables.pace import Pace
from club.tables.seat import Control
from club.tables.views import TableView
from cogs.core.routes import CHOSEN
from cogs.finding import routes
from cogs.finding.screens.ready_checks import answer_button, leave_button
from cogs.practice import play_now_button
from cogs.table import routes as table_routes
from cogs.ui.controls import Button, MenuOption, button, menu, page_buttons, row
from cogs.ui.parts import Item, Part, Screen, divider, screen
from game.rules import Rules
from presentation.i18n import _, ngettext
from presentation.names import seat_name
from presentation.options import PACES, rules_in_brief
from presentation.text import (
    join_lines,
    join_with_dots,
    number_text,
    relative_time,
    small_print,
)

TABLES_PER_PAGE = 4


def find(
    free_seats: Sequence[FreeSeat],
    page: int,
    has_more: bool,
    queue: Queue,
    rules_by_pace: Mapping[Pace, Rules],
    user_id: int,
    alerts_are_on: bool | None,
) -> Screen:
    """Return a page of free seats, followed by the queues as this user sees them.

    `rules_by_pace` has the rules of each queue's games. `alerts_are_on` says whether
    the user is pinged for new tables, and is None if they cannot change that.
    """
    return screen(
        "### " + _("Find a game"),
        *_free_seat_parts(free_seats),
        *page_buttons(routes.find, page, has_more),
        divider(),
        *_queue_parts(queue, rules_by_pace, user_id),
        row(_alerts_button(alerts_are_on)),
    )


def seated(view: TableView) -> Screen:
    """Return the confirmation that the caller has a seat at this table."""
    text = _(
        "You have a seat at **{table}**, in {place}.",
        table=view.name,
        place=f"<#{view.place_id}>",
    )
    if not view.game:  # The table is still a lobby.
        return screen(
            join_lines(text, small_print(_("I will call you when it starts.")))
        )
    my_hand = button(
        _("My hand"), table_routes.hand(view.id), ButtonStyle.primary, emoji="🃏"
    )
    return screen(text, row(my_hand))


def _alerts_button(alerts_are_on: bool | None) -> Button | None:
    if alerts_are_on is None:
        return None
    if alerts_are_on:
        return button(_("Stop telling me of new tables"), routes.alerts(0))
    return button(_("Tell me of new tables"), routes.alerts(1))


# The tables that have room


def _free_seat_parts(free_seats: Sequence[FreeSeat]) -> list[Part]:
    if free_seats:
        return [_free_seat_section(free_seat) for free_seat in free_seats]
    no_room = _(
        "No table has room just now. "
        "Queue for one here, or open one with `/skullking new`."
    )
    return [no_room]


def _free_seat_section(free_seat: FreeSeat) -> Item:
    """Describe a table, with a button to join its lobby or to take over a seat."""
    view, seat = free_seat
    if seat is None:  # The table is still a lobby.
        status = _lobby_status(view)
        sit_down = _join_button(view)
    else:
        points = number_text(view.totals[seat])
        status = _("A game under way: a seat with {points} points", points=points)
        sit_down = button(
            _("Take over"), table_routes.claim(view.id, seat), ButtonStyle.primary
        )

    text = join_lines(
        f"**{view.name}** <#{view.place_id}>",
        small_print(join_with_dots(_(PACES[view.pace]), rules_in_brief(view.rules))),
        small_print(join_with_dots(status, _player_names(view))),
    )
    return ui.Section(text, accessory=sit_down)


def _lobby_status(view: TableView) -> str:
    seats_taken = _(
        "{taken} of {seats} seats", taken=len(view.seats), seats=view.rules.max_seats
    )
    if not view.start_at:
        return seats_taken
    return join_with_dots(
        seats_taken, _("starts {when}", when=relative_time(view.start_at))
    )


def _join_button(view: TableView) -> Button:
    # `view.own` is set if the reader has a seat. If that seat is only reserved for
    # them, they have yet to join.
    has_joined = view.own and view.seats[view.own.seat].control is not Control.RESERVED
    if has_joined:
        return button(_("Joined"), routes.sit(view.id), disabled=True)
    return button(_("Join"), routes.sit(view.id), ButtonStyle.success)


def _player_names(view: TableView) -> str:
    taken_seats = [seat for seat in view.seats if seat.control is not Control.RESERVED]
    # A full page of tables with whole names would be more text than Discord allows.
    return ", ".join(seat_name(seat, max_length=16) for seat in taken_seats)


# The queues


def _queue_parts(
    queue: Queue, rules_by_pace: Mapping[Pace, Rules], user_id: int
) -> list[Part]:
    """Describe each queue that the user is in, and then offer the other queues."""
    own_waiters = queue.places_of(user_id)
    parts: list[Part] = []
    for waiter in own_waiters:
        if waiter.call:  # This is the ready check that they are in.
            parts += _ready_check_parts(waiter, waiter.call)
        else:
            parts += _unmatched_waiter_parts(queue, waiter, rules_by_pace[waiter.pace])

    if any(_waits_alone(queue, waiter) for waiter in own_waiters):
        parts += [divider(), _play_meanwhile_section(), divider()]

    own_paces = {waiter.pace for waiter in own_waiters}
    other_paces = [pace for pace in QUEUE_PACES if pace not in own_paces]
    choices = {}
    offers = []
    for pace in other_paces:
        label = _(PACES[pace])
        waiting_count = _waiting_count_text(queue, pace)
        choices[pace] = MenuOption(label=label, description=waiting_count)
        if queue.waiting_at(pace):
            offers.append(join_with_dots(label, waiting_count))
        else:
            offers.append(label)
        offers.append(small_print(rules_in_brief(rules_by_pace[pace])))

    parts.append(join_lines(*offers))
    parts.append(menu(routes.wait(CHOSEN), _("Find me a game…"), choices))
    return parts


def _waits_alone(queue: Queue, waiter: Waiter) -> bool:
    return queue.available_at(waiter.pace) == [waiter]


def _play_meanwhile_section() -> Item:
    offer = _(
        "Play the computer meanwhile. "
        "You keep your place, and I ping you when your game is ready."
    )
    return ui.Section(offer, accessory=play_now_button())


def _ready_check_parts(waiter: Waiter, check: ReadyCheck) -> list[Part]:
    """Return the text and buttons for someone who is in a ready check."""
    if waiter.answered:
        status = _("Waiting for the others to answer.")
        buttons = row(leave_button(waiter.pace))
    else:
        status = _("Your game is ready.")
        buttons = row(answer_button(check), leave_button(waiter.pace))
    return [join_lines(_in_queue_title(waiter.pace), status), buttons]


def _unmatched_waiter_parts(queue: Queue, waiter: Waiter, rules: Rules) -> list[Part]:
    """Return the text and buttons for someone who has no match yet."""
    pace = waiter.pace
    text = join_lines(
        _in_queue_title(pace),
        small_print(rules_in_brief(rules)),
        small_print(_waiting_status(queue, waiter)),
    )
    if waiter.computers:  # They allow computers to fill their table.
        text = join_lines(text, small_print(_when_computers_fill(pace)))
        switch = button(_("People only"), routes.fill(pace, 0))
    else:
        switch = button(_("Allow computers"), routes.fill(pace, 1))
    return [text, row(switch, leave_button(pace))]


def _in_queue_title(pace: Pace) -> str:
    return _("**You are in the queue:** {pace}", pace=_(PACES[pace]))


def _waiting_status(queue: Queue, waiter: Waiter) -> str:
    """Say what a person in the queue is waiting for, and when their place lapses."""
    lapse_time = relative_time(waiter.lapses_at)
    if queue.is_held_back(waiter):
        return _(
            "You are in a live game, or a game night is about to seat you, "
            "so I will not call you until that is over. Your place lapses {when}.",
            when=lapse_time,
        )
    # People may share no channel, or avoid each other. Everybody reads the same words,
    # so that they give away nobody's list.
    promise = _(
        "I will call you when I can seat {players} together. Not everyone can share a "
        "table, so it may take more people. Your place lapses {when}.",
        players=SEATS_PER_TABLE,
        when=lapse_time,
    )
    return join_lines(_waiting_count_text(queue, waiter.pace), promise)


def _waiting_count_text(queue: Queue, pace: Pace) -> str:
    """Say how many wait at this pace, leaving out those busy with another game."""
    available = queue.available_at(pace)
    if not available:
        return _("Nobody is waiting yet")
    return ngettext("{n} is waiting", "{n} are waiting", len(available))


def _when_computers_fill(pace: Pace) -> str:
    seconds = seconds_before_computers(pace)
    if pace is Pace.LIVE:
        duration = _("{minutes} minutes", minutes=seconds // MINUTE)
    else:
        duration = _("{hours} hours", hours=seconds // HOUR)
    return _(
        "Computers fill the table when two who allow them have waited {time}.",
        time=duration,
    )
