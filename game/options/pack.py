"""The Expansion Pack's fourteen cards, and its ninth seat. Its other five are switches on top of this one.

Each suit gets a second 7, which costs its taker, a second 8, which pays, and a card that is a 0 or a 14.
The Wild 15 is green, yellow or purple, and Mary Thorne is a sixth Pirate.
"""

from collections.abc import Mapping, Sequence

from game.cards import MARY, SECONDS, WILD, ZERO_FOURTEENS, Card
from game.errors import Conflict
from game.options.option import Option
from game.outcomes import Bonus, Extra, Outcome, Prize
from game.points import Point, Worth


class Pack(Option):
    name, record_version, most_seats = "pack", 2, (9, Conflict.TOO_MANY_SEATS)
    cards = (*SECONDS, *ZERO_FOURTEENS, WILD, MARY)
    words: Mapping[str, str] = {
        "W15": "wild 15, wild, wild fifteen, wild card, wild monkey"
    }
    points: Mapping[Point, int] = {Point.SEVEN: 5, Point.EIGHT: 5}

    def extras(
        self, trick: Sequence[Card], outcome: Outcome, worth: Worth
    ) -> list[Extra]:
        if outcome.winner is None:
            return []
        return [
            Extra(outcome.winner, bonus_of(card, worth))
            for card in trick
            if card in SECONDS
        ]


def bonus_of(second: Card, worth: Worth) -> Bonus:
    if second.rank == 7:
        return Bonus(Prize.SEVEN, second, -worth[Point.SEVEN])
    return Bonus(Prize.EIGHT, second, worth[Point.EIGHT])


class PartOfThePack(Option):
    needs, record_version = ("pack", Conflict.PART_OF_THE_PACK), 2
