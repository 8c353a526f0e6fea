"""The people who were picked in a menu of members."""

from typing import NamedTuple

import discord

from club.people.names import visible
from cogs.core.tap import Tap


class Picked(NamedTuple):
    user_id: int
    name: str
    is_bot: bool
    manager: bool
    role_ids: tuple[int, ...]


def picked_people(tap: Tap) -> list[Picked]:
    resolved = tap.entered.resolved
    picked = []
    for user_id, user in resolved.get("users", {}).items():
        member = resolved.get("members", {}).get(user_id, {})
        names = member.get("nick") or "", user.get("global_name") or ""
        name = next(filter(visible, names), user["username"])
        manager = discord.Permissions(int(member.get("permissions", 0))).manage_guild
        roles = tuple(map(int, member.get("roles", ())))
        picked.append(Picked(int(user_id), name, bool(user.get("bot")), manager, roles))
    return picked
