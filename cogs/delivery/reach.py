"""Whether the bot can reach a channel, as told by discord.py's cache and by calls that fail."""

import discord

from club.tables.reach_problems import Location, ReachProblem
from cogs.delivery.errors import NETWORK_ERRORS, TOO_SOON, Code
from cogs.delivery.post import needed_to_write

# One failed call means little. This many in a row take three seconds or more.
FAILURES_OF_AN_OUTAGE = 3


def find_reach_problem(
    client: discord.Client, location: Location
) -> ReachProblem | None:
    """Return what the cache shows to be in the way. It cannot tell a deleted channel from an old thread."""
    guild = client.get_guild(location.guild_id)
    if guild is None:
        return (
            ReachProblem.BOT_REMOVED if client.is_ready() else ReachProblem.SERVER_DOWN
        )
    if guild.unavailable:
        return ReachProblem.SERVER_DOWN
    channel = guild.get_channel_or_thread(location.channel_id)
    if channel is None or guild.me is None:
        return None
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return ReachProblem.CHANNEL_GONE
    granted = channel.permissions_for(guild.me)
    if (
        location.thread_will_do
        and granted.view_channel
        and granted.send_messages_in_threads
    ):
        return None
    if all(getattr(granted, permission) for permission in needed_to_write(channel)):
        return None
    return ReachProblem.NO_PERMISSION


def reach_problem_behind(
    error: BaseException, failures_in_a_row: int
) -> ReachProblem | None:
    """Return the barrier that a failed call to a channel shows, if any. A rate limit is none."""
    if isinstance(error, discord.RateLimited) or not isinstance(error, NETWORK_ERRORS):
        return None
    if isinstance(error, discord.HTTPException):
        if error.status == 429 or error.code in TOO_SOON:
            return None
        if error.code == Code.CHANNEL_GONE:
            return ReachProblem.CHANNEL_GONE
        if error.status in (403, 404) or error.code == Code.AUTOMOD:
            return ReachProblem.REFUSED
    return (
        ReachProblem.NO_ANSWER if failures_in_a_row >= FAILURES_OF_AN_OUTAGE else None
    )
