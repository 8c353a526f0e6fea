"""The cannonball. Once the bids are shown, everyone picks grapeshot or a cannonball in secret.

A pick can be changed until the last one is in. Then all are shown, and play begins.
"""

from game.errors import Conflict
from game.moves import Choose, Decision, Discard, Move, Owed
from game.options.option import Option, State
from game.round_state import RoundState
from game.value import put

GRAPESHOT, CANNONBALL = 0, 1


class Cannonball(Option):
    name, decisions = "cannonball", (Decision.SHOT,)
    needs = "rascal", Conflict.CANNONBALL_NEEDS_RASCAL

    def after_reveal(self, round_: State) -> State:
        pending = tuple(
            Owed(round_.number, seat, Decision.SHOT) for seat in range(len(round_.bids))
        )
        return round_.but(pending=pending, shots=(None,) * len(pending))

    def answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        return tuple(
            Choose(round_.number, seat, Decision.SHOT, shot)
            for shot in (GRAPESHOT, CANNONBALL)
        )

    def apply(self, round_: State, move: Choose | Discard) -> State:
        assert isinstance(move, Choose)
        pending = tuple(owed for owed in round_.pending if owed.seat != move.seat)
        return round_.but(
            shots=put(round_.shots, move.seat, move.number), pending=pending
        )
