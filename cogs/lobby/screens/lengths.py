"""How long a lobby's game would take, and the choice of its length, in words.

The length of an async game depends on its people's "habit": how often they look in.
"""

import math

from club.clocks.units import DAY, HOUR, MINUTE
from club.tables import estimates
from club.tables.estimates import Estimate, Habit
from club.tables.lengths import Length, clock_fits, other_length
from club.tables.pace import Pace
from club.tables.views import TableView
from game.rules import Rules
from presentation.i18n import N_, _
from presentation.options import PACES
from presentation.text import join_lines, join_with_dots, small_print, unbreakable

LENGTHS = {Length.FULL: N_("Full game"), Length.SHORT: N_("Short hands")}


def pace_and_length(view: TableView) -> str:
    """Name the pace, and say how long the game would take at it."""
    pace_name = _(PACES[view.pace])
    if _is_one_sitting(view, view.pace):
        return join_with_dots(pace_name, in_brief(view, view.rules, view.pace))
    return join_lines(pace_name, _for_each_habit(view))


def _for_each_habit(view: TableView) -> str:
    if not clock_fits(view.limits, Habit.THREE_TIMES_A_DAY):
        return _("Clock too brisk even for three looks a day")

    often = _over_days(view, view.rules, view.pace, Habit.THREE_TIMES_A_DAY)
    for_often = _("**{length}** at three looks a day", length=often)
    condition = small_print(_("Longer if you choose every card yourselves"))
    if not clock_fits(view.limits, Habit.ONCE_A_DAY):
        too_brisk = _("Clock too brisk for one look a day")
        return join_lines(for_often, condition, too_brisk)

    once = _over_days(view, view.rules, view.pace, Habit.ONCE_A_DAY)
    for_once = _("**{length}** at one look a day", length=once)
    return join_lines(for_often, for_once, condition)


def in_brief(view: TableView, rules: Rules, pace: Pace) -> str:
    """Say in a few words how long the lobby's people would take over such a game.

    Return an empty text if its clock is too brisk for either habit.
    """
    assert view.company
    if _is_one_sitting(view, pace):
        return duration(estimates.in_one_sitting(view.company, rules, pace))
    if not clock_fits(view.limits, Habit.THREE_TIMES_A_DAY):
        return ""

    often = _over_days(view, rules, pace, Habit.THREE_TIMES_A_DAY)
    if not clock_fits(view.limits, Habit.ONCE_A_DAY):
        return _("{length} at three looks a day", length=often)
    once = _over_days(view, rules, pace, Habit.ONCE_A_DAY)
    return _("{often} at three looks a day, {once} at one", often=often, once=once)


def other_choice(view: TableView) -> str:
    """Name the length that an async lobby could have instead, with its estimate."""
    if view.is_live:
        return ""
    length = other_length(view.rules)
    offer = _("Or pick **{name}** in Setup", name=_(LENGTHS[length]))
    estimate = in_brief(view, length.applied_to(view.rules), view.pace)
    if not estimate:
        return ""  # The clock is what is wrong, and another length would not mend it.
    return join_with_dots(offer, estimate)


def _is_one_sitting(view: TableView, pace: Pace) -> bool:
    assert view.company
    return pace is Pace.LIVE or view.company.waits_for_nobody


def _over_days(view: TableView, rules: Rules, pace: Pace, habit: Habit) -> str:
    assert view.company
    estimate = estimates.over_days(view.company, rules, pace, habit)
    return unbreakable(duration(estimate))


def duration(estimate: Estimate) -> str:
    """Put an estimate into the unit that suits it, such as "20–35 minutes".

    Its bounds are rounded outwards, to whole minutes or hours, or to half days.
    """
    if estimate.high < 2 * HOUR:
        low, high = _round_outwards(estimate, MINUTE)
        return _("{low}–{high} minutes", low=low, high=high)
    if estimate.high < 2 * DAY:
        low, high = _round_outwards(estimate, HOUR)
        return _("{low}–{high} hours", low=low, high=high)
    low, high = _round_outwards(estimate, DAY / 2)
    return _("{low}–{high} days", low=_in_days(low), high=_in_days(high))


def _round_outwards(estimate: Estimate, unit: float) -> tuple[int, int]:
    low = max(1, math.floor(estimate.low / unit))
    high = max(low + 1, math.ceil(estimate.high / unit))
    return low, high


def _in_days(half_days: int) -> str:
    days, has_a_half = divmod(half_days, 2)
    if not has_a_half:
        return str(days)
    return f"{days}½" if days else "½"
