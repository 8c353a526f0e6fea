"""What the bot needs to be allowed, and the link that asks for it."""

from collections.abc import Iterable

import discord
from discord.utils import oauth_url

from club.servers.settings import GuildSettings
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.post import Post, needed_to_write
from cogs.i18n import N_, _, ngettext

_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
    "create_public_threads": N_("Create Public Threads"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "connect": N_("Connect"),
}
# Only a voice channel's chat takes Connect, and most servers give it to everyone.
WANTED = discord.Permissions(**{name: name != "connect" for name in _NAMES})


def invite_link(application_id: int, manage_roles: bool = False) -> str:
    wanted = WANTED | discord.Permissions(manage_roles=manage_roles)
    return oauth_url(
        application_id, permissions=wanted, scopes=("bot", "applications.commands")
    )


def why_absent(interaction: discord.Interaction) -> str | None:
    """The commands can be there without the bot: added to a person's own apps, or left after a kick."""
    guild_id = interaction.guild_id
    if (
        interaction.client.get_guild(guild_id)
        if guild_id
        else not interaction.context.private_channel
    ):
        return None
    link = invite_link(interaction.application_id)
    return _(
        "I am not a member here, so I cannot run a game. [Add me to a server]({link}).",
        link=link,
    )


def missing(
    interaction: discord.Interaction, names: Iterable[str] | None = None
) -> list[str]:
    """Of those permissions, or of all that a game can use here."""
    if names is None:
        in_text_channel = isinstance(interaction.channel, discord.TextChannel)
        for_threads = (
            ("create_public_threads", "send_messages_in_threads")
            if in_text_channel
            else ()
        )
        for_looks = "embed_links", "attach_files", "read_message_history"
        names = *needed_to_write(interaction.channel), *for_looks, *for_threads
    return [
        _(_NAMES[name])
        for name in names
        if not getattr(interaction.app_permissions, name)
    ]


def can_open_thread(interaction: discord.Interaction) -> bool:
    granted = interaction.app_permissions
    threads_here = isinstance(interaction.channel, discord.TextChannel)
    return (
        threads_here
        and granted.create_public_threads
        and granted.send_messages_in_threads
    )


def missing_permissions(names: list[str]) -> str:
    return ngettext(
        "I lack the **{names}** permission here. Someone who manages the server can grant it.",
        "I lack these permissions here: **{names}**. Someone who manages the server can grant them.",
        len(names),
        names=", ".join(names),
    )


async def why_no_posting(interaction: discord.Interaction, post: Post) -> str | None:
    """An answer to a tap needs no permission, so a lobby would appear here and then never change."""
    channel = interaction.channel
    if missing(interaction, needed_to_write(channel)):
        return missing_permissions(missing(interaction))
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    if not is_private or interaction.app_permissions.manage_threads:
        return None
    if await post.is_in_thread(interaction.channel_id or 0):
        return None
    me = f"<@{interaction.application_id}>"
    return _(
        "I am not in this private thread. Mention {me} in a message here, and try again.",
        me=me,
    )


def allowed_instead(interaction: discord.Interaction, settings: GuildSettings) -> str:
    """The server's allowed channels, unless this is one of them."""
    is_allowed = settings.allows(
        interaction.channel_id, getattr(interaction.channel, "parent_id", None)
    )
    return (
        "" if is_allowed else " ".join(f"<#{channel}>" for channel in settings.channels)
    )


def why_not_this_channel(
    interaction: discord.Interaction, settings: GuildSettings
) -> str | None:
    allowed = allowed_instead(interaction, settings)
    return (
        _("In this server, tables are opened in {channels}.", channels=allowed)
        if allowed
        else None
    )


def why_no_roles(interaction: discord.Interaction, guild: discord.Guild) -> str | None:
    """Return what keeps the bot from making roles or handing them out, if anything does."""
    if guild.me.guild_permissions.manage_roles:
        return None
    link = invite_link(interaction.application_id, manage_roles=True)
    return _(
        "I need the **Manage Roles** permission for that. [This link]({link}) adds it.",
        link=link,
    )


def why_not_grant(interaction: discord.Interaction, role: discord.Role) -> str | None:
    """What stands in the way of the bot handing out this role on the caller's word."""
    guild, caller = role.guild, interaction.user
    if problem := why_no_roles(interaction, guild):
        return problem
    if role.managed:
        return _("That role belongs to an integration, so nobody can hand it out.")
    if role >= guild.me.top_role:
        return _(
            "That role is not below mine. Move my role above it in Server Settings, under Roles."
        )
    # Otherwise the bot would be a way to a role that the caller could not take themselves.
    member = caller if isinstance(caller, discord.Member) else None
    outranks = (
        member and member.guild_permissions.manage_roles and role < member.top_role
    )
    if not outranks and caller.id != guild.owner_id:
        return _(
            "You can only choose a role that you could hand out yourself, with **Manage Roles**."
        )
    return None


def can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Return whether the caller can see a channel, as far as the cache knows.

    It knows no archived thread, and not who is in a private one. `can_see_or_ask` asks Discord about those.
    """
    here = interaction.channel
    if channel_id == interaction.channel_id:
        return True
    if isinstance(here, discord.Thread) and channel_id == here.parent_id:
        return True
    channel = (
        interaction.guild.get_channel_or_thread(channel_id)
        if interaction.guild
        else None
    )
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and can_see(interaction, channel.parent_id)
    return _callers_permissions(interaction, channel_id).view_channel


async def can_see_or_ask(
    interaction: discord.Interaction, post: Post, channel_id: int
) -> bool:
    """Return whether the caller can see a channel or thread of this server. It may ask Discord."""
    if can_see(interaction, channel_id):
        return True
    return await _can_see_thread(interaction, post, channel_id)


async def _can_see_thread(
    interaction: discord.Interaction, post: Post, thread_id: int
) -> bool:
    """Return whether the caller can see a thread, though it be archived or private."""
    thread = await post.threads.look_up(thread_id)
    if thread is None or not can_see(interaction, thread.parent_id):
        return False
    if (
        not thread.is_private
        or _callers_permissions(interaction, thread.parent_id).manage_threads
    ):
        return True
    try:
        return await post.threads.has_member(thread_id, interaction.user.id)
    except NETWORK_ERRORS:
        return False


def is_open_to_all(channel: object) -> bool:
    """Return whether every member of the server can see the channel, whatever their roles."""
    if not isinstance(channel, discord.abc.GuildChannel):
        return False
    return channel.permissions_for(channel.guild.default_role).view_channel


def _callers_permissions(
    interaction: discord.Interaction, channel_id: int
) -> discord.Permissions:
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    if channel is None or not isinstance(interaction.user, discord.Member):
        return discord.Permissions.none()
    return channel.permissions_for(interaction.user)
