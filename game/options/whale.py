"""The White Whale lets the highest number win, whatever its suit.

A trick without a number is destroyed.
"""

from collections.abc import Mapping, Sequence

from game.cards import WHALE, Card, Kind
from game.options.option import Option
from game.outcomes import Outcome, Why


class Whale(Option):
    name = "whale"
    cards = (WHALE,)
    words: Mapping[str, str] = {"WHA": "whale, white whale"}

    def overrule(self, trick: Sequence[Card], strongest: int) -> Outcome:
        numbers = [card for card in trick if card.role is Kind.NUMBER]
        if not numbers:
            return Outcome(winner=None, leads=strongest, why=Why.WHALE_NO_NUMBER)
        highest = trick.index(max(numbers, key=lambda card: card.rank))
        return Outcome(winner=highest, leads=highest, why=Why.WHALE_HIGHEST_NUMBER)
