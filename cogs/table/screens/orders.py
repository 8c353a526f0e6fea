"""The hand's pages for standing orders."""

from typing import NamedTuple

from discord import ButtonStyle

from club.tables import orders
from club.tables.seat import Order, OrderKind, Plan
from club.tables.views import OwnView, TableView
from cogs.core.routes import CHOSEN
from cogs.i18n import N_, _, ngettext
from cogs.table import routes
from cogs.table.screens import felt
from cogs.ui import tricks
from cogs.ui.cards import card_button, card_choices, card_text, suit_name, suit_symbol
from cogs.ui.controls import Button, MenuOption, button, menu, packed_rows
from cogs.ui.parts import Item, Part, divider
from cogs.ui.text import (
    join_lines,
    join_with_dots,
    round_name,
    small_print,
    symbol_or_words,
)
from game.cards import BY_ID, PLANK, Suit, as_playable
from game.following import legal_cards, suit_is_undecided
from game.rules import Rules
from game.views import RoundView

NO_ORDERS = "none"
MOST_BUTTONS = 11
"""The most cards whose buttons fit in a message, counting each way to play one."""


class PlanWords(NamedTuple):
    label: str
    rule: str
    fits: str
    """Which rounds get it, when it is given to all."""


PLANS = {
    Plan.LOSE: PlanWords(
        N_("Lose every trick"),
        N_(
            "Your strongest card that loses. "
            "On the lead, or if none does, your weakest."
        ),
        N_("Where your bid is met"),
    ),
    Plan.MAKE_BID: PlanWords(
        N_("Take my bid, then lose"),
        N_(
            "Takes tricks cheaply: your weakest card that wins, or else your weakest. "
            "On the lead, your strongest."
        ),
        N_("Where you need tricks"),
    ),
    Plan.LOSE_ONCE_MET: PlanWords(
        N_("Lose once my bid is met"),
        N_("Until then, you play your own cards."),
        N_("You play until then"),
    ),
}


def describe_order(rules: Rules, order: Order) -> str:
    match order.kind:
        case OrderKind.CARD:
            return _("play {card}", card=card_text(rules, BY_ID[order.card]))
        case OrderKind.BY_SUIT:
            pairs = (
                (suit_symbol(rules, Suit(suit)), BY_ID[card])
                for suit, card in order.by_suit.items()
            )
            return ", ".join(
                _("on {suit} play {card}", suit=led, card=card_text(rules, card))
                for led, card in pairs
            )
        case OrderKind.LOSE:
            return _("lose this trick if I can")
        case OrderKind.TAKE:
            return _("take it as cheaply as I can")


def body(view: TableView, own: OwnView, round_: RoundView, by_suit: bool) -> list[Part]:
    title = "### " + join_with_dots(_("Orders"), round_name(round_.number))
    if not (trick := orders.next_trick(round_)):
        return [title, _("There is nothing to queue in this round now.")]
    order, given = own.orders.get(round_.number), own.plans.get(round_.number)
    on_table = round_.on_table if trick == round_.trick_number else []
    plans: list[Part] = []
    for plan, words in () if by_suit else PLANS.items():
        if plan in (Plan.LOSE, given) or round_.my_need > 0:
            label = join_with_dots(
                _(words.label),
                symbol_or_words("📌", _("(order given)")) if plan is given else None,
            )
            style = ButtonStyle.success if plan is given else ButtonStyle.primary
            tap = routes.plan(view.id, plan, round_.number)
            plans += [
                *packed_rows([button(label, tap, style)]),
                small_print(_(words.rule)),
            ]
    return [
        join_lines(
            title,
            felt.goal(round_),
            None if by_suit else _("**For the rest of the round**"),
        ),
        *plans,
        small_print(_("A plan also sends the first Pirate off your Plank."))
        if PLANK in round_.hand and plans
        else None,
        divider(),
        join_lines(
            _("**For trick {number} only**", number=trick),
            tricks.cards_side_by_side(view, on_table),
            "📌 " + _("Queued: {order}", order=describe_order(view.rules, order))
            if order
            else None,
            small_print(_("Dropped if it does not apply by then.")),
        ),
    ]


def controls(
    view: TableView, own: OwnView, round_: RoundView, by_suit: bool
) -> list[Item | None]:
    if not (trick := orders.next_trick(round_)):
        return []
    cards = orders.may_queue(round_)
    if by_suit:
        menus = []
        for suit in Suit:
            legal = card_choices(
                view.rules,
                as_playable(round_.drawn or legal_cards(round_.hand, suit), suit),
            )
            prompt = _("If {suit} is led…", suit=suit_name(view.rules, suit))
            menus.append(
                menu(routes.order(view.id, round_.number, trick, suit), prompt, legal)
            )
        return menus
    queued = own.orders[round_.number].card if round_.number in own.orders else ""
    one_card = []
    for card in cards:
        style = ButtonStyle.success if card.id == queued else ButtonStyle.secondary
        one_card.append(
            card_button(
                view.rules,
                card,
                routes.queue(view.id, round_.number, trick, card),
                style,
            )
        )
    others = {
        OrderKind.LOSE: _("Lose this trick if I can"),
        OrderKind.TAKE: _("Take it as cheaply as I can"),
    }
    if trick > round_.trick_number or suit_is_undecided(view.rules, round_.trick):
        others[OrderKind.BY_SUIT] = _("A card for each suit that may be led")
    tap = routes.order(view.id, round_.number, trick)
    if len(cards) > MOST_BUTTONS:
        every = {**card_choices(view.rules, cards), **others}
        return [menu(tap, _("An order for this trick…"), every)]
    return [
        *packed_rows(one_card),
        menu(tap, _("Or another order for this trick…"), others),
    ]


def ways_on(view: TableView, own: OwnView, round_: RoundView) -> list[Button | None]:
    ordered = own.has_order_in(round_.number)
    following = next_to_order(view, own, round_.number)
    return [
        button(_("Cancel order"), routes.unorder(view.id, round_.number))
        if ordered
        else None,
        button(_("Next round"), routes.orders(view.id, following.number))
        if following
        else None,
        button(_("Back"), routes.wake(view.id)),
    ]


def next_to_order(view: TableView, own: OwnView, after: int = 0) -> RoundView | None:
    """The next round in which the person's turn would find no order."""
    for each in view.rounds[after:]:
        planned = each.number in own.plans and own.plans[each.number].acts(each.my_need)
        if orders.next_trick(each) and each.number not in own.orders and not planned:
            return each
    return None


def every_round_menu(view: TableView, own: OwnView) -> Item | None:
    options: dict[str, str | MenuOption] = {}
    for plan, words in PLANS.items():
        if count := len(orders.rounds_where_plan_fits(plan, view.rounds, own.plans)):
            where = join_with_dots(
                _(words.fits), ngettext("{n} round", "{n} rounds", count)
            )
            options[plan] = MenuOption(label=_(words.label), description=where)
    if own.orders or any(not view.rounds[number - 1].scores for number in own.plans):
        options[NO_ORDERS] = _("Cancel all my orders")
    return menu(routes.plans(view.id, CHOSEN), _("One order for every round…"), options)
