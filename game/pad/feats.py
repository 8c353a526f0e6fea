"""What can happen in a round besides its tricks: captures, Loot, wagers and new bids.

Each such happening is a `Feat`, which players of a game with real cards enter by hand.
A capture is scored by judging the smallest trick in which it could have happened.
"""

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
    """A kind of feat.

    Those from `FOURTEEN` to `MONSTERS` are captures, named for the cards that were
    taken. `WAGER` is Rascal's power, and `REBID` is Harry's.
    """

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
    """One thing that a seat did in a round, such as capturing two Pirates."""

    deed: Deed
    seat: int
    amount: int = 1
    """How many cards were taken, how much was wagered, or how the bid was moved."""
    ally: int | None = None
    """For Loot, the seat that took the trick to which `seat` played it."""

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that the feat concerns."""
        if self.ally is None:
            return (self.seat,)
        return (self.seat, self.ally)


class Capture(NamedTuple):
    catches: tuple[Card, ...]
    """All the cards that can be captured in this way."""
    captor: Card | None = None
    """A card that captures them, or None if they go to whoever takes the trick."""


_FOURTEENS = [card for card in cards.NUMBERS if card.rank == 14]
_PLAIN_FOURTEENS = tuple(card for card in _FOURTEENS if card.suit is not cards.TRUMP)
_BLACK_FOURTEENS = tuple(card for card in _FOURTEENS if card.suit is cards.TRUMP)
_ALL_PIRATES = (*cards.PIRATES, cards.TIGRESS_AS_PIRATE, cards.MARY)

CAPTURES = {
    Deed.FOURTEEN: Capture(_PLAIN_FOURTEENS),
    Deed.BLACK_FOURTEEN: Capture(_BLACK_FOURTEENS),
    Deed.PIRATES: Capture(_ALL_PIRATES, captor=cards.SKULL_KING),
    Deed.MERMAIDS: Capture(cards.MERMAIDS, captor=cards.PIRATES[0]),
    Deed.SKULL_KING: Capture((cards.SKULL_KING,), captor=cards.MERMAIDS[0]),
    Deed.CON: Capture((cards.CON,), captor=cards.SKULL_KING),
    Deed.SEVEN: Capture(
        tuple(card for card in cards.SECOND_SEVENS_AND_EIGHTS if card.rank == 7)
    ),
    Deed.EIGHT: Capture(
        tuple(card for card in cards.SECOND_SEVENS_AND_EIGHTS if card.rank == 8)
    ),
    Deed.MONSTERS: Capture(cards.SEA_MONSTERS, captor=cards.LOCKER),
}

COMMON_CAPTURES = (
    (Deed.FOURTEEN, 1),
    (Deed.BLACK_FOURTEEN, 1),
    (Deed.PIRATES, 1),
    (Deed.PIRATES, 2),
    (Deed.MERMAIDS, 1),
    (Deed.SKULL_KING, 1),
)
"""The deeds and amounts that make up nearly all the bonuses of a standard game."""

_AMOUNTS_OF_POWERS = {
    Deed.WAGER: tuple(wager for wager in WAGERS if wager > 0),
    Deed.REBID: (1, -1),
}


def _has_a_captor(deed: Deed) -> bool:
    return deed in CAPTURES and CAPTURES[deed].captor is not None


def _amounts_under_any_rules(deed: Deed) -> tuple[int, ...]:
    """Return the amounts that a feat can have. A captor can take several cards."""
    if _has_a_captor(deed):
        return tuple(range(1, len(CAPTURES[deed].catches) + 1))
    return _AMOUNTS_OF_POWERS.get(deed, (1,))


EVERY_DEED = [
    (deed, amount) for deed in Deed for amount in _amounts_under_any_rules(deed)
]
"""Every deed, with each amount that it can have under some rules."""


def cards_for(rules: Rules, deed: Deed) -> int:
    """Return how many cards the deck has for the deed.

    For a power, that is the one Pirate who has it. For a capture, it is the cards that
    can be captured, and for Loot it is the Loot cards.
    """
    if deed in _AMOUNTS_OF_POWERS:
        return 1 if rules.powers else 0
    if deed in CAPTURES:
        return len(_catches_in_the_deck(rules, deed))
    return sum(card in rules.deck for card in cards.LOOT)


def possible_amounts(rules: Rules, deed: Deed, seats: int) -> tuple[int, ...]:
    """Return the amounts that one feat of that kind can have at such a table."""
    card_count = cards_for(rules, deed)
    if card_count == 0:
        return ()
    if _has_a_captor(deed):
        room_beside_the_captor = largest_trick(rules, seats) - 1
        return tuple(range(1, min(card_count, room_beside_the_captor) + 1))
    return _amounts_under_any_rules(deed)


def worth_telling(rules: Rules, seats: int) -> Iterator[tuple[Deed, int]]:
    """Yield each deed and amount that can change a score under these rules."""
    for deed in Deed:
        for amount in possible_amounts(rules, deed, seats):
            if deed not in CAPTURES or capture_points(rules, deed, amount) != 0:
                yield deed, amount


def capture_points(rules: Rules, deed: Deed, amount: int) -> int:
    """Return what that capture is worth to a seat that makes its bid."""
    outcome = judge_capture(rules, deed, amount)
    return outcome.bonus + sum(extra.bonus.points for extra in outcome.extras)


def judge_capture(rules: Rules, deed: Deed, amount: int) -> Outcome:
    """Return the outcome of the smallest trick in which that capture happens."""
    trick = _catches_in_the_deck(rules, deed)[:amount]
    captor = CAPTURES[deed].captor
    if captor is not None:
        trick.insert(0, captor)
    return judge(rules, trick)


def largest_trick(rules: Rules, seats: int) -> int:
    """Return the most cards that one trick can hold."""
    card_count = seats + len(rules.extra_hands)  # Graybeard's is an extra hand.
    if rules.volley:  # Whoever plays the Volley adds a second card to the trick.
        card_count += 1
    return card_count


def _catches_in_the_deck(rules: Rules, deed: Deed) -> list[Card]:
    """Return the cards that can be captured in that way with this deck."""
    capture = CAPTURES[deed]
    if capture.captor is not None and capture.captor not in rules.deck:
        return []
    return [card for card in capture.catches if as_held(card) in rules.deck]
