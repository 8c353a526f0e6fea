"""A hint, as a player reads it, and the words for the coach's refusals."""

from enum import Enum

from club.learning.coaching import CoachRefusal
from club.tables.views import TableView
from game.coach.findings import Advice, Hint
from game.moves import Choose, Decision, Move, Play
from game.views import RoundView
from presentation.answers import answer_label
from presentation.i18n import N_, _
from presentation.learning import because
from presentation.learning.comparison import comparison_text, move_name
from presentation.text import join_lines

REASONS: dict[Enum, str] = {
    CoachRefusal.BUSY: N_("The coach is busy. Please try again in a minute."),
    CoachRefusal.ALREADY_ASKED: N_("I am still working on what you asked. One moment."),
    CoachRefusal.STOPPING: N_("I am restarting. Please try again in a minute."),
    CoachRefusal.HINTS_ARE_CASUAL: N_("Hints are only for casual games."),
}


def hint(view: TableView, round_: RoundView, found: Hint) -> str:
    """Return the coach's move, why it is good, and how it compares with another."""
    headline = _headline(view, round_, found.move)
    advice = found.advice
    if advice is None:
        reason = because.of_a_rule_of_thumb(view, round_, found.move)
        return join_lines(headline, reason, because.half_at_stake(round_))
    return join_lines(headline, _explain(view, advice), comparison_text(view, advice))


def _headline(view: TableView, round_: RoundView, move: Move) -> str:
    if isinstance(move, Choose) and move.decision is Decision.REBID:
        name = answer_label(view, round_, move)  # This is what Harry's button says.
    else:
        name = move_name(view, round_, move)
    return "💡 " + _("My choice: {move}", move=f"**{name}**")


def _explain(view: TableView, advice: Advice) -> str:
    """Give the reasons, after the player's goal if the advised card follows from it."""
    reasons = because.of_advice(view, advice)
    is_a_card = isinstance(advice.better.move, Play)
    if is_a_card and not advice.defies_the_need:
        return f"{because.goal(advice.view)} {reasons}"
    return reasons
