"""Which rating model ranks players of known strength best, in simulated leagues.

A player's score is their strength plus luck. Each model rates the same games, and is judged by the share
of all pairs of players that its leaderboard puts in the right order. Run: python -m benchmarks.ratings
"""

import math
import statistics
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from random import Random

from openskill.models import PlackettLuce, ThurstoneMostellerFull

from club.league.rating import DRIFT, FIRST_MU, FIRST_SIGMA, Skill, rated
from game.scoring import places

PLAYERS, LEAGUES = 30, 300
LUCK = 115
"""Points. Equal `medium` players' totals differ by about this much, at tables of four and of eight."""
SPREADS = (40, 80)
"""Of strength, in points. Nothing here measures people, so a close field and a wide one are both tried."""
SIZES = (2, 3, 4, 5, 6, 7, 8)
GAMES_EACH = (5, 15, 50)

Model = Callable[[Sequence[Skill], Sequence[int]], list[Skill]]
Game = tuple[list[int], tuple[int, ...]]


def from_openskill(kind: type) -> Model:
    model = kind(tau=DRIFT)

    def rate(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
        teams = model.rate(
            [[model.rating(*each)] for each in skills], ranks=list(ranks)
        )
        return [(each.mu, each.sigma) for (each,) in teams]

    return rate


def weighed(weight: Callable[[int], float]) -> Model:
    return lambda skills, ranks: rated(skills, ranks, weight(len(skills)))


MODELS: dict[str, Model] = {
    "every pair in full": partial(rated, weight=1),
    "a pair weighs 1/√(n−1)": weighed(lambda n: 1 / math.sqrt(n - 1)),
    "a pair weighs 2/n": weighed(lambda n: 2 / n),
    "a pair weighs 1/(n−1)": weighed(lambda n: 1 / (n - 1)),
    "Plackett-Luce": from_openskill(PlackettLuce),
    "Thurstone-Mosteller": from_openskill(ThurstoneMostellerFull),
}


def season(rng: Random, strengths: Sequence[float], games_each: int) -> list[Game]:
    """Some play three times as often as others, as in a real server."""
    keenness, games, seats = [rng.uniform(1, 3) for _ in strengths], [], 0
    while seats < games_each * PLAYERS:
        keenest = sorted(
            range(PLAYERS), key=lambda player: rng.expovariate(keenness[player])
        )
        table = keenest[: rng.choice(SIZES)]
        games.append(
            (
                table,
                places([round(rng.gauss(strengths[each], LUCK), -1) for each in table]),
            )
        )
        seats += len(table)
    return games


def pairs_in_order(
    model: Model, strengths: Sequence[float], games: Sequence[Game]
) -> float:
    skills = [(FIRST_MU, FIRST_SIGMA)] * PLAYERS
    for table, ranks in games:
        for player, skill in zip(
            table, model([skills[each] for each in table], ranks), strict=True
        ):
            skills[player] = skill
    pairs = combinations(
        sorted({player for table, _ranks in games for player in table}), 2
    )
    return statistics.mean(
        (skills[a][0] > skills[b][0]) == (strengths[a] > strengths[b]) for a, b in pairs
    )


def first_win(model: Model, seats: int) -> int:
    ((mu, _sigma), *_others) = model(
        [(FIRST_MU, FIRST_SIGMA)] * seats, range(1, seats + 1)
    )
    return round(20 * (mu - FIRST_MU))


if __name__ == "__main__":
    rng, leagues = Random(1), {}
    for spread in SPREADS:
        for games_each in GAMES_EACH:
            fields = [
                [rng.gauss(0, spread) for _ in range(PLAYERS)] for _ in range(LEAGUES)
            ]
            leagues[spread, games_each] = [
                (field, season(rng, field, games_each)) for field in fields
            ]
    print(
        "Spread and games each:",
        *leagues,
        "then the mean, and a first win at tables of 2 and 8",
    )
    for name, model in MODELS.items():
        shares = [
            statistics.mean(pairs_in_order(model, *each) for each in some)
            for some in leagues.values()
        ]
        cells = " ".join(
            f"{share:6.1%}" for share in (*shares, statistics.mean(shares))
        )
        print(
            f"{name:24} {cells}  +{first_win(model, 2)} +{first_win(model, 8)}",
            flush=True,
        )
