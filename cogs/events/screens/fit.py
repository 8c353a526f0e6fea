"""The warnings to an organiser whose league does not fit once-a-day players."""

from club.events import fitting
from club.events.event import Event
from club.events.fitting import ShortRound
from club.tables.pace import AsyncClock
from presentation.i18n import _
from presentation.options import CLOCKS
from presentation.text import join_lines


def warnings(event: Event) -> str:
    """Say what does not fit and what would, for as long as it can be changed."""
    if event.rounds:
        return ""
    return join_lines(_round_warning(event), _clock_warning(event))


def _round_warning(event: Event) -> str:
    short_round = fitting.find_short_round(event)
    if short_round is None:
        return ""
    problem = _(
        "People who look in once a day need up to {days} days for this game, "
        "so stand-ins may have to finish it.",
        days=short_round.days_needed,
    )
    return f"⚠️ {problem} {_describe_what_fits(short_round)}"


def _describe_what_fits(short_round: ShortRound) -> str:
    if short_round.fitting_days:
        return _("Rounds of {days} days would fit.", days=short_round.fitting_days)
    if short_round.fitting_days_with_short_hands:
        return _(
            "Short hands would fit, with rounds of {days} days.",
            days=short_round.fitting_days_with_short_hands,
        )
    return _("Pick smaller hands under **Rules**.")


def _clock_warning(event: Event) -> str:
    if not fitting.is_clock_too_quick(event):
        return ""
    return "⚠️ " + _(
        "People who look in once a day will run out of time on this clock. "
        "**{clock}** would fit.",
        clock=_(CLOCKS[AsyncClock.ONCE_A_DAY]),
    )
