"""The Spotted Stingray lets the lowest number win, whatever its suit.

With no number, an Escape that would have won still does. Any other trick is destroyed.
"""

from collections.abc import Mapping, Sequence

from game.cards import STINGRAY, Card, Kind
from game.options.pack import PartOfThePack
from game.outcomes import Outcome, Why


class Stingray(PartOfThePack):
    name, cards, leads_as_an_escape = "stingray", (STINGRAY,), True
    words: Mapping[str, str] = {"RAY": "stingray, spotted stingray"}

    def judge(self, trick: Sequence[Card], strongest: int) -> Outcome:
        if numbers := [card for card in trick if card.role is Kind.NUMBER]:
            lowest = trick.index(min(numbers, key=lambda card: card.rank))
            return Outcome(lowest, lowest, Why.STINGRAY_LOWEST_NUMBER)
        if trick[strongest].role is Kind.ESCAPE:
            return Outcome(strongest, strongest, Why.ALL_ESCAPED)
        return Outcome(None, strongest, Why.STINGRAY_NO_NUMBER)
