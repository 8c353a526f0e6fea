"""The line that goes with a person's cards: what a tap does, or what is queued."""

from club.tables import orders
from club.tables.order_rules import next_trick
from club.tables.seat import OrderKind
from club.tables.views import OwnView, TableView
from game.cards import Card, as_held
from game.moves import Decision
from game.views import RoundView
from presentation import phrases
from presentation.cards import card_text, suit_text
from presentation.i18n import _
from presentation.table import clocks, questions
from presentation.table.order_words import PLANS, describe_order
from presentation.text import join_with_dots


def advice(
    view: TableView, own: OwnView, round_: RoundView, picked: Card | None
) -> str:
    """Return the line above the buttons. It is never empty, or they would move up."""
    may_queue_picked = picked in orders.may_queue(round_)
    # `drawn` is a card that Mary's power obliges the person to play next. Say so,
    # unless they have already picked that card.
    if round_.drawn and not may_queue_picked:
        return join_with_dots(
            questions.card_drawn_by_mary(round_), clocks.my_clock(view, own)
        )

    if is_my_choice(view, round_):
        trick_of_dropped_order = own.dropped_orders.get(round_.number)
        if trick_of_dropped_order == round_.trick_number:
            return _("Your order did not apply, so you choose.")
        return clocks.my_clock(view, own) or _("Tap a card to play it.")

    if not round_.hand:
        return phrases.no_cards_left()
    trick_number = next_trick(round_)
    if not trick_number:  # The person has no choice of card left.
        return _("Your last card will play itself.")
    if may_queue_picked:
        return _("Tap it again to queue it for trick {number}.", number=trick_number)
    holds_picked = picked is not None and as_held(picked) in round_.hand
    if holds_picked and round_.suit:
        suit = suit_text(view.rules, round_.suit)
        return _("Not that one: you must follow {suit}.", suit=suit)
    return standing_order(view, own, round_) or _("Tap a card twice to queue it.")


def is_my_choice(view: TableView, round_: RoundView) -> bool:
    """Return whether the game waits for the person to tap a card."""
    return bool(round_.playable) and not view.is_my_card_played_for_me(round_)


def standing_order(view: TableView, own: OwnView, round_: RoundView) -> str:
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
