"""Made-up leagues, in which a player's score is their strength plus luck."""

import statistics
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from game.scoring import places

PLAYERS_PER_LEAGUE = 30
TABLE_SIZES = (2, 3, 4, 5, 6, 7, 8)
LUCK_POINTS = 115
"""The standard deviation of a player's total around their strength.

The totals of equal `medium` players differ by about this much, at tables of four and of
eight.
"""


class Kind(NamedTuple):
    spread: float
    """The standard deviation of the players' strengths, in points."""
    games_per_player: int


KINDS = [Kind(spread, games) for spread, games in product((40, 80), (5, 15, 50))]
"""No people have been measured, so both a close field and a wide one are tried."""


class MadeUpGame(NamedTuple):
    players: list[int]
    places: tuple[int, ...]


class MadeUpLeague(NamedTuple):
    strengths: list[float]
    """The true strength of each player, in points."""
    games: list[MadeUpGame]


def simulate_leagues(kind: Kind, count: int, rng: Random) -> list[MadeUpLeague]:
    """Return many leagues of one kind, each with players of its own."""
    strengths_by_league = [draw_strengths(kind, rng) for _ in range(count)]
    return [
        MadeUpLeague(strengths, simulate_games(strengths, kind, rng))
        for strengths in strengths_by_league
    ]


def draw_strengths(
    kind: Kind, rng: Random, players: int = PLAYERS_PER_LEAGUE
) -> list[float]:
    return [rng.gauss(0, kind.spread) for _ in range(players)]


def simulate_games(
    strengths: Sequence[float], kind: Kind, rng: Random
) -> list[MadeUpGame]:
    """Return enough games for the players to have their number each, on average.

    Some players play three times as often as others, as in a real server.
    """
    keenness = [rng.uniform(1, 3) for _ in strengths]
    games = []
    seats_filled = 0
    while seats_filled < kind.games_per_player * PLAYERS_PER_LEAGUE:
        # Each player turns up after a random time, and the first to come are seated.
        by_arrival = sorted(
            range(PLAYERS_PER_LEAGUE),
            key=lambda player: rng.expovariate(keenness[player]),
        )
        players = by_arrival[: rng.choice(TABLE_SIZES)]
        games.append(play_game(players, strengths, rng))
        seats_filled += len(players)
    return games


def play_game(
    players: list[int], strengths: Sequence[float], rng: Random
) -> MadeUpGame:
    # The totals are whole tens, so that there are ties.
    totals = [
        int(round(rng.gauss(strengths[player], LUCK_POINTS), -1)) for player in players
    ]
    return MadeUpGame(players, places(totals))


def share_in_order(ratings: Mapping[int, float], strengths: Sequence[float]) -> float:
    """Return the share of the pairs of rated players that are in their true order."""
    is_in_order = []
    for first, second in combinations(sorted(ratings), 2):
        is_rated_higher = ratings[first] > ratings[second]
        is_stronger = strengths[first] > strengths[second]
        is_in_order.append(is_rated_higher == is_stronger)
    return is_in_order.count(True) / len(is_in_order)


def print_row(name: str, shares: list[float], remark: str = "") -> None:
    """Print a share for each kind of league, and their mean."""
    columns = " ".join(f"{share:6.1%}" for share in [*shares, statistics.mean(shares)])
    print(f"{name:52} {columns}  {remark}".rstrip(), flush=True)
