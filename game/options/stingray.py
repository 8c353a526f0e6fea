"""The Spotted Stingray lets the lowest number win, whatever its suit.

With no number in the trick, an Escape that would have won still does. Any other trick
without a number is destroyed.
"""

from collections.abc import Mapping, Sequence

from game.cards import STINGRAY, Card, Kind
from game.options.pack import PartOfThePack
from game.outcomes import Outcome, Why


class Stingray(PartOfThePack):
    name = "stingray"
    cards = (STINGRAY,)
    leads_as_an_escape = True
    words: Mapping[str, str] = {"RAY": "stingray, spotted stingray"}

    def overrule(self, trick: Sequence[Card], strongest: int) -> Outcome:
        numbers = [card for card in trick if card.role is Kind.NUMBER]
        if numbers:
            lowest = trick.index(min(numbers, key=lambda card: card.rank))
            return Outcome(winner=lowest, leads=lowest, why=Why.STINGRAY_LOWEST_NUMBER)
        if trick[strongest].role is Kind.ESCAPE:
            return Outcome(winner=strongest, leads=strongest, why=Why.ALL_ESCAPED)
        return Outcome(winner=None, leads=strongest, why=Why.STINGRAY_NO_NUMBER)
