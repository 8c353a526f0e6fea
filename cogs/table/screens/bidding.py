"""The hand while bids are placed, and the form that `/skullking bid` opens."""

from discord import ButtonStyle, ui

from club.tables.views import OwnView, TableView
from cogs.i18n import _
from cogs.table import routes
from cogs.table.screens import clocks, overview, pictures
from cogs.ui.cards import hand_lines
from cogs.ui.controls import Button, button
from cogs.ui.forms import form, menu_field
from cogs.ui.names import few_names
from cogs.ui.parts import Part
from cogs.ui.text import join_lines, join_with_dots, small_print
from game.views import RoundView


def question(view: TableView, own: OwnView, round_: RoundView) -> list[Part]:
    """Return the viewer's cards, between the round's heading and the call to bid."""
    title = join_with_dots(f"**{overview.which_round(round_)}**", _my_place(round_))
    heading = join_lines(
        _about_this_round(view, round_),
        title,
        small_print(overview.totals_and_bids(view, round_)),
    )
    if round_.my_bid is None:
        prompt = _ask_for_bid(view, own, round_)
    else:
        prompt = _confirm_bid(view, round_)
    return [heading, pictures.hand(round_), prompt]


def pointer_to_tutorial() -> str:
    return _(
        "New to Skull King? Win exactly as many tricks as you bid. "
        "**Learn** shows you how."
    )


def buttons(view: TableView, round_: RoundView) -> list[Button]:
    """Return a button for each bid. They stay, so that a bid can be changed."""
    bid_buttons = []
    for bid in range(round_.size + 1):
        if round_.my_bid is None:
            style = ButtonStyle.primary
        elif bid == round_.my_bid:
            style = ButtonStyle.success
        else:
            style = ButtonStyle.secondary
        bid_id = routes.bid(view.id, round_.number, bid)
        bid_buttons.append(button(str(bid), bid_id, style))
    return bid_buttons


def bid_form(view: TableView, round_: RoundView) -> ui.Modal:
    title = _("Your bid for round {number}", number=round_.number)
    cards = join_lines(
        hand_lines(view.rules, round_.hand), small_print(_my_place(round_))
    )
    bids = {bid: str(bid) for bid in range(round_.size + 1)}
    field = menu_field("bid", _("How many tricks will you take?"), bids, round_.my_bid)
    return form(title, routes.bid(view.id, round_.number), cards, field)


def _about_this_round(view: TableView, round_: RoundView) -> str:
    """Explain a tiebreak round, or Graybeard in the first round."""
    is_tiebreak = round_.number > len(view.rules.hand_sizes)
    if is_tiebreak:
        return "⚖️ " + _("A tie for first! Everyone plays one more round.")
    if view.rules.graybeard and round_.number == 1:
        ghost = _("Graybeard plays too. He never bids, but he can take tricks.")
        return small_print(f"👻 {ghost}")
    return ""


def _ask_for_bid(view: TableView, own: OwnView, round_: RoundView) -> str:
    progress = None
    if not view.is_alone:
        progress = _(
            "{count} of {all} have bid",
            count=sum(round_.has_bid),
            all=len(round_.has_bid),
        )
    details = join_with_dots(progress, clocks.my_clock(view, own))
    return join_lines(_("**How many tricks will you take?**"), small_print(details))


def _confirm_bid(view: TableView, round_: RoundView) -> str:
    confirmation = _("You bid **{bid}**. Tap to change it.", bid=round_.my_bid)
    seats_yet_to_bid = [
        seat for seat, has_bid in enumerate(round_.has_bid) if not has_bid
    ]
    if not seats_yet_to_bid:
        return confirmation
    names = few_names(view, seats_yet_to_bid, room=12)
    waiting = _("Still to bid: {names}", names=names)
    return join_lines(confirmation, small_print(waiting))


def _my_place(round_: RoundView) -> str:
    assert round_.seat is not None
    position = round_.order.index(round_.seat) + 1
    if position == 1:
        return _("you play first")
    return _("you play #{nth} of {all}", nth=position, all=len(round_.order))
