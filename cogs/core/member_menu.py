"""The bot's entries in the Apps menu that Discord shows for a member."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from cogs.core.router import handle_interaction
from cogs.core.services import Services
from cogs.core.tap import Tap

MemberHandler = Callable[[Tap, discord.User], Awaitable[object]]
"""A function that takes a tap, and the member whose menu it was made in."""


class MemberMenu:
    def __init__(
        self, services: Services, tree: app_commands.CommandTree[discord.Client]
    ) -> None:
        self._services = services
        self._tree = tree

    def add(
        self, name: str, handler: MemberHandler, *, for_managers: bool = False
    ) -> None:
        """Add an entry. In every language, its name can have 32 characters.

        `for_managers` only hides it from others, which a server can undo. So the
        handler must still read `tap.managed_guild_id`.
        """

        async def callback(
            interaction: discord.Interaction, member: discord.User
        ) -> None:
            await handle_interaction(
                interaction, self._services, lambda tap: handler(tap, member)
            )

        entry = app_commands.ContextMenu(
            name=name,
            callback=callback,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        )
        entry.guild_only = True
        if for_managers:
            entry.default_permissions = discord.Permissions(manage_guild=True)
        self._tree.add_command(entry)
