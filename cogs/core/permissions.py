"""What the bot needs to be allowed, and the link that asks for it."""

import discord
from discord.utils import oauth_url

from club.servers.settings import GuildSettings
from cogs.delivery.post import may_write
from cogs.i18n import N_, _, ngettext

_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
    "create_public_threads": N_("Create Public Threads"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
}
WANTED = discord.Permissions(**dict.fromkeys(_NAMES, True))


def invite_link(application_id: int, manage_roles: bool = False) -> str:
    wanted = WANTED | discord.Permissions(manage_roles=manage_roles)
    return oauth_url(application_id, permissions=wanted, scopes=("bot", "applications.commands"))


def missing(interaction: discord.Interaction) -> list[str]:
    in_thread = isinstance(interaction.channel, discord.Thread)
    unused = ("send_messages", "create_public_threads") if in_thread else ()
    granted = interaction.app_permissions
    return [_(label) for name, label in _NAMES.items() if name not in unused and not getattr(granted, name)]


def can_post(interaction: discord.Interaction) -> bool:
    granted = interaction.app_permissions
    return granted.view_channel and may_write(granted, interaction.channel)


def can_open_thread(interaction: discord.Interaction) -> bool:
    granted = interaction.app_permissions
    threads_here = isinstance(interaction.channel, discord.TextChannel)
    return threads_here and granted.create_public_threads and granted.send_messages_in_threads


def missing_permissions(names: list[str]) -> str:
    return ngettext(
        "I lack the **{names}** permission here. Someone who manages the server can grant it.",
        "I lack these permissions here: **{names}**. Someone who manages the server can grant them.",
        len(names),
        names=", ".join(names),
    )


def why_no_table(interaction: discord.Interaction, settings: GuildSettings) -> str | None:
    """What stands in the way of a table in the channel of this tap."""
    if not settings.allows(interaction.channel_id, getattr(interaction.channel, "parent_id", None)):
        allowed = " ".join(f"<#{channel}>" for channel in settings.channels)
        return _("In this server, tables are opened in {channels}.", channels=allowed)
    return None if can_post(interaction) else missing_permissions(missing(interaction))
