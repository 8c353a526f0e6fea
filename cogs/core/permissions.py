"""Discord permissions: which the bot needs, and which channels a caller can see.

Each function whose name starts with `why_` returns an explanation for the caller, or
None if nothing is in the way.
"""

from collections.abc import Iterable

import discord
from discord.utils import oauth_url

from club.servers.settings import GuildSettings
from cogs.delivery.api import DiscordApi
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.reach import THREAD_PERMISSIONS, permissions_to_write
from presentation.i18n import N_, _, ngettext

_PERMISSION_LABELS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
    "create_public_threads": N_("Create Public Threads"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "connect": N_("Connect"),
}
_DISPLAY_PERMISSIONS = ("embed_links", "attach_files", "read_message_history")

# The invite link leaves out Connect. Only the chat of a voice channel needs it, and
# most servers give it to everyone.
_INVITE_PERMISSIONS = discord.Permissions(
    **{name: True for name in _PERMISSION_LABELS if name != "connect"}
)


# Inviting the bot


def invite_link(application_id: int, manage_roles: bool = False) -> str:
    """Return the link that adds the bot to a server, with the permissions it needs."""
    wanted = _INVITE_PERMISSIONS | discord.Permissions(manage_roles=manage_roles)
    return oauth_url(
        application_id, permissions=wanted, scopes=("bot", "applications.commands")
    )


def why_bot_is_absent(interaction: discord.Interaction) -> str | None:
    """Explain that the bot is not a member of the place where it was called.

    The commands can be there without the bot: a person may have added it to their own
    apps, or the commands may have been left behind when it was kicked.
    """
    if _is_bot_present(interaction):
        return None
    return _(
        "I am not a member here, so I cannot run a game. [Add me to a server]({link}).",
        link=invite_link(interaction.application_id),
    )


def _is_bot_present(interaction: discord.Interaction) -> bool:
    if interaction.guild_id:
        return interaction.client.get_guild(interaction.guild_id) is not None
    # To Discord, a private channel is a DM or a group that the bot is not part of.
    return not interaction.context.private_channel


# What the bot may do in the caller's channel


def missing_permission_labels(
    interaction: discord.Interaction, names: Iterable[str] | None = None
) -> list[str]:
    """Return the translated labels of the permissions that the bot lacks here.

    Check those in `names`, or by default all that a game can use in this channel.
    """
    if names is None:
        names = _permissions_for_a_game(interaction.channel)
    granted = interaction.app_permissions
    return [_(_PERMISSION_LABELS[name]) for name in names if not getattr(granted, name)]


def _permissions_for_a_game(channel: object) -> tuple[str, ...]:
    names = permissions_to_write(channel) + _DISPLAY_PERMISSIONS
    if isinstance(channel, discord.TextChannel):
        names += THREAD_PERMISSIONS
    return names


def ask_for_permissions(labels: list[str]) -> str:
    """Return a text that asks for the permissions with these labels."""
    return ngettext(
        "I lack the **{names}** permission here. "
        "Someone who manages the server can grant it.",
        "I lack these permissions here: **{names}**. "
        "Someone who manages the server can grant them.",
        len(labels),
        names=", ".join(labels),
    )


def can_open_thread(interaction: discord.Interaction) -> bool:
    if not isinstance(interaction.channel, discord.TextChannel):
        return False
    granted = interaction.app_permissions
    return granted.create_public_threads and granted.send_messages_in_threads


async def why_bot_cannot_post(
    interaction: discord.Interaction, api: DiscordApi
) -> str | None:
    """Explain why the bot cannot send messages of its own to this channel.

    Answering an interaction needs no permission. Without this check, a lobby would
    appear in such a channel as the answer to a command, and then never change.
    """
    channel = interaction.channel
    if missing_permission_labels(interaction, permissions_to_write(channel)):
        # Ask for every missing permission that a game uses, not only those for posting.
        return ask_for_permissions(missing_permission_labels(interaction))

    is_private_thread = isinstance(channel, discord.Thread) and channel.is_private()
    if not is_private_thread:
        return None
    if interaction.app_permissions.manage_threads:
        return None  # This permission opens every private thread to the bot.
    if await api.is_in_thread(interaction.channel_id or 0):
        return None
    return _(
        "I am not in this private thread. "
        "Mention {me} in a message here, and try again.",
        me=f"<@{interaction.application_id}>",
    )


# The channels that the server's settings allow


def why_channel_is_not_allowed(
    interaction: discord.Interaction, settings: GuildSettings
) -> str | None:
    """Explain that the server's settings allow tables only in other channels."""
    channels = channels_allowed_instead(interaction, settings)
    if not channels:
        return None
    return _("In this server, tables are opened in {channels}.", channels=channels)


def channels_allowed_instead(
    interaction: discord.Interaction, settings: GuildSettings
) -> str:
    """Return mentions of the allowed channels, or "" if this channel is allowed."""
    parent_id = getattr(interaction.channel, "parent_id", None)
    if settings.allows(interaction.channel_id, parent_id):
        return ""
    return " ".join(f"<#{channel_id}>" for channel_id in settings.channels)


# Roles


def why_no_roles(interaction: discord.Interaction, guild: discord.Guild) -> str | None:
    """Explain that the bot lacks the permission to make roles and to hand them out."""
    if guild.me.guild_permissions.manage_roles:
        return None
    return _(
        "I need the **Manage Roles** permission for that. [This link]({link}) adds it.",
        link=invite_link(interaction.application_id, manage_roles=True),
    )


def why_not_grant(interaction: discord.Interaction, role: discord.Role) -> str | None:
    """Explain why the bot will not hand out this role at the caller's request."""
    problem = why_no_roles(interaction, role.guild)
    if problem:
        return problem
    if role.managed:
        return _("That role belongs to an integration, so nobody can hand it out.")
    if role >= role.guild.me.top_role:
        return _(
            "That role is not below mine. "
            "Move my role above it in Server Settings, under Roles."
        )
    # Without this check, a caller could have the bot give a role that they may not.
    if not _may_hand_out(interaction.user, role):
        return _(
            "You can only choose a role that you could hand out yourself, "
            "with **Manage Roles**."
        )
    return None


def _may_hand_out(user: discord.User | discord.Member, role: discord.Role) -> bool:
    if user.id == role.guild.owner_id:
        return True
    if not isinstance(user, discord.Member):
        return False
    return user.guild_permissions.manage_roles and role < user.top_role


# Who can see a channel


def can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Return whether the caller can see a channel, as far as the cache knows.

    The cache has no archived threads, and does not know who is in a private thread.
    `can_see_or_ask` asks Discord about those.
    """
    if channel_id == interaction.channel_id:
        return True
    here = interaction.channel
    if isinstance(here, discord.Thread) and channel_id == here.parent_id:
        return True

    guild = interaction.guild
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and can_see(interaction, channel.parent_id)
    return _callers_permissions(interaction, channel_id).view_channel


async def can_see_or_ask(
    interaction: discord.Interaction, api: DiscordApi, channel_id: int
) -> bool:
    """Return whether the caller can see a channel or thread. This may ask Discord."""
    if can_see(interaction, channel_id):
        return True
    return await _can_see_thread(interaction, api, channel_id)


async def _can_see_thread(
    interaction: discord.Interaction, api: DiscordApi, thread_id: int
) -> bool:
    """Return whether the caller can see a thread, even an archived or private one."""
    thread = await api.threads.look_up(thread_id)
    if thread is None or not can_see(interaction, thread.parent_id):
        return False
    if not thread.is_private:
        return True
    if _callers_permissions(interaction, thread.parent_id).manage_threads:
        return True
    try:
        return await api.threads.has_member(thread_id, interaction.user.id)
    except NETWORK_ERRORS:
        return False


def is_open_to_all(channel: object) -> bool:
    """Return whether the server's default role, @everyone, can see the channel."""
    if not isinstance(channel, discord.abc.GuildChannel):
        return False
    return channel.permissions_for(channel.guild.default_role).view_channel


def _callers_permissions(
    interaction: discord.Interaction, channel_id: int
) -> discord.Permissions:
    """Return the caller's permissions in a channel, or none if it is unknown."""
    guild = interaction.guild
    channel = guild.get_channel(channel_id) if guild else None
    if channel is None or not isinstance(interaction.user, discord.Member):
        return discord.Permissions.none()
    return channel.permissions_for(interaction.user)
