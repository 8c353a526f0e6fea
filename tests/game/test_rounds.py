"""Rounds are dealt, bid, played and scored by the rulebook."""

from dataclasses import replace

import pytest

from game.deal import SeededDealer
from game.errors import Conflict, IllegalMove, UnplayableRules, Violation
from game.game import Game
from game.moves import Bid, Play
from game.rules import Edition, Rules
from game.scoring import places, score_bid
from tests.support.cards import CLASSIC, EVERYTHING, bid, card, play, stacked


@pytest.mark.parametrize(
    ("dealt", "bid_", "won", "bonus", "points"),
    [
        (5, 3, 3, 0, 60),
        (5, 5, 1, 0, -40),
        (4, 0, 0, 0, 40),
        (9, 0, 2, 0, -90),
        (5, 2, 2, 30, 70),
        (5, 1, 2, 30, -10),
    ],
)
def test_scores(dealt, bid_, won, bonus, points):
    assert score_bid(dealt, bid_, won, bonus).points == points


def test_equal_totals_share_a_place():
    assert places([30, 50, 50, -10]) == (3, 1, 1, 4)


def test_the_winner_of_a_trick_leads_the_next_and_keeps_its_bonus():
    game = play(bid(stacked("G1 Y2", "G14 Y1"), 1, 1), "G1 G14")
    assert game.owed()[0].seat == 1

    game = play(game, "Y1 Y2")
    assert game.totals == (20, 30)


@pytest.mark.parametrize(
    ("hands", "bids", "totals"),
    [
        (("LOOT1", "G1"), (0, 1), (30, 40)),
        (("LOOT1", "G1"), (0, 0), (10, -10)),
        (("LOOT1", "G1"), (1, 1), (-10, 20)),
        (("LOOT1", "LOOT2", "G1"), (0, 0, 1), (30, 30, 60)),
        (("LOOT1", "ESC1"), (1, 0), (20, 10)),
        (("LOOT1", "G1", "KRA"), (0, 0, 0), (10, 10, 10)),
        (("LOOT1", "G1", "WHA"), (0, 1, 0), (30, 40, 10)),
    ],
)
def test_loot_pays_both_allies_only_if_both_make_their_bids(hands, bids, totals):
    game = bid(stacked(*hands, loot=True), *bids)

    game = play(game, " ".join(hands))

    assert game.totals == totals


def test_a_bid_can_change_until_the_last_one_is_in():
    game = stacked("G1 G2", "G3 G4").replay([Bid(1, 0, 0), Bid(1, 0, 2), Bid(1, 1, 2)])
    assert game.round(1).bids == (2, 2)


@pytest.mark.parametrize(
    ("bids", "move", "violation"),
    [
        ((), Bid(1, 0, 4), Violation.BID_OUT_OF_RANGE),
        ((), Bid(1, 0, -1), Violation.BID_OUT_OF_RANGE),
        ((), Bid(1, 2, 0), Violation.NO_SUCH_SEAT),
        ((), Bid(2, 0, 0), Violation.ROUND_NOT_OPEN),
        ((), Play(1, 0, card("G1")), Violation.STILL_BIDDING),
        ((0, 0), Bid(1, 0, 1), Violation.BIDS_ARE_CLOSED),
        ((0, 0), Play(1, 0, card("G2")), Violation.NOT_YOUR_TURN),
        ((0, 0), Play(1, 1, card("G2")), Violation.CARD_NOT_HELD),
        ((0, 0), Play(1, 1, card("B1")), Violation.MUST_FOLLOW_SUIT),
        ((0, 0), Play(1, 1, card("TIG")), Violation.TIGRESS_UNDECLARED),
    ],
)
def test_an_illegal_move_names_the_rule(bids, move, violation):
    game = bid(stacked("G1 G2 G3", "G4 B1 TIG"), *bids)
    if bids:
        game = play(game, "G1")

    with pytest.raises(IllegalMove) as raised:
        game.apply(move)
    assert raised.value.violation is violation


def test_decks_and_hand_sizes():
    assert [len(rules.deck) for rules in (Rules(), CLASSIC, EVERYTHING)] == [70, 66, 74]
    eight = (Rules(), Rules(kraken=True), Rules(loot=True), EVERYTHING)
    assert [rules.hand_size(10, 8) for rules in eight] == [8, 8, 9, 9]
    for number in range(1, 11):
        assert Rules().hand_size(number, 7) == number


def test_the_lead_moves_left_each_round():
    game = Game.start(Rules(at_once_from=1), 3, SeededDealer("seed"))
    assert [round_.order[0] for round_ in game.rounds] == [0, 1, 2, 0, 1, 2, 0, 1, 2, 0]


@pytest.mark.parametrize(
    ("make", "conflict"),
    [
        (lambda: Rules(Edition.CLASSIC, loot=True), Conflict.CLASSIC_HAS_NO_OPTIONS),
        (lambda: CLASSIC.check_seats(7), Conflict.TOO_MANY_SEATS),
        (lambda: Rules().check_seats(9), Conflict.TOO_MANY_SEATS),
        (lambda: Rules().check_seats(1), Conflict.TOO_FEW_SEATS),
        (lambda: Rules(hand_sizes=(11,)), Conflict.BAD_SCHEDULE),
        (lambda: replace(CLASSIC, revision=99), Conflict.NEWER_REVISION),
    ],
)
def test_rules_that_cannot_work_are_refused(make, conflict):
    with pytest.raises(UnplayableRules) as raised:
        make()
    assert raised.value.conflict is conflict


def test_a_seed_always_gives_the_same_deal():
    """Stored games depend on this deal. Its order comes from `sha256sum` and `sort`."""
    hands = SeededDealer("seed").deal(Rules(), 2, 3).hands
    assert [{dealt.id for dealt in hand} for hand in hands] == [
        {"G12", "ESC5", "Y6"},
        {"B11", "P6", "P8"},
    ]
