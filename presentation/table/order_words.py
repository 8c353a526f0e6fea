"""Standing orders in words. An order is for one trick, and a plan for a whole round."""

from typing import NamedTuple

from club.tables.seat import Order, OrderKind, Plan
from club.tables.views import OwnView
from game.cards import BY_ID, Suit
from game.rules import Rules
from presentation.cards import card_text, suit_name, suit_symbol
from presentation.i18n import N_, _, ngettext
from presentation.text import join_with_dots, round_name, small_print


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

BY_SUIT = N_("A card for each suit that may be led")
CANCEL_ALL = N_("Cancel all my orders")
STOP_LOSING = N_("Stop losing for me")


def for_the_rest_of_the_round() -> str:
    return _("**For the rest of the round**")


def for_one_trick(trick_number: int) -> str:
    return _("**For trick {number} only**", number=trick_number)


def may_be_dropped() -> str:
    return _("Dropped if it does not apply by then.")


def nothing_to_queue() -> str:
    return _("There is nothing to queue in this round now.")


def if_suit_is_led(rules: Rules, suit: Suit) -> str:
    return _("If {suit} is led…", suit=suit_name(rules, suit))


def where_plan_fits(plan: Plan, round_count: int) -> str:
    """Say which rounds get a plan that is given to all of them, and how many do."""
    rounds = ngettext("{n} round", "{n} rounds", round_count)
    return join_with_dots(_(PLANS[plan].fits), rounds)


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
        case OrderKind.TRY_TO_WIN:
            return _("try to win trick {number}", number=order.trick)
        case OrderKind.HOLD_BACK:
            return _("hold back in trick {number}", number=order.trick)
        case OrderKind.TRY_TO_LOSE:
            return _("try to lose trick {number}", number=order.trick)


def confirm_order(round_number: int, description: str) -> str:
    """Return the note for an order that is given, above a page about another round."""
    return small_print("📌 " + join_with_dots(round_name(round_number), description))


def about_losing_the_rest() -> str:
    return "📌 " + _("Once a bid is met, I lose the rest for you.")


def what_a_new_bid_did(before: OwnView, after: OwnView, round_number: int) -> str:
    """Say what a changed bid did to the round's orders, if it had any."""
    old_plan = before.plans.get(round_number)
    has_lost_plan = old_plan is not None and old_plan != after.plans.get(round_number)
    if has_lost_plan or round_number in before.orders:
        return "⚠️ " + _(
            "Your new bid cancelled your order in round {number}.", number=round_number
        )
    if old_plan:
        return "📌 " + _("Losing the rest suits any bid, so that is not cancelled.")
    return ""


def _describe_cards_by_suit(rules: Rules, order: Order) -> str:
    clauses = []
    for suit_code, card_id in order.by_suit.items():
        led_suit = suit_symbol(rules, Suit(suit_code))
        card = card_text(rules, BY_ID[card_id])
        clauses.append(_("on {suit} play {card}", suit=led_suit, card=card))
    return ", ".join(clauses)
