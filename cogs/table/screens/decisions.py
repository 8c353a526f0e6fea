"""The part of the hand that asks for something other than a bid or a card.

That is a Pirate's power, the Plank, or the "shot": a choice between grapeshot and a
cannonball. A round's `pending` says which, and its `options` are the legal answers.
"""

from discord import ButtonStyle

from club.tables.views import TableView
from cogs.table import routes
from cogs.ui.card_controls import card_choices
from cogs.ui.controls import Button, button, menu, packed_rows
from cogs.ui.parts import Item
from game.moves import Choose, Decision
from game.views import RoundView
from presentation.answers import answer_label
from presentation.cards import hand_lines
from presentation.i18n import _, ngettext
from presentation.table.questions import (
    ask,
    card_drawn_by_mary,
    what_juanita_saw,
    why_con_has_a_power,
)
from presentation.text import join_lines, small_print, symbol_or_words

# The question


def question(round_: RoundView) -> str:
    """Return the viewer's cards, and under them what the viewer is asked."""
    return join_lines(
        hand_lines(round_.rules, round_.hand),
        small_print(why_con_has_a_power(round_)),
        small_print(card_drawn_by_mary(round_)),
        ask(round_),
    )


def reminder_of_undealt_cards(round_: RoundView) -> str:
    """List what Juanita has shown, unless the question for her power lists it now."""
    if round_.options:
        return ""
    return small_print(what_juanita_saw(round_))


# The answers


def controls(view: TableView, round_: RoundView) -> list[Item | None]:
    """Return a button for each answer, or for Bendt a menu of cards to discard."""
    if round_.pending is Decision.DISCARD:
        return [_discard_menu(view, round_)]
    answers = [move for move in round_.options if isinstance(move, Choose)]
    buttons = [_answer_button(view, round_, answer) for answer in answers]
    return [*packed_rows(buttons)]


def _discard_menu(view: TableView, round_: RoundView) -> Item | None:
    count = round_.discard_count
    return menu(
        routes.choose(view.id, round_.number, round_.trick_number, Decision.DISCARD),
        ngettext("Discard {n} card…", "Discard {n} cards…", count),
        card_choices(round_.rules, round_.discardable),
        picks=count,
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
