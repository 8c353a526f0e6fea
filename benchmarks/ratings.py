"""Compares rating models by how well they rank players of known strength.

Leagues are simulated in which a player's score is their strength plus luck. Every model
rates the same games. It is judged by the share of all pairs of players that its
leaderboard puts in the right order.

A model holds a player's skill as a pair: an estimate `mu` and its uncertainty `sigma`.

Run: python -m benchmarks.ratings
"""

import math
import statistics
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from openskill.models import PlackettLuce, ThurstoneMostellerFull

from club.league.profiles import RATING_PER_MU
from club.league.rating import DRIFT, FIRST_MU, FIRST_SIGMA, Skill, skills_after_game
from game.scoring import places

PLAYERS_PER_LEAGUE = 30
LEAGUES_PER_KIND = 300
TABLE_SIZES = (2, 3, 4, 5, 6, 7, 8)
LUCK_POINTS = 115
"""The standard deviation of a player's total around their strength.

The totals of equal `medium` players differ by about this much, at tables of four and of
eight.
"""

# There is a kind of league for each pairing of a spread with a number of games.
STRENGTH_SPREADS = (40, 80)
"""The standard deviations of the players' strengths, in points.

No people have been measured, so both a close field and a wide one are tried.
"""
GAMES_PER_PLAYER = (5, 15, 50)

NEW_PLAYERS_SKILL = (FIRST_MU, FIRST_SIGMA)

RatingModel = Callable[[Sequence[Skill], Sequence[int]], list[Skill]]
"""A function from the players' skills and places in a game to their new skills."""


class MadeUpGame(NamedTuple):
    players: list[int]
    places: tuple[int, ...]


class MadeUpLeague(NamedTuple):
    strengths: list[float]
    """The true strength of each player, in points."""
    games: list[MadeUpGame]


def main() -> None:
    rng = Random(1)
    leagues_by_kind = {}
    for spread in STRENGTH_SPREADS:
        for games_per_player in GAMES_PER_PLAYER:
            leagues = simulate_leagues(spread, games_per_player, rng)
            leagues_by_kind[spread, games_per_player] = leagues

    print(
        "Spread and games each:",
        *leagues_by_kind.keys(),
        "then the mean, and a first win at tables of 2 and 8",
    )
    for name, model in build_models().items():
        shares = []
        for leagues in leagues_by_kind.values():
            by_league = [measure_pairs_in_order(model, league) for league in leagues]
            shares.append(statistics.mean(by_league))
        mean_share = statistics.mean(shares)

        columns = " ".join(f"{share:6.1%}" for share in shares + [mean_share])
        gain_at_two = measure_first_win(model, seats=2)
        gain_at_eight = measure_first_win(model, seats=8)
        print(f"{name:24} {columns}  +{gain_at_two} +{gain_at_eight}", flush=True)


def build_models() -> dict[str, RatingModel]:
    """Return the models to compare, by name. `n` is the number of players in a game."""
    return {
        "every pair in full": _build_pairwise_model(lambda n: 1),
        "a pair weighs 1/√(n−1)": _build_pairwise_model(lambda n: 1 / math.sqrt(n - 1)),
        "a pair weighs 2/n": _build_pairwise_model(lambda n: 2 / n),
        "a pair weighs 1/(n−1)": _build_pairwise_model(lambda n: 1 / (n - 1)),
        "Plackett-Luce": _build_openskill_model(PlackettLuce),
        "Thurstone-Mosteller": _build_openskill_model(ThurstoneMostellerFull),
    }


def _build_pairwise_model(weight_of_a_pair: Callable[[int], float]) -> RatingModel:
    """Return the bot's own model, with a weight that depends on the table's size."""

    def rate_game(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
        return skills_after_game(skills, ranks, weight=weight_of_a_pair(len(skills)))

    return rate_game


def _build_openskill_model(model_class: type) -> RatingModel:
    """Return a model of the openskill library, with each player as a team of one."""
    model = model_class(tau=DRIFT)

    def rate_game(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
        teams = [[model.rating(mu, sigma)] for mu, sigma in skills]
        new_teams = model.rate(teams, ranks=list(ranks))
        return [(player.mu, player.sigma) for (player,) in new_teams]

    return rate_game


def simulate_leagues(
    spread: float, games_per_player: int, rng: Random
) -> list[MadeUpLeague]:
    """Return many leagues of one kind, each with players of its own."""
    strengths_by_league = [
        _draw_strengths(spread, rng) for _ in range(LEAGUES_PER_KIND)
    ]
    return [
        MadeUpLeague(strengths, _simulate_games(strengths, games_per_player, rng))
        for strengths in strengths_by_league
    ]


def _draw_strengths(spread: float, rng: Random) -> list[float]:
    return [rng.gauss(0, spread) for _ in range(PLAYERS_PER_LEAGUE)]


def _simulate_games(
    strengths: Sequence[float], games_per_player: int, rng: Random
) -> list[MadeUpGame]:
    """Return enough games for the players to have that many each, on average.

    Some players play three times as often as others, as in a real server.
    """
    keenness = [rng.uniform(1, 3) for _ in strengths]
    games = []
    seats_filled = 0
    while seats_filled < games_per_player * PLAYERS_PER_LEAGUE:
        # Each player turns up after a random time, and the first to come are seated.
        by_arrival = sorted(
            range(PLAYERS_PER_LEAGUE),
            key=lambda player: rng.expovariate(keenness[player]),
        )
        players = by_arrival[: rng.choice(TABLE_SIZES)]
        totals = [_draw_total(strengths[player], rng) for player in players]
        games.append(MadeUpGame(players, places(totals)))
        seats_filled += len(players)
    return games


def _draw_total(strength: float, rng: Random) -> int:
    """Return a player's points in one game, in whole tens, so that there are ties."""
    return int(round(rng.gauss(strength, LUCK_POINTS), -1))


def measure_pairs_in_order(model: RatingModel, league: MadeUpLeague) -> float:
    """Rate the league, and return the share of pairs that end up in their true order.

    Players who have had no game are left out.
    """
    skills = [NEW_PLAYERS_SKILL] * PLAYERS_PER_LEAGUE
    rated_players = set()
    for game in league.games:
        skills_before = [skills[player] for player in game.players]
        skills_after = model(skills_before, game.places)
        for player, skill in zip(game.players, skills_after, strict=True):
            skills[player] = skill
            rated_players.add(player)

    mus = [mu for mu, _sigma in skills]
    is_in_order = []
    for first, second in combinations(sorted(rated_players), 2):
        is_rated_higher = mus[first] > mus[second]
        is_stronger = league.strengths[first] > league.strengths[second]
        is_in_order.append(is_rated_higher == is_stronger)
    return statistics.mean(is_in_order)


def measure_first_win(model: RatingModel, seats: int) -> int:
    """Return the rating points that the winner gains at a table of new players."""
    finishing_places = range(1, seats + 1)
    new_skills = model([NEW_PLAYERS_SKILL] * seats, finishing_places)
    winners_mu, _sigma = new_skills[0]
    return round(RATING_PER_MU * (winners_mu - FIRST_MU))


if __name__ == "__main__":
    main()
