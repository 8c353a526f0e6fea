"""Handlers for a player's own settings. All of them end in `_save_and_show`.

A player can be asked for their time zone in the middle of something else. `way_back`
then has the id of the table that they came from, and perhaps the name of a route to go
on with there. Otherwise it is empty.
"""

from collections.abc import Sequence
from typing import Any

from club.clocks.typed_times import read_quiet_hours
from club.people.players import Notify, Preferences
from club.preferences import set_preferences
from club.refusals import Refused
from cogs.core.commands import FreeText
from cogs.core.hands import show_hand
from cogs.core.routes import MalformedId, parse
from cogs.core.tap import Tap
from cogs.settings import routes
from cogs.settings.finding_zones import ask_which_zone, find_zone
from cogs.settings.screens import settings as screens
from cogs.ui.focus import Focus
from cogs.ui.times import dialect_for
from presentation.i18n import using_language
from presentation.reasons import explain
from presentation.text import join_lines


async def settings_command(
    tap: Tap,
    zone: FreeText | None = None,
    quiet: FreeText | None = None,
    notify: Notify | None = None,
    dm_hand: bool | None = None,
    cards_as_words: bool | None = None,
) -> None:
    options = {"notify": notify, "dm_hand": dm_hand, "cards_as_words": cards_as_words}
    changes = {name: value for name, value in options.items() if value is not None}
    await _save_and_show(tap, typed_zone=zone, typed_quiet=quiet, changes=changes)


@routes.settings.handler
async def show_settings(tap: Tap) -> None:
    await _save_and_show(tap)


@routes.zone.handler
async def edit_zone_and_quiet_hours(tap: Tap, *way_back: str) -> None:
    """Open the form for the zone and quiet hours, or save it when it comes back."""
    if not tap.source.is_form:
        await tap.answer.open_form(screens.zone_form(tap.preferences, *way_back))
        return

    fields = tap.entered.fields
    await _save_and_show(
        tap,
        typed_zone=fields.get("zone"),
        typed_quiet=fields.get("quiet"),
        way_back=way_back,
    )


@routes.zones.handler
async def pick_zone(tap: Tap, *way_back: str) -> None:
    await _save_and_show(tap, typed_zone=tap.entered.choice, way_back=way_back)


@routes.notify.handler
async def set_notify(tap: Tap) -> None:
    notify = parse(Notify, tap.entered.choice)
    await _save_and_show(tap, changes={"notify": notify})


@routes.losing.handler
async def set_answer_about_losing(tap: Tap) -> None:
    # `parse` turns the `KeyError` for an unknown choice into `MalformedId`.
    answer = parse(screens.ANSWERS_ABOUT_LOSING.__getitem__, tap.entered.choice)
    await _save_and_show(tap, changes={"loses_the_rest": answer})


@routes.prefer.handler
async def set_switch(tap: Tap, name: str, on: int) -> None:
    if name not in screens.SWITCH_LABELS:
        raise MalformedId
    await _save_and_show(tap, changes={name: bool(on)})


async def _save_and_show(
    tap: Tap,
    *,
    typed_zone: str | None = None,
    typed_quiet: str | None = None,
    changes: dict[str, Any] | None = None,
    way_back: Sequence[str] = (),
) -> None:
    """Save every setting that can be parsed, and say what is wrong with the others.

    `changes` has the new values that need no parsing, by the preference's name.
    `way_back` says what to show afterwards: see `_show_saved`.
    """
    to_save = dict(changes or {})

    zone = await find_zone(tap, typed_zone) if typed_zone else None
    if zone:
        to_save["zone"] = zone

    warning = ""
    if typed_quiet:
        try:
            to_save["quiet"] = read_quiet_hours(typed_quiet, dialect_for(tap.locale))
        except Refused as refusal:
            warning = f"⚠️ {explain(refusal)}"

    preferences = tap.preferences
    if to_save:
        # Any save clears `dms_closed`: it is how a player has us try their DMs again.
        preferences = await set_preferences(
            tap.club, tap.caller.user_id, dms_closed=False, **to_save
        )

    if typed_zone and not zone:
        question = await ask_which_zone(
            tap,
            typed_zone,
            save_id=routes.zones(*way_back),
            retry_id=routes.zone(*way_back),
            note=warning,
        )
        await tap.answer.edit_or_send(question)
        return

    # `cards_as_words` may just have changed, and the router applied the old value.
    with using_language(tap.locale, preferences.cards_as_words):
        await _show_saved(tap, preferences, warning, way_back)


async def _show_saved(
    tap: Tap, preferences: Preferences, warning: str, way_back: Sequence[str]
) -> None:
    """Show what was saved, in the place that the player came from.

    With a table's id in `way_back`, that is their hand. With a table's id and the name
    of a route, it is a button to go on with that route. Otherwise it is the settings.
    """
    now = tap.club.clock()
    summary = join_lines(warning, screens.zone_and_quiet_hours(preferences, now))
    match way_back:
        case [table_id]:
            table = await tap.tables.load(table_id)
            await show_hand(tap, tap.tables.view(table), Focus(note=summary))
        case [table_id, next_route]:
            screen = screens.saved_with_continue_button(
                summary, f"{next_route}:{table_id}"
            )
            await tap.answer.edit_or_send(screen)
        case _:
            await tap.answer.edit_or_send(screens.settings(preferences, now, warning))
