"""The hand's pages for standing orders, which play a person's cards for them.

An order is for one trick, and a plan is for the rest of a round. The first page offers
both. The second page has a menu of cards for each suit that may be led.
"""

from discord import ButtonStyle

from club.tables import orders
from club.tables.order_rules import next_trick
from club.tables.seat import OrderKind, Plan
from club.tables.views import OwnView, TableView
from cogs.core.routes import CHOSEN
from cogs.table import routes
from cogs.table.screens import hand_buttons
from cogs.table.screens.hand_page import PageContent
from cogs.ui.card_controls import card_button, card_choices
from cogs.ui.controls import Button, MenuOption, button, menu, packed_rows
from cogs.ui.parts import Item, Part, divider
from game.cards import PLANK, Card, Suit
from game.views import RoundView
from presentation import tricks
from presentation.i18n import _
from presentation.table import goals, order_words
from presentation.table.order_words import PLANS, describe_order
from presentation.text import (
    join_lines,
    join_with_dots,
    round_name,
    small_print,
    symbol_or_words,
)

NO_ORDERS = "none"
"""The value of the menu's option that cancels all of a person's orders."""
MAX_CARD_BUTTONS = 11
"""The most cards whose buttons fit on the page, counting each way to play one."""


def page(
    view: TableView, own: OwnView, round_: RoundView, *, by_suit: bool
) -> PageContent:
    title = "### " + join_with_dots(_("Orders"), round_name(round_.number))
    footer = _footer(view, own, round_)
    trick_number = next_trick(round_)
    if not trick_number:
        nothing_to_do = order_words.nothing_to_queue()
        return PageContent([title, nothing_to_do], controls=[], footer=footer)

    body: list[Part] = [join_lines(title, goals.goal(round_))]
    if by_suit:
        controls = [_suit_menu(view, round_, trick_number, suit) for suit in Suit]
    else:
        body += _plans(view, own, round_)
        controls = _orders_for_one_trick(view, own, round_, trick_number)
    body += [divider(), _about_the_trick(view, own, round_, trick_number)]
    return PageContent(body, controls, footer)


def next_to_order(view: TableView, own: OwnView, after: int = 0) -> RoundView | None:
    """Return the next round in which the person's turn would find no order."""
    for round_ in view.rounds[after:]:
        if next_trick(round_) and not own.plays_itself_in(round_):
            return round_
    return None


def every_round_menu(view: TableView, own: OwnView) -> Item | None:
    """Return the menu that gives one plan in all the rounds where it fits."""
    options: dict[str, str | MenuOption] = {}
    for plan, words in PLANS.items():
        round_count = len(orders.rounds_where_plan_fits(plan, view.rounds, own.plans))
        if round_count:
            description = order_words.where_plan_fits(plan, round_count)
            options[plan] = MenuOption(label=_(words.label), description=description)

    if own.has_open_orders(view.rounds):
        options[NO_ORDERS] = _(order_words.CANCEL_ALL)
    return menu(routes.plans(view.id, CHOSEN), _("One order for every round…"), options)


# Plans for the rest of the round


def _plans(view: TableView, own: OwnView, round_: RoundView) -> list[Part]:
    """Return a button and an explanation for each plan that is worth offering."""
    given_plan = own.plans.get(round_.number)
    parts: list[Part] = [order_words.for_the_rest_of_the_round()]
    for plan in orders.plans_worth_offering(round_, given_plan):
        plan_button = _plan_button(view, round_, plan, is_given=plan is given_plan)
        parts += packed_rows([plan_button])
        parts.append(small_print(_(PLANS[plan].rule)))
    if PLANK in round_.hand:
        about_plank = _("A plan also sends the first Pirate off your Plank.")
        parts.append(small_print(about_plank))
    return parts


def _plan_button(
    view: TableView, round_: RoundView, plan: Plan, *, is_given: bool
) -> Button:
    label = _(PLANS[plan].label)
    plan_id = routes.plan(view.id, plan, round_.number)
    if is_given:
        label = join_with_dots(label, symbol_or_words("📌", _("(order given)")))
        return button(label, plan_id, ButtonStyle.success)
    return button(label, plan_id, ButtonStyle.primary)


# Orders for one trick


def _about_the_trick(
    view: TableView, own: OwnView, round_: RoundView, trick_number: int
) -> str:
    """Name the trick, with any cards that lie in it and any order given for it."""
    lines = [order_words.for_one_trick(trick_number)]
    if trick_number == round_.trick_number:
        lines.append(tricks.cards_side_by_side(view, round_.on_table))
    order = own.orders.get(round_.number)
    if order:
        queued = _("Queued: {order}", order=describe_order(view.rules, order))
        lines.append(f"📌 {queued}")
    lines.append(small_print(order_words.may_be_dropped()))
    return join_lines(*lines)


def _orders_for_one_trick(
    view: TableView, own: OwnView, round_: RoundView, trick_number: int
) -> list[Item | None]:
    """Return a button for each card, and a menu of the other kinds of order."""
    other_orders = {
        OrderKind.LOSE: _("Lose this trick if I can"),
        OrderKind.TAKE: _("Take it as cheaply as I can"),
    }
    if orders.may_order_by_suit(round_):
        other_orders[OrderKind.BY_SUIT] = _(order_words.BY_SUIT)

    menu_id = routes.order(view.id, round_.number, trick_number)
    cards = orders.may_queue(round_)
    if len(cards) > MAX_CARD_BUTTONS:
        all_orders = {**card_choices(view.rules, cards), **other_orders}
        return [menu(menu_id, _("An order for this trick…"), all_orders)]

    buttons = [_queue_button(view, own, round_, trick_number, card) for card in cards]
    other_menu = menu(menu_id, _("Or another order for this trick…"), other_orders)
    return [*packed_rows(buttons), other_menu]


def _queue_button(
    view: TableView, own: OwnView, round_: RoundView, trick_number: int, card: Card
) -> Button:
    order = own.orders.get(round_.number)
    is_queued = order is not None and order.card == card.id
    style = ButtonStyle.success if is_queued else ButtonStyle.secondary
    queue_id = routes.queue(view.id, round_.number, trick_number, card)
    return card_button(view.rules, card, queue_id, style)


def _suit_menu(
    view: TableView, round_: RoundView, trick_number: int, suit: Suit
) -> Item | None:
    """Return the menu of the cards that could be played if that suit is led."""
    return menu(
        routes.order(view.id, round_.number, trick_number, suit),
        order_words.if_suit_is_led(view.rules, suit),
        card_choices(view.rules, orders.may_queue_on_lead_of(round_, suit)),
    )


def _footer(view: TableView, own: OwnView, round_: RoundView) -> list[Button | None]:
    buttons: list[Button | None] = []
    if own.has_order_in(round_.number):
        cancel_id = routes.unorder(view.id, round_.number)
        buttons.append(button(_("Cancel order"), cancel_id))
    if own.loses_the_rest:
        is_yes, for_all_games = 0, 0
        stop_id = routes.lose_the_rest(view.id, is_yes, for_all_games)
        buttons.append(button(_(order_words.STOP_LOSING), stop_id))
    next_round = next_to_order(view, own, after=round_.number)
    if next_round:
        next_id = routes.orders(view.id, next_round.number)
        buttons.append(button(_("Next round"), next_id))
    buttons.append(hand_buttons.back_to_usual_page(view))
    return buttons
