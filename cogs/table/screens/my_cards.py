"""A person's cards as buttons, and the line above them.

The buttons keep their places, whoever's turn it is. Out of turn, one tap picks a card,
and a second tap queues it: that gives an order to play it when the person's turn comes.
"""

from discord import ButtonStyle

from club.tables import orders
from club.tables.order_rules import next_trick
from club.tables.seat import OrderKind
from club.tables.views import OwnView, TableView
from cogs.table import routes
from cogs.ui.card_controls import card_button, playing_button
from cogs.ui.controls import Button
from game.cards import Card
from game.following import ways_shown_to_player
from game.views import RoundView
from presentation.table.card_advice import is_my_choice


def buttons(
    view: TableView, own: OwnView, round_: RoundView, picked: Card | None
) -> list[Button]:
    # Once the person has played to this trick, its suit has no bearing on their cards.
    suit_to_follow = round_.suit if own.seat in round_.still_to_play else None
    cards = ways_shown_to_player(round_.hand, suit_to_follow)
    if is_my_choice(view, round_):
        return [play_button(view, round_, card) for card in cards]
    return [_waiting_button(view, own, round_, card, picked) for card in cards]


def play_button(
    view: TableView, round_: RoundView, card: Card, text: str | None = None
) -> Button:
    button_id = routes.play(view.id, round_.number, round_.trick_number, card)
    return playing_button(round_, card, button_id, text)


def _waiting_button(
    view: TableView, own: OwnView, round_: RoundView, card: Card, picked: Card | None
) -> Button:
    """Return a card's button for when it is not the person's turn.

    It is not disabled, which would dim it. Two taps queue the card, and one more takes
    it back.
    """
    order = own.orders.get(round_.number)
    if order and order.kind is OrderKind.CARD and order.card == card.id:
        unqueue_id = routes.unqueue(view.id, round_.number)
        return card_button(view.rules, card, unqueue_id, ButtonStyle.success)

    if card is picked and card in orders.may_queue(round_):
        trick_number = next_trick(round_)
        if trick_number:
            queue_id = routes.queue(view.id, round_.number, trick_number, card)
            return card_button(view.rules, card, queue_id, ButtonStyle.primary)

    pick_id = routes.card(view.id, round_.number, card)
    return card_button(view.rules, card, pick_id, ButtonStyle.secondary)
