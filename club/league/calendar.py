"""Where a server's seasons begin and end."""

from dataclasses import dataclass
from datetime import date

from club.clocks.days import local_date, midnight
from club.clocks.timeline import Span
from club.clocks.units import DAY
from club.league.settings import SeasonKind
from club.store.database import Owner

SEASON = "season"
SEASON_GRACE = 7 * DAY
"""How long the end of a season waits for the games that began in it."""


@dataclass(frozen=True)
class Season:
    id: int
    guild_id: int
    kind: SeasonKind
    began_at: float
    ends_at: float | None
    closed: bool

    @property
    def owner(self) -> Owner:
        """Of its podium, and of the timer that crowns its champions."""
        return Owner(SEASON, str(self.id))


def period(kind: SeasonKind, zone: str, moment: float) -> Span | None:
    """The month or quarter that holds the moment. Manual seasons have none."""
    if kind is SeasonKind.MANUAL:
        return None
    length, day = 1 if kind is SeasonKind.MONTHLY else 3, local_date(moment, zone)
    first = (day.year * 12 + day.month - 1) // length * length
    return Span(*(midnight(date(month // 12, month % 12 + 1, 1), zone) for month in (first, first + length)))
