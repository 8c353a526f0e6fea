"""A person's cards as buttons, and the line above them.

The buttons keep their places, whoever's turn it is. Out of turn, one tap picks a card,
and a second tap queues it: that gives an order to play it when the person's turn comes.
"""

from discord import ButtonStyle

from club.tables import orders
from club.tables.order_rules import next_trick
from club.tables.seat import OrderKind
from club.tables.views import OwnView, TableView
from cogs.i18n import _
from cogs.table import routes
from cogs.table.screens import clocks, decisions
from cogs.table.screens.order_words import PLANS, describe_order
from cogs.ui.cards import card_button, card_text, playing_button, suit_text
from cogs.ui.controls import Button
from cogs.ui.text import join_with_dots
from game.cards import Card, as_held
from game.following import ways_shown_to_player
from game.moves import Decision
from game.views import RoundView


def buttons(
    view: TableView, own: OwnView, round_: RoundView, picked: Card | None
) -> list[Button]:
    # Once the person has played to this trick, its suit has no bearing on their cards.
    suit_to_follow = round_.suit if own.seat in round_.still_to_play else None
    cards = ways_shown_to_player(round_.hand, suit_to_follow)
    if _is_my_choice(view, round_):
        return [play_button(view, round_, card) for card in cards]
    return [_waiting_button(view, own, round_, card, picked) for card in cards]


def play_button(
    view: TableView, round_: RoundView, card: Card, text: str | None = None
) -> Button:
    button_id = routes.play(view.id, round_.number, round_.trick_number, card)
    return playing_button(round_, card, button_id, text)


def advice(
    view: TableView, own: OwnView, round_: RoundView, picked: Card | None
) -> str:
    """Return the line above the buttons. It is never empty, or they would move up."""
    may_queue_picked = picked in orders.may_queue(round_)
    # `drawn` is a card that Mary's power obliges the person to play next. Say so,
    # unless they have already picked that card.
    if round_.drawn and not may_queue_picked:
        return join_with_dots(
            decisions.card_drawn_by_mary(round_), clocks.my_clock(view, own)
        )

    if _is_my_choice(view, round_):
        trick_of_dropped_order = own.dropped_orders.get(round_.number)
        if trick_of_dropped_order == round_.trick_number:
            return _("Your order did not apply, so you choose.")
        return clocks.my_clock(view, own) or _("Tap a card to play it.")

    if not round_.hand:
        return _("Your cards are all played.")
    trick_number = next_trick(round_)
    if not trick_number:  # The person has no choice of card left.
        return _("Your last card will play itself.")
    if may_queue_picked:
        return _("Tap it again to queue it for trick {number}.", number=trick_number)
    holds_picked = picked is not None and as_held(picked) in round_.hand
    if holds_picked and round_.suit:
        suit = suit_text(view.rules, round_.suit)
        return _("Not that one: you must follow {suit}.", suit=suit)
    return _standing_order(view, own, round_) or _("Tap a card twice to queue it.")


def _is_my_choice(view: TableView, round_: RoundView) -> bool:
    """Return whether the game waits for the person to tap a card."""
    return bool(round_.playable) and not view.is_my_card_played_for_me(round_)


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


def _standing_order(view: TableView, own: OwnView, round_: RoundView) -> str:
    """Describe the round's order or plan, or else a card that an order has played.

    An order is for one trick, and a plan is for the rest of the round.
    """
    order = own.orders.get(round_.number)
    if order:
        if order.kind is OrderKind.BY_SUIT:
            text = _("a card for each suit")
        else:
            text = describe_order(view.rules, order)
        return "📌 " + _("Queued: {order}", order=text)

    plan = own.plans.get(round_.number)
    if plan:
        return "📌 " + _(PLANS[plan].label)

    card = _card_played_by_order(own, round_)
    if card:
        return "📌 " + _("Played for you: {card}", card=card_text(view.rules, card))
    return ""


def _card_played_by_order(own: OwnView, round_: RoundView) -> Card | None:
    """Return the last card played on the person's behalf, if their order played it.

    Return None if it was played by the stand-in, the computer that covers for them.
    """
    plays = [
        move
        for move in own.made_for
        if move.round == round_.number and move.decision is Decision.PLAY
    ]
    if not plays or not plays[-1].by_order:
        return None
    return plays[-1].card_in(round_, own.seat)
