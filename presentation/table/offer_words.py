"""The words with which an async game offers to play for its player."""

from typing import NamedTuple

from club.tables.order_rules import is_character
from club.tables.seat import Order, OrderKind
from game.views import RoundView
from presentation.cards import card_text
from presentation.i18n import N_, _
from presentation.text import join_lines, small_print

_QUESTIONS = {
    OrderKind.TRY_TO_WIN: N_("**Shall I try to win trick {number} for you?**"),
    OrderKind.HOLD_BACK: N_("**Shall I hold back in trick {number} for you?**"),
    OrderKind.TRY_TO_LOSE: N_("**Shall I try to lose trick {number} for you?**"),
}


_WHAT_IT_PLAYS = {
    OrderKind.TRY_TO_WIN: N_(
        "I play your weakest card that beats the table, or else your weakest. "
        "If you lead, I play your strongest."
    ),
    OrderKind.HOLD_BACK: N_(
        "I keep {cards} for later, and play your strongest other card that loses. "
        "If none does, or you lead, I play your weakest."
    ),
    OrderKind.TRY_TO_LOSE: N_(
        "I play your strongest card that loses. "
        "If none does, or you lead, I play your weakest."
    ),
}


def _what_it_plays(round_: RoundView, order: Order) -> str:
    names = [
        card_text(round_.rules, card) for card in round_.hand if is_character(card)
    ]
    names_once_each = dict.fromkeys(names)
    return _(_WHAT_IT_PLAYS[order.kind], cards=", ".join(names_once_each))


def _what_if_the_bid_is_met(round_: RoundView, order: Order) -> str:
    follows_an_open_trick = order.trick > round_.trick_number
    if round_.my_need != 1 or not follows_an_open_trick:
        return ""
    return _("If this trick meets your bid, I play to lose instead.")


def ask_about_order(round_: RoundView, order: Order) -> str:
    """Ask whether to play the next trick by this order, and say what that does."""
    return join_lines(
        _(_QUESTIONS[order.kind], number=order.trick),
        _what_it_plays(round_, order),
        small_print(_what_if_the_bid_is_met(round_, order)),
    )


def accept_label() -> str:
    return _("Yes, play it")


class AnswerAboutLosing(NamedTuple):
    label: str
    is_yes: bool
    for_all_games: bool


ANSWERS_ABOUT_LOSING = (
    AnswerAboutLosing(N_("Yes"), is_yes=True, for_all_games=False),
    AnswerAboutLosing(N_("No"), is_yes=False, for_all_games=False),
    AnswerAboutLosing(N_("Yes, in every game"), is_yes=True, for_all_games=True),
    AnswerAboutLosing(N_("No, never"), is_yes=False, for_all_games=True),
)


def ask_about_losing() -> list[str]:
    """Ask whether to lose the rest of each round, once its bid is met."""
    return [
        "### " + _("When your bid is met, shall I lose the rest for you?"),
        _(
            "The others then need not wait for you, and the game ends days sooner. "
            "A bid of 0 is met from the start."
        ),
        small_print(_(_WHAT_IT_PLAYS[OrderKind.TRY_TO_LOSE])),
    ]
