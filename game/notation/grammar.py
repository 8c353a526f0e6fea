"""The ways in which words make a card, with an example of each.

A rule is a pattern and the code that it gives. A pattern lists its parts in order:

    SUIT     a word of that class, from `word_classes.py`
    face     any rule of the group of that name, below
    AS?      a part that may be left out
    !P_OR_E  no word of that class (here, a lone "p" or "e") may come next

SPANISH_AND is a "y" that means "and" rather than yellow, and PORTUGUESE_AND is an "e"
that means "and" rather than Escape.

In the code, `{SUIT}` stands for what that part meant. A reading counts only if its
code belongs to a real card, so these rules need not say that there is no "new green 3".
Where two rules read the same words, the earlier one wins. `matching.py` applies them.

The codes are those of `game/cards.py`. `G7X` is the Expansion Pack's second green 7,
`GZ:14` is the green 0/14 played as a 14, `W15:G` is the Wild 15 played as green, and
`TIG:P` is the Tigress played as a Pirate.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.cards import BY_ID


class Rule(NamedTuple):
    example: str
    pattern: str
    code: str
    only_if: Callable[[Mapping[str, str]], bool] | None = None
    """A further test, which is given what each part meant."""


def _has_the_same_suit(meant: Mapping[str, str]) -> bool:
    card = BY_ID.get(meant["number_card"])
    return card is not None and card.suit == meant["SUIT"]


def _has_the_same_role(meant: Mapping[str, str]) -> bool:
    return meant["TIGRESS_EMOJIS"] == f"TIG:{meant['role']}"


Grammar = Mapping[str, list[Rule]]

# fmt: off
GRAMMAR: Grammar = {
    # Reading starts here. A COUNT says how many of the card there are.
    "card": [
        Rule("green 7 new", "suit_and_face SECOND END", "{suit_and_face}X"),
        Rule("green z as 14", "suit_and_face AS? ZERO_OR_14",
             "{suit_and_face}:{ZERO_OR_14}"),
        Rule("green 7", "number_card", "{number_card}"),
        Rule("pirate", "special", "{special}"),
        Rule("pirate x2", "special X COUNT", "{special}"),
        Rule("2x pirate", "COUNT X special", "{special}"),
        # "2 pirate" has no rule, since the 2 may be the number of an item in a list.
        Rule("one pirate", "ONE special", "{special}"),
        Rule("2 pirates", "COUNT X? PLURAL", "{PLURAL}"),
    ],
    "number_card": [
        Rule("green 7", "suit_and_face", "{suit_and_face}"),
        Rule("new green 7", "SECOND suit_and_face", "{suit_and_face}X"),
    ],
    "suit_and_face": [
        Rule("green as 14", "SUIT AS_WORD ZERO_OR_14", "{SUIT}Z:{ZERO_OR_14}"),
        Rule("green 7", "SUIT FILLER? face", "{SUIT}{face}"),
        Rule("green: 7", "SUIT AS face", "{SUIT}{face}"),
        Rule("green wild", "SUIT FILLER? WILD_OR_15", "W15:{SUIT}"),
        Rule("green: 15", "SUIT AS WILD_OR_15", "W15:{SUIT}"),
        Rule("7 of green", "face FILLER? SUIT", "{SUIT}{face}"),
        Rule("15 of green", "WILD_OR_15 FILLER? !SPANISH_AND SUIT", "W15:{SUIT}"),
        Rule("7 new green", "NUMBER SECOND FILLER? SUIT", "{SUIT}{NUMBER}X"),
    ],
    # A face is what a number card shows apart from its suit.
    "face": [
        Rule("0/14", "EITHER", "Z"),
        Rule("new 7", "SECOND NUMBER", "{NUMBER}X"),
        Rule("zero", "ZERO EITHER?", "Z:0"),
        Rule("7", "NUMBER", "{NUMBER}"),
        Rule("14z", "NUMBER EITHER", "Z:{NUMBER}"),
        Rule("7x", "NUMBER X", "{NUMBER}X"),
    ],
    "special": [
        Rule("tigress as pirate", "TIGRESS role", "{TIGRESS}:{role}"),
        Rule("🐯⚔️ tigress as pirate", "TIGRESS_EMOJIS TIGRESS role",
             "{TIGRESS_EMOJIS}", only_if=_has_the_same_role),
        Rule("gz:14", "SPECIAL AS? ZERO_OR_14", "{SPECIAL}:{ZERO_OR_14}"),
        Rule("wild as green", "WILD AS SUIT", "{WILD}:{SUIT}"),
        Rule("wild green", "WILD !SPANISH_AND SUIT", "{WILD}:{SUIT}"),
        Rule("pirate", "SPECIAL", "{SPECIAL}"),
        # A role alone means the Tigress, because that is all that her buttons say.
        Rule("as pirate", "START role_in_words", "TIG:{role_in_words}"),
    ],
    # A role is what the Tigress is played as.
    "role": [
        Rule("e", "!PORTUGUESE_AND P_OR_E", "{P_OR_E}"),
        Rule(":e", "AS P_OR_E", "{P_OR_E}"),
        Rule("as pirate", "role_in_words", "{role_in_words}"),
    ],
    "role_in_words": [
        Rule("as a pirate", "AS !P_OR_E FILLER? PIRATE", "P"),
        Rule("as a flag", "AS !P_OR_E FILLER? ESCAPE", "E"),
    ],
}
# fmt: on

_SUIT_ON_BOTH_SIDES = Rule(
    "yellow 5 chest", "number_card SUIT", "{number_card}", only_if=_has_the_same_suit
)

GRAMMAR_WITH_SUITS_TWICE: Grammar = {
    **GRAMMAR,
    "card": [*GRAMMAR["card"], _SUIT_ON_BOTH_SIDES],
}
"""The grammar for a second attempt, in which a card may name its suit twice."""
