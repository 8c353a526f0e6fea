"""Davy Jones' Locker takes every sea monster out of the trick, and each pays its player."""

from collections.abc import Mapping, Sequence

from game.cards import LOCKER, SEA_MONSTERS, Card
from game.options.pack import PartOfThePack
from game.outcomes import Bonus, Extra, Outcome, Prize, TakenOut
from game.points import Point, Worth


class Locker(PartOfThePack):
    name, cards, leads_as_an_escape = "locker", (LOCKER,), True
    words: Mapping[str, str] = {
        "DAV": "locker, Davy Jones' Locker, Davy Jones's Locker, Davy Jones"
    }
    points: Mapping[Point, int] = {Point.MONSTER: 20}

    def take_out(
        self, trick: Sequence[Card], singled_out: int | None
    ) -> list[TakenOut]:
        return [
            TakenOut(at, trick.index(LOCKER))
            for at, card in enumerate(trick)
            if card in SEA_MONSTERS
        ]

    def extras(
        self, trick: Sequence[Card], outcome: Outcome, worth: Worth
    ) -> list[Extra]:
        taken = self.take_out(trick, None)
        return [
            Extra(by, Bonus(Prize.MONSTER, trick[at], worth[Point.MONSTER]))
            for at, by in taken
        ]
