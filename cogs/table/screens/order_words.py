"""Standing orders in words. An order is for one trick, and a plan for a whole round."""

from typing import NamedTuple

from club.tables.seat import Order, OrderKind, Plan
from cogs.i18n import N_, _
from cogs.ui.cards import card_text, suit_symbol
from game.cards import BY_ID, Suit
from game.rules import Rules


class PlanWords(NamedTuple):
    label: str
    rule: str
    """How the plan picks its cards."""
    fits: str
    """Which rounds get the plan, when it is given to all of them."""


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
            return _describe_cards_by_suit(rules, order)
        case OrderKind.LOSE:
            return _("lose this trick if I can")
        case OrderKind.TAKE:
            return _("take it as cheaply as I can")


def _describe_cards_by_suit(rules: Rules, order: Order) -> str:
    clauses = []
    for suit_code, card_id in order.by_suit.items():
        led_suit = suit_symbol(rules, Suit(suit_code))
        card = card_text(rules, BY_ID[card_id])
        clauses.append(_("on {suit} play {card}", suit=led_suit, card=card))
    return ", ".join(clauses)
