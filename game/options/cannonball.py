"""The cannonball. Once the bids are shown, everyone picks grapeshot or a cannonball in secret.

A pick can be changed until the last one is in. Then all are shown, and play begins.
"""

from typing import TYPE_CHECKING

from game.moves import Choose, Decision, Move, Owed

if TYPE_CHECKING:
    from game.round import Round

GRAPESHOT, CANNONBALL = 0, 1


def ask(round_: "Round") -> "Round":
    seats = range(len(round_.bids))
    pending = tuple(Owed(round_.number, seat, Decision.SHOT) for seat in seats)
    return round_.but(pending=pending, shots=(None,) * len(seats))


def options(round_: "Round", seat: int) -> tuple[Move, ...]:
    return tuple(Choose(round_.number, seat, Decision.SHOT, shot) for shot in (GRAPESHOT, CANNONBALL))


def apply(round_: "Round", pick: Choose) -> "Round":
    shots = tuple(pick.number if seat == pick.seat else shot for seat, shot in enumerate(round_.shots))
    pending = tuple(owed for owed in round_.pending if owed.seat != pick.seat)
    return round_.but(shots=shots, pending=pending)
