"""Ratings move as they do in OpenSkill, and one opponent can add only so much."""

from collections import defaultdict
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openskill.models import BradleyTerryFull

from club.league.departures import Departure
from club.league.judging import judge
from club.league.profiles import FIRST_RATING, Profile
from club.league.rating import DRIFT, FIRST_MU, FIRST_SIGMA
from club.league.summaries import GameSummary, Performance
from club.league.updates import (
    ALL_TIME,
    IN_A_SEASON,
    MAX_GAIN_FROM_ONE_OPPONENT,
    Weighting,
    update_ratings,
)
from game.scoring import places

MODEL = BradleyTerryFull(tau=DRIFT)
ADA, BEN, CLEO, DAN = range(4)
EARLY = Departure(early=True, players_ahead=(ADA, BEN, CLEO))


def game(*finishing_order, departures=None):
    """Return a game of these players, best first. Those who depart forfeit it."""
    departures = departures or {}
    people = tuple(
        Performance(player, place, 0, won=place == 1, forfeited=player in departures)
        for place, player in enumerate(finishing_order, start=1)
    )
    return GameSummary("", True, 1, people, departures=departures)


def ratings_after(games, weighting=ALL_TIME):
    profiles = defaultdict(Profile)
    for summary in games:
        update_ratings(profiles, judge(summary), weighting)
    return [profiles[player].rating for player in range(8)]


def winners(summary):
    performances = [judgement.performance for judgement in judge(summary)]
    return [performance.player_id for performance in performances if performance.won]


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
    ranks = places([total for _mu, _sigma, total in players])
    teams = [[MODEL.rating(mu, sigma)] for mu, sigma, _total in players]
    ours = dict(enumerate(Profile(mu, sigma) for mu, sigma, _total in players))
    people = tuple(Performance(player, rank, 0) for player, rank in enumerate(ranks))

    theirs = MODEL.rate(teams, ranks=list(ranks))
    update_ratings(
        ours, judge(GameSummary("", True, 1, people)), Weighting(is_shared=False)
    )

    assert [profile.skill for profile in ours.values()] == [
        pytest.approx((rating.mu, rating.sigma), abs=1e-9) for (rating,) in theirs
    ]


@pytest.mark.parametrize("seat_count", range(2, 9))
def test_the_size_of_a_table_does_not_multiply_the_step(seat_count):
    ratings = ratings_after([game(*range(seat_count))])

    assert round(ratings[0]) == 1053
    assert round(ratings[seat_count - 1]) == 947


def test_an_early_leaver_loses_and_gives_nothing():
    walkover = game(ADA, BEN, departures={BEN: EARLY})

    ratings = ratings_after([walkover])

    assert ratings[ADA] == FIRST_RATING
    assert ratings[BEN] < FIRST_RATING
    assert winners(walkover) == []


def test_results_among_those_who_stay_stand():
    with_leaver = game(ADA, BEN, CLEO, departures={CLEO: EARLY})

    ratings = ratings_after([with_leaver])

    assert [round(rating) for rating in ratings[:DAN]] == [1026, 974, 947]
    assert winners(with_leaver) == [ADA]


def test_a_late_leaver_is_beaten_only_by_those_whom_they_were_behind():
    late = Departure(early=False, players_ahead=(ADA,))

    ratings = ratings_after([game(ADA, BEN, CLEO, departures={CLEO: late})])

    assert [round(rating) for rating in ratings[:DAN]] == [1053, 974, 947]


def test_nobody_gains_from_a_game_that_they_forfeited():
    late = Departure(early=False, players_ahead=(ADA,))
    both_gone = game(ADA, BEN, departures={ADA: Departure(early=False), BEN: late})

    assert ratings_after([both_gone])[ADA] == FIRST_RATING
    assert winners(both_gone) == []


def test_a_forfeit_whose_moves_are_lost_gives_nobody_a_gain():
    unknown = replace(game(ADA, BEN, departures={BEN: EARLY}), departures=None)

    assert ratings_after([unknown])[ADA] == FIRST_RATING


@given(st.lists(st.booleans(), max_size=60))
def test_one_opponent_never_adds_more_than_the_cap_to_a_season(ada_wins):
    games = [game(ADA, BEN) if wins else game(BEN, ADA) for wins in ada_wins]

    ratings = ratings_after(games, IN_A_SEASON)

    assert round(max(ratings)) <= FIRST_RATING + MAX_GAIN_FROM_ONE_OPPONENT


def test_one_loss_does_not_undo_five_wins_but_a_forfeit_always_costs():
    five_wins = [game(ADA, BEN)] * 5
    forfeit = game(
        BEN, ADA, departures={ADA: Departure(early=False, players_ahead=(BEN,))}
    )
    capped = ratings_after(five_wins, IN_A_SEASON)[ADA]

    after_loss = ratings_after([*five_wins, game(BEN, ADA)], IN_A_SEASON)[ADA]
    after_forfeit = ratings_after([*five_wins, forfeit], IN_A_SEASON)[ADA]

    assert after_loss == capped
    assert after_forfeit < capped


def test_four_friends_who_are_all_over_the_cap_keep_their_order():
    ratings = ratings_after([game(ADA, BEN, CLEO, DAN)] * 50, IN_A_SEASON)

    assert ratings[ADA] > ratings[BEN] > ratings[CLEO] > ratings[DAN]


def test_tied_winners_gain_alike():
    people = (Performance(ADA, 1, 0), Performance(BEN, 1, 0), Performance(CLEO, 3, 0))

    ratings = ratings_after([GameSummary("", True, 1, people)])

    assert ratings[ADA] == pytest.approx(ratings[BEN])
    assert ratings[ADA] > FIRST_RATING > ratings[CLEO]


def test_an_old_rating_keeps_moving():
    long_rivalry = [game(ADA, BEN), game(BEN, ADA)] * 1000

    before = ratings_after(long_rivalry)[ADA]
    after = ratings_after([*long_rivalry, game(ADA, BEN)])[ADA]

    assert after - before > 3
