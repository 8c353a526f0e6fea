"""The White Whale lets the highest number win, whatever its suit, and destroys a trick that has none."""

from collections.abc import Mapping, Sequence

from game.cards import WHALE, Card, Kind
from game.options.option import Option
from game.outcomes import Outcome, Why


class Whale(Option):
    name, cards = "whale", (WHALE,)
    words: Mapping[str, str] = {"WHA": "whale, white whale"}

    def judge(self, trick: Sequence[Card], strongest: int) -> Outcome:
        if not (numbers := [card for card in trick if card.role is Kind.NUMBER]):
            return Outcome(None, strongest, Why.WHALE_NO_NUMBER)
        highest = max(numbers, key=lambda card: card.rank)
        return Outcome(
            trick.index(highest), trick.index(highest), Why.WHALE_HIGHEST_NUMBER
        )
