"""The screens for choosing a time zone from menus.

A person can choose a zone by its name, or first say what time it is for them. An
"offset" is the number of minutes by which a zone is ahead of UTC at the moment.
"""

from collections.abc import Iterable, Mapping, Sequence

from club.clocks.timeline import MINUTES_PER_DAY
from club.clocks.units import MINUTE
from cogs.settings import routes
from cogs.ui.controls import MAX_LABEL_LENGTH, MenuOption, button, menu, row
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.times import time_24h
from presentation.i18n import _

ZonesByOffset = Mapping[int, Sequence[Sequence[str]]]
"""The zones at each offset, in groups that keep the same time all year."""

_MAX_CITIES_NAMED = 5
_MINUTES_PER_HOUR = 60


def which_zone(
    note: str,
    question: str,
    zones: Sequence[str],
    offsets: Iterable[int],
    now: float,
    save_id: str,
    retry_id: str | None,
) -> Screen:
    """Return a screen that offers these zones, or to find one by the local time.

    `save_id` is the id for the menu in which a zone is finally chosen, on this screen
    or the next. `retry_id`, if given, is the id for a button to type the place again.
    """
    choices = {
        zone: MenuOption(label=zone_name(zone), description=time_24h(now, zone))
        for zone in zones
    }
    zone_menu = menu(save_id, _("Choose a time zone…"), choices)

    if zones:
        time_question = _("Or tell me: what time is it for you now?")
    else:
        time_question = _("What time is it for you now?")
    time_menus = _time_menus(offsets, now, save_id)

    retry = row(button(_("Type it again"), retry_id)) if retry_id else None
    return screen(note, question, zone_menu, time_question, *time_menus, retry)


def zones_that_fit(
    offset: int, zones_by_offset: ZonesByOffset, now: float, save_id: str
) -> Screen:
    """Return a screen that offers one zone from each group at this offset."""
    choices = {}
    for first_zone, *other_zones in zones_by_offset[offset]:
        choices[first_zone] = MenuOption(
            label=zone_name(first_zone), description=_list_cities(other_zones)
        )

    time = _time_at_offset(offset, now)
    if len(choices) == 1:
        question = _(
            "It is {time} in this zone. Choose it, or another time.", time=time
        )
    else:
        question = _(
            "It is {time} in all of these, but they differ in summer time. "
            "Which is nearest to you?",
            time=time,
        )

    zone_menu = menu(save_id, _("Choose a time zone…"), choices)
    time_menus = _time_menus(zones_by_offset.keys(), now, save_id, chosen=offset)
    return screen(question, zone_menu, *time_menus)


def zone_name(zone: str) -> str:
    return zone.replace("_", " ")


def zone_choice(zone: str, now: float) -> str:
    """Return a zone's name with its current time, such as "Europe/Oslo (14:05)"."""
    return f"{zone_name(zone)} ({time_24h(now, zone)})"


def _time_menus(
    offsets: Iterable[int], now: float, save_id: str, chosen: int | None = None
) -> list[Item | None]:
    """Return two menus of the current time at each offset, sorted from 00:00 on.

    One menu cannot hold them all. The first has the offsets of whole hours, and the
    second has the rest.
    """

    def minutes_after_midnight(offset: int) -> float:
        return (now // MINUTE + offset) % MINUTES_PER_DAY

    whole_hours = {}
    others = {}
    for offset in sorted(offsets, key=minutes_after_midnight):
        if offset % _MINUTES_PER_HOUR == 0:
            whole_hours[offset] = _time_at_offset(offset, now)
        else:
            others[offset] = _time_at_offset(offset, now)

    # The 0 and the 1 only keep the two ids apart, as Discord requires.
    first_id = routes.clock(0, save_id)
    second_id = routes.clock(1, save_id)
    return [
        menu(first_id, _("The time now…"), whole_hours, chosen),
        menu(second_id, _("Other times (India, Iran, …)"), others, chosen),
    ]


def _time_at_offset(offset: int, now: float) -> str:
    return time_24h(now + offset * MINUTE, "UTC")


def _list_cities(zones: Sequence[str]) -> str:
    """Name the cities of the first few zones, such as "New York, Toronto"."""
    cities = [zone_name(zone.split("/")[-1]) for zone in zones[:_MAX_CITIES_NAMED]]
    return ", ".join(cities)[:MAX_LABEL_LENGTH]
