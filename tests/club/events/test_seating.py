"""An event's entrants sit at tables of four, and meet again as little as can be."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.events.event import MAX_ENTRANTS, MIN_ENTRANTS
from club.events.seating import seat_players, table_sizes


def seat_rounds(count, round_count, rng):
    """Seat that many entrants for that many rounds, and yield each round's tables."""
    earlier = []
    for _ in range(round_count):
        tables = seat_players(range(count), earlier, rng)
        yield tables
        earlier = earlier + tables


def meetings(tables):
    """Count how often each pair of entrants shares a table."""
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def test_every_field_gets_as_many_tables_of_four_as_it_can():
    for count in range(MIN_ENTRANTS - 1, MAX_ENTRANTS + 1):
        sizes = table_sizes(count)
        assert sum(sizes) == count
        assert set(sizes) <= {3, 4} or set(sizes) <= {4, 5}
        possible = (
            fours
            for fours in range(count)
            for odd in (3, 5)
            if count >= 4 * fours and (count - 4 * fours) % odd == 0
        )
        assert sizes.count(4) == max(possible)


@settings(max_examples=25)
@given(st.integers(MIN_ENTRANTS, MAX_ENTRANTS), st.integers(0, 1000))
def test_everyone_sits_once_and_odd_tables_are_shared_out(count, seed):
    earlier = []
    for tables in seat_rounds(count, 4, Random(seed)):
        seated = [entrant for table in tables for entrant in table]
        assert sorted(seated) == list(range(count))
        assert sorted(map(len, tables)) == sorted(table_sizes(count))

        earlier += tables
        odd_tables = [table for table in earlier if len(table) != 4]
        times_at_odd_tables = [
            sum(entrant in table for table in odd_tables) for entrant in range(count)
        ]
        assert max(times_at_odd_tables) - min(times_at_odd_tables) <= 1

    if count >= 28:
        assert max(meetings(earlier).values()) == 1


@pytest.mark.parametrize("seed", range(20))
def test_sixteen_play_three_rounds_and_no_pair_meets_twice(seed):
    rounds = seat_rounds(16, 3, Random(seed))
    tables = [table for round_ in rounds for table in round_]

    assert set(meetings(tables).values()) == {1}


def test_eight_meet_again_as_little_as_can_be():
    """Each table of the second round must take two from each of the first."""
    rounds = seat_rounds(8, 2, Random(1))
    tables = [table for round_ in rounds for table in round_]

    assert [*meetings(tables).values()].count(2) == 4
