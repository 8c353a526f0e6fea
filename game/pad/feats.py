"""What can happen in a round besides its tricks. A capture is scored by judging the cards that it took."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game import cards
from game.cards import Card, as_held
from game.options.powers import WAGERS
from game.outcomes import Outcome
from game.rules import Rules
from game.tricks import judge
from game.value import Value


class Deed(StrEnum):
    FOURTEEN = "fourteen"
    BLACK_FOURTEEN = "black_fourteen"
    PIRATES = "pirates"
    MERMAIDS = "mermaids"
    SKULL_KING = "skull_king"
    CON = "con"
    SEVEN = "seven"
    EIGHT = "eight"
    MONSTERS = "monsters"
    LOOT = "loot"
    WAGER = "wager"
    REBID = "rebid"


class Feat(Value, frozen=True, array_like=False):
    deed: Deed
    seat: int
    amount: int = 1
    """How many cards were taken, what was wagered, or how the bid moved."""
    ally: int | None = None
    """Who took the trick in which `seat` played Loot."""

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.seat,) if self.ally is None else (self.seat, self.ally)


class Capture(NamedTuple):
    catches: tuple[Card, ...]
    captor: tuple[Card, ...] = ()
    """With none, whoever takes the trick has the card."""


_FOURTEENS = [card for card in cards.NUMBERS if card.rank == 14]
CAPTURES = {
    Deed.FOURTEEN: Capture(
        tuple(card for card in _FOURTEENS if card.suit is not cards.TRUMP)
    ),
    Deed.BLACK_FOURTEEN: Capture(
        tuple(card for card in _FOURTEENS if card.suit is cards.TRUMP)
    ),
    Deed.PIRATES: Capture(
        (*cards.PIRATES, cards.TIGRESS_AS_PIRATE, cards.MARY), (cards.SKULL_KING,)
    ),
    Deed.MERMAIDS: Capture(cards.MERMAIDS, cards.PIRATES[:1]),
    Deed.SKULL_KING: Capture((cards.SKULL_KING,), cards.MERMAIDS[:1]),
    Deed.CON: Capture((cards.CON,), (cards.SKULL_KING,)),
    Deed.SEVEN: Capture(tuple(card for card in cards.SECONDS if card.rank == 7)),
    Deed.EIGHT: Capture(tuple(card for card in cards.SECONDS if card.rank == 8)),
    Deed.MONSTERS: Capture(cards.SEA_MONSTERS, (cards.LOCKER,)),
}
_POWERS = {Deed.WAGER: tuple(filter(None, WAGERS)), Deed.REBID: (1, -1)}
_AMOUNTS = {
    deed: tuple(range(1, len(it.catches) + 1))
    for deed, it in CAPTURES.items()
    if it.captor
} | _POWERS
EVERY_DEED = [(deed, amount) for deed in Deed for amount in _AMOUNTS.get(deed, (1,))]
"""With each amount that any rules allow."""


def in_the_deck(rules: Rules, deed: Deed) -> int:
    """How many cards there are to do it with, or to."""
    if deed in _POWERS:
        return int(rules.powers)
    return (
        len(_catches(rules, deed))
        if deed in CAPTURES
        else len({*cards.LOOT} & {*rules.deck})
    )


def amounts(rules: Rules, deed: Deed, seats: int) -> tuple[int, ...]:
    """What one feat of that kind can be at such a table."""
    if not (most := in_the_deck(rules, deed)):
        return ()
    if deed in CAPTURES and CAPTURES[deed].captor:
        return tuple(range(1, min(most, largest_trick(rules, seats) - 1) + 1))
    return _POWERS.get(deed, (1,))


def worth_telling(rules: Rules, seats: int) -> Iterator[tuple[Deed, int]]:
    """Each deed and amount that changes a score under these rules."""
    for deed in Deed:
        for amount in amounts(rules, deed, seats):
            if deed not in CAPTURES or points(rules, deed, amount):
                yield deed, amount


def points(rules: Rules, deed: Deed, amount: int) -> int:
    """What that capture is worth with an exact bid."""
    outcome = judged(rules, deed, amount)
    return outcome.bonus + sum(extra.bonus.points for extra in outcome.extras)


def judged(rules: Rules, deed: Deed, amount: int) -> Outcome:
    """The smallest trick in which that capture happens."""
    return judge(rules, [*CAPTURES[deed].captor, *_catches(rules, deed)[:amount]])


def largest_trick(rules: Rules, seats: int) -> int:
    return seats + len(rules.extra_hands) + rules.volley


def _catches(rules: Rules, deed: Deed) -> list[Card]:
    catches, captor = CAPTURES[deed]
    return [card for card in catches if {as_held(card), *captor} <= {*rules.deck}]
