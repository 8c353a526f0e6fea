"""The screens for picking when a table or an event starts.

A `note` is a text for the top of a screen. `locale` is the reader's Discord locale,
which decides how a time of day is written.
"""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from discord import ButtonStyle

from club.clocks.timeline import local_date, wall_time
from club.clocks.typed_starts import coming_days, is_allowed_start
from cogs.core.routes import CHOSEN
from cogs.settings import routes as settings_routes
from cogs.ui.controls import Button, Choices, button, menu, row
from cogs.ui.parts import Screen, screen
from cogs.ui.times import day_name, moment_name, time_name
from presentation.i18n import _
from presentation.text import join_lines

_MINUTES_PER_HALF_DAY = 12 * 60
_MINUTES_BETWEEN_CHOICES = 30


class StartRoutes(NamedTuple):
    """The table or event that is to start, and the routes that make its button ids."""

    key: str
    """The id of the table or the event. It is the first argument of both routes."""
    when: Callable[..., str]
    """The route that shows the picker. A day may follow the key."""
    at: Callable[..., str]
    """The route that sets the start. The moment follows the key.

    A third argument, a number, is optional and means nothing. It is there because
    Discord requires two menus on one screen to have different ids.
    """
    back: Callable[[str], str] | None = None
    """The route that leads back without a start, if the question replaces a screen."""


def pick_a_start(
    start_routes: StartRoutes,
    note: str,
    zone: str,
    now: float,
    day: date | None,
    locale: str,
) -> Screen:
    """Return a menu of days and, once a day is picked, menus of its half hours."""
    # `CHOSEN` holds the place in a menu's id that the picked value will fill.
    day_menu_id = start_routes.when(start_routes.key, CHOSEN)
    menus = [menu(day_menu_id, _("Day…"), day_choices(zone, now), chosen=day)]

    if day:
        # One menu has no room for a whole day, so each half gets its own.
        placeholders = (_("Before noon…"), _("From noon…"))
        for half, placeholder in enumerate(placeholders):
            choices = {
                int(moment): time_name(moment, zone, locale)
                for moment in _list_half_hours(day, half, zone)
                if is_allowed_start(moment, now)  # It is neither past nor too far off.
            }
            menu_id = start_routes.at(start_routes.key, CHOSEN, half)
            menus.append(menu(menu_id, placeholder, choices))

    return screen(
        join_lines(note, _("Pick the day, and then the time.")),
        *menus,
        row(_back_button(start_routes)),
    )


def _back_button(start_routes: StartRoutes) -> Button | None:
    if start_routes.back is None:
        return None
    return button(_("Back"), start_routes.back(start_routes.key))


def day_choices(zone: str, now: float) -> Choices:
    """Return the days on which something can be set to start, with their names."""
    today = local_date(now, zone)
    return {day: day_name(day, today) for day in coming_days(zone, now)}


def _list_half_hours(day: date, half: int, zone: str) -> list[float]:
    """Return the moment of every half hour before noon (half 0), or from noon (1)."""
    first_minute = half * _MINUTES_PER_HALF_DAY
    end_minute = first_minute + _MINUTES_PER_HALF_DAY
    minutes = range(first_minute, end_minute, _MINUTES_BETWEEN_CHOICES)
    return [wall_time(day, minute, zone) for minute in minutes]


def which_start(
    start_routes: StartRoutes,
    question: str,
    moments: Sequence[float],
    zone: str,
    now: float,
    locale: str,
) -> Screen:
    """Return a question with a button for each moment that a typed time could mean."""
    labels = {int(moment): moment_name(moment, zone, now, locale) for moment in moments}
    choice_rows = []
    for moment, label in labels.items():
        button_id = start_routes.at(start_routes.key, moment)
        choice_rows.append(row(button(label, button_id, ButtonStyle.primary)))
    pick_another = button(_("Pick another time"), start_routes.when(start_routes.key))
    return screen(question, *choice_rows, row(pick_another, _back_button(start_routes)))


def zone_first(start_routes: StartRoutes, note: str) -> Screen:
    """Return a screen that asks for a time zone, and then leads on to the picker."""
    picker_id = start_routes.when(start_routes.key)
    picker_route_name, _colon, _key = picker_id.partition(":")
    # Once the zone is saved, its handler calls the route of that name with the key.
    button_id = settings_routes.zone(start_routes.key, picker_route_name)
    set_zone = button(_("Set my time zone"), button_id, ButtonStyle.primary, emoji="🌍")
    return screen(note, row(set_zone, _back_button(start_routes)))
