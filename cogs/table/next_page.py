"""Choosing the page of the hand that follows a move. A `Focus` names such a page."""

from dataclasses import replace

from club.tables.views import TableView
from cogs.ui.focus import Focus, HandPage, Turn
from game.moves import Decision
from presentation.table.order_words import what_a_new_bid_did
from presentation.text import join_lines


def focus_after(turn: Turn, before: TableView, view: TableView, focus: Focus) -> Focus:
    """Return the page that follows a turn. `focus` has its note and its news."""
    if turn.decision is Decision.BID:
        return _focus_after_bid(before, view, focus, turn.round)
    return _focus_after_move(view, focus, turn)


def _focus_after_bid(
    before: TableView, view: TableView, focus: Focus, round_number: int
) -> Focus:
    if not before.own or not view.own:
        return focus
    earlier_bid = before.rounds[round_number - 1].my_bid
    if earlier_bid not in (None, view.rounds[round_number - 1].my_bid):
        about_orders = what_a_new_bid_did(before.own, view.own, round_number)
        focus = replace(focus, note=join_lines(focus.note, about_orders))

    if view.asks_about_losing:
        return replace(focus, page=HandPage.QUESTION)
    was_reviewing = earlier_bid is not None and view.is_side_by_side
    if was_reviewing and not view.rounds_awaiting_me:
        return replace(focus, page=HandPage.ROUNDS)  # This lists the bids.
    return focus


def _focus_after_move(view: TableView, focus: Focus, turn: Turn) -> Focus:
    # With `round`, the hand stays on this round if the player has another move to make
    # in it. If it goes on to another, `moved_in_round` has it tell what happened here.
    on_this_round = replace(focus, round=turn.round, moved_in_round=turn.round)

    # A shot is chosen in every round at once, before any card.
    if turn.decision is not Decision.SHOT and view.offer_after_move(turn.round):
        return replace(on_this_round, page=HandPage.OFFER)
    if not view.is_side_by_side:
        return focus

    has_ended_round = bool(view.rounds[turn.round - 1].scores)
    if has_ended_round and view.rounds_awaiting_me:
        return replace(on_this_round, page=HandPage.RESULT)
    return on_this_round
