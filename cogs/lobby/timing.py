"""The host's time limits, and the table's start: typed in a form, or picked from menus."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from club.clocks.typed_times import read_length
from club.refusals import Refused
from club.tables import lobby
from club.tables.change import Change
from club.tables.pace import BOUNDS
from club.tables.status import Status
from club.tables.table import Table
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.lobby import routes
from cogs.lobby.screens import timing as screens
from cogs.lobby.screens.starts import StartTaps
from cogs.lobby.starts import start_or_question, start_picker, zone_for_labels
from cogs.ui.parts import Screen
from cogs.ui.reasons import explain
from cogs.ui.text import lines
from cogs.ui.times import dialect_for


@routes.time.handler
async def set_up_time(tap: Tap, table: Table) -> None:
    """Keeps every part that can be read, and says what is wrong with the rest."""
    table.require_host(tap.caller)
    if not tap.source.is_form:
        zone = await zone_for_labels(tap)
        await tap.answer.open_form(
            screens.time_form(tap.tables.view(table), zone, tap.club.clock())
        )
        return
    entered = tap.entered.fields
    limits, problems = _entered_limits(tap, entered)

    def apply(change: Change) -> None:
        lobby.set_limits(
            change, tap.caller, replace(change.table.terms.limits, **limits)
        )
        if "by_zone" in entered:
            lobby.hosted(change, tap.caller).lobby.seat_by_zone = bool(
                entered["by_zone"]
            )

    view = await tap.tables.change(table, apply)
    typed = (entered.get("start") or "").strip()
    day = parse(date.fromisoformat, entered["day"][0]) if entered.get("day") else None
    if typed or day:
        await tap.answer.send_private(
            await _try_start(tap, table, typed, day, problems)
        )
    elif view.status is not Status.LOBBY and limits:
        saved = _(
            "The new limits apply from each player's next turn. The reserve can only grow."
        )
        await tap.answer.send_private(lines(problems, saved))
    elif problems:
        await tap.answer.send_private(problems)
    else:
        await tap.answer.acknowledge()


@routes.when.handler
async def pick_a_start(tap: Tap, table: Table, day: str = "") -> None:
    table.require(Status.LOBBY)
    table.require_host(tap.caller)
    picked_day = parse(date.fromisoformat, day) if day else None
    await tap.answer.edit_or_send(start_picker(tap, _taps(table), picked_day))


@routes.start_at.handler
async def set_start(tap: Tap, table: Table, moment: int, _menu: int = 0) -> None:
    start_at = None if moment == screens.NO_START else moment
    view = await tap.tables.act(table, lobby.set_start, start_at)
    await tap.answer.edit_or_send(screens.start_is_set(view))


def _entered_limits(tap: Tap, entered: Mapping[str, Any]) -> tuple[dict[str, int], str]:
    limits, problems = {}, []
    for name, (unit, allowed, reason) in BOUNDS.items():
        if name not in entered:
            continue
        length = read_length(entered[name] or "", unit, dialect_for(tap.locale))
        if length in allowed:
            limits[name] = int(length or 0)
        else:
            problems.append(f"⚠️ {explain(Refused(reason, entered[name] or '…'))}")
    return limits, lines(*problems)


async def _try_start(
    tap: Tap, table: Table, typed: str, day: date | None, note: str
) -> Screen:
    clears = dialect_for(tap.locale).spelled(typed) in ("none", "-")
    start_at = (
        None if clears else start_or_question(tap, _taps(table), typed, day, note)
    )
    if isinstance(start_at, Screen):
        return start_at
    view = await tap.tables.act(table, lobby.set_start, start_at)
    return screens.start_is_set(view, note)


def _taps(table: Table) -> StartTaps:
    return StartTaps(table.id, routes.when, routes.start_at)
