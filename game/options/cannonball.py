"""The cannonball, which raises the stakes of Rascal scoring.

Once the bids are shown, everyone secretly picks a shot: grapeshot, which scores as
usual, or a cannonball. A pick can be changed until the last one is in. Then all are
shown, and play begins.
"""

from game.errors import Conflict
from game.moves import Choose, Decision, Discard, Move, Owed
from game.options.option import Option, Requirement, State
from game.round_state import RoundState
from game.value import put

GRAPESHOT = 0
CANNONBALL = 1


class Cannonball(Option):
    name = "cannonball"
    needs = Requirement("rascal", Conflict.CANNONBALL_NEEDS_RASCAL)
    decisions = (Decision.SHOT,)

    def after_reveal(self, round_: State) -> State:
        seats = len(round_.bids)
        pending = [Owed(round_.number, seat, Decision.SHOT) for seat in range(seats)]
        return round_.but(pending=tuple(pending), shots=(None,) * seats)

    def legal_answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        return (
            Choose(round_.number, seat, Decision.SHOT, GRAPESHOT),
            Choose(round_.number, seat, Decision.SHOT, CANNONBALL),
        )

    def apply(self, round_: State, move: Choose | Discard) -> State:
        assert isinstance(move, Choose)
        shots = put(round_.shots, move.seat, move.number)
        pending = tuple(owed for owed in round_.pending if owed.seat != move.seat)
        return round_.but(shots=shots, pending=pending)
