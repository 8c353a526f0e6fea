"""Ratings move as they do in OpenSkill, and by the same step at any size of table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openskill.models import BradleyTerryFull

from club.league.profiles import Profile, update_ratings
from club.league.rating import DRIFT, FIRST_MU, FIRST_SIGMA, skills_after_game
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
    assert MODEL.mu == FIRST_MU
    assert MODEL.sigma == FIRST_SIGMA
    skills = [(mu, sigma) for mu, sigma, _total in players]
    ranks = places([total for _mu, _sigma, total in players])
    teams = [[MODEL.rating(mu, sigma)] for mu, sigma in skills]

    theirs = MODEL.rate(teams, ranks=list(ranks))
    ours = skills_after_game(skills, ranks)

    assert ours == [
        pytest.approx((rating.mu, rating.sigma), abs=1e-9) for (rating,) in theirs
    ]


def test_the_size_of_a_table_does_not_multiply_the_step():
    for seat_count in range(2, 9):
        profiles = [Profile() for _ in range(seat_count)]

        update_ratings(profiles, range(1, seat_count + 1))

        assert round(profiles[0].rating) == 1053
        assert round(profiles[-1].rating) == 947
