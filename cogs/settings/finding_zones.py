"""From a typed place to one time zone, asking where it must."""

import asyncio

from club.clocks import zones
from club.refusals import Reason, Refused
from cogs.core.routes import Malformed, parse
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.settings import routes
from cogs.settings.screens import zones as screens
from cogs.ui.controls import MAX_OPTIONS
from cogs.ui.names import safe
from cogs.ui.parts import Screen
from cogs.ui.reasons import explain
from cogs.ui.times import locales_for


async def find_zone(tap: Tap, typed: str) -> str | None:
    """None unless it means exactly one."""
    # In a thread, since the first look loads the names.
    found = await asyncio.to_thread(zones.find_zones, typed, locales_for(tap.locale))
    return found[0] if len(found) == 1 else None


async def ask_which_zone(
    tap: Tap, typed: str, save: str, retry: str | None = None, note: str = ""
) -> Screen:
    """`save` is the id of the menu in which they end up choosing, and `retry` that of a way to type again."""
    if offered := await asyncio.to_thread(
        zones.find_zones, typed, locales_for(tap.locale)
    ):
        question = _(
            '"{typed}" can mean several time zones. Which is yours?',
            typed=safe(typed, 60),
        )
    else:
        offered = await _suggested(tap, typed)
        unknown = explain(Refused(Reason.ZONE_UNKNOWN, typed))
        question = f"{unknown} {_('Is it one of these?')}" if offered else unknown
    times = await asyncio.to_thread(zones.zones_by_time, tap.club.clock())
    return screens.which_zone(
        note, question, offered, times, tap.club.clock(), save, retry
    )


@routes.clock.handler
async def offer_zones_that_fit(tap: Tap, _menu: int, save: str) -> None:
    times = await asyncio.to_thread(zones.zones_by_time, tap.club.clock())
    if (ahead := parse(int, tap.entered.choice)) not in times:
        raise Malformed
    await tap.answer.edit_or_send(
        screens.zones_that_fit(ahead, times, tap.club.clock(), save)
    )


async def zone_suggestions(tap: Tap, typed: str) -> list[tuple[str, str]]:
    return [
        (screens.zone_choice(zone, tap.club.clock()), zone)
        for zone in await _suggested(tap, typed)
    ]


async def _suggested(tap: Tap, typed: str) -> list[str]:
    return await asyncio.to_thread(
        zones.suggest_zones, typed, MAX_OPTIONS, locales_for(tap.locale)
    )
