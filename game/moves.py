"""What a seat can be asked for, and how it answers. Every move names its round and seat."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.cards import BY_ID, Card


class Decision(StrEnum):
    BID = "bid"
    PLAY = "play"


class Owed(NamedTuple):
    round: int
    seat: int
    decision: Decision


@dataclass(frozen=True, slots=True)
class Bid:
    round: int
    seat: int
    tricks: int


@dataclass(frozen=True, slots=True)
class Play:
    round: int
    seat: int
    card: Card


Move = Bid | Play


def encode(move: Move) -> tuple[Decision, str]:
    """The kind and payload under which a move is stored."""
    match move:
        case Bid():
            return Decision.BID, str(move.tricks)
        case Play():
            return Decision.PLAY, move.card.id


def decode(round_number: int, seat: int, kind: str, payload: str) -> Move:
    """The reverse of `encode`. Raises ValueError for what is no move at all."""
    match Decision(kind):
        case Decision.BID:
            return Bid(round_number, seat, int(payload))
        case Decision.PLAY:
            return Play(round_number, seat, _card(payload))


def _card(card_id: str) -> Card:
    if card_id not in BY_ID:
        raise ValueError(f"{card_id!r} is not a card id")
    return BY_ID[card_id]
