"""The Kraken destroys the trick. Whoever would have won without it leads the next."""

from collections.abc import Mapping, Sequence

from game.cards import KRAKEN, Card
from game.options.option import Option
from game.outcomes import Outcome, Why


class Kraken(Option):
    name = "kraken"
    cards = (KRAKEN,)
    words: Mapping[str, str] = {"KRA": "kraken"}

    def overrule(self, trick: Sequence[Card], strongest: int) -> Outcome:
        return Outcome(winner=None, leads=strongest, why=Why.KRAKEN)
