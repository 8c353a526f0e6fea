"""The records that the league's queries take and return.

A scope is a set of games that are added up together, such as those of one season. A
format is a family of rules whose scores can be compared with one another.
"""

from collections.abc import Sequence
from typing import NamedTuple

from club.league.achievements import Achievement
from club.league.calendar import TITLE_OPPONENTS, LeagueSettings, Season
from club.league.profiles import Metric, Profile


class LeaderboardLine(NamedTuple):
    place: int
    player_id: int
    name: str
    value: float
    """The figure by which the board is ranked, such as a rating."""
    games: int
    """The number of games behind that figure."""


class TitleTerms(NamedTuple):
    """What a player needs in a season to get on its podium."""

    games: int
    """The number of games. `Profile.games_for_title` says which count."""
    opponents: int
    """The number of different people whom they must have met."""

    @property
    def leaves_out_repeats(self) -> bool:
        """Whether the season has enough people to ask for games against several."""
        return self.opponents >= TITLE_OPPONENTS


class HeadToHead(NamedTuple):
    """How many games a player has finished ahead of, level with and behind a rival."""

    ahead: int
    level: int
    behind: int


class Participation(NamedTuple):
    """One player's place, new rating and new achievements from one game."""

    player_id: int
    outcome_id: int
    place: int
    rating: float | None
    """The player's all-time rating after the game, or None if it was not rated."""
    change: float | None
    """How far the game moved that rating, as rounded for showing."""
    achievements: Sequence[Achievement]
    """The achievements that the player first earned in this game."""
    is_walkover: bool = False
    """Whether the player alone stayed, and beat nobody."""


class Walkover(NamedTuple):
    """A person for whom a game does not count, as they beat none of those who left."""

    name: str
    all_left_early: bool


class FinalScore(NamedTuple):
    """One seat's result in a past game."""

    name: str
    total: int
    forfeited: bool = False
    asked_about: bool = False
    """Whether this is the player for whom the list of games was made."""


class PastGame(NamedTuple):
    """One game in a server's history."""

    table_id: str
    name: str
    ended_at: float
    void: bool
    standings: list[FinalScore]
    """The result of each seat, best first."""
    rated: bool = True
    replaced: str | None = None
    """In a list of one player's games, their name if somebody took over their seat."""


class LeaderboardQuery(NamedTuple):
    """A request for one page of a leaderboard."""

    metric: Metric
    scope: int
    """A season's id, `ALL_RATED_SCOPE` or `THIS_SEASON`."""
    page: int
    """The page's number, from 0."""
    format: str
    """The name of the format whose scores are ranked, from `summaries.format_of`."""


class Leaderboard(NamedTuple):
    """One page of a leaderboard, with what its screen needs to offer other boards."""

    query: LeaderboardQuery
    """The query that was answered, with a scope and a format that the server has."""
    entries: list[LeaderboardLine]
    has_more: bool
    mine: LeaderboardLine | None
    """The line of the user who asked, on whichever page it is."""
    season: Season | None
    """The season that is shown, or None for all time."""
    seasons: list[Season]
    formats: list[str]
    settings: LeagueSettings
    recounting: bool
    """Whether games are waiting to be counted, or a rebuild is under way."""
    has_games: bool
    """Whether any rated game is in the query's scope."""
    title_terms: TitleTerms | None = None
    """What the title takes, if this is the board that decides it."""
    my_progress: TitleTerms | None = None
    """The games and opponents that the user has, if those do not meet the terms."""
    my_repeats: int = 0
    """How many of the user's games `my_progress` leaves out, as repeats."""


class Stats(NamedTuple):
    """One player's statistics in one server."""

    all_games: Profile
    rated: Profile
    ratings: list[float]
    """The player's latest all-time ratings, oldest first."""
    versus: HeadToHead | None
    """The player's record against a rival, if one was named."""
    season: Season
    """The current season."""
    in_season: Profile


class Podium(NamedTuple):
    """The best players of a season."""

    season: Season
    settings: LeagueSettings
    terms: TitleTerms
    best: list[LeaderboardLine]
    channel_ids: list[int]
    """The channels in which to try to post the podium, or none if nobody played."""
