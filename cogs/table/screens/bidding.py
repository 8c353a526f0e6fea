"""The hand while bids are placed, and the form that `/skullking bid` opens."""

from discord import ButtonStyle, ui

from club.tables.views import OwnView, TableView
from cogs.i18n import _
from cogs.table import routes
from cogs.table.screens import felt, pictures
from cogs.ui.cards import hand_lines
from cogs.ui.controls import Button, button
from cogs.ui.forms import form, menu_field
from cogs.ui.names import few_names
from cogs.ui.parts import Part
from cogs.ui.text import join_lines, join_with_dots, small_print
from game.views import RoundView


def question(view: TableView, own: OwnView, round_: RoundView) -> list[Part]:
    others = [
        seat
        for seat, has_bid in enumerate(round_.has_bid)
        if not has_bid and seat != own.seat
    ]
    if round_.my_bid is None:
        prompt, clock = (
            _("**How many tricks will you take?**"),
            felt.time_left(view, own.seat),
        )
        count = sum(round_.has_bid)
        waiting = join_with_dots(
            _("{count} of {all} have bid", count=count, all=len(round_.has_bid)), clock
        )
    else:
        prompt = _("You bid **{bid}**. Tap to change it.", bid=round_.my_bid)
        waiting = (
            _("Still to bid: {names}", names=few_names(view, others, 12))
            if others
            else ""
        )
    ghost = "👻 " + _("Graybeard plays too. He never bids, but he can take tricks.")
    is_tiebreak = round_.number > len(view.rules.hand_sizes)
    return [
        "⚖️ " + _("A tie for first! Everyone plays one more round.")
        if is_tiebreak
        else None,
        small_print(ghost) if view.rules.graybeard and round_.number == 1 else None,
        join_with_dots(f"**{felt.which_round(round_)}**", _my_place(round_)),
        pictures.hand(round_),
        join_lines(prompt, small_print(waiting), small_print(felt.reserve(view, own))),
    ]


def buttons(view: TableView, round_: RoundView) -> list[Button]:
    others = ButtonStyle.primary if round_.my_bid is None else ButtonStyle.secondary
    styles = {
        bid: ButtonStyle.success if bid == round_.my_bid else others
        for bid in range(round_.size + 1)
    }
    return [
        button(str(bid), routes.bid(view.id, round_.number, bid), style)
        for bid, style in styles.items()
    ]


def bid_form(view: TableView, round_: RoundView) -> ui.Modal:
    bids = {bid: str(bid) for bid in range(round_.size + 1)}
    cards = join_lines(
        hand_lines(view.rules, round_.hand), small_print(_my_place(round_))
    )
    field = menu_field("bid", _("How many tricks will you take?"), bids, round_.my_bid)
    title = _("Your bid for round {number}", number=round_.number)
    return form(title, routes.bid(view.id, round_.number), cards, field)


def _my_place(round_: RoundView) -> str:
    position = round_.order.index(round_.seat or 0) + 1
    if position == 1:
        return _("you play first")
    return _("you play #{nth} of {all}", nth=position, all=len(round_.order))
