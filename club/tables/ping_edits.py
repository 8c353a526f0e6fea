"""Keeping an async ping true, with few edits.

A ping for a turn shows two figures: how many rounds wait, and the deadline. Both can
change with every move of a visit, and Discord allows few edits of old messages. So a
ping is edited at once if it has stood for a while, and otherwise when it has.
"""

from club.clocks.units import MINUTE
from club.tables.change import Change
from club.tables.parts import PingEdit
from club.tables.seat import Ping, Seat

SECONDS_BETWEEN_EDITS = MINUTE


def edit_outdated_pings(change: Change) -> float | None:
    """Have the pings edited that are due for it, and return when the next one is.

    An edit follows from a new `drawn_at`, which is part of the message's stamp.
    """
    table = change.table
    if table.is_live:
        return None

    edits = {}
    for index, seat in enumerate(table.seats):
        if seat.pings.current in (Ping.TURN, Ping.REMINDER):
            earlier = table.times.ping_edits.get(index)
            edits[index] = _brought_up_to_date(earlier, seat, change.now)
    table.times.ping_edits = edits

    due_times = [_next_edit_at(edit) for edit in edits.values() if edit.is_outdated]
    return min(due_times, default=None)


def _brought_up_to_date(earlier: PingEdit | None, seat: Seat, now: float) -> PingEdit:
    clock = seat.timing.clock
    waiting_count = len(clock.since) if clock else 0
    figures = (waiting_count, seat.timing.deadline)
    drawn_now = PingEdit(seat.pings.sent, figures, drawn_at=now)

    if earlier is None or earlier.ping_number != seat.pings.sent:
        return drawn_now
    if figures == earlier.figures and not earlier.is_outdated:
        return earlier
    if now >= _next_edit_at(earlier):
        return drawn_now
    return earlier._replace(figures=figures, is_outdated=True)


def _next_edit_at(edit: PingEdit) -> float:
    return edit.drawn_at + SECONDS_BETWEEN_EDITS
