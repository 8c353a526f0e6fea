"""What a seat can be asked for, and how it answers. Every move names its round and seat."""

from enum import StrEnum
from typing import ClassVar, NamedTuple

from game.cards import BY_ID, Card, sort_hand
from game.value import Value


class Decision(StrEnum):
    BID = "bid"
    PLAY = "play"
    SHOT = "shot"
    """Grapeshot (0) or a cannonball (1)."""
    LEAD = "lead"
    """Rosie: the seat that leads next."""
    DISCARD = "discard"
    """Bendt: the cards to discard."""
    WAGER = "wager"
    """Rascal: the points staked."""
    PEEK = "peek"
    """Juanita: 0, for having looked."""
    REBID = "rebid"
    """Harry: −1, 0 or 1, added to the bid."""
    PRESS = "press"
    """Mary: the seat that must play a card drawn from its hand, or −1 for none."""
    PLANK = "plank"
    """The position in the trick of the Pirate who is taken out."""
    CONCEDE = "concede"
    """0: the seat cannot win the game, so its total starts no tiebreak. It is never owed."""


class Owed(NamedTuple):
    round: int
    seat: int
    decision: Decision


class Bid(Value, frozen=True):
    round: int
    seat: int
    tricks: int


class Play(Value, frozen=True):
    round: int
    seat: int
    card: Card


class Choose(Value, frozen=True):
    """The answer to any decision of an option that is a number."""

    round: int
    seat: int
    decision: Decision
    number: int


class Discard(Value, frozen=True):
    round: int
    seat: int
    cards: tuple[Card, ...]
    """Sorted."""
    decision: ClassVar = Decision.DISCARD


Move = Bid | Play | Choose | Discard


def encode(move: Move) -> tuple[Decision, str]:
    """The kind and payload under which a move is stored."""
    match move:
        case Bid():
            return Decision.BID, str(move.tricks)
        case Play():
            return Decision.PLAY, move.card.id
        case Choose():
            return move.decision, str(move.number)
        case Discard():
            return Decision.DISCARD, " ".join(card.id for card in move.cards)


def decode(round_number: int, seat: int, kind: str, payload: str) -> Move:
    """The reverse of `encode`. Raises ValueError for what is no move at all."""
    match Decision(kind):
        case Decision.BID:
            return Bid(round_number, seat, int(payload))
        case Decision.PLAY:
            return Play(round_number, seat, _card(payload))
        case Decision.DISCARD:
            return Discard(round_number, seat, sort_hand(map(_card, payload.split())))
        case decision:
            return Choose(round_number, seat, decision, int(payload))


def _card(card_id: str) -> Card:
    if card_id not in BY_ID:
        raise ValueError(f"{card_id!r} is not a card id")
    return BY_ID[card_id]
