"""Choosing a time zone from menus."""

from collections.abc import Iterable, Mapping, Sequence

from club.clocks.timeline import MINUTES_A_DAY
from club.clocks.units import MINUTE
from cogs.i18n import _
from cogs.settings import routes
from cogs.ui.controls import MenuOption, button, menu, row
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.times import clock_face

CITIES_NAMED = 5


def zone_name(zone: str) -> str:
    return zone.replace("_", " ")


def zone_choice(zone: str, now: float) -> str:
    return f"{zone_name(zone)} ({clock_face(now, zone)})"


def which_zone(
    note: str,
    question: str,
    zones: Sequence[str],
    times: Iterable[int],
    now: float,
    save: str,
    retry: str | None,
) -> Screen:
    options = {
        zone: MenuOption(label=zone_name(zone), description=clock_face(now, zone))
        for zone in zones
    }
    by_clock = (
        _("Or tell me: what time is it for you now?")
        if zones
        else _("What time is it for you now?")
    )
    again = row(button(_("Type it again"), retry)) if retry else None
    choose = menu(save, _("Choose a time zone…"), options)
    return screen(
        note, question, choose, by_clock, *_clock_menus(times, now, save), again
    )


def zones_that_fit(
    ahead: int, times: Mapping[int, Sequence[Sequence[str]]], now: float, save: str
) -> Screen:
    options = {
        first: MenuOption(
            label=zone_name(first), description=_cities(alike[:CITIES_NAMED])
        )
        for first, *alike in times[ahead]
    }
    question = _(
        "It is {time} in all of these, but they differ in summer time. Which is nearest to you?",
        time=_time(ahead, now),
    )
    if len(options) == 1:
        question = _(
            "It is {time} in this zone. Choose it, or another time.",
            time=_time(ahead, now),
        )
    choose = menu(save, _("Choose a time zone…"), options)
    return screen(question, choose, *_clock_menus(times, now, save, ahead))


def _clock_menus(
    times: Iterable[int], now: float, save: str, chosen: int | None = None
) -> list[Item | None]:
    """The world has more times than a menu has room, so those that are off the hour get their own."""
    in_order = sorted(times, key=lambda ahead: (now // MINUTE + ahead) % MINUTES_A_DAY)
    whole = {ahead: _time(ahead, now) for ahead in in_order if not ahead % 60}
    others = {ahead: _time(ahead, now) for ahead in in_order if ahead % 60}
    return [
        menu(routes.clock(0, save), _("The time now…"), whole, chosen),
        menu(routes.clock(1, save), _("Other times (India, Iran, …)"), others, chosen),
    ]


def _time(ahead: int, now: float) -> str:
    return clock_face(now + ahead * MINUTE, "UTC")


def _cities(zones: Iterable[str]) -> str:
    return ", ".join(zone_name(zone.rpartition("/")[2]) for zone in zones)[:100]
