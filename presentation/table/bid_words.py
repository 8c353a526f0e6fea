"""What a player is told while the bids are placed."""

from club.tables.views import TableView
from game.views import RoundView
from presentation import phrases
from presentation.i18n import _
from presentation.names import few_names
from presentation.text import join_lines, small_print


def about_this_round(view: TableView, round_: RoundView) -> str:
    """Explain a tiebreak round, or Graybeard in the first round."""
    is_tiebreak = round_.number > len(view.rules.hand_sizes)
    if is_tiebreak:
        return "⚖️ " + _("A tie for first! Everyone plays one more round.")
    if view.rules.graybeard and round_.number == 1:
        ghost = _("Graybeard plays too. He never bids, but he can take tricks.")
        return small_print(f"👻 {ghost}")
    return ""


def waits_for_the_deal() -> str:
    return _("The cards are dealt when the host starts the game.")


def ask_for_bid() -> str:
    return _("**How many tricks will you take?**")


def confirm_bid(view: TableView, round_: RoundView) -> str:
    confirmation = _("You bid **{bid}**. Tap to change it.", bid=round_.my_bid)
    seats_yet_to_bid = [
        seat for seat, has_bid in enumerate(round_.has_bid) if not has_bid
    ]
    if not seats_yet_to_bid:
        return confirmation
    names = few_names(view, seats_yet_to_bid, room=12)
    waiting = phrases.still_to_bid(names)
    return join_lines(confirmation, small_print(waiting))


def my_place(round_: RoundView) -> str:
    assert round_.seat is not None
    position = round_.order.index(round_.seat) + 1
    if position == 1:
        return _("you play first")
    return _("you play #{nth} of {all}", nth=position, all=len(round_.order))
