"""Who sits with whom in a round."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

USUAL = 4
# Swaps that are weighed, in all. A large field needs few of them, and a small one has few to try.
EFFORT = 20_000
RANDOM_SWAPS = 0.03


def table_sizes(players: int) -> list[int]:
    """As many of four as can be, and the odd ones last."""
    odd = {0: [], 1: [5], 2: [3, 3], 3: [3]}[players % USUAL]
    return [USUAL] * ((players - sum(odd)) // USUAL) + odd


def seat(
    players: Sequence[int], earlier: Iterable[Sequence[int]], rng: Random
) -> list[tuple[int, ...]]:
    """Odd-sized tables go to those who have sat at the fewest. Within that, people meet again least.

    It starts from a draw, and keeps swapping somebody who has a repeat with whoever mends most.
    """
    plan = _Plan(players, earlier, rng)
    best, least = plan.tables_now(), plan.cost
    for _ in range(EFFORT // len(players) + len(players)):
        if not least or len(plan.tables) == 1:
            break
        plan.improve()
        if plan.cost < least:
            best, least = plan.tables_now(), plan.cost
    return best


class _Plan:
    def __init__(
        self, players: Sequence[int], earlier: Iterable[Sequence[int]], rng: Random
    ) -> None:
        self._rng, self._odd = rng, Counter[int]()
        self._price: defaultdict[int, dict[int, int]] = defaultdict(dict)
        """Of a pair's meeting again. A third meeting is worse than two pairs' second."""
        for table in earlier:
            self._odd.update(table if len(table) != USUAL else ())
            for one, other in permutations(table, 2):
                self._price[one][other] = 3 * self._price[one].get(other, 0) or 1
        drawn = iter(
            sorted(rng.sample(players, len(players)), key=lambda each: -self._odd[each])
        )
        self.tables = [
            [next(drawn) for _ in range(size)] for size in table_sizes(len(players))
        ]
        self._table_of = {player: table for table in self.tables for player in table}
        self.cost = (
            sum(
                self._cost_at(player, table) for player, table in self._table_of.items()
            )
            // 2
        )

    def tables_now(self) -> list[tuple[int, ...]]:
        return [tuple(table) for table in self.tables]

    def improve(self) -> None:
        """Now and then it swaps at random, to get out of a dead end."""
        one = self._rng.choice(
            [
                each
                for each, table in self._table_of.items()
                if self._cost_at(each, table)
            ]
        )
        swaps = [
            (self._change(one, other), other)
            for other in self._table_of
            if self._may_swap(one, other)
        ]
        if not swaps:
            return
        lowest = min(swaps)[0]
        best = [each for each in swaps if each[0] == lowest]
        change, other = self._rng.choice(
            swaps if self._rng.random() < RANDOM_SWAPS else best
        )
        here, there = self._table_of[one], self._table_of[other]
        here[here.index(one)], there[there.index(other)] = other, one
        self._table_of[one], self._table_of[other] = there, here
        self.cost += change

    def _may_swap(self, one: int, other: int) -> bool:
        here, there = self._table_of[one], self._table_of[other]
        return here is not there and (
            len(here) == len(there) or self._odd[one] == self._odd[other]
        )

    def _change(self, one: int, other: int) -> int:
        here, there = self._table_of[one], self._table_of[other]
        after = (
            self._cost_at(one, there)
            + self._cost_at(other, here)
            - 2 * self._price[one].get(other, 0)
        )
        return after - self._cost_at(one, here) - self._cost_at(other, there)

    def _cost_at(self, player: int, table: Iterable[int]) -> int:
        prices = self._price[player]
        return sum([prices.get(other, 0) for other in table])
