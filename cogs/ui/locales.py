"""The locale of a Discord server."""

import discord


def own_locale(
    guild: discord.Guild | None, reported: discord.Locale | None
) -> discord.Locale | None:
    """Return the locale that a server has chosen, or None if it has not chosen one.

    `reported` is the locale that Discord gives for the server. Only a server with the
    Community feature can choose one, and Discord reports `en-US` for any other.
    """
    is_community = guild is not None and "COMMUNITY" in guild.features
    if reported is discord.Locale.american_english and not is_community:
        return None
    return reported
