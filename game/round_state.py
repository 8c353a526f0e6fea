"""The data of a round, without its rules.

`Round` adds the rules. The optional rules ("options") work on `RoundState` instead:
`round.py` imports them, so they cannot import it.
"""

from typing import Self

from game.cards import Card
from game.moves import Decision, Owed
from game.outcomes import Trick
from game.value import Value


class PowerUse(Value, frozen=True):
    """A Pirate's power that a seat has won, and what the seat did with it."""

    trick: int
    """The number of the trick that gave the power, from 1."""
    seat: int
    decision: Decision
    number: int | None = None
    """The seat's answer, or None until it has answered.

    It is the seat that Rosie or Mary named, Rascal's wager, Harry's change of bid, or
    the number of cards that Bendt swapped.
    """
    seen: tuple[Card, ...] = ()
    """The cards that Bendt drew or Juanita saw. Only `seat` may know them."""
    discarded: tuple[Card, ...] = ()
    """The cards that Bendt discarded. Only `seat` may know them."""
    drawn: tuple[Card, ...] = ()
    """The card that Mary drew. Only the seat that must play it may know it."""

    def as_seen_by(self, viewer: int | None) -> "PowerUse":
        """Return a copy without the cards that the viewer's seat may not know."""
        use = self
        if viewer != self.seat:
            use = use.but(seen=(), discarded=())
        # Only Mary's power has a drawn card, and its `number` is the seat she named.
        if viewer != self.number:
            use = use.but(drawn=())
        return use


class RoundState(Value, frozen=True):
    number: int
    size: int
    """The number of cards that each seat was dealt, and so of tricks."""
    hands: tuple[tuple[Card, ...], ...]
    """A hand for each seat, followed by any extra hand, such as Graybeard's."""
    undealt: tuple[Card, ...]
    bids: tuple[int | None, ...]
    """The bid of each seat, or None where it has not bid yet."""
    order: tuple[int, ...]
    """The seats in the order in which they play to the current trick."""
    revealed: bool = False
    """Whether the bids are shown, and so can no longer be changed."""
    trick: tuple[Card, ...] = ()
    """The cards that have been played to the current trick."""
    tricks: tuple[Trick, ...] = ()
    """The tricks that are finished."""
    pending: tuple[Owed, ...] = ()
    """The decisions that an option asks for before the next card."""
    shots: tuple[int | None, ...] = ()
    """Each seat's choice: 0 for grapeshot, 1 for a cannonball, or None if undecided.

    This is empty unless the cannonball option is on and the bids are revealed.
    """
    powers: tuple[PowerUse, ...] = ()
    lots: tuple[Card, ...] = ()
    """The deck in a second random order.

    When Mary draws from a hand, she takes whichever of its cards comes first here.
    """
    singled_out: int | None = None
    """The position in the current trick of the Pirate who is to walk the Plank."""
    conceded: tuple[int, ...] = ()
    """The seats that gave up their claim to the game in this round. They play on."""

    def __repr__(self) -> str:
        # A repr can end up in a log, so it never shows the hands.
        return f"<Round {self.number}>"

    def led_by(self, seat: int) -> Self:
        """Return the round with that seat leading the next trick."""
        raise NotImplementedError


def wagers(uses: tuple[PowerUse, ...]) -> dict[int, int]:
    """Return the points that each seat has wagered with Rascal's power."""
    return {use.seat: use.number or 0 for use in uses if use.decision is Decision.WAGER}
