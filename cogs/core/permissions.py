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


def invite_link(application_id: int, manage_roles: bool = False) -> str:
    wanted = WANTED | discord.Permissions(manage_roles=manage_roles)
    return discord.utils.oauth_url(
        application_id, permissions=wanted, scopes=("bot", "applications.commands")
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


def why_not_grant(interaction: discord.Interaction, role: discord.Role) -> str | None:
    """What stands in the way of the bot handing out this role on the caller's word."""
    guild, caller = role.guild, interaction.user
    if not guild.me.guild_permissions.manage_roles:
        link = invite_link(interaction.application_id, manage_roles=True)
        return _("I need the **Manage Roles** permission for that. [This link]({link}) adds it.", link=link)
    if role.managed:
        return _("That role belongs to an integration, so nobody can hand it out.")
    if role >= guild.me.top_role:
        return _("That role is not below mine. Move my role above it in Server Settings, under Roles.")
    # Otherwise winning a season would be a way to a role that the caller could not take themselves.
    outranks = (
        isinstance(caller, discord.Member)
        and caller.guild_permissions.manage_roles
        and role < caller.top_role
    )
    if not outranks and caller.id != guild.owner_id:
        return _("You can only choose a role that you could hand out yourself, with **Manage Roles**.")
    return None


def _in_thread(interaction: discord.Interaction) -> bool:
    return isinstance(interaction.channel, discord.Thread)
