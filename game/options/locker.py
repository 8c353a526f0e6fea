"""Davy Jones' Locker takes every sea monster out of the trick.

Each of those monsters earns points for the Locker's player, whoever wins the trick.
"""

from collections.abc import Mapping, Sequence

from game.cards import LOCKER, SEA_MONSTERS, Card
from game.options.pack import PartOfThePack
from game.outcomes import Bonus, Extra, Outcome, Prize, TakenOut
from game.points import Point, Worth


class Locker(PartOfThePack):
    name = "locker"
    cards = (LOCKER,)
    leads_as_an_escape = True
    words: Mapping[str, str] = {
        "DAV": "locker, Davy Jones' Locker, Davy Jones's Locker, Davy Jones"
    }
    points: Mapping[Point, int] = {Point.MONSTER: 20}

    def take_out(
        self, trick: Sequence[Card], singled_out: int | None
    ) -> list[TakenOut]:
        return [
            TakenOut(position, by=trick.index(LOCKER))
            for position, card in enumerate(trick)
            if card in SEA_MONSTERS
        ]

    def extras(
        self, trick: Sequence[Card], outcome: Outcome, worth: Worth
    ) -> list[Extra]:
        monsters = [card for card in trick if card in SEA_MONSTERS]
        return [
            Extra(trick.index(LOCKER), Bonus(Prize.MONSTER, card, worth[Point.MONSTER]))
            for card in monsters
        ]
