"""What the league's queries return."""

from collections.abc import Sequence
from typing import NamedTuple

from club.league.achievements import Achievement
from club.league.calendar import LeagueSettings, Season
from club.league.profiles import Metric, Profile


class Entry(NamedTuple):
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


class PastGame(NamedTuple):
    table_id: str
    name: str
    ended_at: float
    void: bool
    standings: list[tuple[str, int]]
    """Names and totals, best first."""


class Query(NamedTuple):
    metric: Metric
    scope: int
    page: int
    format: str


class Leaderboard(NamedTuple):
    query: Query
    entries: list[Entry]
    has_more: bool
    mine: Entry | None
    seasons: list[Season]
    formats: list[str]
    zone: str
    recounting: bool


class Stats(NamedTuple):
    all_games: Profile
    rated: Profile
    ratings: list[float]
    versus: HeadToHead | None


class Podium(NamedTuple):
    season: Season
    settings: LeagueSettings
    best: list[Entry]
    channel_id: int | None
    """None if there is nowhere to post it, or nobody played."""
