"""Giving the champion role in Discord, and taking it back.

The champion role is one that a server has chosen for the winners of its seasons.
"""

import logging
from functools import partial

from club.clocks.units import DAY
from club.club import Club
from club.league import champion_role
from club.league.calendar import RoleChange
from club.league.champion_role import RoleAttempt
from cogs.delivery.api import DiscordApi
from cogs.delivery.errors import NETWORK_ERRORS
from presentation.i18n import _

log = logging.getLogger(__name__)


async def change_role(
    api: DiscordApi, guild_id: int, change: RoleChange
) -> RoleAttempt:
    """Ask Discord to give or take the role, and return how that went.

    The change also counts as done if the role is deleted or the user has left.
    """
    should_have_role = change.has_it
    try:
        was_changed = await api.set_role(
            guild_id, change.user_id, change.role_id, should_have_role
        )
    except NETWORK_ERRORS as error:
        log.warning(
            "Server %s: cannot move the champion role yet (%s)", guild_id, error
        )
        return RoleAttempt.FAILED

    if was_changed or _is_role_deleted(api, guild_id, change.role_id):
        return RoleAttempt.DONE
    is_member = await api.is_member(guild_id, change.user_id)
    if is_member is False:  # None would mean that Discord did not say.
        return RoleAttempt.DONE
    return RoleAttempt.REFUSED


def _is_role_deleted(api: DiscordApi, guild_id: int, role_id: int) -> bool:
    guild = api.client.get_guild(guild_id)
    if guild is None or guild.unavailable:
        return False  # The cache cannot tell.
    return guild.get_role(role_id) is None


async def take_back_role(api: DiscordApi, club: Club, user_id: int) -> str | None:
    """Take the role from someone who is erasing their data.

    If that has to wait, return a note that tells them so.
    """
    is_taken_back = await champion_role.take_back_everywhere(
        club, partial(change_role, api), user_id
    )
    if is_taken_back:
        return None
    return _(
        "I could not take back your champion role yet. "
        "I keep your Discord id until I can, for {days} days at most.",
        days=round(champion_role.GIVE_UP_AFTER_SECONDS / DAY),
    )
