"""What the league's queries return."""

from collections.abc import Sequence
from typing import NamedTuple

from club.league.achievements import Achievement
from club.league.calendar import LeagueSettings, Season
from club.league.profiles import Metric, Profile


class LeaderboardLine(NamedTuple):
    """A line of a leaderboard."""

    place: int
    player_id: int
    name: str
    value: float
    games: int


class HeadToHead(NamedTuple):
    ahead: int
    level: int
    behind: int


class Participation(NamedTuple):
    player_id: int
    outcome_id: int
    place: int
    rating: float | None
    change: float | None
    achievements: Sequence[Achievement]


class FinalScore(NamedTuple):
    name: str
    total: int
    forfeited: bool = False
    asked_about: bool = False


class PastGame(NamedTuple):
    table_id: str
    name: str
    ended_at: float
    void: bool
    standings: list[FinalScore]
    """Best first."""
    rated: bool = True
    replaced: str | None = None
    """The name of the player who was asked about, if somebody else finished in their seat."""


class Query(NamedTuple):
    metric: Metric
    scope: int
    page: int
    format: str


class Leaderboard(NamedTuple):
    query: Query
    entries: list[LeaderboardLine]
    has_more: bool
    mine: LeaderboardLine | None
    season: Season | None
    """None for all time."""
    seasons: list[Season]
    formats: list[str]
    settings: LeagueSettings
    recounting: bool
    has_games: bool
    """Whether any rated game is in its scope."""


class Stats(NamedTuple):
    all_games: Profile
    rated: Profile
    ratings: list[float]
    versus: HeadToHead | None
    season: Season
    in_season: Profile


class Podium(NamedTuple):
    season: Season
    settings: LeagueSettings
    best: list[LeaderboardLine]
    channel_ids: list[int]
    """Where it may be posted, the best place first. Empty if nobody played."""
