"""The Kraken destroys the trick. Whoever would have won without it leads."""

from collections.abc import Mapping, Sequence

from game.cards import KRAKEN, Card
from game.options.option import Option
from game.outcomes import Outcome, Why


class Kraken(Option):
    name, cards = "kraken", (KRAKEN,)
    words: Mapping[str, str] = {"KRA": "kraken"}

    def judge(self, trick: Sequence[Card], strongest: int) -> Outcome:
        return Outcome(None, strongest, Why.KRAKEN)
