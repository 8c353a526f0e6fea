"""A tap is one interaction: who it is from, where it was made, and what was entered."""

import discord

from club.people.players import Person, Preferences
from club.refusals import Reason, Refused
from club.servers.settings import GuildSettings
from cogs.core.answer import Answer
from cogs.core.callers import caller_of, person_of
from cogs.core.entered import Entered
from cogs.core.services import Services
from cogs.core.source import TapSource
from cogs.core.tables import TablesForCaller


class Tap:
    """One use of a button, a menu, a form or a command, as its handler gets it.

    The handler reaches tables through `tables`, and replies through `answer`.
    """

    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction = interaction
        self.services = services
        self.club = services.club
        """The bot's logic and storage."""

        self.caller = caller_of(interaction)
        """Who tapped: their id, their name, and whether they manage the server."""
        self.preferences = Preferences()
        """The caller's preferences. The router loads them before the handler runs."""
        self.locale = interaction.locale.value
        self.channel_id = interaction.channel_id or 0
        self.source = TapSource(interaction, services.hands)
        """What the tap came from: a command, a form, or which kind of message."""
        self.entered = Entered(interaction)
        """What came with the tap: a button's id, a menu's choices, a form's fields."""

        self.tables = TablesForCaller(interaction, services, self.caller)
        self.answer = Answer(interaction, services, self.source)

    @property
    def guild_id(self) -> int:
        """The server's id. Reading it raises `Refused` for a tap from a DM."""
        if self.interaction.guild_id is None:
            raise Refused(Reason.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def managed_guild_id(self) -> int:
        """The server's id. Reading it raises `Refused` unless the caller manages it.

        A manager is a member with the Manage Server permission. A server can let anyone
        use the managers' commands, so Discord's own check is not enough, and each of
        their handlers has to read this.
        """
        if not self.caller.manager:
            raise Refused(Reason.MANAGERS_ONLY)
        return self.guild_id

    async def person(self) -> Person:
        """Return the caller's stored record, and create it if they are new."""
        return await person_of(self.interaction, self.club)

    async def settings(self) -> GuildSettings:
        """Return the server's settings, or raise `Refused` for a tap from a DM."""
        return await self.services.load_usable_settings(self.guild_id)
