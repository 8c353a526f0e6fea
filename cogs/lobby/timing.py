"""The handlers for a table's time limits and its start time.

The host types both in the Time form, which Setup opens. Both can also be picked from
menus. Once a start is set or cleared, the answer is Setup again.
"""

from collections.abc import Mapping
from datetime import date
from typing import Any

from club.clocks.typed_times import read_length
from club.refusals import Refused
from club.tables import lobby
from club.tables.change import Change
from club.tables.pace import BOUNDS, AsyncClock
from club.tables.status import Status
from club.tables.table import Table
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.lobby import routes
from cogs.lobby.screens import timing as screens
from cogs.lobby.screens.setup import Topic
from cogs.lobby.screens.starts import StartRoutes
from cogs.lobby.setting_up import change_and_show_setup, show_setup
from cogs.lobby.starts import start_or_question, start_picker, zone_for_labels
from cogs.ui.parts import Screen
from cogs.ui.times import dialect_for
from presentation.i18n import _
from presentation.reasons import explain
from presentation.text import join_lines

_WORDS_FOR_NO_START = ("none", "-")


@routes.named_clock.handler
async def set_named_clock(tap: Tap, table: Table) -> None:
    clock = parse(AsyncClock, tap.entered.choice)
    action = tap.tables.action(lobby.set_clock, clock)
    await change_and_show_setup(tap, table, action, Topic.TIME)


@routes.time.handler
async def open_or_save_time_form(tap: Tap, table: Table) -> None:
    is_from_old_lobby_message = (
        table.status is Status.LOBBY and not tap.source.is_ephemeral
    )
    if is_from_old_lobby_message and not tap.source.is_form:
        await show_setup(tap, table)
        return

    table.require_host(tap.caller)
    if tap.source.is_form:
        await _save_time_form(tap, table)
        return
    zone = await zone_for_labels(tap)
    form = screens.time_form(tap.tables.view(table), zone, tap.club.clock())
    await tap.answer.open_form(form)


async def _save_time_form(tap: Tap, table: Table) -> None:
    """Save the parts of the form that can be read, and warn about the rest.

    The form can also be used during a game, to change the time limits.
    """
    fields = tap.entered.fields
    new_limits, warnings = _read_limits(tap, fields)

    def apply_form(change: Change) -> None:
        limits = change.table.terms.limits.with_typed(new_limits)
        lobby.set_limits(change, tap.caller, limits)
        if "by_zone" in fields:  # Only an async lobby's form has this checkbox.
            lobby.set_seat_by_zone(change, tap.caller, bool(fields["by_zone"]))

    view = await tap.tables.change(table, apply_form)

    typed_start = (fields.get("start") or "").strip()
    picked_days = fields.get("day")
    day = parse(date.fromisoformat, picked_days[0]) if picked_days else None
    if typed_start or day:
        await _set_start_or_ask(tap, table, typed_start, day, note=warnings)
    elif view.status is Status.LOBBY:
        await show_setup(tap, table, warnings, Topic.TIME)
    elif new_limits:
        when_they_apply = _(
            "The new limits apply from each player's next turn. "
            "The reserve can only grow."
        )
        await tap.answer.send_private(join_lines(warnings, when_they_apply))
    elif warnings:
        await tap.answer.send_private(warnings)
    else:
        await tap.answer.acknowledge()


def _read_limits(tap: Tap, fields: Mapping[str, Any]) -> tuple[dict[str, int], str]:
    """Return the form's valid time limits by name, and warnings about the others."""
    limits = {}
    warnings = []
    for name, (unit_seconds, allowed, reason) in BOUNDS.items():
        if name not in fields:
            continue
        typed = fields[name] or ""
        length = read_length(typed, unit_seconds, dialect_for(tap.locale))
        if length is not None and length in allowed:
            limits[name] = int(length)
        else:
            # The warning quotes what was typed, or "…" for an empty field.
            refusal = Refused(reason, typed or "…")
            warnings.append(f"⚠️ {explain(refusal)}")
    return limits, join_lines(*warnings)


async def _set_start_or_ask(
    tap: Tap, table: Table, typed: str, day: date | None, note: str
) -> None:
    """Set or clear the start time, and show it in Setup.

    If the time is unclear, change nothing, and ask for it. Either answer shows `note`.
    """
    # This turns the caller's own word for "none" into the English one.
    in_standard_words = dialect_for(tap.locale).standardise(typed)
    if in_standard_words in _WORDS_FOR_NO_START:
        start_at = None
    else:
        moment_or_screen = start_or_question(
            tap, _start_routes(table), typed, day, note
        )
        if isinstance(moment_or_screen, Screen):
            await tap.answer.edit_or_send(moment_or_screen)
            return
        start_at = moment_or_screen

    await tap.tables.act(table, lobby.set_start, start_at)
    await show_setup(tap, table, note, Topic.TIME)


@routes.when.handler
async def show_start_picker(tap: Tap, table: Table, iso_day: str = "") -> None:
    table.require(Status.LOBBY)
    table.require_host(tap.caller)
    day = parse(date.fromisoformat, iso_day) if iso_day else None
    await tap.answer.edit_or_send(start_picker(tap, _start_routes(table), day))


@routes.start_at.handler
async def set_start(tap: Tap, table: Table, moment: int, _menu_number: int = 0) -> None:
    """Set or clear the start. `_menu_number` only keeps two menus' ids distinct."""
    start_at = None if moment == screens.NO_START else moment
    action = tap.tables.action(lobby.set_start, start_at)
    await change_and_show_setup(tap, table, action, Topic.TIME)


def _start_routes(table: Table) -> StartRoutes:
    return StartRoutes(table.id, routes.when, routes.start_at, back=routes.setup)
