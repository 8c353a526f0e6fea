"""Rascal scoring, the Pirates' powers and Graybeard work as their rules say."""

import pytest

from game.errors import Conflict, IllegalMove, UnplayableRules, Violation
from game.moves import Choose, Decision, Discard, Owed
from game.rules import Edition, Rules
from game.schedules import read_schedule
from game.scoring import score_seat
from game.views import view_game, view_round
from tests.support.cards import bid, card, cards, play, stacked


def choose(game, number, seat=None):
    owed = game.owed()[0]
    if seat is None:
        seat = owed.seat
    return game.apply(Choose(1, seat, owed.decision, number))


def refusal(game, move):
    with pytest.raises(IllegalMove) as refused:
        game.apply(move)
    return refused.value.violation


@pytest.mark.parametrize(
    ("bid_", "won", "extras", "points"),
    [
        (2, 2, {"bonus": 30}, 90),
        (2, 3, {"bonus": 30}, 45),
        (2, 4, {"bonus": 30}, 0),
        (0, 0, {}, 60),
        (0, 1, {}, 30),
        (2, 2, {"bonus": 30, "cannonball": True}, 120),
        (2, 1, {"bonus": 30, "cannonball": True}, 0),
        (2, 2, {"loot": 20, "wager": 20}, 100),
        (2, 1, {"loot": 20, "wager": 20}, 10),
    ],
)
def test_rascal_scoring_with_six_cards(bid_, won, extras, points):
    assert score_seat(Rules(rascal=True), 6, bid_, won, **extras).points == points


def test_shots_are_secret_and_changeable_until_the_last_is_in():
    game = bid(stacked("G9", "G2", rascal=True, cannonball=True), 1, 1)
    game = choose(game, 0)
    assert view_round(game.round(1), 1).shots == (None, None)

    with pytest.raises(IllegalMove, match="DECISION_FIRST"):
        play(game, "G9")
    game = choose(game, 1, seat=0)
    game = choose(game, 0)
    assert view_round(game.round(1), None).shots == (1, 0)
    assert refusal(game, Choose(1, 0, Decision.SHOT, 0)) is Violation.NOT_ASKED

    game = play(game, "G9 G2")
    assert game.totals == (15, 5)


def won_by(pirate, undealt="Y1 Y2 Y3"):
    """Return a game in which seat 0 has just taken the first trick with that Pirate."""
    game = stacked(
        f"{pirate} G9 P9", "G1 G2 P2", "G3 G4 P4", undealt=undealt, powers=True
    )
    led = "TIG:P" if pirate == "TIG" else pirate
    return play(bid(game, 2, 0, 0), f"{led} G1 G3")


def test_rosie_names_who_leads():
    game = won_by("PIR1")
    another_leads = choose(game, 2)
    rosie_leads = choose(game, 0)

    assert another_leads.owed() == [Owed(1, 2, Decision.PLAY)]
    assert rosie_leads.owed() == [Owed(1, 0, Decision.PLAY)]
    assert refusal(game, Choose(1, 0, Decision.LEAD, 3)) is Violation.NOT_AN_OPTION
    assert refusal(game, Choose(1, 1, Decision.LEAD, 1)) is Violation.NOT_ASKED


def test_bendt_draws_two_and_discards_any_two_unseen():
    game = won_by("PIR2")
    assert game.round(1).hands[0] == cards("G9 Y1 Y2 P9")
    assert refusal(game, Discard(1, 0, cards("G9"))) is Violation.NOT_AN_OPTION
    game = game.apply(Discard(1, 0, cards("G9 Y2")))
    assert game.round(1).hands[0] == cards("Y1 P9")
    assert game.round(1).undealt == cards("Y3")
    assert card("G9") in view_round(game.round(1), 1).unseen

    game = play(game, "P9 P2 P4 Y1 G2 G4")
    replay = view_game(game, None).rounds[0]
    assert replay.held_after(0, 0) == cards("G9 P9 PIR2")
    assert replay.held_after(0, 1) == cards("Y1 P9")


def test_bendt_draws_and_discards_as_many_as_remain():
    game = won_by("PIR2", undealt="Y1")

    assert {len(move.cards) for move in game.round(1).options(0)} == {1}


@pytest.mark.parametrize(
    ("pirate", "undealt"), [("PIR2", ""), ("PIR4", ""), ("TIG", "Y1")]
)
def test_no_power_is_owed_when_there_is_nothing_to_do(pirate, undealt):
    game = won_by(pirate, undealt)

    assert game.owed() == [Owed(1, 0, Decision.PLAY)]


def test_rascals_wager_is_lost_on_a_miss():
    game = choose(won_by("PIR3"), 20)

    game = play(game, "G9 G2 G4 P9 P2 P4")

    assert game.totals[0] == -30


def test_juanita_alone_sees_the_undealt_cards_and_not_their_order():
    round_ = won_by("PIR4", "Y3 Y1").round(1)

    seen = [view_round(round_, seat).powers[0].seen for seat in (0, 1, None)]
    assert seen == [cards("Y1 Y3"), (), ()]


def test_harrys_new_bid_is_scored():
    game = choose(won_by("PIR5"), 1)

    game = play(game, "G9 G2 G4 P9 P2 P4")

    assert game.totals[0] == 60


def test_after_the_last_trick_only_harry_works_and_within_the_hand_size():
    game = bid(stacked("PIR3", "G1", powers=True), 1, 0)
    game = play(game, "PIR3 G1")
    assert game.finished

    game = bid(stacked("PIR5", "G1", powers=True), 0, 0)
    game = play(game, "PIR5 G1")
    assert refusal(game, Choose(1, 0, Decision.REBID, -1)) is Violation.NOT_AN_OPTION

    game = choose(game, 1)
    assert game.totals == (20, 10)


def test_a_pirate_in_a_destroyed_trick_has_no_power():
    game = bid(stacked("PIR1 G1", "KRA G2", powers=True, kraken=True), 0, 0)

    game = play(game, "PIR1 KRA")

    assert game.owed() == [Owed(1, 0, Decision.PLAY)]


def test_graybeard_plays_second_ignores_suit_and_leads_when_he_wins():
    hands = "G1 Y1 P1 P5", "G2 Y2 P2 P3", "PIR1 Y9 TIG G9"
    game = bid(stacked(*hands, graybeard=True, powers=True), 1, 0)

    game = play(game, "G1 G2")
    assert game.round(1).order == (2, 0, 1)
    assert game.round(1).trick == cards("Y9")
    assert game.round(1).playable(0) == cards("Y1")

    game = play(game, "Y1 Y2 P1 P2 P3 P5")
    assert [trick.seats for trick in game.round(1).tricks] == [
        (0, 2, 1),
        (2, 0, 1),
        (2, 0, 1),
        (1, 2, 0),
    ]
    assert game.round(1).tricks[2].cards[0] is card("TIG:E")
    assert game.totals == (20, -40)


@pytest.mark.parametrize(
    ("options", "conflict"),
    [
        ({"cannonball": True}, Conflict.CANNONBALL_NEEDS_RASCAL),
        ({"graybeard": True, "loot": True}, Conflict.GRAYBEARD_HAS_NO_LOOT),
        ({"graybeard": True}, Conflict.GRAYBEARD_IS_FOR_TWO),
        ({"edition": Edition.CLASSIC, "powers": True}, Conflict.CLASSIC_HAS_NO_OPTIONS),
        ({"hand_sizes": (1,) * 21}, Conflict.BAD_SCHEDULE),
    ],
)
def test_a_combination_that_cannot_work_is_refused(options, conflict):
    with pytest.raises(UnplayableRules, match=conflict.name):
        Rules(**options).check_seats(3)


@pytest.mark.parametrize(
    "typed",
    ["3,4,5,5", " 3 4 5 5 ", "3–5; 5", "3 to 4, 2×5", "[3, 4, 5, 5]", "３，4 5 5"],
)
def test_schedules_are_read_as_people_type_them(typed):
    assert read_schedule(typed) == (3, 4, 5, 5)
