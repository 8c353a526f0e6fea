"""Registering the slash commands with Discord, which gives them the ids that their mentions need."""

import json
import logging
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from club.club import Club
from cogs.core.commands import Translator
from cogs.delivery.errors import discords_reason
from cogs.i18n import COMMAND_NAME, Mentions, catalogues

log = logging.getLogger(__name__)

Payload = dict[str, Any]

# The type of the command that launches an Activity. discord.py has no name for it.
ENTRY_POINT = 4
_SET_BY_DISCORD = ("application_id", "version")
_COMMANDS = "/applications/{application_id}/commands"


class CommandsRefused(Exception):
    """The message is Discord's reason."""


async def register(
    tree: app_commands.CommandTree[discord.Client], club: Club
) -> Mentions:
    """Discord limits syncs, so there is one only when the commands or the application have changed."""
    client, translator = tree.client, Translator()
    await tree.set_translator(translator)
    commands = [
        await command.get_translated_payload(tree, translator)
        for command in tree.get_commands()
    ]
    names = {command["name"] for command in commands}
    digest = sha256(
        json.dumps([client.application_id, commands], sort_keys=True).encode()
    ).hexdigest()
    ids: dict[str, int] = {}
    try:
        registered = await _fetch_commands(client)
        ids = _ids_by_name(registered)
        # The names catch commands that were wiped behind our back.
        if ids.keys() != names or await club.memos.recall("commands") != digest:
            ids = _ids_by_name(
                await _overwrite_commands(
                    client, [*commands, *_entry_points(registered)]
                )
            )
            await club.memos.keep("commands", digest)
            log.info("Commands synced")
    except discord.DiscordServerError:
        raise
    except (discord.HTTPException, discord.RateLimited) as error:
        if not names <= ids.keys():
            raise CommandsRefused(discords_reason(error)) from error
        # Games in progress matter more than the newest commands.
        log.error(
            "Discord refused the new commands, so the old ones stay: %s",
            discords_reason(error),
        )
    return _mentions(tree, ids)


async def _fetch_commands(client: discord.Client) -> list[Payload]:
    """The library's own call leaves out translations, which an entry point would then lose in a sync."""
    route = Route("GET", _COMMANDS, application_id=client.application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def _overwrite_commands(
    client: discord.Client, commands: list[Payload]
) -> list[Payload]:
    route = Route("PUT", _COMMANDS, application_id=client.application_id)
    return list(await client.http.request(route, json=commands))


def _ids_by_name(registered: list[Payload]) -> dict[str, int]:
    ours = [command for command in registered if command.get("type") != ENTRY_POINT]
    return {command["name"]: int(command["id"]) for command in ours}


def _entry_points(registered: list[Payload]) -> list[Payload]:
    """Discord adds one when Activities are switched on, and refuses a sync that leaves it out."""
    return [
        {
            field: value
            for field, value in command.items()
            if field not in _SET_BY_DISCORD
        }
        for command in registered
        if command.get("type") == ENTRY_POINT
    ]


def _mentions(
    tree: app_commands.CommandTree[discord.Client], ids: dict[str, int]
) -> Mentions:
    """Return a command's mention for each language in which it keeps its English name.

    Discord never translates a mention. In any other language the command is written out, as the reader's
    picker shows it.
    """
    mentions = {}
    for command in tree.walk_commands():
        if not isinstance(command, app_commands.Command):
            continue
        english = command.qualified_name
        root, *names = english.split()
        for language, catalogue in catalogues().items():
            if all(catalogue.pgettext(COMMAND_NAME, name) == name for name in names):
                mentions[language, f"/{english}"] = f"</{english}:{ids[root]}>"
    return mentions
