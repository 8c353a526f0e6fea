"""What the league's queries return."""

from collections.abc import Sequence
from typing import NamedTuple

from club.league.achievements import Achievement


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


class Run(NamedTuple):
    """One player's daily deal."""

    player_id: int
    name: str
    total: int


class DailyBoard(NamedTuple):
    runs: list[Run]
    player_id: int
    streak: int
