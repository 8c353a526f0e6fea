"""Whether the caller's channel can host a table, an event or a score pad, and how."""

from cogs.core import permissions
from cogs.core.tap import Tap
from cogs.ui.locales import own_locale
from presentation.i18n import language_for


async def why_no_table(tap: Tap) -> str | None:
    """Explain why no table can be opened in the tapped channel, or return None."""
    settings = await tap.settings()
    problem = permissions.why_channel_is_not_allowed(tap.interaction, settings)
    if problem:
        return problem
    return await permissions.why_bot_cannot_post(tap.interaction, tap.services.api)


def may_open_thread(tap: Tap) -> bool:
    return tap.services.runtime.threads and permissions.can_open_thread(tap.interaction)


async def public_language(tap: Tap, hosts_language: object) -> str:
    """Return the language for public messages.

    That is the language in the bot's settings for the server, or else the one that the
    server has chosen in Discord, or else the host's.
    """
    settings = await tap.settings()
    servers_locale = own_locale(tap.interaction.guild, tap.interaction.guild_locale)
    return language_for(settings.language or servers_locale or hosts_language)
