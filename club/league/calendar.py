"""Seasons: when they begin and end, and what a server's managers have set for them."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from club.clocks.timeline import Span, local_date, midnight
from club.clocks.units import DAY, HOUR
from club.owners import Owner
from club.servers.settings import GuildSettings

SEASON = "season"
"""The kind of `Owner` under which a season's timer and podium are stored."""
SEASON_GRACE_SECONDS = 7 * DAY
"""How long the end of a season waits for the games that began in it."""
MAX_ZONE_SHIFT_SECONDS = 26 * HOUR
"""The most that a change of time zone can move the end of a month.

A stretch of time that is no longer than this does not become a season of its own.
"""
MONTHS_PER_QUARTER = 3
TITLE_OPPONENTS = 3
"""The different people whom a player must have met to get on a season's podium."""

# These are the values that a manager may give `min_people` and `title_games`.
MIN_PEOPLE_CHOICES = range(2, 10)
TITLE_GAMES_CHOICES = range(1, 101)


class SeasonKind(StrEnum):
    MONTHLY = "monthly"
    QUARTERLY = "quarterly"
    MANUAL = "manual"
    """The season lasts until a manager ends it."""


@dataclass(frozen=True)
class RoleChange:
    """A champion role that Discord has yet to give or take.

    It is stored as JSON: add fields with defaults.
    """

    user_id: int
    role_id: int
    has_it: bool
    """Whether the user is to have the role."""
    give_up_at: float


@dataclass(frozen=True)
class LeagueSettings(GuildSettings):
    """A server's settings for its seasons, and the state of its champion role.

    They are stored as JSON: add fields with defaults.
    """

    title_games: int = 5
    """The games that a player needs in a season to get on its podium."""
    seasons: SeasonKind = SeasonKind.MONTHLY
    podium_channel: int | None = None
    champion_role: int | None = None
    """The Discord role that a season's winners are given, if there is one."""
    champions: tuple[int, ...] = ()
    """The players to whom the bot last gave the champion role."""
    champions_of: float = 0
    """The start of the season that those players won."""
    role_changes: tuple[RoleChange, ...] = ()


@dataclass(frozen=True)
class Season:
    id: int
    guild_id: int
    kind: SeasonKind
    began_at: float
    ends_at: float | None
    """The season's end, or None for a manual season that has not been ended."""
    closed: bool
    """Whether the season has ended and takes no more games."""
    name: str = ""
    """A name such as "2026-01", "2026 Q1" or "2026-01-15", unique in the server."""
    named_for_a_day: bool = False
    """Whether the name is the date of the season's first day."""
    weighed: bool = True
    """Whether a game counts the same in the ratings, however many people played it.

    This is False for a season that closed before the bot had that rule, so that its
    ratings stay as they were.
    """
    capped: bool = True
    """Whether the rules against farming a rating apply.

    They cap what one opponent can add, judge forfeits pair by pair, and ask for several
    opponents for a title. This is False for a season that closed before the bot had
    them, so that its ratings and its podium stay as they were.
    """

    def contains(self, moment: float) -> bool:
        """Return whether the moment falls within this season."""
        if moment < self.began_at:
            return False
        return self.ends_at is None or moment < self.ends_at

    @property
    def owner(self) -> Owner:
        """The owner of the season's podium, and of the timer that awards its title."""
        return Owner(SEASON, str(self.id))


class NewSeason(NamedTuple):
    """A season that is about to be stored."""

    kind: SeasonKind
    began_at: float
    ends_at: float | None
    name: str
    """The season's name, or an empty text if it is to be named for its first day."""
    zone: str


def plan_season(
    settings: LeagueSettings, moment: float, previous_end: float
) -> NewSeason:
    """Return the season that is to hold the moment.

    `previous_end` is the end of the season before it, or 0 if there is none.
    """
    kind = settings.seasons
    zone = settings.zone
    if kind is SeasonKind.MANUAL:
        began_at = previous_end or moment
        return NewSeason(kind, began_at, ends_at=None, name="", zone=zone)

    # A change of time zone can leave a sliver of time between the previous season and
    # the next month or quarter. That sliver joins the new season.
    end_of_sliver = previous_end + MAX_ZONE_SHIFT_SECONDS
    period = _find_period(kind, zone, max(moment, end_of_sliver))
    follows_a_long_gap = period.start > end_of_sliver
    began_at = period.start if follows_a_long_gap else previous_end

    name = _name_season(kind, zone, period, began_at)
    return NewSeason(kind, began_at, ends_at=period.end, name=name, zone=zone)


def _name_season(kind: SeasonKind, zone: str, period: Span, began_at: float) -> str:
    """Return the name of a month or a quarter. For a part of a month, it is empty."""
    first_day = local_date(period.start, zone)
    if kind is SeasonKind.QUARTERLY:
        quarter = (first_day.month - 1) // MONTHS_PER_QUARTER + 1
        return f"{first_day.year} Q{quarter}"
    is_whole_month = began_at <= period.start + MAX_ZONE_SHIFT_SECONDS
    return f"{first_day:%Y-%m}" if is_whole_month else ""


def _find_period(kind: SeasonKind, zone: str, moment: float) -> Span:
    """Return the month or the quarter that holds the moment."""
    length = 1 if kind is SeasonKind.MONTHLY else MONTHS_PER_QUARTER
    day = local_date(moment, zone)
    month_index = day.year * 12 + day.month - 1
    first_index = month_index - month_index % length
    return Span(
        _start_of_month(first_index, zone), _start_of_month(first_index + length, zone)
    )


def _start_of_month(month_index: int, zone: str) -> float:
    """Return when a month begins. The index counts from January of the year 0."""
    year, months_past = divmod(month_index, 12)
    return midnight(date(year, months_past + 1, 1), zone)
