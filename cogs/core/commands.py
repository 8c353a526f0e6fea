"""Slash commands. Each feature adds its own to `/skullking` or `/skullking-admin`.

Like the handler of a button, that of a command gets the interaction wrapped in a `Tap`.
"""

from collections.abc import Awaitable, Callable, Mapping
from functools import wraps
from typing import Any, NamedTuple, Protocol, cast

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from club.club import Club
from cogs.core.member_menu import MemberMenu
from cogs.core.router import handle_interaction
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.ui.controls import MAX_LABEL_LENGTH, MAX_OPTIONS
from presentation.i18n import using_language

_MAX_TYPED_LENGTH = 100

FreeText = Range[str, 1, _MAX_TYPED_LENGTH]
"""The type of a command's option that takes free text."""

Suggest = Callable[[Tap, str], Awaitable[list[tuple[str, str]]]]
"""A function that returns (label, value) pairs for the text typed so far."""


class CommandOption(NamedTuple):
    """One option of a command."""

    description: str
    choices: Mapping[Any, str] | None = None
    """The label of each value, if the option is a choice from a fixed list."""
    suggest: Suggest | None = None
    """The source of suggestions, if the option has autocomplete."""


class Commands(app_commands.Group):
    """A group of slash commands whose handlers are given a `Tap`."""

    def __init__(self, services: Services, **group_arguments: Any) -> None:
        super().__init__(**group_arguments)
        self._services = services

    def add(
        self,
        name: str,
        description: str,
        handler: Callable[..., Awaitable[object]],
        **options: CommandOption,
    ) -> None:
        """Add a command to the group.

        The handler's parameters after the tap become the command's options, and
        `options` describes each of them under the same name.
        """

        # discord.py reads the options from the signature, which `wraps` passes on.
        @wraps(handler)
        async def callback(interaction: discord.Interaction, **values: object) -> None:
            await handle_interaction(
                interaction, self._services, lambda tap: handler(tap, **values)
            )

        self._describe_options(callback, options)
        add_to_group = self.command(name=name, description=description)
        add_to_group(cast(Any, callback))

    def add_group(self, name: str, description: str) -> "Commands":
        """Add a subgroup, and return it."""
        return Commands(self._services, name=name, description=description, parent=self)

    def _describe_options(
        self, callback: Any, options: Mapping[str, CommandOption]
    ) -> None:
        """Apply discord.py's decorators for options. Each alters `callback` itself."""
        descriptions = {name: option.description for name, option in options.items()}
        app_commands.describe(**descriptions)(callback)

        for name, option in options.items():
            if option.choices:
                choices = [
                    Choice(name=label, value=str(value))
                    for value, label in option.choices.items()
                ]
                app_commands.choices(**{name: choices})(callback)
            if option.suggest:
                autocomplete = self._make_autocomplete(option.suggest)
                app_commands.autocomplete(**{name: autocomplete})(callback)

    def _make_autocomplete(self, suggest: Suggest) -> Any:
        """Wrap a source of suggestions in the callback that discord.py expects."""

        async def autocomplete(
            interaction: discord.Interaction, typed: str
        ) -> list[Choice[str]]:
            tap = Tap(interaction, self._services)
            with using_language(interaction.locale.value):
                suggestions = await suggest(tap, typed[:_MAX_TYPED_LENGTH])
            return [
                Choice(name=label[:MAX_LABEL_LENGTH], value=value)
                for label, value in suggestions[:MAX_OPTIONS]
            ]

        return autocomplete


class Bot(Protocol):
    """The parts of the bot that a feature's `setup` may use."""

    club: Club
    services: Services
    commands: Commands
    """The group `/skullking`."""
    admin_commands: Commands
    """The group `/skullking-admin`."""
    member_menu: MemberMenu
    """The Apps menu of a member."""
