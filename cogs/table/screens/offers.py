"""The two pages on which an async game offers to play for its player.

One offers an order for a round's next trick. The other asks, once in a game, whether to
lose the rest of each round when its bid is met. `club.tables.offers` decides both.
"""

from discord import ButtonStyle

from club.tables.seat import Order
from club.tables.views import OwnView, TableView
from cogs.table import routes
from cogs.table.screens import hand_buttons, story, waiting_rounds
from cogs.table.screens.hand_page import PageContent
from cogs.table.screens.orders import next_to_order
from cogs.ui.controls import button, packed_rows
from cogs.ui.focus import Focus, HandPage
from cogs.ui.parts import Part
from game.views import RoundView
from presentation.i18n import _
from presentation.table import goals
from presentation.table.offer_words import (
    ANSWERS_ABOUT_LOSING,
    accept_label,
    ask_about_losing,
    ask_about_order,
)
from presentation.text import join_lines


def order_page(
    view: TableView, own: OwnView, focus: Focus, round_: RoundView, order: Order
) -> PageContent:
    """Show a round's table, and offer an order for its next trick."""
    question = join_lines(goals.goal(round_), ask_about_order(round_, order))
    # Someone whose card lies in the picture has just read of the tricks before it.
    shows_my_card = bool(round_.cards_of(own.seat, round_.trick_number))
    has_just_played = focus.moved_in_round is not None and shows_my_card
    past_tricks = ""
    if not has_just_played:
        past_tricks = story.tricks_so_far(view, own, round_)
    table = waiting_rounds.table_of_round(view, own, round_, past_tricks)
    body = [*table, question]

    accept_id = routes.accept(view.id, round_.number, order.trick, order.kind)
    accept = button(accept_label(), accept_id, ButtonStyle.success)
    skip_id = _id_for_skipping(view, focus, round_)
    skip = button(_("Skip"), skip_id, ButtonStyle.primary)
    other_orders = button(_("Other orders"), routes.orders(view.id, round_.number))
    return PageContent(body, [*packed_rows([accept, skip])], footer=[other_orders])


def next_round_to_offer(
    view: TableView, focus: Focus, round_number: int
) -> RoundView | None:
    """Return the round that follows an offer, for someone who is giving orders.

    That is someone who has asked for the offer, while nothing waits for them. For
    anyone else, return None, since their visit goes on.
    """
    has_asked = focus.page is HandPage.OFFER and focus.moved_in_round is None
    if not has_asked or view.own is None or view.rounds_awaiting_me:
        return None
    return next_to_order(view, view.own, after=round_number)


def _id_for_skipping(view: TableView, focus: Focus, round_: RoundView) -> str:
    next_round = next_round_to_offer(view, focus, round_.number)
    if next_round:
        return routes.offer(view.id, next_round.number)
    return routes.skip(view.id)


def question_page(view: TableView, own: OwnView) -> PageContent:
    """Ask whether to lose the rest of each round, once its bid is met."""
    body: list[Part] = [*ask_about_losing()]

    for_this_game = []
    for_all_games = []
    for answer in ANSWERS_ABOUT_LOSING:
        label = _(answer.label)
        answer_id = routes.lose_the_rest(
            view.id, int(answer.is_yes), int(answer.for_all_games)
        )
        if answer.for_all_games:
            for_all_games.append(button(label, answer_id))
        else:
            style = ButtonStyle.success if answer.is_yes else ButtonStyle.primary
            for_this_game.append(button(label, answer_id, style))
    answers = [*packed_rows(for_this_game), *packed_rows(for_all_games)]
    footer = hand_buttons.at_the_end_of_every_page(view)
    return PageContent(body, [*answers], footer)
