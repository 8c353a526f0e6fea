"""Labels for the answers to the choices that optional rules add, such as a power."""

from club.tables.views import TableView
from game.moves import Choose, Decision
from game.options.cannonball import CANNONBALL
from game.options.powers import NOBODY
from game.views import RoundView
from presentation.cards import card_in_words
from presentation.i18n import _
from presentation.names import name_for_label


def answer_label(view: TableView, round_: RoundView, move: Choose) -> str:
    """Return the label for an answer. What its number means depends on the decision."""
    match move.decision:
        # The shot is the choice between a cannonball and grapeshot.
        case Decision.SHOT if move.number == CANNONBALL:
            return _("💣 Cannonball")
        case Decision.SHOT:
            return _("Grapeshot")
        # Mary, Rosie, Juanita, Harry and Rascal are Pirates with powers. With Mary's
        # (PRESS) a player picks who must play a random card, and with Rosie's (LEAD)
        # who leads.
        case Decision.PRESS if move.number == NOBODY:
            return _("Nobody")
        case Decision.LEAD | Decision.PRESS:
            return seat_label(view, seat=move.number)
        case Decision.PLANK:  # The number is the Pirate's position in the trick.
            seat, pirate = round_.on_table[move.number]
            return f"{seat_label(view, seat)}: {card_in_words(view.rules, pirate)}"
        case Decision.PEEK:  # Juanita only looks at cards, so there is one answer.
            return _("Play on")
        case Decision.REBID:  # Harry changes the bid.
            return _rebid_label(round_, bid_change=move.number)
        case _:  # This is Rascal's wager, and the number is its points.
            return str(move.number)


def _rebid_label(round_: RoundView, bid_change: int) -> str:
    new_bid = (round_.my_bid or 0) + bid_change
    if bid_change == 0:
        return _("Keep {bid}", bid=new_bid)
    return _("Bid {bid}", bid=new_bid)


def seat_label(view: TableView, seat: int) -> str:
    """Return a seat's name for a label. Graybeard comes after the table's own seats."""
    if seat >= len(view.seats):
        return _("Graybeard")
    return name_for_label(view.seats[seat].name)
