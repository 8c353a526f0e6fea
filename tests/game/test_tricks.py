"""The rules say who takes a trick, what it pays, and which cards may follow."""

import pytest

from game.following import legal_cards, suit_to_follow
from game.tricks import Outcome, Why, judge
from tests.support.cards import CLASSIC, EVERYTHING, cards


@pytest.mark.parametrize(
    ("trick", "winner", "why", "bonus"),
    [
        ("G3 G9 G5", 1, Why.HIGHEST_OF_SUIT, 0),
        ("G3 Y13 P12", 0, Why.HIGHEST_OF_SUIT, 0),
        ("ESC Y2 G13", 1, Why.HIGHEST_OF_SUIT, 0),
        ("G13 B1 G12", 1, Why.HIGHEST_TRUMP, 0),
        ("G1 B2 B9 B3", 2, Why.HIGHEST_TRUMP, 0),
        ("G14 Y14 P14", 0, Why.HIGHEST_OF_SUIT, 30),
        ("B14 G14", 0, Why.HIGHEST_TRUMP, 30),
        ("B13 MER MER", 1, Why.FIRST_MERMAID, 0),
        ("PIR PIR", 0, Why.FIRST_PIRATE, 0),
        ("TIG:P PIR", 0, Why.FIRST_PIRATE, 0),
        ("MER TIG:P MER", 1, Why.FIRST_PIRATE, 40),
        ("PIR SK TIG:P", 1, Why.SKULL_KING, 60),
        ("TIG:E SK", 1, Why.SKULL_KING, 0),
        ("SK MER MER", 1, Why.MERMAID_CAPTURES_KING, 40),
        ("MER PIR SK Y14", 0, Why.MERMAID_CAPTURES_KING, 50),
        ("TIG:E ESC LOOT", 0, Why.ALL_ESCAPED, 0),
        ("LOOT G1", 1, Why.HIGHEST_OF_SUIT, 0),
        ("B2 SK Y9 WHA", 2, Why.WHALE_HIGHEST_NUMBER, 0),
        ("WHA G14 B14 PIR MER", 1, Why.WHALE_HIGHEST_NUMBER, 30),
        ("KRA G2 PIR WHA", 1, Why.WHALE_HIGHEST_NUMBER, 0),
    ],
)
def test_who_takes_a_modern_trick(trick, winner, why, bonus):
    outcome = judge(EVERYTHING, cards(trick))
    assert outcome.winner == winner
    assert outcome.leads == winner
    assert outcome.why == why
    assert outcome.bonus == bonus


@pytest.mark.parametrize(
    ("trick", "leads", "why"),
    [
        ("G7 KRA G14", 2, Why.KRAKEN),
        ("KRA ESC", 1, Why.KRAKEN),
        ("WHA G2 PIR KRA", 2, Why.KRAKEN),
        ("WHA KRA", 0, Why.KRAKEN),
        ("KRA WHA", 0, Why.WHALE_NO_NUMBER),
        ("PIR WHA SK", 2, Why.WHALE_NO_NUMBER),
    ],
)
def test_a_destroyed_trick_pays_nothing_and_its_would_be_winner_leads(
    trick, leads, why
):
    assert judge(EVERYTHING, cards(trick)) == Outcome(None, leads, why, ())


@pytest.mark.parametrize(
    ("trick", "winner", "bonus"),
    [
        ("MER PIR", 1, 0),
        ("SK PIR TIG:E", 0, 60),
        ("SK TIG:P", 0, 30),
        ("PIR SK MER", 2, 50),
        ("B13 G13", 0, 0),
    ],
)
def test_classic_bonuses(trick, winner, bonus):
    outcome = judge(CLASSIC, cards(trick))
    assert outcome.winner == winner
    assert outcome.bonus == bonus


HAND = "G2 Y3 B5 PIR"


@pytest.mark.parametrize(
    ("trick", "modern", "classic"),
    [
        ("", HAND, HAND),
        ("G7", "G2 PIR", "G2 PIR"),
        ("B7", "B5 PIR", "B5 PIR"),
        ("P7", HAND, HAND),
        ("ESC", HAND, HAND),
        ("ESC TIG:E Y7", "Y3 PIR", "Y3 PIR"),
        ("G7 SK", "G2 PIR", "G2 PIR"),
        ("MER G7", HAND, "G2 PIR"),
        ("SK G7", HAND, "G2 PIR"),
        ("TIG:P G7", HAND, "G2 PIR"),
        ("ESC PIR G7", HAND, "G2 PIR"),
        ("LOOT G7", "G2 PIR", None),
        ("KRA G7", HAND, None),
        ("WHA G7", HAND, None),
        ("G7 KRA WHA", "G2 PIR", None),
    ],
)
def test_following_suit(trick, modern, classic):
    for rules, legal in ((EVERYTHING, modern), (CLASSIC, classic)):
        if legal:
            suit = suit_to_follow(rules, cards(trick))
            assert legal_cards(cards(HAND), suit) == cards(legal)
