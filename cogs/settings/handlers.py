"""A player's own settings. They hold in every server."""

from typing import Any

from club.clocks.typed_times import read_quiet_hours
from club.clocks.zones import find_zones, suggest_zones
from club.people.players import Notify
from club.refusals import Reason, Refused
from cogs.core.commands import Typed
from cogs.core.tap import Tap
from cogs.core.verbs import Malformed, parse
from cogs.i18n import _, speaking
from cogs.settings import screens, verbs
from cogs.ui.controls import MAX_OPTIONS
from cogs.ui.names import safe
from cogs.ui.reasons import explain


async def command(
    tap: Tap,
    zone: Typed | None = None,
    quiet: Typed | None = None,
    notify: Notify | None = None,
    dm_hand: bool | None = None,
    cards_as_words: bool | None = None,
) -> None:
    await save(tap, zone, quiet, notify=notify, dm_hand=dm_hand, cards_as_words=cards_as_words)


@verbs.settings.handler
async def show(tap: Tap) -> None:
    await save(tap)


@verbs.zone.handler
async def zone_form(tap: Tap) -> None:
    if tap.is_form:
        await save(tap, tap.fields.get("zone"), tap.fields.get("quiet"))
    else:
        await tap.ask(screens.zone_form(tap.preferences))


@verbs.zones.handler
async def pick_zone(tap: Tap) -> None:
    await save(tap, tap.choice)


@verbs.notify.handler
async def set_notify(tap: Tap) -> None:
    await save(tap, notify=parse(Notify, tap.choice))


@verbs.prefer.handler
async def set_switch(tap: Tap, name: str, on: int) -> None:
    if name not in screens.SWITCHES:
        raise Malformed
    await save(tap, None, None, **{name: bool(on)})


async def save(tap: Tap, zone: str | None = None, quiet: str | None = None, **changes: Any) -> None:
    """Keeps every part that can be read, and says what is wrong with the rest."""
    changes = {name: value for name, value in changes.items() if value is not None}
    problem = ""
    if quiet:
        try:
            changes["quiet"] = read_quiet_hours(quiet)
        except Refused as refusal:
            problem = f"⚠️ {explain(refusal)}\n"
    zones = find_zones(zone) if zone else []
    if len(zones) == 1:
        changes["zone"] = zones[0]
    club, preferences = tap.club, tap.preferences
    if changes:
        preferences = await club.set_preferences(tap.caller.user_id, dms_closed=False, **changes)
    if not zone or len(zones) == 1:
        with speaking(tap.interaction.locale.value, preferences.cards_as_words):
            await tap.update(screens.settings(preferences, club.clock(), problem.strip()))
        return
    if zones:
        question = _('"{typed}" can mean several time zones. Which is yours?', typed=safe(zone, 60))
    else:
        question = explain(Refused(Reason.ZONE_UNKNOWN, zone))
    offered = zones or suggest_zones(zone, MAX_OPTIONS)
    await tap.update(screens.which_zone(problem + question, offered, club.clock()))


async def zone_suggestions(tap: Tap, typed: str) -> list[tuple[str, str]]:
    return [(screens.zone_choice(zone, tap.club.clock()), zone) for zone in suggest_zones(typed, MAX_OPTIONS)]
