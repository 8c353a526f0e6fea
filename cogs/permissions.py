"""What the bot needs to be allowed, and the link that asks for it."""

import discord

from cogs.i18n import N_, _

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


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=WANTED, scopes=("bot", "applications.commands")
    )


def missing(interaction: discord.Interaction) -> list[str]:
    unused = ("send_messages", "create_public_threads") if _in_thread(interaction) else ()
    granted = interaction.app_permissions
    return [_(label) for name, label in _NAMES.items() if name not in unused and not getattr(granted, name)]


def can_post(interaction: discord.Interaction) -> bool:
    granted = interaction.app_permissions
    return granted.view_channel and (
        granted.send_messages_in_threads if _in_thread(interaction) else granted.send_messages
    )


def can_open_thread(interaction: discord.Interaction) -> bool:
    granted = interaction.app_permissions
    threads_here = isinstance(interaction.channel, discord.TextChannel)
    return threads_here and granted.create_public_threads and granted.send_messages_in_threads


def _in_thread(interaction: discord.Interaction) -> bool:
    return isinstance(interaction.channel, discord.Thread)
