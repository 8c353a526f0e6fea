"""Where a server's seasons begin and end, and what its managers have set for them."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from club.clocks.timeline import Span, local_date, midnight
from club.clocks.units import DAY
from club.owners import Owner
from club.servers.settings import GuildSettings

SEASON = "season"
SEASON_GRACE = 7 * DAY
"""How long the end of a season waits for the games that began in it."""


class SeasonKind(StrEnum):
    MONTHLY = "monthly"
    QUARTERLY = "quarterly"
    MANUAL = "manual"


@dataclass(frozen=True)
class LeagueSettings(GuildSettings):
    """Stored as JSON: add fields with defaults."""

    title_games: int = 5
    seasons: SeasonKind = SeasonKind.MONTHLY
    podium_channel: int | None = None
    champion_role: int | None = None
    champions: tuple[int, ...] = ()
    champions_of: float = 0
    """The players to whom the bot last gave that role, and when their season began."""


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
