import pytest

from club.league.achievements import Achievement, feats
from club.league.profiles import Profile, rate
from club.league.summaries import Bidding, Performance
from game.deal import Deal, StackedDealer
from game.game import Game
from game.moves import Bid, Play
from game.rules import Rules
from tests.support.cards import cards

SWEEP = (
    (
        "B1 B2 B3 B4 B5 B6 B7 B8 B9",
        "G1 G2 G3 G4 G5 G6 G7 G8 G9",
        "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9",
    ),
    (9, 0, 0),
)


def played(*rounds):
    """Each round is three hands, played from left to right, and three bids."""
    deals = {
        n: Deal(tuple(map(cards, hands))) for n, (hands, _) in enumerate(rounds, 1)
    }
    game = Game.start(
        Rules(hand_sizes=tuple(len(each.hands[0]) for each in deals.values())),
        3,
        StackedDealer(deals),
    )
    while owed := game.owed():
        number, seat, decision = owed[0]
        move = (
            Bid(number, seat, rounds[number - 1][1][seat])
            if decision == "bid"
            else None
        )
        game = game.apply(
            move or Play(number, seat, game.round(number).playable(seat)[0])
        )
    return game


def test_feats_of_a_round():
    game = played(
        *[SWEEP] * 8,
        (("MER1", "SK", "G1"), (1, 0, 1)),
        (("SK", "PIR1", "PIR2"), (1, 1, 0)),
    )
    assert set(feats(game, 0, True)) == {
        "flawless",
        "king_catcher",
        "press_gang",
        "clean_sweep",
        "big_haul",
    }
    assert feats(game, 1, False) == (Achievement.GHOST_SHIP,)
    assert feats(played(SWEEP), 0, True) == ()


def test_a_narrow_comeback():
    behind, ahead = (SWEEP[0], (0, 1, 1)), (SWEEP[0], (9, 0, 2))
    game = played(behind, ahead, (SWEEP[0], (8, 2, 1)))
    assert game.totals == (80, 60, -40)
    assert Achievement.COMEBACK in feats(game, 0, True)
    assert Achievement.PHOTO_FINISH not in feats(game, 0, True)
    assert Achievement.PHOTO_FINISH in feats(
        played(behind, ahead, (SWEEP[0], (8, 1, 1))), 0, True
    )


def test_achievements_over_many_games_come_once_each():
    profile, win = (
        Profile(),
        Performance(1, 1, 100, won=True, rounds=(Bidding(7, 0, 0),) * 4),
    )
    earned = {}
    for game in range(1, 52):
        profile.add(win, "format")
        earned |= dict.fromkeys(profile.award(win), game)
    assert earned == {
        "first_win": 1,
        "hat_trick": 3,
        "dead_reckoning": 4,
        "old_salt": 50,
    }


def test_tied_winners_gain_alike_and_old_ratings_keep_moving():
    profiles = [Profile() for _ in range(3)]
    rate(profiles, [1, 1, 3])
    assert profiles[0].rating == pytest.approx(profiles[1].rating)
    assert profiles[0].rating > 1000 > profiles[2].rating
    for game in range(2000):
        rate(profiles[:2], [1, 2] if game % 2 else [2, 1])
    before = profiles[0].rating
    rate(profiles[:2], [1, 2])
    assert profiles[0].rating - before > 3
