"""The coach's hints and reviews are legal, true, and blind to hidden cards."""

from random import Random

import numpy as np
import pytest
from hypothesis import example, given, settings
from numpy.random import default_rng

from game.batch.cards import IS_PRINTED, SUIT, indexes
from game.batch.tables import as_seen
from game.cards import as_held
from game.coach.findings import Fact, Habit, Tendency
from game.coach.hints import hint
from game.coach.imagining import imagine
from game.coach.playouts import Trial, play_out
from game.coach.reasons.certainties import fate_of_card
from game.coach.review import review
from game.computer.features import describe
from game.computer.players import Hard
from game.deal import SeededDealer
from game.game import Game
from game.moves import Bid, Choose, Decision, Play
from game.rules import Rules
from game.views import view_round, view_turn
from tests.support.cards import bid, card, games, play, random_steps, stacked


@settings(max_examples=15)
@given(games(hand_sizes=(3, 6)))
def test_an_imagined_deal_looks_the_same_from_the_seat_and_gives_each_hand_its_count(
    start,
):
    first, rng = start
    for game, move in random_steps(first, rng):
        if isinstance(move, Play) and rng.random() < 0.1:
            round_ = game.round(move.round)
            view = view_round(round_, move.seat)
            tables = imagine(view, 1, default_rng(0))
            assert all(map(np.array_equal, describe(tables), describe(as_seen(view))))
            counts = [
                ((tables["holder"] == seat) & IS_PRINTED).sum()
                for seat in view.hand_indexes
            ]
            assert counts == list(map(len, round_.hands))


def test_imagined_rivals_lack_suits_they_did_not_follow_and_hold_what_they_bid_on():
    game = bid(stacked("G14 Y2 Y3", "Y4 P5 P6", "G1 G2 G3"), 1, 3, 0)
    game = play(game, "G14 Y4 G1")

    holder = imagine(view_turn(game, 1, 0), 300, default_rng(0))["holder"]

    assert not (holder[:, SUIT == 0] == 1).any()
    pirates = holder[:, indexes(card(f"PIR{n}") for n in range(1, 6))]
    assert (pirates == 1).sum() > 1.5 * (pirates == 2).sum()


def check_claim(claim, trick, position):
    """Assert that the finished trick bears out what was said of one of its cards."""
    won = trick.outcome.winner == position
    later_cards = {as_held(played) for played in trick.cards[position + 1 :]}
    if claim.fact is Fact.WINS:
        assert won
    elif claim.fact is Fact.LOSES:
        assert not won
    elif claim.fact is Fact.ONLY_LOSES_TO:
        assert won or later_cards & set(claim.threats)
    else:
        assert claim.fact is Fact.PLAYS_AGAIN
        assert trick.seats[-1] == trick.seats[position]
        assert later_cards


def test_what_the_coach_calls_certain_comes_true():
    seen = set()
    # Random games seldom have a Volley that brings a second card, and this one does.
    volley_rules = Rules(pack=True, volley=True, hand_sizes=(9,) * 10)
    volley_game = Game.start(volley_rules, 4, SeededDealer("volley"))

    @settings(max_examples=60)
    @example((volley_game, Random(0)))
    @given(games(hand_sizes=(2, 5)))
    def check(start):
        claims = {}
        for game, move in random_steps(*start):
            if isinstance(move, Play):
                view = view_round(game.round(move.round), move.seat)
                place = move.round, len(view.tricks), len(view.trick)
                claim = fate_of_card(view, move.card)
                if claim:
                    claims[place] = claim
        ended = game.apply(move)
        for (number, trick_index, position), claim in claims.items():
            trick = ended.round(number).tricks[trick_index]
            seen.add(claim.fact)
            check_claim(claim, trick, position)

    check()
    assert seen == {
        Fact.WINS,
        Fact.LOSES,
        Fact.ONLY_LOSES_TO,
        Fact.PLAYS_AGAIN,
    }


@settings(max_examples=12)
@given(games(hand_sizes=(4,)))
def test_a_hint_is_legal_and_its_chances_add_up_under_any_rules(start):
    first, rng = start
    for game, move in random_steps(first, rng):
        view = view_turn(game, move.round, move.seat)
        if rng.random() < (0.5 if view.pending else 0.06):
            found = hint(view)
            assert found.move in view.moves
            if found.advice:
                better = found.advice.better
                assert sum(better.tricks) == pytest.approx(1)
                assert better.short + better.exact + better.over == pytest.approx(1)


def test_a_card_that_mary_drew_is_the_only_one_weighed_though_it_does_not_follow_suit():
    start = stacked("PIR6 P2 G1", "Y3 P5 GZ", lots="GZ", pack=True, powers=True)
    moves = [
        Bid(1, 0, 1),
        Bid(1, 1, 0),
        Play(1, 0, card("PIR6")),
        Play(1, 1, card("Y3")),
        Choose(1, 0, Decision.PRESS, 1),
        Play(1, 0, card("P2")),
    ]
    view = view_turn(start.replay(moves), 1, 1)

    chosen = Hard("").choose(view)
    hinted = hint(view).move
    judged = review(start, [*moves, view.moves[0]], [len(moves)])

    assert as_held(chosen.card) == card("GZ")
    assert as_held(hinted.card) == card("GZ")
    assert judged.habit.out_of == 1


def test_a_card_is_not_weighed_against_its_own_copy():
    game = play(bid(stacked("G9 Y1 Y2", "ESC1 ESC2 G12"), 2, 0), "G9")
    advice = hint(view_turn(game, 1, 1)).advice
    weighed = {advice.better.move.card, advice.worse.move.card}

    assert weighed == {card("ESC1"), card("G12")}


def weigh(view, moves, playouts):
    """Return the coach's advice on those moves, after that many playouts."""
    return play_out([Trial(view, moves)], playouts, default_rng(0), lambda: None)[0]


def test_a_bonus_counts_only_where_it_is_paid_and_a_miss_only_after_harry():
    game = bid(stacked("G14 Y1", "B1 Y2"), 1, 0)
    doomed = view_turn(play(game, "G14"), 1, 1)
    trumping = weigh(doomed, doomed.moves[1:], playouts=20).better
    assert trumping.move.card == card("B1")
    assert trumping.bonus == 0
    assert trumping.over == 1

    game = bid(stacked("G14 Y1", "PIR5 ESC1", powers=True), 1, 0)
    saved = view_turn(play(game, "G14"), 1, 1)
    harry = weigh(saved, saved.moves[1:], playouts=20).better
    assert harry.move.card == card("PIR5")
    assert harry.exact == pytest.approx(1, abs=0.1)


def reviewed(hands, bids, cards):
    """Play one round with those bids and cards, and review the moves of seat 2."""
    start = stacked(*hands)
    moves = [Bid(1, seat, tricks) for seat, tricks in bids]
    game = start.replay(moves)
    for code in cards.split():
        moves.append(Play(1, game.owed()[0].seat, card(code)))
        game = game.apply(moves[-1])
    return review(
        start, moves, [index for index, move in enumerate(moves) if move.seat == 2]
    )


def test_the_coach_finds_a_thrown_zero_bid_and_says_why_whatever_was_hidden():
    first, second = (
        reviewed(
            [f"G9 {one}", f"G5 {other}", "G2 G11"],
            [(0, 1), (1, 1), (2, 0)],
            f"G9 G5 G11 G2 {one} {other}",
        )
        for one, other in (("G12", "Y3"), ("Y4", "P8"))
    )
    (slip,) = first.slips
    assert slip.worse.move.card == card("G11")
    assert slip.better.move.card == card("G2")
    assert [(*reason.cards, reason.fact) for reason in slip.reasons] == [
        (card("G2"), Fact.LOSES),
        (card("G11"), Fact.WINS),
    ]
    assert slip.worse.exact == 0
    assert slip.better.exact > 0
    assert 10 < slip.points <= 40
    assert first == second


def test_the_coach_judges_the_bid_that_stood_and_not_bad_luck():
    hands = ["MER1", "G5", "SK"]
    cards = "MER1 G5 SK"
    unlucky = reviewed(hands, [(2, 0), (2, 1), (0, 1), (1, 0)], cards)
    assert unlucky.slips == []
    assert unlucky.best.better.move == Bid(1, 2, 1)
    assert unlucky.habit == Habit(Tendency.AGREES, 1, 1)
    (slip,) = reviewed(hands, [(2, 1), (2, 0), (0, 1), (1, 0)], cards).slips
    assert slip.better.move == Bid(1, 2, 1)
    # Two of the 69 other cards beat the Skull King, and two hands may hold one.
    assert slip.better.tricks == pytest.approx((4 / 69, 65 / 69), abs=0.06)


def test_the_coach_measures_nothing_between_equal_cards():
    game = bid(stacked("G9 G12", "G5 Y3", "G2 G3"), 1, 1, 0)
    view = view_turn(play(game, "G9 G5"), 1, 2)

    advice = weigh(view, view.moves, playouts=50)

    assert advice.points == 0


def test_the_coach_names_the_habit_of_a_player_who_always_bids_zero():
    start = game = Game.start(Rules(hand_sizes=(6,) * 4), 2, SeededDealer("timid"))
    moves = []
    while game.owed():
        owed = game.owed()[0]
        first = view_turn(game, owed.round, owed.seat).moves[0]
        moves.append(first)
        game = game.apply(first)
    bids = [
        index
        for index, move in enumerate(moves)
        if isinstance(move, Bid) and move.seat == 0
    ]

    assert review(start, moves, bids).habit == Habit(Tendency.BIDS_LOW, 4, 4)
    assert review(start, moves, []) == ([], None, None)


def test_a_review_with_nothing_to_play_out_still_comes():
    moves = [
        Bid(1, 0, 1),
        Bid(1, 1, 0),
        Play(1, 0, card("TIG:P")),
        Play(1, 1, card("G2")),
    ]

    judged = review(stacked("TIG", "G2"), moves, [2])

    assert judged == ([], None, Habit(Tendency.AGREES, 1, 1))
