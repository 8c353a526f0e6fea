"""Two moves side by side: their names, their average points, and their chances.

A chance is always shown as a bar on a line of its own, where it cannot be taken for
the number of a card.
"""

import math

from club.tables.views import TableView
from game.coach.findings import Advice, Prospect, bid_after
from game.moves import Bid, Choose, Decision, Discard, Move, Play
from game.views import RoundView
from presentation import phrases
from presentation.answers import answer_label, seat_label
from presentation.cards import card_in_words, card_text, hand_text
from presentation.i18n import _, ngettext
from presentation.names import escaped_name
from presentation.text import join_lines, signed, small_print, symbol_or_words

_PERCENT_STEP = 5
"""Chances are rounded to this, since the deals are too few to give them exactly."""
_BAR_LENGTH = 10
_FULL_CELL = "▰"
_EMPTY_CELL = "▱"


def comparison_text(view: TableView, advice: Advice) -> str:
    """Give each move's average points, and its chance of the bid where that helps."""
    lines = []
    for prospect in advice.prospects:
        lines.append(_average_line(view, advice, prospect))
        if advice.chances_agree:
            lines.append(_chance_line(prospect.exact))
    return join_lines(*lines)


def _average_line(view: TableView, advice: Advice, prospect: Prospect) -> str:
    points = round(prospect.points)
    if isinstance(prospect.move, Discard):
        name = _("The hand that is left")
    else:
        name = capitalised(move_name(view, advice.view, prospect.move))
    return ngettext(
        "{move} averages {points} point",
        "{move} averages {points} points",
        abs(points),
        move=name,
        points=f"**{signed(points)}**",
    )


def _chance_line(chance: float) -> str:
    full_cells = math.ceil(_rounded_percent(chance) * _BAR_LENGTH / 100)
    bar = _FULL_CELL * full_cells + _EMPTY_CELL * (_BAR_LENGTH - full_cells)
    words = chance_in_words(chance)
    return small_print(symbol_or_words(f"{bar} {words}", words))


def chance_in_words(chance: float) -> str:
    """Say how often the bid is made.

    That is never 0% or 100%, since a deal that was not tried may go the other way.
    """
    percent = _rounded_percent(chance)
    if percent == 0:
        return _("bid made: under {percent}%", percent=_PERCENT_STEP)
    if percent == 100:
        return _("bid made: over {percent}%", percent=100 - _PERCENT_STEP)
    return _("bid made: {percent}%", percent=percent)


def _rounded_percent(chance: float) -> int:
    return round(100 * chance / _PERCENT_STEP) * _PERCENT_STEP


def move_name(view: TableView, round_: RoundView, move: Move) -> str:
    """Return a move's name, for use in a sentence."""
    match move:
        case Bid() | Choose(decision=Decision.REBID):
            return phrases.a_bid_of(bid_after(round_, move))
        case Play():
            return card_text(view.rules, move.card)
        case Discard():
            return _("discard {cards}", cards=hand_text(view.rules, move.cards))
        case Choose(decision=Decision.WAGER):
            return _("a wager of {points}", points=move.number)
        case Choose(decision=Decision.PLANK):
            seat, card = round_.on_table[move.number]
            owner = escaped_name(seat_label(view, seat))
            pirate = f"{owner}: {card_in_words(view.rules, card)}"
            return _("take out {pirate}", pirate=pirate)
        case Choose(decision=Decision.LEAD | Decision.PRESS):  # These name a player.
            return escaped_name(answer_label(view, round_, move))
        case _:
            return answer_label(view, round_, move)


def capitalised(text: str) -> str:
    """Return the text with a capital first letter. It may begin with "green 7"."""
    return text[:1].upper() + text[1:]
