"""Reading cards from text: codes (`G7`, `PIR`), ids (`PIR3`) and words ("green 7").

Start with `reader.py`, which cuts a text into passages at its commas and brackets.
Each passage then goes through these modules, in this order:

    tokens.py        cuts it into words, numbers and symbols
    phrases.py       looks those up in the lexicon, which holds every language's words
    word_classes.py  sorts the phrases into classes, such as SUIT and NUMBER
    grammar.py       lists the orders in which those classes make a card
    passage.py       picks the cards and players' names that use up every word
    neighbours.py    decides whether two cards side by side were meant as one

The result is a list of codes, which `codes.py` turns into the cards of one deck.
Nothing is guessed: a text that is not understood in full raises `BadCard`.
"""

from game.notation.codes import candidates, read_cards
from game.notation.errors import BadCard, Misreading
from game.notation.reader import CardReader
from game.notation.typed_card import TypedCard, edition_of

__all__ = [
    "BadCard",
    "CardReader",
    "Misreading",
    "TypedCard",
    "candidates",
    "edition_of",
    "read_cards",
]
