"""The upkeep, which brings about what follows from a table's state and the time.

It runs at the end of every change. Deadlines are worked out from the state each time,
so none can be stale. Only the earliest moment at which something will happen is stored,
as the table's timer. Waking a table is a change that does nothing but this upkeep.
"""

from club.tables import (
    absence,
    autoplay,
    lobby_upkeep,
    news,
    no_clock,
    out_of_reach,
    pacing,
    pauses,
    ping_edits,
    pings,
    timeouts,
    visits,
)
from club.tables.change import Change
from club.tables.seat import Seat
from club.tables.status import Ending, Status
from club.tables.table import Table

WakeTimes = list[float | None]
"""The moments at which something will happen by itself. A None is ignored."""


def settle(change: Change) -> None:
    """Do everything that is due at the table, and set when it must next be woken."""
    table = change.table
    origin = table.origin
    if table.status is Status.PLAYING:
        visits.drop_old_news(change)
    has_clocks = origin.clocks
    if not has_clocks:
        # A table with clocks makes these moves below, in turn with its timeouts.
        autoplay.make_automatic_moves(change)

    has_expired = origin.ends_at is not None and origin.ends_at <= change.now
    if has_expired and not table.status.is_over:
        change.close(Ending.EXPIRED)

    wake_times: WakeTimes = []
    if has_clocks:
        wake_times += _settle_table_with_clocks(change)
    if not table.status.is_over:
        wake_times.append(origin.ends_at)
        wake_times.append(out_of_reach.next_check_time(change))

    _forget_those_who_left_the_lobby(table)
    moments = [moment for moment in wake_times if moment is not None]
    table.times.wake_at = min(moments, default=None)


def _settle_table_with_clocks(change: Change) -> WakeTimes:
    """Do what is due, and return when more will be.

    Each step can change the status, which is why it is checked again after each.
    """
    table = change.table
    if table.status is Status.LOBBY:
        lobby_wake_times = lobby_upkeep.settle(change)
        if table.status is Status.LOBBY:
            return lobby_wake_times

    if table.status is Status.PLAYING:
        no_clock.check_for_idleness(change)
    if table.status is Status.PLAYING and absence.all_want_to_end(table):
        change.close(Ending.BY_PLAYERS)
    _play_until_waiting(change)

    if table.status.is_over:
        return _send_due_pings(change)

    _note_what_visitor_sees(change)
    wake_times = _send_due_pings(change)
    next_edit_at = ping_edits.edit_outdated_pings(change)
    wake_times.append(next_edit_at)
    wake_times += [seat.timing.deadline for seat in table.seats]
    wake_times.append(autoplay.next_move_at(change))
    wake_times.append(table.times.result_ends_at)
    wake_times.append(pauses.next_check_time(change))
    wake_times += no_clock.next_check_times(change)
    return wake_times


def _play_until_waiting(change: Change) -> None:
    """Make automatic moves and enforce deadlines, until the game waits or is over."""
    table = change.table
    while table.status is Status.PLAYING:
        pauses.end_expired_holds(change)
        autoplay.make_automatic_moves(change)
        if table.status is not Status.PLAYING:
            return

        pacing.update_result_moment(change)
        timeouts.update_deadlines(change)
        somebody_was_late = timeouts.time_out_late_seats(change)
        if not somebody_was_late:
            return


def _note_what_visitor_sees(change: Change) -> None:
    """Record how far the game has come, for the visitor's news of what they missed.

    The visitor is the person who asked for this change, and is shown their hand next.
    """
    if change.visiting_seat is None:
        return
    seat = change.table.seats[change.visiting_seat]
    seat.visits.seen = news.progress_of_rounds(change.table.running_game.rounds)
    if change.visitor_acted:
        # The news starts at `seen_before_visit`, so their own move clears it.
        seat.visits.seen_before_visit = seat.visits.seen
    visits.count_rounds_done(change, change.visiting_seat)


def _send_due_pings(change: Change) -> WakeTimes:
    """Give each seat the pings that are due, and return when its next one is."""
    wake_times = []
    for seat in change.table.seats:
        next_ping_at = _send_due_pings_to(change, seat)
        wake_times.append(next_ping_at)
    return wake_times


def _send_due_pings_to(change: Change, seat: Seat) -> float | None:
    while planned := pings.next_ping(change.table, seat, change.now, change.outages):
        if planned.at > change.now:
            return planned.at
        # The message follows from these fields, once the change has been saved.
        seat.pings.current = planned.ping
        seat.pings.sent += 1
        seat.pings.untold = None

    if change.table.status.is_over:
        # `untold` is a ping that waits to be sent. One is left here only if the person
        # has turned pings off. Turning them on later must not bring it up again.
        seat.pings.untold = None
    return None


def _forget_those_who_left_the_lobby(table: Table) -> None:
    """Drop the people who have left the lobby, so that their names are not kept."""
    player_ids = {table.host}
    for seat in table.seats:
        player_ids.update(seat.occupants)

    if table.lobby.rules_by and table.lobby.rules_by not in player_ids:
        table.lobby.rules_by = 0  # None would credit the rules to the current host.
    if len(player_ids) < len(table.people):
        table.people = {
            player_id: person
            for player_id, person in table.people.items()
            if player_id in player_ids
        }
