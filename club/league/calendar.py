"""Where a server's seasons begin and end, and what its managers have set for them."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from club.clocks.timeline import Span, local_date, midnight
from club.clocks.units import DAY, HOUR
from club.owners import Owner
from club.servers.settings import GuildSettings

SEASON = "season"
SEASON_GRACE = 7 * DAY
"""How long the end of a season waits for the games that began in it."""
ZONES_APART = 26 * HOUR
"""The most that a change of zone can move a month's end. So short a stretch is no season of its own."""


class SeasonKind(StrEnum):
    MONTHLY = "monthly"
    QUARTERLY = "quarterly"
    MANUAL = "manual"


@dataclass(frozen=True)
class RoleChange:
    """A champion role that Discord has yet to give or take. Stored as JSON: add fields with defaults."""

    user_id: int
    role_id: int
    has_it: bool
    give_up_at: float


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
    role_changes: tuple[RoleChange, ...] = ()


@dataclass(frozen=True)
class Season:
    id: int
    guild_id: int
    kind: SeasonKind
    began_at: float
    ends_at: float | None
    closed: bool
    name: str = ""
    """Such as "2026-01", "2026 Q1" or its first day. No other season of its server has it."""
    named_for_a_day: bool = False
    weighed: bool = True
    """Seasons that closed before games were weighed by their size keep their ratings."""

    def holds(self, moment: float) -> bool:
        return self.began_at <= moment and (
            self.ends_at is None or moment < self.ends_at
        )

    @property
    def owner(self) -> Owner:
        """Of its podium, and of the timer that crowns its champions."""
        return Owner(SEASON, str(self.id))


class SeasonStart(NamedTuple):
    kind: SeasonKind
    began_at: float
    ends_at: float | None
    name: str
    """Empty if it is named for its first day."""
    zone: str


def opening(
    settings: LeagueSettings, moment: float, previous_end: float
) -> SeasonStart:
    """The season that holds the moment, after one that ended then."""
    kind, zone = settings.seasons, settings.zone
    if kind is SeasonKind.MANUAL:
        return SeasonStart(kind, previous_end or moment, None, "", zone)
    span = _period(kind, zone, max(moment, previous_end + ZONES_APART))
    began_at = span.start if span.start > previous_end + ZONES_APART else previous_end
    first = local_date(span.start, zone)
    if kind is SeasonKind.QUARTERLY:
        return SeasonStart(
            kind, began_at, span.end, f"{first.year} Q{(first.month + 2) // 3}", zone
        )
    is_whole = began_at <= span.start + ZONES_APART
    return SeasonStart(
        kind, began_at, span.end, f"{first:%Y-%m}" if is_whole else "", zone
    )


def _period(kind: SeasonKind, zone: str, moment: float) -> Span:
    """The month or quarter that holds the moment."""
    length, day = 1 if kind is SeasonKind.MONTHLY else 3, local_date(moment, zone)
    first = (day.year * 12 + day.month - 1) // length * length
    return Span(
        *(
            midnight(date(month // 12, month % 12 + 1, 1), zone)
            for month in (first, first + length)
        )
    )
