"""The part of the hand that asks for a pirate's power, or for the cannonball."""

from itertools import groupby

from discord import ButtonStyle

from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.table import routes
from cogs.ui.answers import answer_label
from cogs.ui.cards import card_choices, card_label, hand_lines, hand_text, suit_symbol
from cogs.ui.controls import button, menu, packed_rows
from cogs.ui.parts import Item
from cogs.ui.text import join_lines, small_print, symbol_or_words
from game.cards import CON
from game.moves import Choose, Decision
from game.options import rascal
from game.options.powers import POWERS
from game.views import RoundView


def question(round_: RoundView) -> str:
    borrowed = round_.pending in POWERS.values() and CON in round_.tricks[-1].cards
    why = _("Con takes the power of each Pirate that he beat.") if borrowed else None
    return join_lines(
        hand_lines(round_.rules, round_.hand),
        small_print(why),
        small_print(drawn(round_)),
        _question(round_),
    )


def drawn(round_: RoundView) -> str:
    cards = hand_text(round_.rules, round_.drawn)
    return _("Mary drew {card}: you must play it next.", card=cards) if cards else ""


def controls(view: TableView, round_: RoundView) -> list[Item | None]:
    assert round_.pending
    assert round_.seat is not None
    turn = view.id, round_.number, round_.trick_number, round_.pending
    if round_.pending is Decision.DISCARD:
        count = len(round_.powers[-1].seen)
        cards = card_choices(
            round_.rules, (card for card in round_.hand if card not in round_.drawn)
        )
        prompt = ngettext("Discard {n} card…", "Discard {n} cards…", count)
        return [menu(routes.choose(*turn), prompt, cards, picks=count)]
    picked = round_.shots[round_.seat] if round_.pending is Decision.SHOT else None
    buttons = []
    for move in (each for each in round_.options if isinstance(each, Choose)):
        text = answer_label(view, round_, move) + (
            symbol_or_words("", " " + _("(picked)")) if move.number == picked else ""
        )
        style = ButtonStyle.success if move.number == picked else ButtonStyle.primary
        buttons.append(button(text, routes.choose(*turn, str(move.number)), style))
    return [*packed_rows(buttons)]


def what_juanita_saw(round_: RoundView) -> str:
    """Return the cards that Juanita has shown the viewer.

    They stay on the hand, because nobody remembers thirty cards from one day to the
    next.
    """
    seen = next(
        (use.seen for use in round_.powers if use.decision is Decision.PEEK), ()
    )
    by_suit = (
        " ".join(
            [
                suit_symbol(round_.rules, suit),
                *(card_label(round_.rules, card) for card in cards),
            ]
        )
        if suit
        else hand_lines(round_.rules, cards, heading=False)
        for suit, cards in groupby(seen, key=lambda card: card.suit)
    )
    return (
        _("Undealt, as Juanita saw them: {cards}", cards="\n" + join_lines(*by_suit))
        if seen
        else ""
    )


def _question(round_: RoundView) -> str:
    match round_.pending:
        case Decision.SHOT:
            safe, bold = (
                rascal.worth(round_.size, False),
                rascal.worth(round_.size, True),
            )
            terms = N_(
                "Grapeshot: {safe} if exact, half if one off. "
                "Cannonball: {bold} if exact, else nothing."
            )
            question = _(
                "**Grapeshot or cannonball?** Your pick is secret until all are in."
            )
            bonuses = (
                _("Bonuses count either way.")
                if round_.rules.bonus_after_miss
                else None
            )
            return join_lines(
                question,
                small_print(_(terms, safe=safe, bold=bold)),
                small_print(bonuses),
            )
        case Decision.LEAD:
            return _("**Rosie:** who leads the next trick?")
        case Decision.DISCARD:
            return _(
                "**Bendt:** you drew {cards}",
                cards=hand_text(round_.rules, round_.powers[-1].seen),
            )
        case Decision.WAGER:
            return _("**Rascal:** how many points do you wager on making your bid?")
        case Decision.PRESS:
            return _("**Mary:** who must play a random card to the next trick?")
        case Decision.PLANK:
            return _("**The Plank:** which Pirate leaves the trick?")
        case Decision.PEEK:
            return what_juanita_saw(round_)
        case _:
            return _("**Harry:** do you change your bid?")
