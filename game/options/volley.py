"""The Last Volley. Its player adds a second card when all the others have played.

That player then has no card left for the round's last trick, and sits it out.
"""

from collections.abc import Mapping

from game.cards import VOLLEY
from game.options.option import State
from game.options.pack import PartOfThePack


class Volley(PartOfThePack):
    name = "volley"
    cards = (VOLLEY,)
    leads_as_an_escape = True
    words: Mapping[str, str] = {"VOL": "volley, last volley"}

    def after_card(self, round_: State) -> State:
        seat = round_.order[len(round_.trick) - 1]
        # A Volley that was its player's last card is followed by no second one.
        if not round_.hands[seat]:
            return round_
        return round_.but(order=round_.order + (seat,))
