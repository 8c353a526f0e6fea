"""Turning a typed time and a picked day into a start time, or into a question.

This serves for both tables and events. `StartRoutes` has the id of the one that is to
start, and the routes for its buttons. A `note` is a text that goes at the top of
whichever screen is returned.
"""

from datetime import date

from club.clocks.typed_starts import UnclearStart, read_start
from club.refusals import Reason, Refused
from cogs.core.tap import Tap
from cogs.lobby.screens import starts as screens
from cogs.lobby.screens.starts import StartRoutes
from cogs.ui.parts import Screen
from cogs.ui.times import dialect_for
from presentation.reasons import explain
from presentation.text import join_lines


def start_or_question(
    tap: Tap, start_routes: StartRoutes, typed: str, day: date | None, note: str = ""
) -> float | Screen:
    """Return the moment that the caller means, or else a screen that asks them.

    They are asked if the text is empty, cannot be used, or could mean several moments.
    """
    zone = tap.preferences.zone
    now = tap.club.clock()
    if not typed:
        return start_picker(tap, start_routes, day, note)

    try:
        return read_start(typed, zone, now, dialect_for(tap.locale), day)
    except UnclearStart as unclear:
        question = join_lines(note, explain(unclear))
        return screens.which_start(
            start_routes, question, unclear.moments, zone or "UTC", now, tap.locale
        )
    except Refused as refusal:
        # If the time zone is what is missing, `start_picker` says so itself.
        is_zone_missing = refusal.reason is Reason.ZONE_NEEDED
        warning = "" if is_zone_missing else f"⚠️ {explain(refusal)}"
        return start_picker(tap, start_routes, day, join_lines(note, warning))


def start_picker(
    tap: Tap, start_routes: StartRoutes, day: date | None, note: str = ""
) -> Screen:
    """Return the menus for picking a start, or first a request for a time zone."""
    zone = tap.preferences.zone
    if not zone:
        why_needed = explain(Refused(Reason.ZONE_NEEDED))
        return screens.zone_first(start_routes, join_lines(note, why_needed))
    return screens.pick_a_start(
        start_routes, note, zone, tap.club.clock(), day, tap.locale
    )


async def zone_for_labels(tap: Tap) -> str:
    """Return the caller's time zone, or else the server's, or else UTC.

    Use this only to tell which day is today, for the labels in a menu of days. A typed
    time of day is never read without the caller's own zone.
    """
    if tap.preferences.zone:
        return tap.preferences.zone
    if tap.interaction.guild_id:
        settings = await tap.settings()
        return settings.zone
    return "UTC"
