import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openskill.models import BradleyTerryFull

from club.league.profiles import Profile, rate
from club.league.rating import DRIFT, FIRST_MU, FIRST_SIGMA, rated
from game.scoring import places

MODEL = BradleyTerryFull(tau=DRIFT)


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(st.floats(-20, 70), st.floats(0.5, 9), st.integers(0, 4)),
        min_size=2,
        max_size=8,
    )
)
def test_ratings_move_as_in_the_library_that_stored_ones_were_made_with(players):
    assert (MODEL.mu, MODEL.sigma) == (FIRST_MU, FIRST_SIGMA)
    skills, ranks = (
        [each[:2] for each in players],
        places([each[2] for each in players]),
    )
    theirs = MODEL.rate([[MODEL.rating(*each)] for each in skills], ranks=list(ranks))
    assert rated(skills, ranks) == [
        pytest.approx((each.mu, each.sigma), abs=1e-9) for (each,) in theirs
    ]


def test_the_size_of_a_table_does_not_multiply_the_step():
    def after_a_first_win(seats):
        profiles = [Profile() for _ in range(seats)]
        rate(profiles, range(1, seats + 1))
        return round(profiles[0].rating), round(profiles[-1].rating)

    assert {after_a_first_win(seats) for seats in range(2, 9)} == {(1053, 947)}
