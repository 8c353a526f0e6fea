"""Enforcing the seats' deadlines in a running game.

When a seat's time runs out, a stand-in moves for it. A person who times out twice in a
row leaves their seat to the stand-in until they come back. A live table that seems to
have been abandoned stalls, and waits for its people.
"""

from club.tables import autoplay, deadlines, pacing, pauses
from club.tables.change import Change
from club.tables.pace import TIMEOUTS_TO_LOSE_SEAT
from club.tables.seat import Control, Ping, Seat
from club.tables.status import Ending, Status
from club.tables.table import Table
from game.moves import Owed


def update_deadlines(change: Change) -> None:
    """Bring every seat's clock and deadline in line with what the game waits for."""
    table = change.table
    owed_moves = _moves_on_the_clock(table)
    for index, seat in enumerate(table.seats):
        waiting_rounds = []
        if seat.control is Control.PERSON:
            waiting_rounds = [owed.round for owed in owed_moves if owed.seat == index]
        deadlines.update_clock(table, seat, waiting_rounds, change.now)
        seat.timing.deadline = deadlines.deadline(
            table, seat, change.now, change.outages
        )


def _moves_on_the_clock(table: Table) -> list[Owed]:
    """Return the owed moves, without those that people are not yet asked to make."""
    if table.times.result_ends_at is not None:
        return []  # The hands still show the last round's result.
    return [
        owed
        for owed in table.running_game.owed()
        if not pacing.card_that_plays_itself(table, owed)
    ]


def time_out_late_seats(change: Change) -> bool:
    """Time out each seat that is past its deadline, and return whether any was."""
    table = change.table
    late_indexes = [
        index
        for index, seat in enumerate(table.seats)
        if seat.timing.is_late(change.now)
    ]
    for index in late_indexes:
        if table.status is Status.PLAYING:  # An earlier timeout may have ended it.
            _time_out(change, index)
    return bool(late_indexes)


def _time_out(change: Change, index: int) -> None:
    """Have a stand-in make every move that a seat owes, which counts as one timeout."""
    table = change.table
    seat = table.seats[index]
    for owed in table.running_game.owed():
        if owed.seat == index:
            autoplay.computer_move(change, owed)
    if table.status is not Status.PLAYING:
        return
    seat.timing.timeouts += 1

    # The table seems abandoned if each of its people missed their latest turn, or if
    # two different seats have timed out one after the other.
    may_stall = table.is_live and table.origin.may_change_pace
    all_have_timed_out = all(other.timing.timeouts for other in table.attended_seats)
    follows_anothers_timeout = table.last_timeout not in (None, index)
    if may_stall and (all_have_timed_out or follows_anothers_timeout):
        pauses.stall(change)
    elif not pauses.is_stalled(table):
        table.last_timeout = index

    # If all have timed out and the table waits for them, nobody loses their seat.
    waits_for_everyone = may_stall and all_have_timed_out
    if seat.timing.timeouts >= TIMEOUTS_TO_LOSE_SEAT and not waits_for_everyone:
        _replace_with_stand_in(change, seat)
    else:
        seat.pings.untold = Ping.TIMED_OUT  # It is sent once they may be pinged.


def _replace_with_stand_in(change: Change, seat: Seat) -> None:
    """Leave a seat to the stand-in, and close the table if everyone has vanished."""
    seat.control = Control.STAND_IN
    seat.pings.untold = None  # The ping about being replaced is sent instead.
    held_seats = [other for other in change.table.seats if other.holder is not None]
    if all(other.has_vanished for other in held_seats):
        change.close(Ending.DESERTED)
