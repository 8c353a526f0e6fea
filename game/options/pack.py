"""The Expansion Pack's fourteen basic cards, which make room for a ninth player.

Each suit gets a second 7, which costs its taker points, and a second 8, which earns
some. Those are the `SECOND_SEVENS_AND_EIGHTS`. Each suit also gets a card that is
played as a 0 or a 14. The Wild 15 is green, yellow or purple, and Mary Thorne is a
sixth Pirate. The pack's other five cards are options of their own, each of which
requires `Pack`.
"""

from collections.abc import Mapping, Sequence

from game.cards import MARY, SECOND_SEVENS_AND_EIGHTS, WILD, ZERO_FOURTEENS, Card
from game.errors import Conflict
from game.options.option import Option, Requirement, SeatLimit
from game.outcomes import Bonus, Extra, Outcome, Prize
from game.points import Point, Worth


class Pack(Option):
    name = "pack"
    record_version = 2
    seat_limit = SeatLimit(9, Conflict.TOO_MANY_SEATS)
    cards = (*SECOND_SEVENS_AND_EIGHTS, *ZERO_FOURTEENS, WILD, MARY)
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
            if card in SECOND_SEVENS_AND_EIGHTS
        ]


class PartOfThePack(Option):
    """The base class of the pack's five optional cards."""

    needs = Requirement("pack", Conflict.PART_OF_THE_PACK)
    record_version = 2


def bonus_of(card: Card, worth: Worth) -> Bonus:
    """Return the points for taking one of the pack's 7s or 8s."""
    if card.rank == 7:
        return Bonus(Prize.SEVEN, card, -worth[Point.SEVEN])
    return Bonus(Prize.EIGHT, card, worth[Point.EIGHT])
