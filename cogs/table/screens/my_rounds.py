"""The hand's list of the rounds that are played side by side."""

from discord import ButtonStyle

from club.tables.views import OwnView, TableView
from cogs.i18n import _
from cogs.table import routes
from cogs.table.screens import board, scores, story
from cogs.table.screens.orders import every_round_menu
from cogs.ui.cards import hand_in_brief
from cogs.ui.controls import button, rows
from cogs.ui.names import few_names, short_name
from cogs.ui.parts import Item
from cogs.ui.text import (
    join_lines,
    join_with_dots,
    round_name,
    small_print,
    symbol_or_words,
)
from game.views import RoundView


def text(view: TableView, own: OwnView) -> list[str]:
    rounds, title = _side_by_side(view), "### " + _("Your rounds")
    if not rounds[0].revealed:
        return [title, *_bids(view, own, rounds)]
    mine = [_open_round(view, own, each) for each in rounds if each.my_decision]
    theirs = [
        _open_round(view, own, each)
        for each in rounds
        if not each.my_decision and not each.scores
    ]
    done = story.my_scores(own, (each for each in rounds if each.scores))
    return [
        join_lines(
            title,
            small_print(
                _("All are played at once. Tap a round's number to see its tricks.")
            ),
        ),
        join_lines("**" + _("Waiting on you") + "**", *mine)
        if mine
        else _("Nothing waits on you now."),
        join_lines("**" + _("Waiting on others") + "**", *theirs) if theirs else "",
        join_lines("**" + _("Finished, and what you scored") + "**", small_print(done))
        if done
        else "",
        small_print(_("Totals: {totals}", totals=scores.standings_in_brief(view)))
        if done
        else "",
    ]


def controls(view: TableView, own: OwnView) -> list[Item | None]:
    rounds = _side_by_side(view)
    if not rounds[0].revealed:
        return [board.round_menu(view), every_round_menu(view, own)]
    numbers = []
    for each in rounds:
        label = symbol_or_words(str(each.number), round_name(each.number))
        style = ButtonStyle.primary if each.my_decision else ButtonStyle.secondary
        numbers.append(button(label, routes.round(view.id, each.number), style))
    return [*rows(numbers), every_round_menu(view, own)]


def _side_by_side(view: TableView) -> list[RoundView]:
    return [round_ for round_ in view.rounds if view.rules.is_at_once(round_.number)]


def _bids(view: TableView, own: OwnView, rounds: list[RoundView]) -> list[str]:
    bids = []
    for each in rounds:
        made = _(
            "Round {number}: bid **{bid}**", number=each.number, bid=each.my_bid
        ) + _pin(own, each)
        bids.append(
            _("Round {number}: no bid yet", number=each.number)
            if each.my_bid is None
            else made
        )
        bids.append(small_print(hand_in_brief(view.rules, each.hand)))
    bidders = sorted({owed.seat for each in rounds for owed in each.owed})
    aside = small_print(
        _("Until the last bid is in, you can pick a round and change yours.")
    )
    return [
        join_lines(*bids),
        join_lines(
            _("Still to bid: {names}", names=few_names(view, bidders, 10)), aside
        ),
    ]


def _open_round(view: TableView, own: OwnView, round_: RoundView) -> str:
    standing = (
        _("you need {n}", n=round_.my_need)
        if round_.my_need > 0
        else _("you want none")
    )
    where = round_name(round_.number)
    whose = (
        ""
        if round_.my_decision
        else f": **{short_name(view, round_.owed[0].seat, 4.4)}**"
    )
    return join_with_dots(where + whose, standing + _pin(own, round_))


def _pin(own: OwnView, round_: RoundView) -> str:
    return (
        " " + symbol_or_words("📌", _("(order given)"))
        if own.has_order_in(round_.number)
        else ""
    )
