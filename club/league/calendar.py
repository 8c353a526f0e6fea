"""Where a server's days and seasons begin and end."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from club.clocks.timeline import Span, time_zone
from club.servers.settings import SeasonKind
from club.tables.pace import DAY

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
    nonce: str
    posted: bool


def local_date(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, UTC).astimezone(time_zone(zone)).date()


def midnight(day: date, zone: str) -> float:
    return datetime.combine(day, time(), time_zone(zone)).timestamp()


def end_of_day(moment: float, zone: str) -> float:
    return midnight(local_date(moment, zone) + timedelta(days=1), zone)


def period(kind: SeasonKind, zone: str, moment: float) -> Span | None:
    """The month or quarter that holds the moment. Manual seasons have none."""
    if kind is SeasonKind.MANUAL:
        return None
    length, day = 1 if kind is SeasonKind.MONTHLY else 3, local_date(moment, zone)
    first = (day.year * 12 + day.month - 1) // length * length
    return Span(*(midnight(date(month // 12, month % 12 + 1, 1), zone) for month in (first, first + length)))
