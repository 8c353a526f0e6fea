"""The checks that come before the trial changes anything."""

import discord
from discord.utils import oauth_url

from tests.real_discord import CannotRun
from tests.real_discord.settings import CHANNEL_VARIABLE, TOKEN_VARIABLE

# The command that Discord itself adds when Activities are switched on has this type.
_ENTRY_POINT_TYPE = 4

NEEDED_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    # The bot does without this one, but the trial has to delete its thread.
    manage_threads=True,
)


async def log_in(bot, token):
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise CannotRun(
            f"Discord rejected {TOKEN_VARIABLE}: reset the token under Bot in the "
            "developer portal, and use the new one."
        ) from None


async def fetch_commands(bot):
    """Return the application's commands, apart from one that Discord has added."""
    commands = await bot.http.get_global_commands(bot.application_id)
    return [command for command in commands if command["type"] != _ENTRY_POINT_TYPE]


async def require_spare_application(bot):
    """Return the application's only server. Raise `CannotRun` if it may be in use."""
    commands = await fetch_commands(bot)
    if commands:
        raise _in_use(bot, "has commands already")
    servers = await bot.http.get_guilds(limit=2)
    if len(servers) > 1:
        raise _in_use(bot, "is in more than one server")
    if not servers:
        raise CannotRun(f"The bot is in no server, so invite it: {_invite_link(bot)}")
    return await bot.fetch_guild(int(servers[0]["id"]))


async def require_usable_channel(bot, server, channel_id):
    """Raise `CannotRun` unless the trial can do all its work in the channel."""
    try:
        channel = await server.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden, discord.InvalidData):
        raise CannotRun(
            f"The bot cannot see the channel {channel_id}: check {CHANNEL_VARIABLE}, "
            f'and that the bot may view that channel in the server "{server.name}".'
        ) from None
    if not isinstance(channel, discord.TextChannel):
        raise CannotRun(
            f"#{channel.name} cannot have threads, so choose an ordinary text channel."
        )

    member = await server.fetch_member(bot.user.id)
    missing = NEEDED_PERMISSIONS & ~channel.permissions_for(member)
    names = [name.replace("_", " ").title() for name, lacks in missing if lacks]
    if names:
        raise CannotRun(
            f"The bot lacks {', '.join(names)} in #{channel.name}: allow that in the "
            f"channel's settings, or invite the bot again: {_invite_link(bot)}"
        )


def _in_use(bot, sign):
    return CannotRun(
        f'The application "{bot.application.name}" {sign}, so it may be in use: '
        "make a new application for this test."
    )


def _invite_link(bot):
    return oauth_url(bot.application_id, permissions=NEEDED_PERMISSIONS)
