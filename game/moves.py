"""The decisions that a seat can be asked for, and the moves that answer them.

Every move names its round and its seat, because several rounds can be open at once.
"""

from enum import StrEnum
from typing import ClassVar, NamedTuple

from game.cards import BY_ID, Card, sort_hand
from game.value import Value


class Decision(StrEnum):
    BID = "bid"
    PLAY = "play"
    SHOT = "shot"
    """The choice between grapeshot, which is 0, and a cannonball, which is 1."""
    LEAD = "lead"
    """Rosie's power. The answer is the seat that leads next."""
    DISCARD = "discard"
    """Bendt's power. The answer is the cards to discard."""
    WAGER = "wager"
    """Rascal's power. The answer is the points that are staked."""
    PEEK = "peek"
    """Juanita's power. The answer is always 0, and says that the player has looked."""
    REBID = "rebid"
    """Harry's power. The answer is −1, 0 or 1, and is added to the bid."""
    PRESS = "press"
    """Mary's power. The answer is the seat that must play a random card of its hand.

    It is −1 if the power is declined.
    """
    PLANK = "plank"
    """Who walks the Plank. The answer is that Pirate's position in the trick."""
    CONCEDE = "concede"
    """The seat gives up winning, so that its total starts no tiebreak.

    The game never waits for this decision, and the answer is always 0.
    """


class Owed(NamedTuple):
    """A decision that the game is waiting for."""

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
    """The answer to any decision that is not a bid, a card or a discard."""

    round: int
    seat: int
    decision: Decision
    number: int


class Discard(Value, frozen=True):
    round: int
    seat: int
    cards: tuple[Card, ...]
    """The cards, in the order of `sort_hand`."""
    decision: ClassVar = Decision.DISCARD


Move = Bid | Play | Choose | Discard


def encode(move: Move) -> tuple[Decision, str]:
    """Return a move as it is stored: its decision, or "kind", and its payload."""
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
    """Reverse `encode`. Raise ValueError if the kind or the payload is not valid."""
    match Decision(kind):
        case Decision.BID:
            return Bid(round_number, seat, int(payload))
        case Decision.PLAY:
            return Play(round_number, seat, _card(payload))
        case Decision.DISCARD:
            cards = [_card(card_id) for card_id in payload.split()]
            return Discard(round_number, seat, sort_hand(cards))
        case decision:
            return Choose(round_number, seat, decision, int(payload))


def _card(card_id: str) -> Card:
    if card_id not in BY_ID:
        raise ValueError(f"{card_id!r} is not a card id")
    return BY_ID[card_id]
