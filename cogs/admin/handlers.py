"""What managers can do."""

from dataclasses import replace
from functools import partial

from discord import Object

from club.refusals import Reason, Refused
from club.servers.settings import GuildSettings, configure
from club.tables.change import Change
from club.tables.pace import Pace
from cogs.admin import routes
from cogs.admin.screens import managing as screens
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.hosting import public_language
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.i18n import _, catalogues
from cogs.lobby import entered_rules
from cogs.ui.controls import button


@routes.server_settings.handler
async def show_settings(tap: Tap) -> None:
    guild_id = tap.managed_guild_id
    added = [
        await addition(guild_id) for addition in tap.services.slots.server_settings
    ]
    await tap.answer.edit_or_send(screens.settings(await tap.settings(), added))


async def save_settings(tap: Tap, **changes: object) -> None:
    await configure(tap.club, tap.managed_guild_id, **changes)
    await show_settings(tap)


@routes.language.handler
async def set_language(tap: Tap) -> None:
    await save_settings(
        tap, language=tap.entered.choice if tap.entered.choice in catalogues() else None
    )
    for table in await tap.club.tables.in_server(tap.guild_id):
        language = await public_language(
            tap, table.people[table.host].player.preferences.language
        )
        await tap.club.tables.change(table.id, partial(_speak, language))


def _speak(language: str, change: Change) -> None:
    change.table.place.language = language


@routes.channels.handler
async def allow_channels(tap: Tap) -> None:
    guild_id = tap.managed_guild_id
    chosen = [parse(Object, value).id for value in tap.entered.choices]
    allowed = (await tap.settings()).channels
    added = [channel_id for channel_id in chosen if channel_id not in allowed]
    shut = [
        channel_id
        for channel_id in added
        if not tap.services.post.takes_tables(guild_id, channel_id)
    ]
    if not shut:
        await save_settings(tap, channels=chosen)
        return
    # The menu goes on showing a refused choice until its message is edited.
    await show_settings(tap)
    await tap.answer.send_private(screens.cannot_write(shut))


@routes.defaults.handler
async def defaults(tap: Tap) -> None:
    settings = await GuildSettings.of(tap.club, tap.managed_guild_id)
    if tap.source.is_form:
        rules = entered_rules(tap.entered.fields, settings.default_rules)
        pace = parse(Pace, tap.entered.fields.get("pace", ""))
        rules = replace(rules, no_clock=rules.no_clock and pace is Pace.LIVE)
        # Someone who came only for the pace has not asked to overrule every host's last rules.
        are_set = settings.rules or rules != settings.default_rules
        await save_settings(tap, rules=rules.to_json() if are_set else None, pace=pace)
    else:
        await tap.answer.open_form(screens.defaults_form(settings))


async def held_rules(tap: Tap, _key: str) -> HeldRules:
    club, guild_id = tap.club, tap.managed_guild_id

    async def edit(edited: Edit) -> None:
        async with club.locks[f"default rules of {guild_id}"]:
            current = await GuildSettings.of(club, guild_id)
            rules = edited(current.default_rules)
            if rules.no_clock and current.pace is not Pace.LIVE:
                raise Refused(Reason.NEEDS_A_CLOCK)
            await configure(club, guild_id, rules=rules.to_json())

    settings = await GuildSettings.of(club, guild_id)
    aside = (
        _("Every new lobby opens with these.")
        if settings.rules
        else _("Change any, and they become the default.")
    )
    for_a_preset = _(
        "To make a preset and leave the defaults alone, use **House rules** in a lobby."
    )
    return HeldRules(
        _("Server settings"),
        settings.default_rules,
        edit,
        f"{aside} {for_a_preset}",
        [button(_("Back"), routes.server_settings())],
    )


@routes.no_defaults.handler
async def drop_default_rules(tap: Tap) -> None:
    await save_settings(tap, rules=None)


@routes.tables.handler
async def list_tables(tap: Tap, page: int = 0) -> None:
    first, size = page * screens.TABLES_A_PAGE, screens.TABLES_A_PAGE
    ids = (await tap.club.tables.ids_in(tap.managed_guild_id))[first:]
    views = [
        tap.tables.view(table) for table in await tap.club.tables.get_many(ids[:size])
    ]
    await tap.answer.edit_or_send(screens.tables(views, page, len(ids) > size))
