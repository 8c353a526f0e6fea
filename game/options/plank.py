"""Walk the Plank takes one Pirate out of the trick. Of several, its player picks when all have played."""

from collections.abc import Mapping, Sequence

from game.cards import PLANK, Card, Kind
from game.moves import Choose, Decision, Discard, Move, Owed
from game.options.option import State
from game.options.pack import PartOfThePack
from game.outcomes import TakenOut
from game.round_state import RoundState


def could_walk(trick: Sequence[Card]) -> list[int]:
    """Positions in the trick."""
    return (
        [at for at, card in enumerate(trick) if card.role is Kind.PIRATE]
        if PLANK in trick
        else []
    )


class Plank(PartOfThePack):
    name, cards, leads_as_an_escape, decisions = (
        "plank",
        (PLANK,),
        True,
        (Decision.PLANK,),
    )
    holds_up_the_trick = True
    words: Mapping[str, str] = {"PLK": "plank, walk the plank"}

    def before_judging(self, round_: State) -> State:
        if len(could_walk(round_.trick)) < 2:
            return round_
        seat = round_.order[round_.trick.index(PLANK)]
        return round_.but(pending=(Owed(round_.number, seat, Decision.PLANK),))

    def answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        pirates = could_walk(round_.trick) if seat == round_.pending[0].seat else ()
        return tuple(Choose(round_.number, seat, Decision.PLANK, at) for at in pirates)

    def apply(self, round_: State, move: Choose | Discard) -> State:
        assert isinstance(move, Choose)
        return round_.but(pending=(), singled_out=move.number)

    def take_out(
        self, trick: Sequence[Card], singled_out: int | None
    ) -> list[TakenOut]:
        """Until one is picked, it is the first."""
        pirates = could_walk(trick)
        return [
            TakenOut(at, trick.index(PLANK))
            for at in pirates
            if singled_out in (at, None)
        ][:1]
