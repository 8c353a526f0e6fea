"""A person's cards as buttons, and the line above them.

The buttons keep their places, whoever's turn it is.
"""

from discord import ButtonStyle

from club.tables import orders
from club.tables.seat import OrderKind
from club.tables.views import OwnView, TableView
from cogs.i18n import _
from cogs.table import routes
from cogs.table.screens import decisions, felt
from cogs.table.screens.orders import PLANS, describe_order
from cogs.ui.cards import card_button, card_text, playing_button, suit_text
from cogs.ui.controls import Button
from cogs.ui.text import join_with_dots
from game.cards import Card, as_held
from game.following import as_offered
from game.moves import Decision
from game.views import RoundView


def buttons(
    view: TableView, own: OwnView, round_: RoundView, picked: Card | None
) -> list[Button]:
    cards = as_offered(
        round_.hand, round_.suit if own.seat in round_.still_to_play else None
    )
    if round_.playable:
        return [play_button(view, round_, card) for card in cards]
    return [_waiting_button(view, own, round_, card, picked) for card in cards]


def play_button(
    view: TableView, round_: RoundView, card: Card, text: str | None = None
) -> Button:
    return playing_button(
        round_,
        card,
        routes.play(view.id, round_.number, round_.trick_number, card),
        text,
    )


def advice(
    view: TableView, own: OwnView, round_: RoundView, picked: Card | None
) -> str:
    """One line, and never none."""
    if round_.drawn and picked not in orders.may_queue(round_):
        return join_with_dots(decisions.drawn(round_), my_clock(view, own))
    if round_.playable and own.dropped_orders.get(round_.number) == round_.trick_number:
        return _("Your order did not apply, so you choose.")
    if round_.playable:
        return my_clock(view, own) or _("Tap a card to play it.")
    if not round_.hand:
        return _("Your cards are all played.")
    if not (trick := orders.next_trick(round_)):
        return _("Your last card will play itself.")
    if picked in orders.may_queue(round_):
        return _("Tap it again to queue it for trick {number}.", number=trick)
    if picked and as_held(picked) in round_.hand and round_.suit:
        return _(
            "Not that one: you must follow {suit}.",
            suit=suit_text(view.rules, round_.suit),
        )
    return _standing_order(view, own, round_) or _("Tap a card twice to queue it.")


def my_clock(view: TableView, own: OwnView) -> str:
    return join_with_dots(felt.time_left(view, own.seat), felt.reserve(view, own))


def _waiting_button(
    view: TableView, own: OwnView, round_: RoundView, card: Card, picked: Card | None
) -> Button:
    """Return a card's button for when it is not the person's turn.

    It is not disabled, which would dim it. Two taps queue the card, and one more takes
    it back.
    """
    order = own.orders.get(round_.number)
    if order and order.kind is OrderKind.CARD and order.card == card.id:
        tap, style = routes.unqueue(view.id, round_.number), ButtonStyle.success
    elif (
        card is picked
        and card in orders.may_queue(round_)
        and (trick := orders.next_trick(round_))
    ):
        tap, style = (
            routes.queue(view.id, round_.number, trick, card),
            ButtonStyle.primary,
        )
    else:
        tap, style = routes.card(view.id, round_.number, card), ButtonStyle.secondary
    return card_button(view.rules, card, tap, style)


def _standing_order(view: TableView, own: OwnView, round_: RoundView) -> str:
    if order := own.orders.get(round_.number):
        by_suit = order.kind is OrderKind.BY_SUIT
        text = (
            _("a card for each suit") if by_suit else describe_order(view.rules, order)
        )
        return "📌 " + _("Queued: {order}", order=text)
    if plan := own.plans.get(round_.number):
        return "📌 " + _(PLANS[plan].label)
    made = [
        each
        for each in own.made_for
        if each.round == round_.number and each.decision is Decision.PLAY
    ]
    if made and made[-1].by_order and (card := made[-1].card_in(round_, own.seat)):
        return "📌 " + _("Played for you: {card}", card=card_text(view.rules, card))
    return ""
