"""The organiser's buttons for having an event repeat, and for running its series."""

from collections.abc import Callable
from datetime import date
from functools import partial

from club.events import repeating
from club.events.event import Event
from club.events.schedule import Cadence
from club.events.series_service import choose_zone
from club.refusals import Reason, Refused
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.events import routes
from cogs.events.access import change_as_organiser, load_as_organiser
from cogs.events.organising import change_and_show_panel, show_panel
from cogs.events.screens import questions
from cogs.events.screens import repeating as screens
from presentation.i18n import _


@routes.event_repeat.handler
async def open_repeat_page(tap: Tap, event_id: str) -> None:
    event = await load_as_organiser(tap, event_id)
    await _show_page(tap, event)


@routes.series_cadence.handler
async def set_cadence(tap: Tap, event_id: str) -> None:
    event = await load_as_organiser(tap, event_id)
    cadence = parse(Cadence, tap.entered.choice)
    zone = await _require_zone(tap, event)
    action = partial(repeating.repeat, cadence=cadence, zone=zone)
    await _change_and_show_page(tap, event, action)


@routes.series_skip.handler
async def skip_later_dates(tap: Tap, event_id: str) -> None:
    event = await load_as_organiser(tap, event_id)
    days = [parse(date.fromisoformat, choice) for choice in tap.entered.choices]
    action = partial(repeating.skip_days, days=days, now=tap.club.clock())
    await _change_and_show_page(tap, event, action)


@routes.series_retime.handler
async def keep_new_time(tap: Tap, event_id: str) -> None:
    event = await load_as_organiser(tap, event_id)
    zone = await _require_zone(tap, event)
    action = partial(repeating.keep_new_time, zone=zone)
    await _change_and_show_page(tap, event, action)


@routes.end_series.handler
async def end_series(tap: Tap, event_id: str, confirmed: int = 0) -> None:
    event = await load_as_organiser(tap, event_id)
    repeating.require_series(event)
    if not confirmed:
        await tap.answer.edit_or_send(questions.end_series(event))
        return
    confirmation = _("It no longer repeats.")
    await change_and_show_panel(tap, event, repeating.end_series, confirmation)


async def _require_zone(tap: Tap, event: Event) -> str:
    zone = await choose_zone(tap.club, event, tap.preferences.zone)
    if zone is None:
        raise Refused(Reason.ZONE_NEEDED)
    return zone


async def _change_and_show_page(
    tap: Tap, event: Event, action: Callable[[Event], object]
) -> None:
    changed = await change_as_organiser(tap, event, action)
    if changed.is_over:
        # An event whose start is long past lapses as soon as it is part of a series.
        await show_panel(tap, changed)
    else:
        await _show_page(tap, changed, _("Saved."))


async def _show_page(tap: Tap, event: Event, confirmation: str = "") -> None:
    zone = await choose_zone(tap.club, event, tap.preferences.zone)
    if zone is None:
        page = screens.zone_first(event)
    else:
        page = screens.repeat_page(
            event, zone, tap.club.clock(), tap.locale, confirmation
        )
    await tap.answer.edit_or_send(page)
