"""The few fixed things that a player can say to the table. None of them is stored."""

from typing import NamedTuple

from markupsafe import Markup

from club.tables.views import TableView
from presentation.answers import seat_label
from presentation.i18n import N_, _
from web.core.pages import Reaction
from web.core.templates import render
from web.table import commands

MAX_WAITING = 9
"""The most reactions that are kept for a page which has yet to be sent them."""


class Words(NamedTuple):
    symbol: str
    text: str


REACTIONS = {
    "ahoy": Words("👋", N_("Ahoy!")),
    "well-played": Words("👏", N_("Well played!")),
    "laugh": Words("😂", N_("Har har!")),
    "growl": Words("😤", N_("Arrr!")),
    "oops": Words("🙈", N_("Oops!")),
    "good-game": Words("🤝", N_("Good game!")),
}


def draw(view: TableView, seat: int, name: str) -> Reaction:
    symbol, text = REACTIONS[name]
    return Reaction(seat, f"{symbol} {_(text)}", f"{seat_label(view, seat)}: {_(text)}")


def draw_choices(view: TableView) -> Markup:
    choices = []
    if view.own:
        choices = [
            (commands.React(name), symbol, _(text))
            for name, (symbol, text) in REACTIONS.items()
        ]
    return render("table/templates/reactions.html", choices=choices)
