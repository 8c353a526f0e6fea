"""The screen for standing orders. Every order takes a menu, so no single tap can queue a card."""

import discord

from club import orders
from club.seat import Order, OrderKind
from club.views import TableView
from cogs.i18n import _
from cogs.screens.cards import card_text, hand_text, spoken, suit_name, suit_symbol, symbol
from cogs.screens.parts import Item, Screen, button, custom_id, dotted, lines, menu, rows, screen, small
from cogs.screens.tricks import on_the_table
from game.cards import BY_ID, Card, Suit, as_playable
from game.following import legal_cards, suit_is_undecided
from game.rules import Rules
from game.views import RoundView


def describe_order(rules: Rules, order: Order) -> str:
    match order.kind:
        case OrderKind.CARD:
            return _("play {card}", card=card_text(rules, BY_ID[order.card]))
        case OrderKind.BY_SUIT:
            return ", ".join(
                _(
                    "on {suit} play {card}",
                    suit=suit_symbol(rules, Suit(suit)),
                    card=card_text(rules, BY_ID[card]),
                )
                for suit, card in order.by_suit.items()
            )
        case OrderKind.LOSE:
            return _("lose this trick if I can")
        case OrderKind.TAKE:
            return _("take it as cheaply as I can")


def orders_screen(view: TableView, round_: RoundView, note: str = "") -> Screen:
    assert view.own
    trick, order = orders.next_trick(round_), view.own.orders.get(round_.number)
    title = "### " + dotted(_("Queue a play"), _("Round {number}", number=round_.number))
    others = [
        discord.SelectOption(
            label=_("Round {number}", number=each.number),
            value=str(each.number),
            emoji="📌" if each.number in view.own.orders else None,
        )
        for each in view.rounds
        if each is not round_ and orders.next_trick(each)
    ]
    other_rounds = menu(custom_id("orders", view.id), _("Another round…"), others)
    if trick is None:
        return screen(note, title, _("There is nothing to queue in this round now."), other_rounds)
    cancel = button(_("Cancel the order"), custom_id("unorder", view.id, round_.number)) if order else None
    return screen(
        note,
        lines(title, small(_("For trick {number}. Only you see this.", number=trick))),
        on_the_table(view, round_),
        hand_text(view.rules, round_.hand),
        "📌 " + _("Queued: {order}", order=describe_order(view.rules, order)) if order else None,
        *_order_menus(view, round_, trick),
        small(_("If the order does not apply when your turn comes, it is dropped and you are asked.")),
        other_rounds,
        *rows([cancel]),
    )


def _order_menus(view: TableView, round_: RoundView, trick: int) -> list[Item | None]:
    this_trick = trick == round_.trick_number
    hand = legal_cards(round_.hand, round_.suit if this_trick else None)
    general = [
        discord.SelectOption(label=_("Lose this trick if I can"), value=OrderKind.LOSE),
        discord.SelectOption(label=_("Take it as cheaply as I can"), value=OrderKind.TAKE),
        *_card_options(view.rules, hand),
    ]
    tap = custom_id("order", view.id, round_.number, trick)
    menus = [menu(tap, _("Whatever is led…"), general)]
    if not this_trick or suit_is_undecided(view.rules, round_.trick):
        for suit in Suit:
            prompt = _("If {suit} is led…", suit=suit_name(view.rules, suit))
            menus.append(menu(f"{tap}:{suit}", prompt, _card_options(view.rules, legal_cards(hand, suit))))
    return menus


def _card_options(rules: Rules, cards: tuple[Card, ...]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=spoken(rules, card), value=card.id, emoji=symbol(rules, card))
        for card in as_playable(cards)
    ]
