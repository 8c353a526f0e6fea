"""The Last Volley. Its player adds a card when all the others have played, and so sits out the last trick."""

from collections.abc import Mapping

from game.cards import VOLLEY
from game.options.option import State
from game.options.pack import PartOfThePack


class Volley(PartOfThePack):
    name, cards, leads_as_an_escape = "volley", (VOLLEY,), True
    words: Mapping[str, str] = {"VOL": "volley, last volley"}

    def after_card(self, round_: State) -> State:
        seat = round_.order[len(round_.trick) - 1]
        return round_.but(order=(*round_.order, seat)) if round_.hands[seat] else round_
