"""Deciding who sits with whom in a round.

There are two aims. First, the unusual tables, those of three and five, go to the
players who have sat at the fewest such tables. Second, as far as the first aim allows,
players should meet again as little as possible.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

USUAL_TABLE_SIZE = 4
SWAPS_TO_EVALUATE = 20_000
"""About how many possible swaps the search evaluates in all.

That is enough: a large event has few repeat meetings to undo, and a small event has few
swaps to try.
"""
RANDOM_SWAP_CHANCE = 0.03
REPEAT_COST_FACTOR = 3
"""How much the cost of a pair's meeting grows each time that they meet.

A third meeting of one pair thus costs more than second meetings of two pairs.
"""

_UNUSUAL_SIZES_BY_REMAINDER = {0: [], 1: [5], 2: [3, 3], 3: [3]}
"""The tables that are not of four, by the remainder of the players divided by four."""


def seat_players(
    players: Sequence[int], earlier_lineups: Iterable[Sequence[int]], rng: Random
) -> list[tuple[int, ...]]:
    """Return the players of each table, given those of every table so far.

    The search starts from a random draw and keeps swapping two players. It returns the
    best plan that it has come across.
    """
    plan = _SeatingPlan(players, earlier_lineups, rng)
    best_lineups = plan.copy_lineups()
    lowest_cost = plan.cost

    # Each step evaluates about one swap for every player. The division alone would give
    # a large event too few steps, so one more is added for each player.
    steps = SWAPS_TO_EVALUATE // len(players) + len(players)
    for _ in range(steps):
        if lowest_cost == 0 or len(plan.tables) == 1:
            break
        plan.make_a_swap()
        if plan.cost < lowest_cost:
            best_lineups = plan.copy_lineups()
            lowest_cost = plan.cost
    return best_lineups


def table_sizes(player_count: int) -> list[int]:
    """Return the size of each table: as many of four as can be, and the others last."""
    unusual_sizes = _UNUSUAL_SIZES_BY_REMAINDER[player_count % USUAL_TABLE_SIZE]
    usual_tables = (player_count - sum(unusual_sizes)) // USUAL_TABLE_SIZE
    return [USUAL_TABLE_SIZE] * usual_tables + unusual_sizes


class _SeatingPlan:
    """A seating that is being improved. Its cost measures who would meet again."""

    def __init__(
        self,
        players: Sequence[int],
        earlier_lineups: Iterable[Sequence[int]],
        rng: Random,
    ) -> None:
        self._rng = rng
        self._unusual_tables_played: Counter[int] = Counter()
        """How many tables of three or five each player has sat at."""
        self._meeting_costs: defaultdict[int, dict[int, int]] = defaultdict(dict)
        """For each player, the cost of meeting again each player whom they have met."""
        for lineup in earlier_lineups:
            self._note_earlier_table(lineup)

        self.tables = self._draw_tables(players)
        self._table_of = {player: table for table in self.tables for player in table}
        costs = [
            self._cost_at(player, table) for player, table in self._table_of.items()
        ]
        self.cost = sum(costs) // 2  # Each pair was counted from both sides.

    def copy_lineups(self) -> list[tuple[int, ...]]:
        return [tuple(table) for table in self.tables]

    def make_a_swap(self) -> None:
        """Swap a player who meets somebody again with whoever lowers the cost most.

        Now and then the other player is picked at random, to get out of a dead end.
        """
        meeting_again = [
            player
            for player, table in self._table_of.items()
            if self._cost_at(player, table) > 0
        ]
        player = self._rng.choice(meeting_again)
        cost_changes = {
            other: self._compute_cost_change(player, other)
            for other in self._table_of
            if self._may_swap(player, other)
        }
        if not cost_changes:
            return

        if self._rng.random() < RANDOM_SWAP_CHANCE:
            partners = list(cost_changes)
        else:
            best = min(cost_changes.values())
            partners = [other for other in cost_changes if cost_changes[other] == best]
        partner = self._rng.choice(partners)
        self._swap(player, partner)
        self.cost += cost_changes[partner]

    def _note_earlier_table(self, lineup: Sequence[int]) -> None:
        if len(lineup) != USUAL_TABLE_SIZE:
            self._unusual_tables_played.update(lineup)
        for player, other in permutations(lineup, 2):
            costs = self._meeting_costs[player]
            if other in costs:
                costs[other] *= REPEAT_COST_FACTOR
            else:
                costs[other] = 1

    def _draw_tables(self, players: Sequence[int]) -> list[list[int]]:
        """Return a random seating that gives the unusual tables to the right people."""
        drawn = self._rng.sample(players, len(players))
        # The tables of four are filled first. They get the players who have most often
        # sat at an unusual table.
        drawn.sort(key=lambda player: -self._unusual_tables_played[player])

        unseated = iter(drawn)
        tables = []
        for size in table_sizes(len(players)):
            tables.append([next(unseated) for _ in range(size)])
        return tables

    def _may_swap(self, player: int, other: int) -> bool:
        """Return whether two players may swap without making the sizes less fair."""
        table = self._table_of[player]
        other_table = self._table_of[other]
        if table is other_table:
            return False
        if len(table) == len(other_table):
            return True
        return self._unusual_tables_played[player] == self._unusual_tables_played[other]

    def _compute_cost_change(self, player: int, other: int) -> int:
        """Return how much the plan's cost would rise if the two players swapped."""
        table = self._table_of[player]
        other_table = self._table_of[other]
        before = self._cost_at(player, table) + self._cost_at(other, other_table)
        after = self._cost_at(player, other_table) + self._cost_at(other, table)
        # `after` counts the two as meeting at both tables, but each leaves as the other
        # arrives.
        after -= 2 * self._meeting_costs[player].get(other, 0)
        return after - before

    def _swap(self, player: int, other: int) -> None:
        table = self._table_of[player]
        other_table = self._table_of[other]
        table[table.index(player)] = other
        other_table[other_table.index(other)] = player
        self._table_of[player] = other_table
        self._table_of[other] = table

    def _cost_at(self, player: int, table: Iterable[int]) -> int:
        """Return the cost of the player's meeting everyone at this table."""
        costs = self._meeting_costs[player]
        return sum([costs.get(other, 0) for other in table])
