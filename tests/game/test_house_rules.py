"""House rules change the points, the deck and what happens after a tie."""

import pytest

from game.deal import Deal, StackedDealer
from game.errors import Conflict, UnplayableRules
from game.game import Game
from game.moves import Bid, Play
from game.points import Point
from game.rules import Edition, Rules
from game.scoring import score_seat
from tests.support.cards import bid, card, play, stacked


@pytest.mark.parametrize(
    ("bid_", "won", "points"), [(2, 2, 60), (2, 4, -10), (0, 0, 35), (0, 1, -35)]
)
def test_points_for_bids(bid_, won, points):
    rules = Rules().with_points({Point.TRICK: 30, Point.MISS: 5, Point.ZERO: 7})
    assert score_seat(rules, 5, bid_, won).points == points


@pytest.mark.parametrize(
    ("point", "trick", "winner"),
    [
        (Point.FOURTEEN, "G14 G1", 0),
        (Point.BLACK_FOURTEEN, "B14 G1", 0),
        (Point.MERMAID, "PIR1 MER1", 0),
        (Point.PIRATE, "SK PIR1", 0),
        (Point.SKULL_KING, "SK MER1", 1),
        (Point.LOOT, "G1 LOOT1", 0),
        (Point.EIGHT, "G8X G1", 0),
        (Point.CON, "SK CON", 0),
    ],
)
def test_each_bonus_pays_what_the_house_says(point, trick, winner):
    game = stacked(
        *trick.split(), loot=True, pack=True, con=True, points=((point, 77),)
    )

    game = play(bid(game, 1 - winner, winner), trick)

    assert game.totals[winner] == 20 + 77


@pytest.mark.parametrize(
    ("rules", "conflict"),
    [
        ({"points": ((Point.TRICK, 0),)}, Conflict.POINTS_OUT_OF_BOUNDS),
        (
            {"points": ((Point.TRICK, 30),), "rascal": True},
            Conflict.RASCAL_HAS_ITS_OWN_POINTS,
        ),
        ({"con": True}, Conflict.PART_OF_THE_PACK),
        ({"pack": True, "edition": Edition.CLASSIC}, Conflict.CLASSIC_HAS_NO_OPTIONS),
    ],
)
def test_what_cannot_work(rules, conflict):
    with pytest.raises(UnplayableRules) as refused:
        Rules(**rules)
    assert refused.value.conflict is conflict


def test_points_that_are_the_books_or_out_of_play_change_nothing():
    assert Rules().with_points({Point.TRICK: 20, Point.CON: 99}) == Rules()


def test_bonuses_after_a_miss():
    game = stacked("SK", "PIR1", "G7X", pack=True, bonus_after_miss=True)

    game = play(bid(game, 0, 0, 0), "SK PIR1 G7X")

    assert game.totals[0] == -10 + 30 - 5


def test_no_mermaids_goes_with_either_edition():
    sizes = [len(Rules(edition, no_mermaids=True).deck) for edition in Edition]
    assert sizes == [68, 64]


@pytest.mark.parametrize(("ties", "rounds"), [(0, 1), (1, 2), (3, 4), (4, 4)])
def test_a_tie_for_first_adds_up_to_three_rounds(ties, rounds):
    deal = Deal(((card("KRA"),), (card("G1"),)))
    game = Game.start(
        Rules(kraken=True, tiebreak=True, hand_sizes=(1,)),
        2,
        StackedDealer(dict.fromkeys(range(9), deal)),
    )
    while not game.finished:
        number = len(game.rounds)
        second_bid = 1 if number > ties else 0
        game = game.replay([Bid(number, 0, 0), Bid(number, 1, second_bid)])
        for seat in game.round(number).order:
            game = game.apply(Play(number, seat, deal.hands[seat][0]))

    assert len(game.rounds) == rounds
    assert len(set(game.totals)) == (1 if ties == 4 else 2)
