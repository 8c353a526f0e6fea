"""Giving the champion role in Discord, and taking it back."""

import logging
from functools import partial

from club.clocks.units import DAY
from club.club import Club
from club.league import champion_role
from club.league.calendar import RoleChange
from club.league.champion_role import Attempt
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.post import Post
from cogs.i18n import _

log = logging.getLogger(__name__)


async def change_role(post: Post, guild_id: int, change: RoleChange) -> Attempt:
    try:
        was_made = await post.set_role(
            guild_id, change.user_id, change.role_id, change.has_it
        )
    except NETWORK_ERRORS as error:
        log.warning(
            "Server %s: cannot move the champion role yet (%s)", guild_id, error
        )
        return Attempt.FAILED
    if was_made or _is_deleted(post, guild_id, change.role_id):
        return Attempt.DONE
    is_member = await post.is_member(guild_id, change.user_id)
    return Attempt.DONE if is_member is False else Attempt.REFUSED


async def take_back(post: Post, club: Club, user_id: int) -> str | None:
    """Take the role from someone who erases their data, and tell them if that has to wait."""
    if await champion_role.take_back_everywhere(
        club, partial(change_role, post), user_id
    ):
        return None
    return _(
        "I could not take back your champion role yet. "
        "I keep your Discord id until I can, for {days} days at most.",
        days=round(champion_role.GIVE_UP_AFTER / DAY),
    )


def _is_deleted(post: Post, guild_id: int, role_id: int) -> bool:
    guild = post.client.get_guild(guild_id)
    return (
        guild is not None and not guild.unavailable and guild.get_role(role_id) is None
    )
