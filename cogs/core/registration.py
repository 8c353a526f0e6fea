"""Registering the slash commands with Discord, in every language.

Discord gives each command an id, which is needed to mention the command in a text.
"""

import json
import logging
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation, TranslationContextTypes
from discord.http import Route

from club.club import Club
from cogs.delivery.errors import discords_reason
from presentation.i18n import COMMAND_NAME, ENGLISH, Mentions, catalogues, language_for

log = logging.getLogger(__name__)

CommandJson = dict[str, Any]
"""One top-level command, as Discord's API takes and returns it."""

_COMMANDS_PATH = "/applications/{application_id}/commands"
# A hash of the commands as they were last registered is stored under this key.
_DIGEST_MEMO = "commands"

# An "entry point" is the command that launches an Activity. discord.py has no name for
# its type.
_ENTRY_POINT_TYPE = 4
_FIELDS_SET_BY_DISCORD = ("application_id", "version")

_NAME_LOCATIONS = (
    TranslationContextLocation.group_name,
    TranslationContextLocation.command_name,
    TranslationContextLocation.parameter_name,
)


class CommandsRefused(Exception):
    """Discord refused to register the commands. The message is Discord's reason."""


async def register_commands(
    tree: app_commands.CommandTree[discord.Client], club: Club
) -> Mentions:
    """Make sure that Discord has the tree's commands, and return their mentions.

    Discord limits how often commands are uploaded ("synced"), so upload them only if
    they or the application have changed. If Discord refuses the upload, carry on with
    the commands that it already has, or raise `CommandsRefused` if any is missing.
    """
    client = tree.client
    commands = await _translate_commands(tree)
    names = {command["name"] for command in commands}
    digest = _digest(client.application_id, commands)

    ids: dict[str, int] = {}
    try:
        registered = await _fetch_commands(client)
        ids = _ids_by_name(registered)
        # Comparing the names catches commands that someone else has wiped.
        is_up_to_date = (
            ids.keys() == names and await club.memos.recall(_DIGEST_MEMO) == digest
        )
        if not is_up_to_date:
            to_register = commands + _entry_points_to_keep(registered)
            registered = await _overwrite_commands(client, to_register)
            ids = _ids_by_name(registered)
            await club.memos.keep(_DIGEST_MEMO, digest)
            log.info("Commands synced")
    except discord.DiscordServerError:
        raise  # Discord has failed, which is not a refusal.
    except (discord.HTTPException, discord.RateLimited) as error:
        # The bot can do without the entries of a member's Apps menu.
        slash_commands = tree.get_commands(type=discord.AppCommandType.chat_input)
        has_old_commands = all(command.name in ids for command in slash_commands)
        if not has_old_commands:
            raise CommandsRefused(discords_reason(error)) from error
        # The bot starts anyway: games in progress matter more than the newest commands.
        log.error(
            "Discord refused the new commands, so the old ones stay: %s",
            discords_reason(error),
        )
    return _build_mentions(tree, ids)


class Translator(app_commands.Translator):
    """The source of the commands' names and descriptions in each of our languages."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: TranslationContextTypes,
    ) -> str | None:
        """Return the translation of a name or description, or None to keep it as is."""
        language = language_for(locale)
        if language == ENGLISH or _is_name_of_top_group(context):
            return None
        catalogue = catalogues()[language]
        # The name of an entry in a member's Apps menu is an ordinary text.
        is_menu_entry = isinstance(context.data, app_commands.ContextMenu)
        if context.location in _NAME_LOCATIONS and not is_menu_entry:
            return catalogue.pgettext(COMMAND_NAME, string.message)
        return catalogue.gettext(string.message)


def _is_name_of_top_group(context: TranslationContextTypes) -> bool:
    """Return whether this is a name such as "skullking", which is never translated."""
    if context.location is not TranslationContextLocation.group_name:
        return False
    return not context.data.parent


async def _translate_commands(
    tree: app_commands.CommandTree[discord.Client],
) -> list[CommandJson]:
    """Return the tree's commands as Discord takes them, with all their translations."""
    translator = Translator()
    await tree.set_translator(translator)
    return [
        await command.get_translated_payload(tree, translator)
        for command in tree.get_commands()
    ]


def _digest(application_id: int | None, commands: list[CommandJson]) -> str:
    text = json.dumps([application_id, commands], sort_keys=True)
    return sha256(text.encode()).hexdigest()


async def _fetch_commands(client: discord.Client) -> list[CommandJson]:
    """Return the commands that Discord has, with their translations.

    discord.py's own call leaves the translations out. A sync uploads any entry point
    again as it was fetched, so with that call the entry point would lose them.
    """
    route = Route("GET", _COMMANDS_PATH, application_id=client.application_id)
    commands = await client.http.request(route, params={"with_localizations": "true"})
    return list(commands)


async def _overwrite_commands(
    client: discord.Client, commands: list[CommandJson]
) -> list[CommandJson]:
    """Replace all of the application's commands, and return them with their ids."""
    route = Route("PUT", _COMMANDS_PATH, application_id=client.application_id)
    registered = await client.http.request(route, json=commands)
    return list(registered)


def _ids_by_name(registered: list[CommandJson]) -> dict[str, int]:
    """Return the ids of our own commands, which leaves out any entry point."""
    return {
        command["name"]: int(command["id"])
        for command in registered
        if not _is_entry_point(command)
    }


def _entry_points_to_keep(registered: list[CommandJson]) -> list[CommandJson]:
    """Return the entry points that Discord has, in the form for sending them back.

    Discord adds one when Activities are switched on, and refuses a sync without it.
    """
    entry_points = []
    for command in registered:
        if _is_entry_point(command):
            entry_point = dict(command)
            for field in _FIELDS_SET_BY_DISCORD:
                entry_point.pop(field, None)
            entry_points.append(entry_point)
    return entry_points


def _is_entry_point(command: CommandJson) -> bool:
    return command.get("type") == _ENTRY_POINT_TYPE


def _build_mentions(
    tree: app_commands.CommandTree[discord.Client], ids: dict[str, int]
) -> Mentions:
    """Return each command's mention, for the languages that keep its English name.

    Discord never translates a mention. In any other language the command is written
    out, as the reader's list of commands shows it.
    """
    mentions = {}
    for command in tree.walk_commands():
        if not isinstance(command, app_commands.Command):
            continue
        full_name = command.qualified_name
        top_group, *subnames = full_name.split()
        for language, catalogue in catalogues().items():
            translations = [catalogue.pgettext(COMMAND_NAME, name) for name in subnames]
            if translations == subnames:
                mentions[language, f"/{full_name}"] = f"</{full_name}:{ids[top_group]}>"
    return mentions
