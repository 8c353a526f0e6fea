"""Compares rating models by how well they rank players of known strength.

Every model rates the same games. It is judged by the share of all pairs of players that
its leaderboard puts in the right order.

A model holds a player's skill as a pair: an estimate `mu` and its uncertainty `sigma`.
"""

import math
import statistics
from collections.abc import Callable, Sequence

from openskill.models import PlackettLuce, ThurstoneMostellerFull

from benchmarks.ratings.leagues import MadeUpLeague, print_row, share_in_order
from club.league.profiles import RATING_PER_MU
from club.league.rating import DRIFT, FIRST_MU, FIRST_SIGMA, Result, Skill, find_step

NEW_PLAYERS_SKILL = (FIRST_MU, FIRST_SIGMA)

RatingModel = Callable[[Sequence[Skill], Sequence[int]], list[Skill]]
"""A function from the players' skills and places in a game to their new skills."""


def compare(leagues_by_kind: Sequence[Sequence[MadeUpLeague]]) -> None:
    for name, model in build_models().items():
        shares = []
        for leagues in leagues_by_kind:
            by_league = [measure_pairs_in_order(model, league) for league in leagues]
            shares.append(statistics.mean(by_league))
        gain_at_two = measure_first_win(model, seats=2)
        gain_at_eight = measure_first_win(model, seats=8)
        print_row(name, shares, remark=f"+{gain_at_two} +{gain_at_eight}")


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
        weight = weight_of_a_pair(len(skills))
        results = list(map(Result, skills, ranks))
        new_skills = []
        for index, (mu, _sigma) in enumerate(skills):
            opponents = results[:index] + results[index + 1 :]
            step = find_step(results[index], opponents, weight)
            new_skills.append((mu + sum(step.mu_changes), step.new_sigma))
        return new_skills

    return rate_game


def _build_openskill_model(model_class: type) -> RatingModel:
    """Return a model of the openskill library, with each player as a team of one."""
    model = model_class(tau=DRIFT)

    def rate_game(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
        teams = [[model.rating(mu, sigma)] for mu, sigma in skills]
        new_teams = model.rate(teams, ranks=list(ranks))
        return [(player.mu, player.sigma) for (player,) in new_teams]

    return rate_game


def measure_pairs_in_order(model: RatingModel, league: MadeUpLeague) -> float:
    """Rate the league, and return the share of pairs that end up in their true order.

    Players who have had no game are left out.
    """
    skills: dict[int, Skill] = {}
    for game in league.games:
        skills_before = [
            skills.get(player, NEW_PLAYERS_SKILL) for player in game.players
        ]
        skills_after = model(skills_before, game.places)
        skills.update(zip(game.players, skills_after, strict=True))

    mus = {player: mu for player, (mu, _sigma) in skills.items()}
    return share_in_order(mus, league.strengths)


def measure_first_win(model: RatingModel, seats: int) -> int:
    """Return the rating points that the winner gains at a table of new players."""
    finishing_places = range(1, seats + 1)
    new_skills = model([NEW_PLAYERS_SKILL] * seats, finishing_places)
    winners_mu, _sigma = new_skills[0]
    return round(RATING_PER_MU * (winners_mu - FIRST_MU))
