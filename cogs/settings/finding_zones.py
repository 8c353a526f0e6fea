"""Getting from a typed place to one time zone, asking the caller where necessary.

The searches run in a thread, because the first one has to load the names of places.
"""

import asyncio

from club.clocks import zones
from club.refusals import Reason, Refused
from cogs.core.routes import MalformedId, parse
from cogs.core.tap import Tap
from cogs.settings import routes
from cogs.settings.screens import zones as screens
from cogs.ui.controls import MAX_OPTIONS
from cogs.ui.parts import Screen
from cogs.ui.times import locales_for
from presentation.i18n import _
from presentation.reasons import explain, quote_typed


async def find_zone(tap: Tap, typed: str) -> str | None:
    """Return the zone that a text means, or None if it means several or none."""
    matches = await _matching_zones(tap, typed)
    return matches[0] if len(matches) == 1 else None


async def ask_which_zone(
    tap: Tap, typed: str, save_id: str, retry_id: str | None = None, note: str = ""
) -> Screen:
    """Return a screen that asks which zone was meant, after `find_zone` gave None.

    `save_id` is the id for the menu in which the caller finally chooses a zone.
    `retry_id` is the id for a button to type the place again, if there is to be one.
    """
    candidates = await _matching_zones(tap, typed)
    if candidates:
        question = _(
            '"{typed}" can mean several time zones. Which is yours?',
            typed=quote_typed(typed),
        )
    else:
        candidates = await _similar_zones(tap, typed)
        question = explain(Refused(Reason.ZONE_UNKNOWN, typed))
        if candidates:
            question += " " + _("Is it one of these?")

    zones_by_offset = await _zones_by_offset(tap)
    return screens.which_zone(
        note=note,
        question=question,
        zones=candidates,
        offsets=zones_by_offset.keys(),
        now=tap.club.clock(),
        save_id=save_id,
        retry_id=retry_id,
    )


@routes.clock.handler
async def offer_zones_that_fit(tap: Tap, _menu_number: int, save_id: str) -> None:
    """Offer the zones in which it is the time of day that the caller has chosen.

    The menu's value for a time is its offset from UTC, in minutes. `_menu_number`
    only keeps the ids of several such menus distinct.
    """
    zones_by_offset = await _zones_by_offset(tap)
    offset = parse(int, tap.entered.choice)
    if offset not in zones_by_offset:
        raise MalformedId
    screen = screens.zones_that_fit(offset, zones_by_offset, tap.club.clock(), save_id)
    await tap.answer.edit_or_send(screen)


async def autocomplete_zone(tap: Tap, typed: str) -> list[tuple[str, str]]:
    """Return zones that fit the text typed so far, as pairs of a label and a zone."""
    suggested = await _similar_zones(tap, typed)
    return [(screens.zone_choice(zone, tap.club.clock()), zone) for zone in suggested]


async def _matching_zones(tap: Tap, typed: str) -> list[str]:
    return await asyncio.to_thread(zones.find_zones, typed, locales_for(tap.locale))


async def _similar_zones(tap: Tap, typed: str) -> list[str]:
    locales = locales_for(tap.locale)
    return await asyncio.to_thread(zones.suggest_zones, typed, MAX_OPTIONS, locales)


async def _zones_by_offset(tap: Tap) -> screens.ZonesByOffset:
    return await asyncio.to_thread(zones.zones_by_time, tap.club.clock())
