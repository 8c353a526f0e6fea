"""Registering the slash commands with Discord, which gives them the ids that their mentions need."""

import json
import logging
from hashlib import sha256

import discord
from discord import app_commands

from club.tables.service import Club
from cogs.core.commands import Translator
from cogs.delivery.errors import discords_reason
from cogs.i18n import COMMAND_NAME, Mentions, catalogues

log = logging.getLogger(__name__)


class CommandsRefused(Exception):
    """The message is Discord's reason."""


async def register(tree: app_commands.CommandTree[discord.Client], club: Club) -> Mentions:
    """Discord limits syncs, so there is one only when the commands or the application have changed."""
    client, translator = tree.client, Translator()
    await tree.set_translator(translator)
    commands = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    digest = sha256(json.dumps([client.application_id, commands], sort_keys=True).encode()).hexdigest()
    ids: dict[str, int] = {}
    try:
        registered = await client.http.get_global_commands(client.application_id or 0)
        ids = {each["name"]: int(each["id"]) for each in registered}
        # The names catch commands that were wiped behind our back.
        if ids.keys() != {each["name"] for each in commands} or await club.recall("commands") != digest:
            ids = {each.name: each.id for each in await tree.sync()}
            await club.keep("commands", digest)
            log.info("Commands synced")
    except discord.DiscordServerError:
        raise
    except (discord.HTTPException, discord.RateLimited) as error:
        if any(each["name"] not in ids for each in commands):
            raise CommandsRefused(discords_reason(error)) from error
        # Games in progress matter more than the newest commands.
        log.error("Discord refused the new commands, so the old ones stay: %s", discords_reason(error))
    return _mentions(tree, ids)


def _mentions(tree: app_commands.CommandTree[discord.Client], ids: dict[str, int]) -> Mentions:
    """A mention has the English name in every language, and Discord translates it."""
    mentions = {}
    for each in tree.walk_commands():
        root, *names = each.qualified_name.split()
        for language, catalogue in catalogues().items() if isinstance(each, app_commands.Command) else ():
            typed = " ".join(catalogue.pgettext(COMMAND_NAME, name) for name in names)
            mentions[language, f"/{root} {typed}"] = f"</{each.qualified_name}:{ids[root]}>"
    return mentions
