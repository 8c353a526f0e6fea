"""The answers to an option's decisions, in words."""

from club.tables.views import TableView
from cogs.i18n import _
from cogs.ui.cards import spoken
from cogs.ui.names import plain
from game.moves import Choose, Decision
from game.options.cannonball import CANNONBALL
from game.options.powers import NOBODY
from game.views import RoundView


def answer(view: TableView, round_: RoundView, move: Choose) -> str:
    match move.decision:
        case Decision.SHOT:
            return _("💣 Cannonball") if move.number == CANNONBALL else _("Grapeshot")
        case Decision.PRESS if move.number == NOBODY:
            return _("Nobody")
        case Decision.LEAD | Decision.PRESS:
            return who(view, move.number)
        case Decision.PLANK:
            seat, pirate = round_.on_table[move.number]
            return f"{who(view, seat)}: {spoken(view.rules, pirate)}"
        case Decision.PEEK:
            return _("Play on")
        case Decision.REBID:
            bid = (round_.my_bid or 0) + move.number
            return _("Bid {bid}", bid=bid) if move.number else _("Keep {bid}", bid=bid)
        case _:
            return str(move.number)


def who(view: TableView, seat: int) -> str:
    return plain(view.seats[seat].name) if seat < len(view.seats) else _("Graybeard")
