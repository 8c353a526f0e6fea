"""Handlers for a server's settings, and for the list of its open tables.

Reading `tap.managed_guild_id` refuses a caller who lacks the Manage Server permission.
"""

from functools import partial

import discord

from club.servers.settings import (
    GuildSettings,
    change_default_pace,
    configure,
    edit_default_rules,
)
from club.tables.change import Change
from club.tables.pace import Pace
from cogs.admin import routes
from cogs.admin.screens import tables as screens
from cogs.admin.screens.settings import settings_page
from cogs.core.held_rules import HeldRules
from cogs.core.hosting import public_language
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.ui.controls import button
from cogs.ui.parts import Part
from cogs.ui.settings_parts import cannot_write_in, warning
from presentation.i18n import _, catalogues


@routes.server_settings.handler
@routes.defaults.handler
async def open_settings(tap: Tap) -> None:
    await show_settings(tap)


async def show_settings(tap: Tap, note: str = "") -> None:
    """Answer with the settings page, topped by the note."""
    guild_id = tap.managed_guild_id
    feature_parts: list[Part] = []
    for load_parts in tap.services.slots.server_settings:
        feature_parts += await load_parts(guild_id)
    settings = await tap.settings()
    await tap.answer.edit_or_send(settings_page(settings, feature_parts, note))


async def _save_settings(tap: Tap, **changes: object) -> None:
    """Save changes to the server's settings, and answer with the settings page."""
    await configure(tap.club, tap.managed_guild_id, **changes)
    await show_settings(tap)


# The language and the channels


@routes.language.handler
async def set_language(tap: Tap) -> None:
    """Save the language of public messages, and apply it to the open tables."""
    choice = tap.entered.choice
    # The menu's only other choice is "The server's language", which is saved as None.
    await _save_settings(tap, language=choice if choice in catalogues() else None)

    for table in await tap.club.tables.in_server(tap.guild_id):
        host = table.people[table.host]
        # The host's language is the fallback, for a server that has none.
        language = await public_language(tap, host.player.preferences.language)
        await tap.club.tables.change(table.id, partial(_set_table_language, language))


def _set_table_language(language: str, change: Change) -> None:
    change.table.place.language = language


@routes.channels.handler
async def allow_channels(tap: Tap) -> None:
    """Save the allowed channels, unless the bot cannot write in one that was added."""
    guild_id = tap.managed_guild_id
    # `parse(int, …)` would refuse a number as long as one of Discord's ids.
    chosen_ids = [parse(discord.Object, value).id for value in tap.entered.choices]
    settings = await tap.settings()

    added_ids = [
        channel_id for channel_id in chosen_ids if channel_id not in settings.channels
    ]
    unusable_ids = [
        channel_id
        for channel_id in added_ids
        if not tap.services.api.can_hold_tables(guild_id, channel_id)
    ]
    if unusable_ids:
        await show_settings(tap, warning(cannot_write_in(*unusable_ids)))
        return
    await _save_settings(tap, channels=chosen_ids)


# The default rules


@routes.default_pace.handler
async def set_default_pace(tap: Tap) -> None:
    pace = parse(Pace, tap.entered.choice)
    clock_is_back = await change_default_pace(tap.club, tap.managed_guild_id, pace)
    note = ""
    if clock_is_back:
        note = _("An async game needs a clock, so **No clock** is now off.")
    await show_settings(tap, note)


@routes.short_hands.handler
async def set_short_hands(tap: Tap, on: int) -> None:
    await _save_settings(tap, short_hands=bool(on))


@routes.no_defaults.handler
async def drop_default_rules(tap: Tap) -> None:
    await _save_settings(tap, rules=None)


async def load_default_rules(tap: Tap, _key: str) -> HeldRules:
    """Return the server's default rules, for the rules screen in `cogs.house`.

    No key is needed to say whose rules are meant: it is always the caller's server.
    """
    guild_id = tap.managed_guild_id
    settings = await GuildSettings.load(tap.club, guild_id)

    if settings.rules:
        effect = _("Every new lobby opens with these.")
    else:
        effect = _("Change any, and they become the default.")
    preset_tip = _(
        "To make a preset and leave the defaults alone, use **House rules** in a lobby."
    )
    return HeldRules(
        title=_("Server settings"),
        rules=settings.default_rules,
        apply_edit=partial(edit_default_rules, tap.club, guild_id),
        aside=f"{effect} {preset_tip}",
        buttons=[button(_("Back"), routes.server_settings())],
    )


# The open tables


async def tables_command(tap: Tap) -> None:
    # If `list_tables` handled the command itself, `page` would become an option of it.
    await list_tables(tap)


@routes.tables.handler
async def list_tables(tap: Tap, page: int = 0) -> None:
    page_size = screens.TABLES_PER_PAGE
    all_ids = await tap.club.tables.ids_in_server(tap.managed_guild_id)
    ids_from_here = all_ids[page * page_size :]
    has_more = len(ids_from_here) > page_size

    tables = await tap.club.tables.get_many(ids_from_here[:page_size])
    views = [tap.tables.view(table) for table in tables]
    await tap.answer.edit_or_send(screens.tables(views, page, has_more))
