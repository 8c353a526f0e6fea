"""`/skullking help`, and the list of all commands that is one tap further."""

from functools import partial

from discord import app_commands

from club.panel.activity import find_activity
from cogs.core import permissions
from cogs.core.tap import Tap
from cogs.panel import routes
from cogs.panel.screens import help as screens


async def help_command(tap: Tap) -> None:
    guild_id = tap.interaction.guild_id
    activity = None
    if guild_id is not None:
        can_see = partial(permissions.can_see, tap.interaction)
        activity = await find_activity(tap.club, guild_id, can_see)

    buttons = tap.services.slots.ways_in_buttons(in_server=guild_id is not None)
    await tap.answer.send_private(screens.help_screen(buttons, activity))


@routes.all_commands.handler
async def list_commands(tap: Tap) -> None:
    descriptions = {}
    for command in tap.services.player_commands.walk_commands():
        if isinstance(command, app_commands.Command):
            descriptions[command.qualified_name] = command.description
    await tap.answer.send_private(screens.all_commands(descriptions))
