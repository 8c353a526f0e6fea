"""The hand while bids are placed, and the form that `/skullking bid` opens."""

from discord import ButtonStyle, ui

from club.tables.views import OwnView, TableView
from cogs.table import routes
from cogs.table.screens import pictures
from cogs.ui.controls import Button, button
from cogs.ui.forms import form, menu_field
from cogs.ui.parts import Part
from game.views import RoundView
from presentation.cards import hand_lines
from presentation.i18n import _
from presentation.table import clocks, overview
from presentation.table.bid_words import (
    about_this_round,
    ask_for_bid,
    confirm_bid,
    my_place,
)
from presentation.text import join_lines, join_with_dots, small_print


def question(view: TableView, own: OwnView, round_: RoundView) -> list[Part]:
    """Return the viewer's cards, between the round's heading and the call to bid."""
    title = join_with_dots(f"**{overview.which_round(round_)}**", my_place(round_))
    heading = join_lines(
        about_this_round(view, round_),
        title,
        small_print(overview.totals_and_bids(view, round_)),
    )
    if round_.my_bid is None:
        prompt = _ask_for_bid(view, own, round_)
    else:
        prompt = confirm_bid(view, round_)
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
        hand_lines(view.rules, round_.hand), small_print(my_place(round_))
    )
    bids = {bid: str(bid) for bid in range(round_.size + 1)}
    field = menu_field("bid", _("How many tricks will you take?"), bids, round_.my_bid)
    return form(title, routes.bid(view.id, round_.number), cards, field)


def _ask_for_bid(view: TableView, own: OwnView, round_: RoundView) -> str:
    progress = None
    if not view.is_alone:
        progress = overview.how_many_have_bid(round_)
    details = join_with_dots(progress, clocks.my_clock(view, own))
    return join_lines(ask_for_bid(), small_print(details))
