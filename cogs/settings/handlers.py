"""A player's own settings. They hold in every server."""

from collections.abc import Sequence
from typing import Any

from club.clocks.typed_times import read_quiet_hours
from club.people.players import Notify, Preferences
from club.preferences import set_preferences
from club.refusals import Refused
from cogs.core.commands import Typed
from cogs.core.hands import show_hand
from cogs.core.routes import Malformed, parse
from cogs.core.tap import Tap
from cogs.i18n import speaking
from cogs.settings import routes
from cogs.settings.finding_zones import ask_which_zone, find_zone
from cogs.settings.screens import settings as screens
from cogs.ui.focus import Focus
from cogs.ui.reasons import explain
from cogs.ui.text import lines
from cogs.ui.times import dialect_for


async def command(
    tap: Tap,
    zone: Typed | None = None,
    quiet: Typed | None = None,
    notify: Notify | None = None,
    dm_hand: bool | None = None,
    cards_as_words: bool | None = None,
) -> None:
    await save(
        tap, zone, quiet, notify=notify, dm_hand=dm_hand, cards_as_words=cards_as_words
    )


@routes.settings.handler
async def show(tap: Tap) -> None:
    await save(tap)


@routes.zone.handler
async def zone_form(tap: Tap, *way_back: str) -> None:
    """`way_back` is the table whose hand they came from, or a table and the verb to go on with there."""
    if tap.source.is_form:
        await save(
            tap,
            tap.entered.fields.get("zone"),
            tap.entered.fields.get("quiet"),
            way_back,
        )
    else:
        await tap.answer.open_form(screens.zone_form(tap.preferences, *way_back))


@routes.zones.handler
async def pick_zone(tap: Tap, *way_back: str) -> None:
    await save(tap, tap.entered.choice, None, way_back)


@routes.notify.handler
async def set_notify(tap: Tap) -> None:
    await save(tap, notify=parse(Notify, tap.entered.choice))


@routes.prefer.handler
async def set_switch(tap: Tap, name: str, on: int) -> None:
    if name not in screens.SWITCHES:
        raise Malformed
    await save(tap, None, None, (), **{name: bool(on)})


async def save(
    tap: Tap,
    zone: str | None = None,
    quiet: str | None = None,
    way_back: Sequence[str] = (),
    **changes: Any,
) -> None:
    """Keeps every part that can be read, and says what is wrong with the rest."""
    changes["zone"] = found = await find_zone(tap, zone) if zone else None
    changes = {name: value for name, value in changes.items() if value is not None}
    problem = ""
    if quiet:
        try:
            changes["quiet"] = read_quiet_hours(quiet, dialect_for(tap.locale))
        except Refused as refusal:
            problem = f"⚠️ {explain(refusal)}"
    preferences = tap.preferences
    if changes:
        preferences = await set_preferences(
            tap.club, tap.caller.user_id, dms_closed=False, **changes
        )
    if zone and not found:
        await tap.answer.edit_or_send(
            await ask_which_zone(
                tap, zone, routes.zones(*way_back), routes.zone(*way_back), problem
            )
        )
        return
    with speaking(tap.locale, preferences.cards_as_words):
        await _show_saved(tap, preferences, problem, way_back)


async def _show_saved(
    tap: Tap, preferences: Preferences, problem: str, way_back: Sequence[str]
) -> None:
    now = tap.club.clock()
    saved = lines(problem, screens.zone_and_quiet(preferences, now))
    match way_back:
        case [table_id]:
            await show_hand(
                tap, tap.tables.view(await tap.tables.load(table_id)), Focus(note=saved)
            )
        case [table_id, then]:
            await tap.answer.edit_or_send(
                screens.saved_on_the_way(saved, f"{then}:{table_id}")
            )
        case _:
            await tap.answer.edit_or_send(screens.settings(preferences, now, problem))
