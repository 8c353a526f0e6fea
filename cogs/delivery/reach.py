"""Whether the bot can reach a channel, which means that it can write there.

That is judged from discord.py's cache, or from the errors of calls that have failed.
"""

from http import HTTPStatus

import discord

from club.tables.reach_problems import Location, ReachProblem
from cogs.delivery.errors import NETWORK_ERRORS, RATE_LIMIT_CODES, ErrorCode

MIN_FAILURES_FOR_OUTAGE = 3
"""This many failed calls in a row count as an outage.

With the waits between the retries, they take three seconds or more.
"""

THREAD_PERMISSIONS = ("create_public_threads", "send_messages_in_threads")
"""The permissions that it takes to open a thread and write in it."""


def find_reach_problem(
    client: discord.Client, location: Location
) -> ReachProblem | None:
    """Return what keeps the bot from writing at a location, as far as the cache shows.

    Return None for a channel that the cache lacks. It may have been deleted, but it may
    just as well be an archived thread.
    """
    guild = client.get_guild(location.guild_id)
    if guild is None:
        if client.is_ready():
            return ReachProblem.BOT_REMOVED
        return ReachProblem.SERVER_DOWN  # The cache is still being filled.
    if guild.unavailable:
        return ReachProblem.SERVER_DOWN

    channel = guild.get_channel_or_thread(location.channel_id)
    if channel is None or guild.me is None:
        return None
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return ReachProblem.CHANNEL_GONE

    if location.thread_will_do:  # Writing in the channel's threads is enough.
        granted = channel.permissions_for(guild.me)
        if granted.view_channel and granted.send_messages_in_threads:
            return None
    if can_write(guild.me, channel):
        return None
    return ReachProblem.NO_PERMISSION


def reach_problem_behind(
    error: BaseException, failures_in_a_row: int
) -> ReachProblem | None:
    """Return the reach problem that a failed call to a channel shows, if any."""
    if not isinstance(error, NETWORK_ERRORS) or _is_rate_limit(error):
        return None

    if isinstance(error, discord.HTTPException):
        if error.code == ErrorCode.CHANNEL_GONE:
            return ReachProblem.CHANNEL_GONE
        is_denied = error.status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
        if is_denied or error.code == ErrorCode.AUTOMOD:
            return ReachProblem.REFUSED

    if failures_in_a_row >= MIN_FAILURES_FOR_OUTAGE:
        return ReachProblem.NO_ANSWER
    return None


def _is_rate_limit(error: BaseException) -> bool:
    if isinstance(error, discord.HTTPException):
        has_rate_limit_code = error.code in RATE_LIMIT_CODES
        return error.status == HTTPStatus.TOO_MANY_REQUESTS or has_rate_limit_code
    return isinstance(error, discord.RateLimited)


def can_write(
    member: discord.Member, channel: discord.abc.GuildChannel | discord.Thread
) -> bool:
    granted = channel.permissions_for(member)
    return all(getattr(granted, name) for name in permissions_to_write(channel))


def permissions_to_write(channel: object) -> tuple[str, ...]:
    """Return the names of the permissions that it takes to write in this channel."""
    if isinstance(channel, discord.Thread):
        return ("view_channel", "send_messages_in_threads")
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return ("view_channel", "send_messages", "connect")
    return ("view_channel", "send_messages")
