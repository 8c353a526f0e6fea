"""The people who were picked in a menu of members."""

from typing import Any, NamedTuple

import discord

from club.people.names import clean_name
from cogs.core.tap import Tap


class PickedUser(NamedTuple):
    """One user who was picked."""

    user_id: int
    name: str
    is_bot: bool
    manager: bool
    """Whether they have the Manage Server permission."""
    role_ids: tuple[int, ...]


def picked_people(tap: Tap) -> list[PickedUser]:
    """Return the users who were picked, from the details that came with the tap."""
    resolved = tap.entered.resolved
    users = resolved.get("users", {})
    members = resolved.get("members", {})

    people = []
    for user_id, user in users.items():
        member = members.get(user_id, {})
        permissions = discord.Permissions(int(member.get("permissions", 0)))
        person = PickedUser(
            user_id=int(user_id),
            name=_display_name(user, member),
            is_bot=bool(user.get("bot")),
            manager=permissions.manage_guild,
            role_ids=tuple(int(role_id) for role_id in member.get("roles", ())),
        )
        people.append(person)
    return people


def _display_name(user: dict[str, Any], member: dict[str, Any]) -> str:
    """Return the first name that is not blank: nickname, global name or username."""
    nickname: str = member.get("nick") or ""
    global_name: str = user.get("global_name") or ""
    username: str = user["username"]
    if clean_name(nickname):
        return nickname
    if clean_name(global_name):
        return global_name
    return username
