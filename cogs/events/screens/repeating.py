"""The organiser's page for having an event repeat, and for the dates of its series."""

from datetime import date

from discord import ButtonStyle

from club.clocks.timeline import local_date
from club.events import repeating
from club.events.event import Event
from club.events.schedule import Cadence
from club.events.series import Series
from cogs.events import routes
from cogs.events.screens import series_words, words
from cogs.settings import routes as settings_routes
from cogs.ui.controls import Button, MenuOption, button, menu, menu_of_many, row
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.times import day_name, moment_name
from presentation.i18n import N_, _
from presentation.text import join_lines, small_print

_DATES_LISTED = 4

_CADENCE_LABELS = {
    Cadence.WEEKLY: N_("Every week"),
    Cadence.FORTNIGHTLY: N_("Every two weeks"),
    Cadence.MONTHLY: N_("Every month, by date"),
    Cadence.MONTHLY_BY_WEEKDAY: N_("Every month, by weekday"),
}


def zone_first(event: Event) -> Screen:
    """Return a screen that asks for a time zone, and then leads on to the page."""
    text = _(
        "To keep the same local time when the clocks change, I need your time zone."
    )
    zone_id = settings_routes.zone(event.id, routes.event_repeat.name)
    set_zone = button(_("Set my time zone"), zone_id, ButtonStyle.primary, emoji="🌍")
    return screen(text, row(set_zone, _back_button(event)))


def repeat_page(
    event: Event, zone: str, now: float, locale: str, confirmation: str = ""
) -> Screen:
    """Return the page. `zone` is the one that a new schedule would have.

    `locale` is the reader's Discord locale, which decides how a time is written.
    """
    heading = f"### {words.event_name(event)}"
    future = small_print(series_words.describe_future(event))
    series = event.series
    if series is None or series.ending is not None:
        offer = _(
            "This event can repeat. "
            "Each sign-up then opens when the last event ends, with the same settings."
        )
        return screen(
            confirmation,
            join_lines(heading, offer, future),
            _cadence_menu(event, zone, now, chosen=None),
            row(_back_button(event)),
        )

    end = button(_("End the series"), routes.end_series(event.id), ButtonStyle.danger)
    return screen(
        confirmation,
        join_lines(heading, words.describe_next_step(event), future),
        _cadence_menu(event, zone, now, chosen=series.schedule.cadence),
        _list_later_dates(series, now, locale),
        _skip_menu(event, series, now),
        row(_retime_button(event)),
        row(_back_button(event), end),
    )


def _list_later_dates(series: Series, now: float, locale: str) -> str:
    schedule = series.schedule
    lines = []
    for day in series.later_days(now)[:_DATES_LISTED]:
        moment = moment_name(schedule.start_on(day), schedule.zone, now, locale)
        if day in series.skipped_days:
            lines.append(_("Skipped: {moment}", moment=moment))
        else:
            lines.append(moment)
    zone = _("The time of day stays the same in {zone}.", zone=f"`{schedule.zone}`")
    return join_lines(_("**Later dates**"), *lines, small_print(zone))


def _cadence_menu(
    event: Event, zone: str, now: float, chosen: Cadence | None
) -> Item | None:
    """Return the menu of cadences, each with the two dates that it would bring next."""
    choices = {}
    for cadence, label in _CADENCE_LABELS.items():
        series = repeating.propose_series(event, cadence, zone)
        first, second = series.later_days(now)[:2]
        description = _(
            "Then {first} and {second}",
            first=_name_day(series, first, now),
            second=_name_day(series, second, now),
        )
        choices[cadence] = MenuOption(label=_(label), description=description)
    return menu(routes.series_cadence(event.id), _("How often…"), choices, chosen)


def _skip_menu(event: Event, series: Series, now: float) -> Item:
    choices = {day: _name_day(series, day, now) for day in series.later_days(now)}
    menu_id = routes.series_skip(event.id)
    return menu_of_many(menu_id, _("Skip later dates…"), choices, series.skipped_days)


def _name_day(series: Series, day: date, now: float) -> str:
    return day_name(day, today=local_date(now, series.schedule.zone))


def _retime_button(event: Event) -> Button | None:
    if not repeating.is_off_schedule(event):
        return None
    return button(_("Keep the new day and time"), routes.series_retime(event.id))


def _back_button(event: Event) -> Button:
    return button(_("Back"), routes.organise(event.id))
