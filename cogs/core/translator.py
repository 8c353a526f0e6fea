"""Gives Discord the commands' names and descriptions in each of our languages."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from cogs.i18n import COMMAND_NAME, ENGLISH, catalogues, language_for


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_for(locale)
        if language == ENGLISH or context.location is Where.group_name:
            return None
        if context.location in (Where.command_name, Where.parameter_name):
            return catalogues()[language].pgettext(COMMAND_NAME, string.message)
        return catalogues()[language].gettext(string.message)
