"""The choices that a table makes before it deals: edition, options, points and hand sizes."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

import msgspec

from game import cards
from game.cards import Card
from game.errors import Conflict, UnplayableRules
from game.options import OPTIONS
from game.options.option import Option
from game.points import BOUNDS, CLASSIC, MODERN, Point, Worth
from game.schedules import SCHEDULES

# Raise this when a ruling changes, and keep the old ruling for lower revisions:
# a stored move must never become illegal.
REVISION = 1

STANDARD_SCHEDULE = SCHEDULES["standard"]
MAX_ROUNDS = 20
MAX_HAND = 10
MIN_SEATS = 2
MOST_SEATS = max(option.most_seats[0] for option in OPTIONS if option.most_seats)
SWITCHES = tuple(option.name for option in OPTIONS)
_EVERY_POINT = MODERN | {
    point: value for option in OPTIONS for point, value in option.points.items()
}


class Edition(StrEnum):
    MODERN = "modern"
    CLASSIC = "classic"


class _WithPoints(msgspec.Struct):
    points: dict[Point, int] = {}


@dataclass(frozen=True)
class Rules:
    edition: Edition = Edition.MODERN
    kraken: bool = False
    whale: bool = False
    loot: bool = False
    hand_sizes: tuple[int, ...] = STANDARD_SCHEDULE
    at_once_from: int | None = None
    """From this round on, all rounds are dealt, bid and played side by side."""
    revision: int = REVISION
    powers: bool = False
    rascal: bool = False
    cannonball: bool = False
    graybeard: bool = False
    pack: bool = False
    con: bool = False
    stingray: bool = False
    locker: bool = False
    plank: bool = False
    volley: bool = False
    bonus_after_miss: bool = False
    no_mermaids: bool = False
    tiebreak: bool = False
    no_clock: bool = False
    points: tuple[tuple[Point, int], ...] = ()
    """Those that differ from the book. Any other, or one that cannot be earned here, is dropped."""

    def __post_init__(self) -> None:
        if self.revision > REVISION:
            raise UnplayableRules(Conflict.NEWER_REVISION)
        if self.classic and not all(option.is_house_rule for option in self.options):
            raise UnplayableRules(Conflict.CLASSIC_HAS_NO_OPTIONS)
        changed = {
            point: value
            for point, value in self.points
            if value != self.book.get(point, value)
        }
        for option in self.options:
            if conflict := option.conflict(self.switches, changed):
                raise UnplayableRules(conflict)
        if outside := [
            point for point, value in changed.items() if value not in BOUNDS[point]
        ]:
            raise UnplayableRules(Conflict.POINTS_OUT_OF_BOUNDS, outside[0])
        kept = tuple(
            (point, changed[point]) for point in self.earnable if point in changed
        )
        object.__setattr__(self, "points", kept)
        if not 1 <= len(self.hand_sizes) <= MAX_ROUNDS or not all(
            1 <= size <= MAX_HAND for size in self.hand_sizes
        ):
            raise UnplayableRules(Conflict.BAD_SCHEDULE)

    @cached_property
    def classic(self) -> bool:
        return self.edition is Edition.CLASSIC

    @cached_property
    def options(self) -> tuple[Option, ...]:
        return tuple(option for option in OPTIONS if getattr(self, option.name))

    @cached_property
    def book(self) -> Worth:
        """The points as they are printed."""
        added = {
            point: value
            for option in self.options
            for point, value in option.points.items()
        }
        return (CLASSIC if self.classic else MODERN) | added

    @cached_property
    def worth(self) -> Worth:
        """The points at this table. Every option's are there, so that any rules can judge its cards."""
        return {**_EVERY_POINT, **self.book, **dict(self.points)}

    @property
    def earnable(self) -> list[Point]:
        idle = {point for option in self.options for point in option.idle_points}
        return [point for point in Point if point in self.book and point not in idle]

    def with_points(self, points: Worth) -> Self:
        return replace(self, points=tuple({**dict(self.points), **points}.items()))

    @cached_property
    def extra_hands(self) -> tuple[Option, ...]:
        """For each hand that is no seat's, the option that plays it."""
        return tuple(
            option for option in self.options for _ in range(option.extra_hands)
        )

    @cached_property
    def draws_lots(self) -> bool:
        return any(option.draws_lots(self.deck) for option in self.options)

    @property
    def switches(self) -> tuple[str, ...]:
        """The names of the switches that are on."""
        return tuple(option.name for option in self.options)

    @property
    def max_seats(self) -> int:
        return self._seat_limit()[0]

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        highest = 13 if self.classic else 14
        left_out = {card for option in self.options for card in option.leaves_out}
        whole = (
            *(card for card in cards.NUMBERS if card.rank <= highest),
            *cards.ESCAPES,
            *cards.MERMAIDS,
            *cards.PIRATES,
            cards.TIGRESS,
            cards.SKULL_KING,
            *(card for option in self.options for card in option.cards),
        )
        return tuple(card for card in whole if card not in left_out)

    def hand_size(self, round_number: int, seats: int) -> int:
        """As scheduled, or as many cards as the deck can give everyone. An added round is like the last."""
        return min(self.hand_sizes[:round_number][-1], len(self.deck) // seats)

    def is_at_once(self, round_number: int) -> bool:
        return (
            self.at_once_from is not None
            and self.at_once_from <= round_number <= len(self.hand_sizes)
        )

    def cards_per_seat(self, seats: int) -> int:
        return sum(
            self.hand_size(number, seats)
            for number in range(1, len(self.hand_sizes) + 1)
        )

    def check_seats(self, seats: int) -> None:
        if seats < MIN_SEATS:
            raise UnplayableRules(Conflict.TOO_FEW_SEATS)
        if seats > self.max_seats:
            raise UnplayableRules(self._seat_limit()[1])

    def to_json(self) -> dict[str, Any]:
        """Spelled out, so that a later change of defaults cannot change a stored game."""
        return {
            "revision": self.revision,
            "edition": self.edition.value,
            "hand_sizes": list(self.hand_sizes),
            "at_once_from": self.at_once_from,
            **dict.fromkeys(self.switches, True),
            **(
                {"points": {point.value: value for point, value in self.points}}
                if self.points
                else {}
            ),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Raises `msgspec.ValidationError`, naming the field, for one of the wrong type."""
        if unknown := stored.keys() - {field.name for field in fields(cls)}:
            # Passed over, it would have the game played by other rules than its own.
            raise UnplayableRules(Conflict.UNKNOWN_RULE, min(unknown))
        points = msgspec.convert(stored, _WithPoints).points
        return msgspec.convert({**stored, "points": [*points.items()]}, cls)

    def _seat_limit(self) -> tuple[int, Conflict]:
        limits = (option.most_seats for option in self.options if option.most_seats)
        usual = 6 if self.classic else 8, Conflict.TOO_MANY_SEATS
        return min(limits, default=usual, key=lambda limit: limit[0])
