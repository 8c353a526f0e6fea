from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.events.event import FEWEST, MOST
from club.events.seating import seat, table_sizes


def rounds_of(count, rounds, rng):
    earlier = []
    for _ in range(rounds):
        yield (tables := seat(range(count), earlier, rng))
        earlier = earlier + tables


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def test_every_field_gets_as_many_tables_of_four_as_it_can():
    for count in range(FEWEST - 1, MOST + 1):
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
@given(st.integers(FEWEST, MOST), st.integers(0, 1000))
def test_everyone_sits_once_and_odd_tables_are_shared_out(count, seed):
    earlier = []
    for tables in rounds_of(count, 4, Random(seed)):
        assert sorted(each for table in tables for each in table) == [*range(count)]
        assert sorted(map(len, tables)) == sorted(table_sizes(count))
        earlier += tables
        odd = Counter(each for table in earlier if len(table) != 4 for each in table)
        assert (
            max(odd[each] for each in range(count))
            - min(odd[each] for each in range(count))
            <= 1
        )
    assert count < 28 or max(meetings(earlier).values()) == 1


@pytest.mark.parametrize("seed", range(20))
def test_sixteen_play_three_rounds_and_no_pair_meets_twice(seed):
    tables = [table for each in rounds_of(16, 3, Random(seed)) for table in each]
    assert set(meetings(tables).values()) == {1}


def test_eight_meet_again_as_little_as_can_be():
    """Each table of the second round must take two from each of the first."""
    tables = [table for each in rounds_of(8, 2, Random(1)) for table in each]
    assert [*meetings(tables).values()].count(2) == 4
