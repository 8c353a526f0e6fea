"""Typed cards are read, and a misreading is named."""

import pytest

from game.notation import BadCard, CardReader, Misreading, read_cards
from game.notation.grammar import GRAMMAR
from game.notation.lexicon import Lexicon
from game.notation.matching import Matcher
from game.notation.phrases import find_phrases
from tests.support.cards import CLASSIC

READER = CardReader()


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("green 7, pirate, black 14", "G7 PIR B14"),
        ("g7 PIR b14", "G7 PIR B14"),
        ("green 7 pirate black 14", "G7 PIR B14"),
        ("7 green 14 black", "G7 B14"),
        ("the 7 of Parrot and the Skull King", "G7 SK"),
        ("Green7; white whale; Jolly Roger 2", "G7 WHA B2"),
        ("tig:p, Tigress (Escape), scary mary as pirate", "TIG:P TIG:E TIG:P"),
        ("tigress pirate", "TIG PIR"),
        ("g1 2 black", "G1 B2"),
        ("pir3 harry 🦜 green 7", "PIR3 PIR5 G7"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, codes):
    assert READER.codes(typed) == codes.split()


@pytest.mark.parametrize(
    ("typed", "culprit", "nearest"),
    [
        ("g7, mermiad", "mermiad", "mermaid"),
        ("gren 7 pirate", "gren 7", "green 7"),
        ("g7 zzz", "zzz", ""),
    ],
)
def test_a_typo_is_named_with_the_nearest_card(typed, culprit, nearest):
    with pytest.raises(BadCard) as raised:
        READER.codes(typed)
    assert raised.value.text == culprit
    assert raised.value.nearest == nearest


@pytest.mark.parametrize(
    ("codes", "problem"),
    [
        ("G14", Misreading.NOT_IN_DECK),
        ("SK sk", Misreading.TOO_MANY),
        ("TIG:P TIG:E", Misreading.TOO_MANY),
    ],
)
def test_cards_that_one_deck_cannot_hold(codes, problem):
    with pytest.raises(BadCard) as raised:
        read_cards(codes.split(), CLASSIC)
    assert raised.value.problem is problem


@pytest.mark.parametrize("typed", ["tigress purple", "tigress as blue", "tig map"])
def test_a_suit_does_not_say_how_the_tigress_is_played(typed):
    with pytest.raises(BadCard) as raised:
        READER.codes(typed)

    assert raised.value.problem is Misreading.UNKNOWN


@pytest.mark.parametrize("group", GRAMMAR)
def test_every_rule_of_the_grammar_reads_its_own_example(group):
    lexicon = Lexicon([{"TIG": "🐯", "PIR": "⚔️", "TIG:P": "🐯⚔️"}])
    for rule in GRAMMAR[group]:
        phrases = find_phrases(lexicon, rule.example, suits_twice=False)
        matcher = Matcher({**GRAMMAR, "example": [rule]}, phrases)

        matches = matcher.match("example", 0)

        assert len(phrases.tokens) in [match.end for match in matches], rule.example
