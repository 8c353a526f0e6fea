"""The cards of the Expansion Pack work as their rules say, on stacked deals."""

from hashlib import sha256

import pytest

from game.cards import as_held
from game.deal import SeededDealer
from game.errors import IllegalMove, Violation
from game.moves import Choose, Decision, Discard, Owed, Play
from game.options.powers import NOBODY
from game.presets import PRESETS
from game.rules import Rules
from game.scoring import score_seat
from game.tricks import judge
from game.views import view_round
from tests.support.cards import bid, card, play, stacked

PACK = dict.fromkeys(PRESETS["expansion"].switches, True)
WHOLE = Rules(kraken=True, whale=True, loot=True, **PACK)


def choose(game, number):
    _round, seat, decision = game.owed()[0]
    return game.apply(Choose(1, seat, decision, number))


def refusal(game, code):
    with pytest.raises(IllegalMove) as refused:
        game.apply(Play(1, game.owed()[0].seat, card(code)))
    return refused.value.violation


def choices(game):
    return " ".join(choice.id for choice in game.round(1).choices)


@pytest.mark.parametrize(
    ("trick", "winner", "leads", "winners_points"),
    [
        ("G7 G7X", 0, 0, -5),
        ("G8X G8 Y8X", 0, 0, 10),
        ("GZ:14 G14", 0, 0, 10),
        ("ESC1 YZ:0", 1, 1, 0),
        ("G14 BZ:0", 1, 1, 10),
        ("G14 W15", 1, 1, 10),
        ("B1 W15", 0, 0, 0),
        ("B1 W15 WHA", 1, 1, 0),
        ("PIR1 CON PIR6", 1, 1, 0),
        ("CON PIR1 MER1", 2, 2, 30),
        ("CON SK MER2", 2, 2, 70),
        ("CON PIR6 SK", 2, 2, 60),
        ("B9 RAY Y3 G3", 2, 2, 0),
        ("RAY ESC1 ESC2", 1, 1, 0),
        ("RAY PIR1 ESC2", None, 1, 0),
        ("RAY G2 G9 WHA", 2, 2, 0),
        ("PIR1 G2 PLK", 1, 1, 0),
        ("PIR1 PLK SK", 2, 2, 0),
        ("PIR1 PLK G2 KRA", None, 2, 0),
        ("KRA G2 DAV WHA", 1, 1, 0),
        ("PLK TIG:P VOL", None, 0, 0),
    ],
)
def test_who_takes_it(trick, winner, leads, winners_points):
    outcome = judge(WHOLE, [card(code) for code in trick.split()])
    assert outcome.winner == winner
    assert outcome.leads == leads
    assert outcome.winners_points == winners_points


def test_the_deck_grows_and_nine_share_it():
    assert len(Rules(pack=True).deck) == 84
    assert len(PRESETS["expansion"].deck) == 89
    assert len(WHOLE.deck) == 93
    assert PRESETS["expansion"].hand_size(10, 9) == 9
    assert WHOLE.hand_size(10, 9) == 10


def test_with_the_pack_off_a_seed_deals_what_it_always_has():
    hands = SeededDealer("seed").deal(PRESETS["everything"], 2, 10).hands
    assert str(hands) == (
        "((G13, G14, Y6, Y8, P1, P3, P9, P14, B9, PIR1), "
        "(G1, G11, G12, Y1, Y7, Y11, B12, PIR4, KRA, WHA))"
    )


def test_the_wild_15_is_never_owed_and_is_declared_only_where_there_is_no_suit():
    game = bid(stacked("G2 B3 PIR1 Y1", "W15 Y9 P1 P2", **PACK), 0, 0)
    green_led = play(game, "G2")
    yellow_led = play(game, "Y1")
    black_led = play(game, "B3")
    pirate_led = play(game, "PIR1")
    assert choices(green_led) == "Y9 P1 P2 W15"
    assert choices(yellow_led) == "Y9 W15"
    assert refusal(green_led, "W15:Y") is Violation.WILD_JOINS_THE_SUIT
    assert choices(black_led).endswith(" W15")
    assert refusal(pirate_led, "W15") is Violation.SUIT_UNDECLARED

    game = bid(stacked("W15 G1", "Y9 P1", **PACK), 0, 0)
    wild_led = play(game, "W15:P")
    assert choices(wild_led) == "P1"


def test_the_plank_asks_its_player_only_when_there_are_several_pirates():
    game = stacked("PIR1 G1", "PLK G2", "PIR2 G3", powers=True, undealt="Y1 Y2", **PACK)
    game = bid(game, 0, 0, 0)

    one_pirate = play(game, "PIR1 PLK G3")
    assert one_pirate.round(1).tricks[0].winner == 2

    asking = play(game, "PIR1 PLK PIR2")
    assert asking.owed() == [Owed(1, 1, Decision.PLANK)]

    without_rosie = choose(asking, 0)
    without_bendt = choose(asking, 2)
    assert without_rosie.owed() == [Owed(1, 2, Decision.DISCARD)]
    assert without_bendt.owed() == [Owed(1, 0, Decision.LEAD)]


def test_the_locker_pays_a_made_zero_bid_and_a_miss_spares_the_sevens():
    game = bid(stacked("RAY", "DAV", "G7X", **PACK), 0, 0, 0)

    game = play(game, "RAY DAV G7X")

    assert game.totals == (10, 30, -10)
    assert score_seat(Rules(rascal=True), 4, 1, 2, bonus=20, extra=30).points == 30


def after_mary(**rules):
    """Return a game in which seat 0 has just taken the first trick with Mary."""
    game = stacked(
        "PIR6 G9 G10",
        "G1 G2 TIG",
        "G3 G4 Y5",
        lots="Y5 TIG G10",
        powers=True,
        **PACK | rules,
    )
    return play(bid(game, 1, 0, 0), "PIR6 G1 G3")


def test_marys_card_must_be_played_whatever_the_suit_and_only_its_holder_knows_it():
    game = play(choose(after_mary(), 2), "G9 G2")
    drawn = [
        view_round(game.round(1), seat).powers[0].drawn for seat in (0, 1, 2, None)
    ]
    assert drawn == [(), (), (card("Y5"),), ()]
    assert refusal(game, "G4") is Violation.MUST_PLAY_DRAWN_CARD

    game = play(game, "Y5")
    assert view_round(game.round(1), 0).voids == [set()] * 3


def test_mary_may_name_her_own_seat_and_a_drawn_card_is_still_declared():
    game = choose(after_mary(), 0)
    assert choices(game) == "G10"

    game = choose(after_mary(), 1)
    game = play(game, "G9")
    assert choices(game) == "TIG:P TIG:E"
    with pytest.raises(IllegalMove):
        choose(after_mary(), NOBODY)


def test_marys_card_comes_from_the_seed_as_the_manual_says():
    rules = Rules(pack=True, powers=True)
    by_digest = sorted(
        rules.deck,
        key=lambda lot: sha256(f"seed:3:lots:{lot.id}".encode()).hexdigest(),
    )
    assert SeededDealer("seed").lots(rules, 3) == tuple(by_digest)


def test_mary_names_graybeard_and_gets_his_next_card():
    game = stacked(
        "PIR6 G9 G10", "G1 G2 G5", "Y1 Y9 Y3", graybeard=True, powers=True, pack=True
    )
    game = play(bid(game, 1, 0), "PIR6 G1")

    game = choose(game, 2)
    game = play(game, "G9")

    assert game.round(1).trick[1] is card("Y9")


def test_con_uses_the_powers_in_the_order_played_and_bendt_cannot_shed_marys_card():
    hands = "CON G9 G10", "PIR6 G1 G2", "PIR2 G3 G4", "PIR5 G5 G6"
    game = stacked(*hands, undealt="Y1 Y2", lots="G9", powers=True, **PACK)
    game = play(bid(game, 1, 0, 0, 0), "CON PIR6 PIR2 PIR5")
    nobody_named = choose(game, NOBODY)
    assert nobody_named.owed() == [Owed(1, 0, Decision.DISCARD)]

    game = choose(game, 0)
    assert all(card("G9") not in move.cards for move in game.round(1).options(0))

    game = game.apply(Discard(1, 0, (card("Y1"), card("Y2"))))
    game = choose(game, 1)
    assert game.round(1).bids[0] == 2
    assert choices(game) == "G9"


def test_con_gets_no_power_from_a_pirate_who_walked_and_only_harrys_at_the_end():
    game = bid(stacked("CON G9", "PIR1 G1", "PLK G3", powers=True, **PACK), 1, 0, 0)
    game = play(game, "CON PIR1 PLK")
    assert game.owed() == [Owed(1, 0, Decision.PLAY)]

    last = bid(stacked("CON", "PIR6", "PIR5", powers=True, **PACK), 0, 0, 0)
    last = play(last, "CON PIR6 PIR5")
    assert last.owed() == [Owed(1, 0, Decision.REBID)]

    last = choose(last, 1)
    assert last.totals[0] == 20


def test_after_a_volley_its_player_follows_suit_and_sits_out_the_last_trick():
    game = bid(stacked("VOL G9 B1", "G1 G2 G5", "G3 G4 G6", **PACK), 2, 0, 1)

    game = play(game, "VOL G1 G3")
    assert choices(game) == "G9"
    assert view_round(game.round(1), 0).my_tricks_left == 2

    game = play(game, "G9 B1 G2 G4")
    assert game.round(1).order == (1, 2), "it was to lead, so the next one does"

    game = play(game, "G5 G6")
    seats = [trick.seats for trick in game.round(1).tricks]
    assert seats == [(0, 1, 2, 0), (0, 1, 2), (1, 2)]
    assert game.totals == (40, 30, 20)


def test_a_volley_in_the_last_trick_adds_no_card():
    game = bid(stacked("VOL", "G1", **PACK), 0, 1)

    game = play(game, "VOL G1")

    assert game.totals == (10, 20)


def test_the_card_after_a_drawn_volley_is_not_bound_and_an_empty_hand_cannot_be_named():
    game = stacked("PIR6 G9 G10", "G1 VOL Y2", lots="VOL", powers=True, **PACK)
    game = play(bid(game, 1, 0), "PIR6 G1")
    game = choose(game, 1)
    game = play(game, "G9 VOL")
    assert choices(game) == "Y2"

    game = bid(stacked("PIR6 G9", "VOL Y2", powers=True, **PACK), 1, 0)
    game = play(game, "PIR6 VOL Y2")
    assert [move.number for move in game.round(1).options(0)] == [0]


def test_graybeard_turns_up_a_second_card_and_sits_out():
    game = stacked("G1 G9", "G2 G3", "VOL G5", graybeard=True, pack=True, volley=True)
    round_ = play(bid(game, 1, 0), "G1 G2").round(1)

    ids = [as_held(played).id for played in round_.tricks[0].cards]
    assert ids == ["G1", "VOL", "G2", "G5"]
    assert round_.order == (0, 1)
