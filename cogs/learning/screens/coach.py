"""The coach's words: a review of a game, and a hint."""

from collections.abc import Sequence
from enum import Enum

from club.learning.coaching import CoachReason
from club.tables.views import TableView
from cogs.i18n import N_, _
from cogs.ui import tricks
from cogs.ui.answers import answer
from cogs.ui.cards import card_text, hand_in_brief, hand_text
from cogs.ui.parts import GOLD, Screen, screen
from cogs.ui.text import dotted, lines, mark, round_name, small
from game.advice import Advice
from game.moves import Bid, Discard, Move, Play
from game.views import RoundView

REASONS: dict[Enum, str] = {
    CoachReason.BUSY: N_("The coach is busy. Please try again in a minute."),
    CoachReason.STOPPING: N_("I am restarting. Tap **Review** again in a minute."),
    CoachReason.HINTS_ARE_CASUAL: N_("Hints are only for casual games."),
}


def review(view: TableView, advice: Sequence[Advice]) -> Screen:
    nothing = _("I found no bid or card of yours that was clearly worse than another. Well played!")
    method = _("Judged only on what you could know then, by playing out deals that you could have been in.")
    found = [_advice(view, each) for each in advice] or [nothing]
    return screen("### " + dotted(_("Review"), view.name), *found, small(method), colour=GOLD)


def hint(view: TableView, round_: RoundView, move: Move) -> str:
    return "💡 " + _("My choice: {move}", move=_move_text(view, round_, move))


def _advice(view: TableView, advice: Advice) -> str:
    round_ = advice.view
    stage = _("Trick {number} of {total}", number=round_.trick_number, total=round_.size)
    standing = mark(_("won/bid") + " ", "") + tricks.tally(round_, advice.made.seat, round_.trick_number)
    on_table = _("On the table:") if round_.trick else _("You lead.")
    made, better = (_move_text(view, round_, move) for move in (advice.made, advice.better))
    instead = N_("Not {made} but **{better}**: about {points} points more")
    return lines(
        "**" + dotted(round_name(round_.number), stage if round_.revealed else None) + "**",
        hand_in_brief(view.rules, round_.hand),
        small(dotted(standing, on_table)) if round_.revealed else None,
        tricks.cards_side_by_side(view, round_.on_table),
        _(instead, made=made, better=better, points=round(advice.points)),
    )


def _move_text(view: TableView, round_: RoundView, move: Move) -> str:
    match move:
        case Bid():
            return _("a bid of {bid}", bid=move.tricks)
        case Play():
            return card_text(view.rules, move.card)
        case Discard():
            return hand_text(view.rules, move.cards)
        case _:
            return answer(view, round_, move)
