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
    drawn: tuple[Card, ...] = ()
    """What the seat that was named must play to the next trick. It is that seat's secret."""

    def as_seen_by(self, seat: int | None) -> "PowerUse":
        use = self if seat == self.seat else self.but(seen=(), discarded=())
        return use if seat == self.number else use.but(drawn=())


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
    lots: tuple[Card, ...] = ()
    """The deck in another order. To draw from a hand is to take the card of it that comes first here."""
    singled_out: int | None = None
    """A position in the current trick that a decision has picked."""
    conceded: tuple[int, ...] = ()
    """The seats that gave up their claim to the game during this round. They play on."""

    def __repr__(self) -> str:
        # Never the hands: a repr can end up in a log.
        return f"<Round {self.number}>"

    def led_by(self, seat: int) -> Self:
        raise NotImplementedError


def drawn_for(
    uses: tuple[PowerUse, ...], seat: int | None, trick_number: int
) -> tuple[Card, ...]:
    """The card that the seat must play to that trick, if it has been told to."""
    return next(
        (
            use.drawn
            for use in uses
            if use.drawn and (use.number, use.trick + 1) == (seat, trick_number)
        ),
        (),
    )


def wagers(uses: tuple[PowerUse, ...]) -> dict[int, int]:
    """By seat."""
    return {use.seat: use.number or 0 for use in uses if use.decision is Decision.WAGER}
