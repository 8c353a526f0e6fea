"""The choices that a table makes before it deals: edition, options, points, rounds.

An option is an optional rule, such as the Kraken. A `Point` is something that scores,
such as a captured Pirate, and a table may change what it is worth.
"""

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
from game.options.option import Option, SeatLimit
from game.points import BOUNDS, CLASSIC, MODERN, Point, Worth
from game.schedules import SCHEDULES

# Increase this when a ruling changes, and keep the old ruling for lower revisions.
# A stored move must never become illegal.
REVISION = 1

STANDARD_SCHEDULE = SCHEDULES["standard"]
SHORT_HANDS = SCHEDULES["short"]
"""A schedule with nearly as many tricks, which ends sooner if played all at once."""
MAX_ROUNDS = 20
MAX_HAND = 10
MIN_SEATS = 2
MOST_SEATS = max(option.seat_limit.seats for option in OPTIONS if option.seat_limit)
"""The most seats that any rules allow."""
SWITCHES = tuple(option.name for option in OPTIONS)
"""The names of the fields of `Rules` that switch an option on."""

_CLASSIC_SEAT_LIMIT = SeatLimit(6, Conflict.TOO_MANY_SEATS)
_MODERN_SEAT_LIMIT = SeatLimit(8, Conflict.TOO_MANY_SEATS)


class Edition(StrEnum):
    MODERN = "modern"
    CLASSIC = "classic"


class _StoredPoints(msgspec.Struct):
    """The type that the points have in stored rules, where they are a JSON object."""

    points: dict[Point, int] = {}


@dataclass(frozen=True)
class Rules:
    """A set of rules. The constructor raises `UnplayableRules` if they conflict.

    Each boolean field switches on the option of that name in `game/options`.
    """

    edition: Edition = Edition.MODERN
    kraken: bool = False
    whale: bool = False
    loot: bool = False
    hand_sizes: tuple[int, ...] = STANDARD_SCHEDULE
    """The schedule: how many cards each seat is dealt in each round."""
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
    """The points that differ from the rulebook's.

    A value that equals the rulebook's is dropped, and so is one that cannot be earned
    under these rules. Two sets of rules that play alike therefore compare equal.
    """

    def __post_init__(self) -> None:
        if self.revision > REVISION:
            raise UnplayableRules(Conflict.NEWER_REVISION)

        changed_points = {
            point: value
            for point, value in self.points
            if point in self.book and value != self.book[point]
        }
        self._check_options(changed_points)
        self._check_points(changed_points)
        self._check_schedule()

        earnable_points = tuple(
            (point, changed_points[point])
            for point in self.earnable
            if point in changed_points
        )
        # The dataclass is frozen, so a plain assignment would be refused.
        object.__setattr__(self, "points", earnable_points)

    def _check_options(self, changed_points: Worth) -> None:
        if self.classic and not all(option.is_house_rule for option in self.options):
            raise UnplayableRules(Conflict.CLASSIC_HAS_NO_OPTIONS)
        for option in self.options:
            conflict = option.conflict(self.switches, changed_points)
            if conflict is not None:
                raise UnplayableRules(conflict)

    def _check_points(self, changed_points: Worth) -> None:
        for point, value in changed_points.items():
            if value not in BOUNDS[point]:
                raise UnplayableRules(Conflict.POINTS_OUT_OF_BOUNDS, point)

    def _check_schedule(self) -> None:
        if not 1 <= len(self.hand_sizes) <= MAX_ROUNDS:
            raise UnplayableRules(Conflict.BAD_SCHEDULE)
        if not all(1 <= size <= MAX_HAND for size in self.hand_sizes):
            raise UnplayableRules(Conflict.BAD_SCHEDULE)

    @cached_property
    def classic(self) -> bool:
        return self.edition is Edition.CLASSIC

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """The options that are on."""
        return tuple(option for option in OPTIONS if getattr(self, option.name))

    @property
    def switches(self) -> tuple[str, ...]:
        """The names of the options that are on."""
        return tuple(option.name for option in self.options)

    @cached_property
    def book(self) -> Worth:
        """The points as the rulebooks give them, for this edition and these options."""
        points = dict(CLASSIC if self.classic else MODERN)
        for option in self.options:
            points.update(option.points)
        return points

    @cached_property
    def worth(self) -> Worth:
        """What each point is worth at this table, counting the table's own changes.

        Every `Point` has a value, even if its card is not in this deck, so that any
        rules can judge any trick.
        """
        # Each step overrides the one before: a default for every point, then the
        # rulebook for these rules, and then the table's own changes.
        points = dict(MODERN)
        for option in OPTIONS:
            points.update(option.points)
        points.update(self.book)
        points.update(self.points)
        return points

    @property
    def earnable(self) -> list[Point]:
        """The points that can be won or lost under these rules."""
        earnable = set(self.book)
        for option in self.options:
            earnable -= set(option.unearnable_points)
        return [point for point in Point if point in earnable]

    def with_points(self, points: Worth) -> Self:
        """Return these rules with some of their points changed."""
        all_points = dict(self.points) | dict(points)
        return replace(self, points=tuple(all_points.items()))

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        highest_number = 13 if self.classic else 14
        deck = [card for card in cards.NUMBERS if card.rank <= highest_number]
        deck += cards.ESCAPES + cards.MERMAIDS + cards.PIRATES
        deck += [cards.TIGRESS, cards.SKULL_KING]

        left_out: set[Card] = set()
        for option in self.options:
            deck += option.cards
            left_out.update(option.leaves_out)
        return tuple(card for card in deck if card not in left_out)

    @cached_property
    def extra_hands(self) -> tuple[Option, ...]:
        """The options that play a hand of their own, as Graybeard does."""
        return tuple(option for option in self.options if option.plays_a_hand)

    @cached_property
    def draws_lots(self) -> bool:
        """Whether a card may have to be drawn from a hand at random."""
        return any(option.draws_lots(self.deck) for option in self.options)

    def hand_size(self, round_number: int, seats: int) -> int:
        """Return how many cards each seat is dealt in that round.

        That is the scheduled number, or fewer if the deck cannot give everyone so many.
        An extra round, such as a tiebreak, is as large as the last scheduled round.
        """
        scheduled_round = min(round_number, len(self.hand_sizes))
        return min(self.hand_sizes[scheduled_round - 1], len(self.deck) // seats)

    def cards_per_seat(self, seats: int) -> int:
        """Return how many cards each seat plays in all the scheduled rounds."""
        round_numbers = range(1, len(self.hand_sizes) + 1)
        return sum(self.hand_size(number, seats) for number in round_numbers)

    def is_at_once(self, round_number: int) -> bool:
        """Return whether that round is one of those that are played side by side."""
        if self.at_once_from is None:
            return False
        return self.at_once_from <= round_number <= len(self.hand_sizes)

    @property
    def max_seats(self) -> int:
        return self._seat_limit().seats

    def check_seats(self, seats: int) -> None:
        """Raise `UnplayableRules` if that many cannot play by these rules."""
        if seats < MIN_SEATS:
            raise UnplayableRules(Conflict.TOO_FEW_SEATS)
        limit = self._seat_limit()
        if seats > limit.seats:
            raise UnplayableRules(limit.conflict)

    def _seat_limit(self) -> SeatLimit:
        limits = [option.seat_limit for option in self.options if option.seat_limit]
        if limits:
            return min(limits, key=lambda limit: limit.seats)
        return _CLASSIC_SEAT_LIMIT if self.classic else _MODERN_SEAT_LIMIT

    def to_json(self) -> dict[str, Any]:
        """Return the rules as they are stored.

        The edition and the schedule are always written, so that a later change of the
        defaults cannot change a stored game.
        """
        stored: dict[str, Any] = {
            "revision": self.revision,
            "edition": self.edition.value,
            "hand_sizes": list(self.hand_sizes),
            "at_once_from": self.at_once_from,
        }
        for switch in self.switches:
            stored[switch] = True
        if self.points:
            stored["points"] = {point.value: value for point, value in self.points}
        return stored

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Return the rules that `to_json` has stored.

        Raise `msgspec.ValidationError`, which names the field, for a value of the wrong
        type, and `UnplayableRules` for rules that cannot be played.
        """
        # An unknown rule is refused, because ignoring it would change the game.
        unknown_names = stored.keys() - {field.name for field in fields(cls)}
        if unknown_names:
            raise UnplayableRules(Conflict.UNKNOWN_RULE, min(unknown_names))

        # The points are stored as an object, but the field holds them as pairs.
        points = msgspec.convert(stored, _StoredPoints).points
        return msgspec.convert({**stored, "points": list(points.items())}, cls)
