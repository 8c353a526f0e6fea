"""What an event that repeats knows about its series.

Each event of a series is called a night here, even if it is a league. A series has one
open night at a time, which holds the whole state of the series. The change that ends a
night also opens the next, and passes that state on: see `succession.py`.

`Series` is stored as JSON within its night: add fields with defaults, and rename none.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from itertools import islice

from club.clocks.units import HOUR
from club.events.schedule import Schedule

MAX_EMPTY_NIGHTS = 3
"""A series stops after this many nights in a row to which nobody came."""
DATES_ON_OFFER = 12
"""How many of the later dates can be skipped in advance."""
SHORTEST_SIGN_UP_SECONDS = HOUR
"""A date that is nearer than this when the night before it ends is passed over."""


class Turnout(StrEnum):
    NOBODY = "nobody"
    PREVENTED = "prevented"
    """Nobody has come, but the bot was down or could not use the channel."""
    SOMEBODY = "somebody"


class SeriesEnding(StrEnum):
    """Why a night is the last of its series."""

    BY_ORGANISER = "by_organiser"
    NOBODY_CAME = "nobody_came"
    NO_ORGANISER = "no_organiser"


@dataclass(frozen=True)
class NextNight:
    """The night that followed another, as it was when it opened."""

    id: str
    starts_at: float


@dataclass(kw_only=True)
class Series:
    id: str
    """The id of the first night."""
    number: int = 1
    """Which night this is, counting from 1."""
    schedule: Schedule
    day: date
    """This night's date in the schedule. Postponing the night does not change it."""
    skipped_days: tuple[date, ...] = ()
    """The later dates that the organiser has skipped."""
    invited: list[int] = field(default_factory=list)
    """The players who have asked to be invited to each night."""

    turnout: Turnout = Turnout.NOBODY
    empty_nights: int = 0
    """How many nights in a row nobody came to, before this one."""
    has_lapsed: bool = False
    """Whether this night waited so long for a round that it was ended unasked."""
    lacks_organiser: bool = False
    """Whether the organiser is erased or barred, or has left the server."""
    ending: SeriesEnding | None = None
    """Why no night follows this one, once that is decided."""
    followed_by: NextNight | None = None

    def later_days(self, now: float) -> list[date]:
        """Return the next few dates after this night, with those that are skipped."""
        return list(islice(self._days_to_come(now), DATES_ON_OFFER))

    def next_day(self, now: float) -> date:
        """Return the date of the next night, if this one were to end now."""
        return next(
            day for day in self._days_to_come(now) if day not in self.skipped_days
        )

    def _days_to_come(self, now: float) -> Iterator[date]:
        earliest_start = now + SHORTEST_SIGN_UP_SECONDS
        for day in self.schedule.days():
            if day > self.day and self.schedule.start_on(day) >= earliest_start:
                yield day
