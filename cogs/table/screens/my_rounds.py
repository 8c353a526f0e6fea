"""A player's private list of their rounds, when these are all played at once.

An order is an instruction that a player leaves, so that cards are played for them.
"""

from discord import ButtonStyle

from club.tables.views import OwnView, TableView
from cogs.table import routes
from cogs.table.screens import all_rounds
from cogs.table.screens.orders import every_round_menu
from cogs.ui.controls import button, rows
from cogs.ui.parts import Item
from game.views import RoundView
from presentation import phrases
from presentation.cards import hand_in_brief
from presentation.i18n import _
from presentation.names import few_names, short_name
from presentation.table import news
from presentation.table.totals import standings_in_brief
from presentation.text import (
    join_lines,
    join_with_dots,
    round_name,
    small_print,
    symbol_or_words,
)


def text(view: TableView, own: OwnView) -> list[str]:
    """Return the list's paragraphs. A paragraph with nothing to say is empty."""
    rounds = _side_by_side(view)
    title = "### " + _("Your rounds")
    if _is_bidding(rounds):
        return [title, _my_bids(view, own, rounds), _who_has_yet_to_bid(view, rounds)]

    how_to_use = _("All are played at once. Tap a round's number to see its tricks.")
    awaiting_me = [
        _describe_open_round(view, own, round_)
        for round_ in rounds
        if round_.my_decision
    ]
    awaiting_others = [
        _describe_open_round(view, own, round_)
        for round_ in rounds
        if not round_.my_decision and not round_.scores
    ]
    finished_rounds = [round_ for round_ in rounds if round_.scores]
    my_scores = news.my_scores(own, finished_rounds)
    totals = ""
    if my_scores:
        totals = standings_in_brief(view)

    return [
        join_lines(title, small_print(how_to_use)),
        _section(_("Waiting on you"), *awaiting_me) or _("Nothing waits on you now."),
        _section(_("Waiting on others"), *awaiting_others),
        _section(_("Finished, and what you scored"), small_print(my_scores)),
        small_print(totals),
    ]


def controls(view: TableView, own: OwnView) -> list[Item | None]:
    """Return the ways to open a round, and the menu that gives orders for them all."""
    rounds = _side_by_side(view)
    if _is_bidding(rounds):
        return [all_rounds.round_menu(view), every_round_menu(view, own)]

    buttons = []
    for round_ in rounds:
        label = symbol_or_words(str(round_.number), round_name(round_.number))
        style = ButtonStyle.primary if round_.my_decision else ButtonStyle.secondary
        buttons.append(button(label, routes.round(view.id, round_.number), style))
    return [*rows(buttons), every_round_menu(view, own)]


def _side_by_side(view: TableView) -> list[RoundView]:
    return [round_ for round_ in view.rounds if view.rules.is_at_once(round_.number)]


def _is_bidding(rounds: list[RoundView]) -> bool:
    # The bids of all these rounds are revealed together.
    return not rounds[0].revealed


def _section(heading: str, *lines: str) -> str:
    """Return the lines under a heading, or "" if they are all empty."""
    return join_lines(f"**{heading}**", *lines) if any(lines) else ""


def _my_bids(view: TableView, own: OwnView, rounds: list[RoundView]) -> str:
    """List the viewer's bid and cards in each round."""
    lines = []
    for round_ in rounds:
        if round_.my_bid is None:
            lines.append(_("Round {number}: no bid yet", number=round_.number))
        else:
            bid = _(
                "Round {number}: bid **{bid}**", number=round_.number, bid=round_.my_bid
            )
            lines.append(bid + _order_suffix(own, round_))
        lines.append(small_print(hand_in_brief(view.rules, round_.hand)))
    return join_lines(*lines)


def _who_has_yet_to_bid(view: TableView, rounds: list[RoundView]) -> str:
    seats = sorted({owed.seat for round_ in rounds for owed in round_.owed})
    names = few_names(view, seats, room=10)  # The room is a width in ems.
    reminder = _("Until the last bid is in, you can pick a round and change yours.")
    return join_lines(phrases.still_to_bid(names), small_print(reminder))


def _describe_open_round(view: TableView, own: OwnView, round_: RoundView) -> str:
    """Say which other seat a round waits for, and how many tricks the viewer needs."""
    heading = round_name(round_.number)
    if not round_.my_decision:
        awaited_name = short_name(view, round_.owed[0].seat, room=4.4)
        heading += f": **{awaited_name}**"

    if round_.my_need > 0:
        need = _("you need {n}", n=round_.my_need)
    else:
        need = _("you want none")
    return join_with_dots(heading, need + _order_suffix(own, round_))


def _order_suffix(own: OwnView, round_: RoundView) -> str:
    """Return a pin if the viewer has left an order to play for them in the round."""
    if not own.has_order_in(round_.number):
        return ""
    return " " + symbol_or_words("📌", _("(order given)"))
