"""Picking when something starts: a table, or anything else."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from discord import ButtonStyle

from club.clocks.timeline import local_date, wall_time
from club.clocks.typed_starts import coming_days, is_in_reach
from cogs.core.routes import CHOSEN
from cogs.i18n import _
from cogs.settings import routes as settings
from cogs.ui.controls import Choices, button, menu, row
from cogs.ui.parts import Screen, screen
from cogs.ui.text import lines
from cogs.ui.times import day_name, moment_name, time_name

_HALF_HOURS = range(0, 12 * 60, 30)


class StartTaps(NamedTuple):
    """Two verbs, whose ids start with the key of what is to start."""

    key: str
    when: Callable[..., str]
    """Shows the picker, at the day that follows the key, if there is one."""
    at: Callable[..., str]
    """Sets the moment that follows the key. A further number only tells menus apart."""


def day_choices(zone: str, now: float) -> Choices:
    return {day: day_name(day, local_date(now, zone)) for day in coming_days(zone, now)}


def pick_a_start(
    taps: StartTaps, note: str, zone: str, now: float, day: date | None, client: str
) -> Screen:
    """First the day, and then one of its half hours."""
    days = menu(taps.when(taps.key, CHOSEN), _("Day…"), day_choices(zone, now), day)
    times = []
    for half, title in enumerate((_("Before noon…"), _("From noon…")) if day else ()):
        moments = (
            wall_time(day or date.min, half * 12 * 60 + each, zone)
            for each in _HALF_HOURS
        )
        offered = {
            int(each): time_name(each, zone, client)
            for each in moments
            if is_in_reach(each, now)
        }
        times.append(menu(taps.at(taps.key, CHOSEN, half), title, offered))
    return screen(lines(note, _("Pick the day, and then the time.")), days, *times)


def which_start(
    taps: StartTaps,
    question: str,
    moments: Sequence[float],
    zone: str,
    now: float,
    client: str,
) -> Screen:
    labels = {int(each): moment_name(each, zone, now, client) for each in moments}
    choices = (
        button(text, taps.at(taps.key, at), ButtonStyle.primary)
        for at, text in labels.items()
    )
    return screen(
        question,
        *map(row, choices),
        row(button(_("Pick another time"), taps.when(taps.key))),
    )


def zone_first(taps: StartTaps, note: str) -> Screen:
    tap = settings.zone(taps.key, taps.when(taps.key).partition(":")[0])
    return screen(
        note, row(button(_("Set my time zone"), tap, ButtonStyle.primary, emoji="🌍"))
    )
