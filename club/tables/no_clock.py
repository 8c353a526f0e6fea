"""A table with no clock. No stand-in replaces those who have gone, so it has its own ways out."""

from club.clocks.timeline import Timeline
from club.tables.change import Change
from club.tables.pace import ABANDONED_AFTER, IDLE_AFTER
from club.tables.seat import Seat
from club.tables.status import Ending


def review(change: Change) -> None:
    table = change.table
    for seat in table.seats:
        seat.timing.is_idle = (
            at := _idle_at(change, seat)
        ) is not None and at <= change.now
    if table.rules.no_clock and _abandoned_at(change) <= change.now:
        change.close(Ending.ABANDONED)


def next_reviews(change: Change) -> list[float | None]:
    if change.table.place.reach_problem or not change.table.rules.no_clock:
        return []
    return [
        _abandoned_at(change),
        *(_idle_at(change, it) for it in change.table.seats if not it.timing.is_idle),
    ]


def _abandoned_at(change: Change) -> float:
    return Timeline(gaps=change.standstills).after(
        change.table.times.touched_at, ABANDONED_AFTER
    )


def _idle_at(change: Change, seat: Seat) -> float | None:
    if not (change.table.rules.no_clock and seat.timing.clock):
        return None
    since = max(change.table.times.touched_at, seat.visits.active_at)
    return Timeline(gaps=change.standstills).after(since, IDLE_AFTER)
