"""The lengths of game that an async lobby offers, and what it may promise of them."""

from dataclasses import replace
from enum import StrEnum

from club.clocks.timeline import QuietHours
from club.clocks.units import HOUR, MINUTE
from club.tables.estimates import Habit
from club.tables.pace import ONCE_A_DAY_SECONDS, Limits
from game.rules import SHORT_HANDS, STANDARD_SCHEDULE, Rules

# The waking time that a turn must have, for someone with the usual quiet hours.
_TURN_SECONDS_NEEDED = {
    Habit.THREE_TIMES_A_DAY: 8 * HOUR,
    Habit.ONCE_A_DAY: ONCE_A_DAY_SECONDS - QuietHours().minutes * MINUTE,
}


class Length(StrEnum):
    """A schedule that an async lobby offers, by its key among the named schedules."""

    FULL = "standard"
    SHORT = "short"

    def applied_to(self, rules: Rules) -> Rules:
        """Return the rules with this schedule, and nothing else changed."""
        return replace(rules, hand_sizes=_SCHEDULES[self])

    @classmethod
    def of(cls, rules: Rules) -> "Length | None":
        """Return the length that has these rules' schedule, if either has."""
        for length in cls:
            if _SCHEDULES[length] == rules.hand_sizes:
                return length
        return None


_SCHEDULES = {Length.FULL: STANDARD_SCHEDULE, Length.SHORT: SHORT_HANDS}


def other_length(rules: Rules) -> Length:
    """Return the length that a lobby with these rules tells its people of."""
    if Length.of(rules) is Length.SHORT:
        return Length.FULL
    return Length.SHORT


def preset_for_async(preset: Rules, current: Rules) -> Rules:
    """Return the rules that an async lobby gets from a preset.

    It keeps its short hands, unless the preset has a schedule of its own.
    """
    if Length.of(current) is Length.SHORT and Length.of(preset) is Length.FULL:
        return Length.SHORT.applied_to(preset)
    return preset


def clock_fits(limits: Limits, habit: Habit) -> bool:
    """Return whether people with this habit are back before their turn is over.

    If not, stand-ins would play for them, and no estimate holds for such a game.
    """
    return limits.shortest_turn_seconds >= _TURN_SECONDS_NEEDED[habit]
