"""First Mate Con beats the Pirates without being one.

The Skull King and the Mermaids capture him.
"""

from collections.abc import Mapping, Sequence

from game.cards import CON, SKULL_KING, Card, Kind
from game.options.option import Strongest
from game.options.pack import PartOfThePack
from game.outcomes import Bonus, Extra, Outcome, Prize, Why
from game.points import Point, Worth


class Con(PartOfThePack):
    name = "con"
    cards = (CON,)
    ranks_above = Kind.PIRATE
    words: Mapping[str, str] = {"CON": "First Mate Con, first mate"}
    points: Mapping[Point, int] = {Point.CON: 30}

    def rank(self, trick: Sequence[Card], strongest: Strongest) -> Strongest:
        # The Skull King, or a Mermaid who captures him, is the strongest card already.
        if SKULL_KING in trick:
            return strongest
        for position, card in enumerate(trick):
            if card.role is Kind.MERMAID:
                return Strongest(position, Why.MERMAID_CAPTURES_CON)
        return Strongest(trick.index(CON), Why.CON)

    def extras(
        self, trick: Sequence[Card], outcome: Outcome, worth: Worth
    ) -> list[Extra]:
        if outcome.winner is None:
            return []
        winning_card = trick[outcome.winner]
        if winning_card.role not in (Kind.SKULL_KING, Kind.MERMAID):
            return []
        return [Extra(outcome.winner, Bonus(Prize.CON, CON, worth[Point.CON]))]
