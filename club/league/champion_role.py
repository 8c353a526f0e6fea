"""The champion role: who is to have it, and the changes of it that Discord has yet to make.

Each change is stored with its cause, and a server's timer works through them. A change holds a user's id
until it is made, even after their erasure, because the role could not be taken back without it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from enum import Enum, auto

from club import scrubbing
from club.changes.commits import Write
from club.clocks.timers import RETRY, Timer
from club.clocks.units import DAY, HOUR
from club.club import Club
from club.league.calendar import LeagueSettings, RoleChange
from club.league.sql import champions as sql
from club.owners import Owner
from club.servers import sql as servers
from club.servers.lock import server_lock

KIND = "champion"
GIVE_UP_AFTER = 30 * DAY


class Attempt(Enum):
    """What came of asking Discord for a change."""

    DONE = auto()
    """It was made, or the member or the role no longer exists."""
    FAILED = auto()
    REFUSED = auto()


ChangeRole = Callable[[int, RoleChange], Awaitable[Attempt]]
"""Asks Discord to make a change in a server."""

# Discord bans an address for too many refusals, so those are tried again seldom.
_SECONDS_TO_RETRY = {Attempt.FAILED: RETRY, Attempt.REFUSED: HOUR}


async def writes_to_move(
    club: Club, guild_id: int, role_id: int | None, champions: Collection[int]
) -> list[Write]:
    """Return the writes after which only these players have the role. Hold the server's lock for it."""
    settings = await LeagueSettings.of(club, guild_id)
    old_holders = await club.people.user_ids(settings.champions)
    new_holders = await club.people.user_ids(champions) if role_id else {}
    changes = []
    if settings.champion_role:
        changes += _changes(
            club, old_holders.values(), settings.champion_role, has_it=False
        )
    if role_id:
        changes += _changes(club, new_holders.values(), role_id, has_it=True)
    return _writes(guild_id, settings, changes, champions=[*new_holders])


async def take_from(club: Club, player_id: int, user_id: int) -> list[int]:
    """Have the role taken from a player who is being erased, and return the servers. Nobody inherits it."""
    guild_ids = await sql.servers_with_champion(club.db, player_id)
    for guild_id in guild_ids:
        async with server_lock(club, guild_id):
            settings = await LeagueSettings.of(club, guild_id)
            changes = []
            if settings.champion_role:
                changes = _changes(
                    club, [user_id], settings.champion_role, has_it=False
                )
            others = [
                champion for champion in settings.champions if champion != player_id
            ]
            await club.commit(_writes(guild_id, settings, changes, champions=others))
    return guild_ids


async def take_back_everywhere(
    club: Club, change_role: ChangeRole, user_id: int
) -> bool:
    """Take the role from a user in every server. Return False if Discord has yet to do so somewhere."""
    guild_ids = await take_from(club, await club.people.player_id(user_id), user_id)
    for guild_id in guild_ids:
        await make_changes(club, change_role, str(guild_id))
    return not await sql.has_change_waiting(club.db, user_id)


async def make_changes(club: Club, change_role: ChangeRole, key: str) -> float | None:
    """Try each of a server's waiting changes, and return when to try again."""
    guild_id = int(key)
    retries = []
    # Only these calls wait for the lock. It keeps an older change from overtaking a newer one.
    async with club.locks[f"champion role of {guild_id}"]:
        settings = await LeagueSettings.of(club, guild_id)
        for change in settings.role_changes:
            if change.has_it:
                fact = _was_given(change.role_id, change.user_id)
                await asyncio.to_thread(club.db.ledger.note, [fact], club.clock())
            attempt = await change_role(guild_id, change)
            if attempt is Attempt.DONE or club.clock() >= change.give_up_at:
                await _forget(club, guild_id, change)
            else:
                retries.append(
                    min(club.clock() + _SECONDS_TO_RETRY[attempt], change.give_up_at)
                )
    return min(retries, default=None)


async def put_right_after_restore(club: Club) -> None:
    """Give the role to the restored champions, and take it from anyone else whom the bot has given it."""
    for guild_id in await sql.servers_with_a_role(club.db):
        async with server_lock(club, guild_id):
            settings = await LeagueSettings.of(club, guild_id)
            if role_id := settings.champion_role:
                user_by_fact = {
                    _was_given(role_id, user_id): user_id
                    for user_id in await sql.known_users(club.db, guild_id)
                }
                given = await asyncio.to_thread(club.db.ledger.when_noted, user_by_fact)
                champions = await club.people.user_ids(settings.champions)
                changes = _changes(
                    club, [user_by_fact[fact] for fact in given], role_id, has_it=False
                )
                changes += _changes(club, champions.values(), role_id, has_it=True)
                await club.commit(
                    _writes(guild_id, settings, changes, champions=[*champions])
                )


def _was_given(role_id: int, user_id: int) -> str:
    return f"role {role_id} was given to {user_id}"


def _changes(
    club: Club, user_ids: Collection[int], role_id: int, has_it: bool
) -> list[RoleChange]:
    give_up_at = club.clock() + GIVE_UP_AFTER
    return [RoleChange(user_id, role_id, has_it, give_up_at) for user_id in user_ids]


def _writes(
    guild_id: int,
    settings: LeagueSettings,
    changes: list[RoleChange],
    champions: list[int],
) -> list[Write]:
    """A later change replaces an earlier one for the same user and role."""
    newest = {
        (change.user_id, change.role_id): change
        for change in (*settings.role_changes, *changes)
    }
    saves = servers.save(guild_id, champions=champions, role_changes=[*newest.values()])
    return [*saves, Timer(Owner(KIND, str(guild_id)), 0)]


async def _forget(club: Club, guild_id: int, change: RoleChange) -> None:
    async with server_lock(club, guild_id):
        waiting = (await LeagueSettings.of(club, guild_id)).role_changes
        if change in waiting:
            others = [other for other in waiting if other != change]
            await club.commit(
                [*servers.save(guild_id, role_changes=others), scrubbing.SOON]
            )
