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
from cogs.core.tap import Tap
from cogs.core.verbs import parse
from cogs.i18n import _
from cogs.lobby import verbs
from cogs.lobby.screens import timing as screens
from cogs.lobby.screens.starts import StartTaps
from cogs.lobby.starts import start_or_question, start_picker, zone_for_labels
from cogs.ui.parts import Screen
from cogs.ui.reasons import explain
from cogs.ui.text import lines
from cogs.ui.times import dialect_for


@verbs.time.handler
async def set_up_time(tap: Tap, table: Table) -> None:
    """Keeps every part that can be read, and says what is wrong with the rest."""
    table.require_host(tap.caller)
    if not tap.is_form:
        await tap.ask(screens.time_form(tap.view(table), await zone_for_labels(tap), tap.club.clock()))
        return
    entered = tap.fields
    limits, problems = _entered_limits(tap, entered)

    def apply(change: Change) -> None:
        lobby.set_limits(change, tap.caller, replace(change.table.limits, **limits))
        if "by_zone" in entered:
            lobby.hosted(change, tap.caller).seat_by_zone = bool(entered["by_zone"])

    view, typed = await tap.change(table, apply), (entered.get("start") or "").strip()
    day = parse(date.fromisoformat, entered["day"][0]) if entered.get("day") else None
    if typed or day:
        await tap.reply(await _try_start(tap, table, typed, day, problems))
    elif view.status is not Status.LOBBY and limits:
        saved = _("The new limits apply from each player's next turn. The reserve can only grow.")
        await tap.say(lines(problems, saved))
    else:
        await (tap.say(problems) if problems else tap.acknowledge())


@verbs.when.handler
async def pick_a_start(tap: Tap, table: Table, day: str = "") -> None:
    table.require(Status.LOBBY)
    table.require_host(tap.caller)
    await tap.update(start_picker(tap, _taps(table), parse(date.fromisoformat, day) if day else None))


@verbs.start_at.handler
async def set_start(tap: Tap, table: Table, moment: int, _menu: int = 0) -> None:
    start_at = None if moment == screens.NO_START else moment
    await tap.update(screens.start_is_set(await tap.change(table, tap.by(lobby.set_start, start_at))))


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


async def _try_start(tap: Tap, table: Table, typed: str, day: date | None, note: str) -> Screen:
    clears = dialect_for(tap.locale).spelled(typed) in ("none", "-")
    start_at = None if clears else start_or_question(tap, _taps(table), typed, day, note)
    if isinstance(start_at, Screen):
        return start_at
    return screens.start_is_set(await tap.change(table, tap.by(lobby.set_start, start_at)), note)


def _taps(table: Table) -> StartTaps:
    return StartTaps(table.id, verbs.when, verbs.start_at)
