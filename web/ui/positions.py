"""The points in a round at which a page can show the table, and the steps between.

A view says how a round stands now. All that came before is public, so the table can be
shown at any earlier position from that same view.
"""

from enum import IntEnum
from typing import NamedTuple

from game.moves import Decision, Owed
from game.tricks import Trick
from game.views import RoundView


class Stage(IntEnum):
    OPEN = 0
    DECIDED = 1
    """The trick's cards still lie on the table, and its winner is known."""
    SCORED = 2


class Position(NamedTuple):
    """A point in a game. A later point compares as greater."""

    round: int
    trick: int = 0
    """The number of the trick, or 0 while the bids are placed."""
    cards: int = 0
    """How many cards have been played to the trick."""
    stage: Stage = Stage.OPEN

    @property
    def is_bidding(self) -> bool:
        return self.trick == 0

    @property
    def shows_bids(self) -> bool:
        """Whether the bids have just been revealed, and no card is played yet."""
        return self.trick == 1 and self.cards == 0


def latest_position(round_: RoundView) -> Position:
    if not round_.revealed:
        return Position(round_.number)
    stage = Stage.SCORED if round_.scores else Stage.OPEN
    return Position(round_.number, round_.trick_number, len(round_.trick), stage)


def list_positions(round_: RoundView) -> list[Position]:
    """Return every position of a round, from its deal up to the latest."""
    number = round_.number
    positions = [Position(number)]
    if not round_.revealed:
        return positions

    for trick_number, trick in enumerate(round_.tricks, start=1):
        card_count = len(trick.cards)
        positions += [Position(number, trick_number, n) for n in range(card_count)]
        positions.append(Position(number, trick_number, card_count, Stage.DECIDED))
    for card_count in range(len(round_.trick)):
        positions.append(Position(number, round_.trick_number, card_count))
    return [*positions, latest_position(round_)]


def decided_trick(round_: RoundView, position: Position) -> Trick | None:
    if position.stage is not Stage.DECIDED:
        return None
    return round_.tricks[position.trick - 1]


def rewind(round_: RoundView, position: Position) -> RoundView:
    """Return a round as an onlooker saw it at an earlier position."""
    round_ = round_.but(seat=None, hand=(), playable=(), options=())
    if position.stage is Stage.SCORED:
        return round_

    tricks_over = max(position.trick - 1, 0)
    order, cards = round_.order, round_.trick
    if tricks_over < len(round_.tricks):
        trick = round_.tricks[tricks_over]
        order, cards = trick.seats, trick.cards

    seats = range(len(round_.bids))
    bids = tuple(round_.bid_after(seat, tricks_over) for seat in seats)
    next_seats = order[position.cards : position.cards + 1]
    owed = tuple(Owed(round_.number, seat, Decision.PLAY) for seat in next_seats)
    rewound = round_.but(
        bids=bids,
        order=order,
        trick=cards[: position.cards],
        tricks=round_.tricks[:tricks_over],
        owed=owed,
        scores=(),
        powers=tuple(use for use in round_.powers if use.trick <= tricks_over),
    )
    if position.is_bidding:
        return rewound.but(revealed=False, bids=(None,) * len(bids), owed=(), shots=())
    return rewound
