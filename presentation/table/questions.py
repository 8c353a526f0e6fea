"""The words that ask for something other than a bid or a card.

That is a Pirate's power, the Plank, or the "shot": a choice between grapeshot and a
cannonball. A round's `pending` says which.
"""

from itertools import groupby

from game.cards import CON, Card
from game.moves import Decision
from game.options import rascal
from game.options.powers import POWERS
from game.rules import Rules
from game.views import RoundView
from presentation.cards import card_label, hand_lines, hand_text, suit_symbol
from presentation.i18n import N_, _
from presentation.text import join_lines, small_print

_PLAIN_QUESTIONS = {
    Decision.LEAD: N_("**Rosie:** who leads the next trick?"),
    Decision.WAGER: N_("**Rascal:** how many points do you wager on making your bid?"),
    Decision.REBID: N_("**Harry:** do you change your bid?"),
    Decision.PRESS: N_("**Mary:** who must play a random card to the next trick?"),
    Decision.PLANK: N_("**The Plank:** which Pirate leaves the trick?"),
}


def card_drawn_by_mary(round_: RoundView) -> str:
    if not round_.drawn:
        return ""
    card = hand_text(round_.rules, round_.drawn)
    return _("Mary drew {card}: you must play it next.", card=card)


def what_juanita_saw(round_: RoundView) -> str:
    """Return the cards that Juanita has shown the viewer, if she has.

    They stay on the hand, because nobody remembers thirty cards from one day to the
    next.
    """
    cards = cards_that_juanita_saw(round_)
    if not cards:
        return ""
    return juanita_shows("\n" + _list_by_suit(round_.rules, cards))


def juanita_shows(cards: str = "") -> str:
    return _("Undealt, as Juanita saw them: {cards}", cards=cards)


def cards_that_juanita_saw(round_: RoundView) -> tuple[Card, ...]:
    for use in round_.powers:
        if use.decision is Decision.PEEK and use.seen:
            return use.seen
    return ()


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


def why_con_has_a_power(round_: RoundView) -> str:
    is_a_pirates_power = round_.pending in POWERS.values()
    if is_a_pirates_power and CON in round_.tricks[-1].cards:
        return _("Con takes the power of each Pirate that he beat.")
    return ""


def ask(round_: RoundView) -> str:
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
