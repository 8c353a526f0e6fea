"""Walk the Plank takes one Pirate out of the trick.

If there are several Pirates, the Plank's player picks one when everyone has played. The
round keeps that Pirate's position in the trick as `singled_out`.
"""

from collections.abc import Mapping, Sequence

from game.cards import PLANK, Card, Kind
from game.moves import Choose, Decision, Discard, Move, Owed
from game.options.option import State
from game.options.pack import PartOfThePack
from game.outcomes import TakenOut
from game.round_state import RoundState


class Plank(PartOfThePack):
    name = "plank"
    cards = (PLANK,)
    leads_as_an_escape = True
    decisions = (Decision.PLANK,)
    holds_up_the_trick = True
    words: Mapping[str, str] = {"PLK": "plank, walk the plank"}

    def before_judging(self, round_: State) -> State:
        if len(could_walk(round_.trick)) < 2:
            return round_
        plank_position = round_.trick.index(PLANK)
        seat = round_.order[plank_position]
        return round_.but(pending=(Owed(round_.number, seat, Decision.PLANK),))

    def legal_answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        if seat != round_.pending[0].seat:
            return ()
        return tuple(
            Choose(round_.number, seat, Decision.PLANK, position)
            for position in could_walk(round_.trick)
        )

    def apply(self, round_: State, move: Choose | Discard) -> State:
        assert isinstance(move, Choose)
        return round_.but(pending=(), singled_out=move.number)

    def take_out(
        self, trick: Sequence[Card], singled_out: int | None
    ) -> list[TakenOut]:
        """Take out the Pirate who was picked, or the first if there is no pick yet."""
        for position in could_walk(trick):
            if singled_out is None or position == singled_out:
                return [TakenOut(position, by=trick.index(PLANK))]
        return []


def could_walk(trick: Sequence[Card]) -> list[int]:
    """Return the positions of the trick's Pirates, if the Plank is in it too."""
    if PLANK not in trick:
        return []
    return [position for position, card in enumerate(trick) if card.role is Kind.PIRATE]
