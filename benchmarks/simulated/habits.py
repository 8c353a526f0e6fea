"""When the simulated people look in. A ping does not bring them back any sooner."""

from collections.abc import Iterator
from itertools import count
from random import Random

from club.clocks.units import DAY, HOUR
from club.tables.estimates import Habit

USUAL_HOURS_OF_THREE_LOOKS = (9, 14, 20)
EARLIEST_DAILY_HOUR = 9
LATEST_DAILY_HOUR = 21
"""Someone who looks in once a day has an hour of their own between these two."""
GIVE_OR_TAKE_HOURS = 2


def looks(habit: Habit, utc_offset: int, since: float, rng: Random) -> Iterator[float]:
    """Yield the moments at which one person looks in, in order and without end."""
    usual_hours: tuple[float, ...] = USUAL_HOURS_OF_THREE_LOOKS
    if habit is Habit.ONCE_A_DAY:
        usual_hours = (rng.uniform(EARLIEST_DAILY_HOUR, LATEST_DAILY_HOUR),)

    day_before = int(since // DAY) - 1
    for day in count(day_before):
        for usual_hour in usual_hours:
            hour = usual_hour + rng.uniform(-GIVE_OR_TAKE_HOURS, GIVE_OR_TAKE_HOURS)
            moment = day * DAY + (hour - utc_offset) * HOUR
            if moment > since:
                yield moment
