"""The slash commands. Each feature adds its own, and a handler's parameters are the command's options."""

from collections.abc import Awaitable, Callable, Mapping
from functools import wraps
from typing import Any, NamedTuple, Protocol, cast

import discord
from discord import Locale, app_commands
from discord.app_commands import Choice, Range, TranslationContextTypes, locale_str
from discord.app_commands import TranslationContextLocation as Where

from club.club import Club
from cogs.core.router import serve
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.i18n import COMMAND_NAME, ENGLISH, catalogues, language_for, speaking
from cogs.ui.controls import MAX_OPTIONS

Typed = Range[str, 1, 100]
Suggest = Callable[[Tap, str], Awaitable[list[tuple[str, str]]]]
"""Labels and values for what has been typed so far."""


class Input(NamedTuple):
    """One option of a command."""

    description: str
    choices: Mapping[Any, str] | None = None
    suggest: Suggest | None = None


class Commands(app_commands.Group):
    def __init__(self, services: Services, **options: Any) -> None:
        super().__init__(**options)
        self._services = services

    def add(
        self,
        name: str,
        description: str,
        handler: Callable[..., Awaitable[object]],
        **inputs: Input,
    ) -> None:
        @wraps(handler)
        async def callback(interaction: discord.Interaction, **given: object) -> None:
            await serve(interaction, self._services, lambda tap: handler(tap, **given))

        app_commands.describe(
            **{key: each.description for key, each in inputs.items()}
        )(callback)
        for key, each in inputs.items():
            if each.choices:
                choices = [
                    Choice(name=label, value=str(value))
                    for value, label in each.choices.items()
                ]
                app_commands.choices(**{key: choices})(callback)
            if each.suggest:
                app_commands.autocomplete(**{key: self._completer(each.suggest)})(
                    callback
                )
        self.command(name=name, description=description)(cast(Any, callback))

    def add_group(self, name: str, description: str) -> "Commands":
        return Commands(self._services, name=name, description=description, parent=self)

    def _completer(self, suggest: Suggest) -> Any:
        async def complete(
            interaction: discord.Interaction, typed: str
        ) -> list[Choice[str]]:
            tap = Tap(interaction, self._services)
            with speaking(interaction.locale.value):
                found = await suggest(tap, typed[:100])
            return [
                Choice(name=label[:100], value=value)
                for label, value in found[:MAX_OPTIONS]
            ]

        return complete


class Translator(app_commands.Translator):
    """Gives Discord the commands' names and descriptions in each of our languages."""

    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        language = language_for(locale)
        if language == ENGLISH or (
            context.location is Where.group_name and not context.data.parent
        ):
            return None
        if context.location in (
            Where.group_name,
            Where.command_name,
            Where.parameter_name,
        ):
            return catalogues()[language].pgettext(COMMAND_NAME, string.message)
        return catalogues()[language].gettext(string.message)


class Bot(Protocol):
    """What a feature's `setup` is given."""

    club: Club
    services: Services
    commands: Commands
    admin_commands: Commands
