"""Whether the tapped channel can host a table, an event or a pad, and on what terms."""

from cogs.core import permissions
from cogs.core.tap import Tap
from cogs.i18n import language_for, own_locale


async def why_no_table(tap: Tap) -> str | None:
    """Return what stands in the way of a table in the tapped channel, if anything does."""
    settings = await tap.settings()
    if problem := permissions.why_not_this_channel(tap.interaction, settings):
        return problem
    return await permissions.why_no_posting(tap.interaction, tap.services.post)


def may_open_thread(tap: Tap) -> bool:
    return tap.services.runtime.threads and permissions.can_open_thread(tap.interaction)


async def public_language(tap: Tap, hosts_language: object) -> str:
    """Return the language of public messages: the managers' choice, a Community's own, or else the host's."""
    settings = await tap.settings()
    servers_locale = own_locale(tap.interaction.guild, tap.interaction.guild_locale)
    return language_for(settings.language or servers_locale or hosts_language)
