"""From a typed time and a picked day to one moment, asking where it must."""

from datetime import date

from club.clocks.typed_starts import Unclear, read_start
from club.refusals import Reason, Refused
from cogs.core.tap import Tap
from cogs.lobby.screens import starts as screens
from cogs.lobby.screens.starts import StartTaps
from cogs.ui.parts import Screen
from cogs.ui.reasons import explain
from cogs.ui.text import lines
from cogs.ui.times import dialect_for


def start_or_question(
    tap: Tap, taps: StartTaps, typed: str, day: date | None, note: str = ""
) -> float | Screen:
    zone, now = tap.preferences.zone, tap.club.clock()
    if not typed:
        return start_picker(tap, taps, day, note)
    try:
        return read_start(typed, zone, now, dialect_for(tap.locale), day)
    except Unclear as unclear:
        question = lines(note, explain(unclear))
        return screens.which_start(
            taps, question, unclear.moments, zone or "UTC", now, tap.locale
        )
    except Refused as refusal:
        why = "" if refusal.reason is Reason.ZONE_NEEDED else f"⚠️ {explain(refusal)}"
        return start_picker(tap, taps, day, lines(note, why))


def start_picker(tap: Tap, taps: StartTaps, day: date | None, note: str = "") -> Screen:
    if zone := tap.preferences.zone:
        return screens.pick_a_start(taps, note, zone, tap.club.clock(), day, tap.locale)
    return screens.zone_first(taps, lines(note, explain(Refused(Reason.ZONE_NEEDED))))


async def zone_for_labels(tap: Tap) -> str:
    """Only to say which day is today. A time of day waits for the caller's own zone."""
    return tap.preferences.zone or (
        (await tap.settings()).zone if tap.interaction.guild_id else "UTC"
    )
