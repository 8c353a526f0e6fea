"""First Mate Con beats the Pirates, without being one. The Skull King and the Mermaids capture him."""

from collections.abc import Mapping, Sequence

from game.cards import CON, SKULL_KING, Card, Kind
from game.options.option import Strongest
from game.options.pack import PartOfThePack
from game.outcomes import Bonus, Extra, Outcome, Prize, Why
from game.points import Point, Worth


class Con(PartOfThePack):
    name, cards, ranks_above = "con", (CON,), Kind.PIRATE
    words: Mapping[str, str] = {"CON": "First Mate Con, first mate"}
    points: Mapping[Point, int] = {Point.CON: 30}

    def rank(self, trick: Sequence[Card], strongest: Strongest) -> Strongest:
        if SKULL_KING in trick:
            return strongest
        mermaids = (at for at, card in enumerate(trick) if card.role is Kind.MERMAID)
        if (mermaid := next(mermaids, None)) is not None:
            return Strongest(mermaid, Why.MERMAID_CAPTURES_CON)
        return Strongest(trick.index(CON), Why.CON)

    def extras(
        self, trick: Sequence[Card], outcome: Outcome, worth: Worth
    ) -> list[Extra]:
        if outcome.winner is None or trick[outcome.winner].role not in (
            Kind.SKULL_KING,
            Kind.MERMAID,
        ):
            return []
        return [Extra(outcome.winner, Bonus(Prize.CON, CON, worth[Point.CON]))]
