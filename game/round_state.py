"""What a round holds. `Round` moves it on, and so may an option."""

from typing import Self

from game.cards import Card
from game.moves import Decision, Owed
from game.outcomes import Trick
from game.value import Value

Hands = tuple[tuple[Card, ...], ...]


class PowerUse(Value, frozen=True):
    trick: int
    seat: int
    decision: Decision
    number: int | None = None
    """The seat named, the wager, the change of bid or the count of cards swapped. None until it is used."""
    seen: tuple[Card, ...] = ()
    """What was drawn or looked at. This and `discarded` are the seat's secret."""
    discarded: tuple[Card, ...] = ()

    def in_public(self) -> "PowerUse":
        return self.but(seen=(), discarded=())


class RoundState(Value, frozen=True):
    number: int
    size: int
    hands: Hands
    undealt: tuple[Card, ...]
    bids: tuple[int | None, ...]
    order: tuple[int, ...]
    """The seats in the order in which they play to the current trick."""
    revealed: bool = False
    trick: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    pending: tuple[Owed, ...] = ()
    """An option's decisions, which come before the next card."""
    shots: tuple[int | None, ...] = ()
    powers: tuple[PowerUse, ...] = ()

    def __repr__(self) -> str:
        # Never the hands: a repr can end up in a log.
        return f"<Round {self.number}>"

    def led_by(self, seat: int) -> Self:
        raise NotImplementedError


def wagers(uses: tuple[PowerUse, ...]) -> dict[int, int]:
    """By seat."""
    return {use.seat: use.number or 0 for use in uses if use.decision is Decision.WAGER}
