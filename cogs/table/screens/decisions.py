"""The part of the hand that asks for something other than a bid or a card.

That is a Pirate's power, the Plank, or the "shot": a choice between grapeshot and a
cannonball. A round's `pending` says which, and its `options` are the legal answers.
"""

from itertools import groupby

from discord import ButtonStyle

from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.table import routes
from cogs.ui.answers import answer_label
from cogs.ui.cards import card_choices, card_label, hand_lines, hand_text, suit_symbol
from cogs.ui.controls import Button, button, menu, packed_rows
from cogs.ui.parts import Item
from cogs.ui.text import join_lines, small_print, symbol_or_words
from game.cards import CON, Card
from game.moves import Choose, Decision
from game.options import rascal
from game.options.powers import POWERS
from game.rules import Rules
from game.views import RoundView

_PLAIN_QUESTIONS = {
    Decision.LEAD: N_("**Rosie:** who leads the next trick?"),
    Decision.WAGER: N_("**Rascal:** how many points do you wager on making your bid?"),
    Decision.REBID: N_("**Harry:** do you change your bid?"),
    Decision.PRESS: N_("**Mary:** who must play a random card to the next trick?"),
    Decision.PLANK: N_("**The Plank:** which Pirate leaves the trick?"),
}


# The question


def question(round_: RoundView) -> str:
    """Return the viewer's cards, and under them what the viewer is asked."""
    return join_lines(
        hand_lines(round_.rules, round_.hand),
        small_print(_why_con_has_a_power(round_)),
        small_print(card_drawn_by_mary(round_)),
        _ask(round_),
    )


def card_drawn_by_mary(round_: RoundView) -> str:
    if not round_.drawn:
        return ""
    card = hand_text(round_.rules, round_.drawn)
    return _("Mary drew {card}: you must play it next.", card=card)


def reminder_of_undealt_cards(round_: RoundView) -> str:
    """List what Juanita has shown, unless the question for her power lists it now."""
    if round_.options:
        return ""
    return small_print(what_juanita_saw(round_))


def what_juanita_saw(round_: RoundView) -> str:
    """Return the cards that Juanita has shown the viewer, if she has.

    They stay on the hand, because nobody remembers thirty cards from one day to the
    next.
    """
    for use in round_.powers:
        if use.decision is Decision.PEEK and use.seen:
            cards = "\n" + _list_by_suit(round_.rules, use.seen)
            return _("Undealt, as Juanita saw them: {cards}", cards=cards)
    return ""


def _list_by_suit(rules: Rules, sorted_cards: tuple[Card, ...]) -> str:
    """Return a line of numbers for each suit, and then the special cards."""
    lines = []
    for suit, cards in groupby(sorted_cards, key=lambda card: card.suit):
        if suit is None:
            lines.append(hand_lines(rules, cards, heading=False))
        else:
            numbers = " ".join(card_label(rules, card) for card in cards)
            lines.append(f"{suit_symbol(rules, suit)} {numbers}")
    return join_lines(*lines)


def _why_con_has_a_power(round_: RoundView) -> str:
    is_a_pirates_power = round_.pending in POWERS.values()
    if is_a_pirates_power and CON in round_.tricks[-1].cards:
        return _("Con takes the power of each Pirate that he beat.")
    return ""


def _ask(round_: RoundView) -> str:
    assert round_.pending
    if round_.pending is Decision.SHOT:
        return _ask_for_shot(round_)
    if round_.pending is Decision.PEEK:
        return what_juanita_saw(round_)
    if round_.pending is Decision.DISCARD:
        drawn_cards = hand_text(round_.rules, round_.powers[-1].seen)
        return _("**Bendt:** you drew {cards}", cards=drawn_cards)
    return _(_PLAIN_QUESTIONS[round_.pending])


def _ask_for_shot(round_: RoundView) -> str:
    terms = _(
        "Grapeshot: {safe} if exact, half if one off. "
        "Cannonball: {bold} if exact, else nothing.",
        safe=rascal.worth(round_.size, False),
        bold=rascal.worth(round_.size, True),
    )
    if round_.rules.bonus_after_miss:
        terms = join_lines(terms, _("Bonuses count either way."))
    prompt = _("**Grapeshot or cannonball?** Your pick is secret until all are in.")
    return join_lines(prompt, small_print(terms))


# The answers


def controls(view: TableView, round_: RoundView) -> list[Item | None]:
    """Return a button for each answer, or for Bendt a menu of cards to discard."""
    if round_.pending is Decision.DISCARD:
        return [_discard_menu(view, round_)]
    answers = [move for move in round_.options if isinstance(move, Choose)]
    buttons = [_answer_button(view, round_, answer) for answer in answers]
    return [*packed_rows(buttons)]


def _discard_menu(view: TableView, round_: RoundView) -> Item | None:
    drawn_count = len(round_.powers[-1].seen)
    # A card that Mary has drawn must be played next, so it cannot be discarded.
    cards = [card for card in round_.hand if card not in round_.drawn]
    return menu(
        routes.choose(view.id, round_.number, round_.trick_number, Decision.DISCARD),
        ngettext("Discard {n} card…", "Discard {n} cards…", drawn_count),
        card_choices(round_.rules, cards),
        picks=drawn_count,
    )


def _answer_button(view: TableView, round_: RoundView, answer: Choose) -> Button:
    assert round_.pending
    assert round_.seat is not None
    label = answer_label(view, round_, answer)
    answer_id = routes.choose(
        view.id, round_.number, round_.trick_number, round_.pending, str(answer.number)
    )

    # A shot can be changed until all are in, so its buttons show which one is picked.
    is_shot = round_.pending is Decision.SHOT
    if is_shot and round_.shots[round_.seat] == answer.number:
        label += symbol_or_words("", " " + _("(picked)"))
        return button(label, answer_id, ButtonStyle.success)
    return button(label, answer_id, ButtonStyle.primary)
