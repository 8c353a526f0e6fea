"""Which achievements a game earns, and which take many games."""

from club.league.achievements import Achievement, earned_in_game
from club.league.judging import Judgement
from club.league.profiles import Profile
from club.league.summaries import BidResult, Performance
from game.deal import Deal, StackedDealer
from game.game import Game
from game.moves import Bid, Play
from game.rules import Rules
from tests.support.cards import cards

SWEEP_HANDS = (
    "B1 B2 B3 B4 B5 B6 B7 B8 B9",
    "G1 G2 G3 G4 G5 G6 G7 G8 G9",
    "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9",
)
SWEEP = (SWEEP_HANDS, (9, 0, 0))


def played(*rounds):
    """Return a finished game of those rounds, each with three hands and three bids.

    Every hand is played from left to right.
    """
    deals = {}
    bids_by_round = {}
    for number, (hands, bids) in enumerate(rounds, start=1):
        deals[number] = Deal(tuple(cards(hand) for hand in hands))
        bids_by_round[number] = bids
    hand_sizes = tuple(len(deal.hands[0]) for deal in deals.values())

    game = Game.start(Rules(hand_sizes=hand_sizes), 3, StackedDealer(deals))
    while game.owed():
        number, seat, decision = game.owed()[0]
        if decision == "bid":
            move = Bid(number, seat, bids_by_round[number][seat])
        else:
            move = Play(number, seat, game.round(number).playable(seat)[0])
        game = game.apply(move)
    return game


def test_feats_of_a_round():
    game = played(
        *[SWEEP] * 8,
        (("MER1", "SK", "G1"), (1, 0, 1)),
        (("SK", "PIR1", "PIR2"), (1, 1, 0)),
    )

    assert set(earned_in_game(game, 0, True)) == {
        "flawless",
        "king_catcher",
        "press_gang",
        "clean_sweep",
        "big_haul",
    }
    assert earned_in_game(game, 1, False) == (Achievement.GHOST_SHIP,)

    short_game = played(SWEEP)
    assert earned_in_game(short_game, 0, True) == ()


def test_a_narrow_comeback():
    behind = (SWEEP_HANDS, (0, 1, 1))
    ahead = (SWEEP_HANDS, (9, 0, 2))

    game = played(behind, ahead, (SWEEP_HANDS, (8, 2, 1)))
    assert game.totals == (80, 60, -40)
    assert Achievement.COMEBACK in earned_in_game(game, 0, True)
    assert Achievement.PHOTO_FINISH not in earned_in_game(game, 0, True)

    closer_game = played(behind, ahead, (SWEEP_HANDS, (8, 1, 1)))
    assert Achievement.PHOTO_FINISH in earned_in_game(closer_game, 0, True)


def test_achievements_over_many_games_come_once_each():
    profile = Profile()
    performance = Performance(1, 1, 100, won=True, rounds=(BidResult(7, 0, 0),) * 4)
    win = Judgement(performance, opponents=[])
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
