"""The viewer's cards, and what a tap on each of them does.

On their turn a tap plays the card. Out of turn, one tap picks a card and a second one
queues it. A card that has to be declared, such as the Tigress, has a button for each
way to play it.
"""

from markupsafe import Markup

from club.tables import orders
from club.tables.order_rules import next_trick
from club.tables.seat import OrderKind
from club.tables.views import OwnView, TableView
from game.cards import DECLARED_TIGRESS, WILD, Card, as_held
from game.errors import IllegalMove
from game.moves import Decision, Discard, Play
from game.views import RoundView
from presentation.cards import card_in_words, suit_name
from presentation.faces import FACES
from presentation.i18n import _
from presentation.reasons import explain
from presentation.table.card_advice import is_my_choice
from web.core.templates import render
from web.table import commands
from web.table.focus import Focus
from web.ui.cards import CardButton, HeldCard, fan
from web.ui.felt import key_on_felt


def draw_hand(view: TableView, round_: RoundView, focus: Focus) -> Markup:
    own = view.own
    if own is None:
        return Markup()

    if round_.my_decision is Decision.DISCARD:
        cards = [_card_to_discard(round_, card, focus) for card in round_.hand]
    elif is_my_choice(view, round_):
        cards = [_card_to_play(round_, card) for card in round_.hand]
    elif _may_queue_now(view, round_):
        may_queue = orders.may_queue(round_)
        cards = [
            _card_to_queue(own, round_, card, may_queue, focus) for card in round_.hand
        ]
    else:
        cards = [HeldCard(card) for card in round_.hand]

    hinted = _hinted_cards(round_, focus)
    cards = [
        held._replace(look=f"{held.look} hinted") if held.card in hinted else held
        for held in cards
    ]
    return fan(view.rules, cards, round_.number) or Markup('<ul class="fan"></ul>')


def draw_played_out(view: TableView) -> Markup:
    if view.own is None:
        return Markup()
    return render("table/templates/played_out.html")


def _card_to_play(round_: RoundView, card: Card) -> HeldCard:
    ways = [way for way in round_.playable if as_held(way) is card]
    if not ways:
        return _card_not_to_play(round_, card)

    key = key_on_felt(round_.number, round_.trick_number, len(round_.trick))
    buttons = [
        CardButton(
            name=_("Play {card}", card=card_in_words(round_.rules, way)),
            command=commands.PlayCard(round_.number, round_.trick_number, way.id),
            label=_label_of_way(round_, way) if len(ways) > 1 else "",
            face=_face_of_way(way),
            plays=key,
        )
        for way in ways
    ]
    return HeldCard(card, tuple(buttons), "legal")


def _card_not_to_play(round_: RoundView, card: Card) -> HeldCard:
    button = CardButton(card_in_words(round_.rules, card), command=None)
    why_not = explain(IllegalMove(round_.why_not_playable))
    return HeldCard(card, (button,), "illegal", why_not)


def _label_of_way(round_: RoundView, way: Card) -> str:
    if way in DECLARED_TIGRESS:
        return _(FACES[way.role].name)
    if as_held(way) is WILD and way.suit:
        return suit_name(round_.rules, way.suit)
    return str(way.rank)


def _face_of_way(way: Card) -> str:
    if as_held(way) is WILD and way.suit:
        return FACES[way.suit].emblem
    return ""


def _may_queue_now(view: TableView, round_: RoundView) -> bool:
    is_waiting = round_.revealed and not round_.my_decision
    return is_waiting and view.origin.clocks and next_trick(round_) is not None


def _card_to_queue(
    own: OwnView,
    round_: RoundView,
    card: Card,
    may_queue: tuple[Card, ...],
    focus: Focus,
) -> HeldCard:
    name = card_in_words(round_.rules, card)
    order = own.orders.get(round_.number)
    ways = [way for way in may_queue if as_held(way) is card]
    if order and order.kind is OrderKind.CARD:
        if any(way.id == order.card for way in ways):
            unqueue = commands.Unqueue(round_.number)
            label = _("Queued: {order}", order=name)
            return HeldCard(
                card, (CardButton(label, unqueue, is_pressed=True),), "queued"
            )

    is_picked = any(as_held(picked) is card for picked in focus.picked)
    trick_number = next_trick(round_)
    if not is_picked or not ways or trick_number is None:
        pick = commands.PickCard(ways[0].id if ways else card.id)
        return HeldCard(card, (CardButton(name, pick),))

    buttons = [
        CardButton(
            name=_("Queue {card}", card=card_in_words(round_.rules, way)),
            command=commands.GiveOrder(
                round_.number, trick_number, OrderKind.CARD, way.id
            ),
            label=_label_of_way(round_, way) if len(ways) > 1 else "",
            face=_face_of_way(way),
        )
        for way in ways
    ]
    return HeldCard(card, tuple(buttons), "picked")


def _card_to_discard(round_: RoundView, card: Card, focus: Focus) -> HeldCard:
    name = card_in_words(round_.rules, card)
    if card not in round_.discardable:
        return HeldCard(card, (CardButton(name, command=None),), "illegal")
    is_picked = card in focus.picked
    button = CardButton(name, commands.PickCard(card.id), is_pressed=is_picked)
    return HeldCard(card, (button,), "picked" if is_picked else "")


def _hinted_cards(round_: RoundView, focus: Focus) -> tuple[Card, ...]:
    hint = focus.hint_for(round_)
    match hint.move if hint else None:
        case Play(card=card):
            return (as_held(card),)
        case Discard(cards=cards):
            return cards
    return ()
