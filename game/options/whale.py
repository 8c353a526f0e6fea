"""The White Whale lets the highest number win, whatever its suit, and destroys a trick that has none."""

from collections.abc import Mapping, Sequence

from game.cards import WHALE, Card
from game.options.option import Option
from game.outcomes import Outcome, Why


class Whale(Option):
    name, cards = "whale", (WHALE,)
    words: Mapping[str, str] = {"WHA": "whale, white whale"}

    def judge(self, trick: Sequence[Card], strongest: int) -> Outcome:
        highest = max(trick, key=lambda card: card.rank)
        if not highest.suit:
            return Outcome(None, strongest, Why.WHALE_NO_NUMBER)
        return Outcome(trick.index(highest), trick.index(highest), Why.WHALE_HIGHEST_NUMBER)
