"""The champion role: who is to have it, and the changes that Discord has yet to make.

The role goes to the winners of a season. A change gives it to one user, or takes it
away, as its `has_it` is true or false. Each change is stored in the server's settings,
in the same transaction as what caused it, and a timer works through them. A change
holds the user's id until it is made, even after their erasure, because the role could
not be taken back without the id.

The ledger is a file beside the database, which restoring a backup leaves alone. It
records everyone who was given the role, so that a restore can take the role back.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from enum import Enum, auto

from club import scrubbing
from club.changes.commits import Write
from club.clocks.timers import RETRY_SECONDS, Timer
from club.clocks.units import DAY, HOUR
from club.club import Club
from club.league.calendar import LeagueSettings, RoleChange
from club.league.sql import champions as champions_sql
from club.owners import Owner
from club.servers import sql as servers_sql
from club.servers.lock import server_lock

KIND = "champion"
GIVE_UP_AFTER_SECONDS = 30 * DAY
"""How long a change of the role is tried."""


class RoleAttempt(Enum):
    """The result of asking Discord to change the role."""

    DONE = auto()
    """The change was made, or the member or the role no longer exists."""
    FAILED = auto()
    """The call went wrong, and may well work soon."""
    REFUSED = auto()
    """Discord said no, for example because the bot may not manage the role."""


ChangeRole = Callable[[int, RoleChange], Awaitable[RoleAttempt]]
"""A function that takes a server's id and a change, and asks Discord to make it."""

# Discord bans an IP address for too many refusals, so a refused change waits longer.
_RETRY_SECONDS = {RoleAttempt.FAILED: RETRY_SECONDS, RoleAttempt.REFUSED: HOUR}


async def apply_role_changes(
    club: Club, change_role: ChangeRole, key: str
) -> float | None:
    """Try each of a server's waiting changes, and return when to try again, if at all.

    This is the handler of the role's timer, whose key is the server's id.
    """
    guild_id = int(key)
    retry_times = []
    # This lock keeps an older change from overtaking a newer one. It is held across
    # calls to Discord, which is harmless because only this function waits for it.
    async with club.locks[f"champion role of {guild_id}"]:
        settings = await LeagueSettings.load(club, guild_id)
        for change in settings.role_changes:
            if change.has_it:
                # This is noted first, so that the ledger misses nobody after a crash.
                fact = _role_given_fact(change.role_id, change.user_id)
                await asyncio.to_thread(club.db.ledger.note, [fact], club.clock())

            attempt = await change_role(guild_id, change)
            if attempt is RoleAttempt.DONE or club.clock() >= change.give_up_at:
                await _drop_change(club, guild_id, change)
            else:
                retry_at = club.clock() + _RETRY_SECONDS[attempt]
                retry_times.append(min(retry_at, change.give_up_at))
    return min(retry_times, default=None)


async def writes_to_move_role(
    club: Club, guild_id: int, role_id: int | None, champion_ids: Collection[int]
) -> list[Write]:
    """Return the writes after which these players, and no others, have the role.

    The old champions lose the role that the server's settings name, and the new ones
    get `role_id`, unless it is None. The caller holds the server's lock.
    """
    settings = await LeagueSettings.load(club, guild_id)
    old_holders = await club.people.user_ids(settings.champions)
    new_holders = await club.people.user_ids(champion_ids) if role_id else {}

    changes = []
    old_role_id = settings.champion_role
    if old_role_id:
        changes += _build_changes(club, old_holders.values(), old_role_id, has_it=False)
    if role_id:
        changes += _build_changes(club, new_holders.values(), role_id, has_it=True)
    return _writes_for_changes(guild_id, settings, changes, list(new_holders))


async def revoke_from_player(club: Club, player_id: int, user_id: int) -> list[int]:
    """Have the role taken from a player who is being erased. Nobody inherits it.

    Return the servers in which they were a champion.
    """
    guild_ids = await champions_sql.find_servers_with_champion(club.db, player_id)
    for guild_id in guild_ids:
        async with server_lock(club, guild_id):
            settings = await LeagueSettings.load(club, guild_id)
            role_id = settings.champion_role
            changes = []
            if role_id:
                changes = _build_changes(club, [user_id], role_id, has_it=False)
            others = [other for other in settings.champions if other != player_id]
            await club.commit(_writes_for_changes(guild_id, settings, changes, others))
    return guild_ids


async def take_back_everywhere(
    club: Club, change_role: ChangeRole, user_id: int
) -> bool:
    """Take the role from a user in every server, without waiting for the timer.

    Return False if Discord has yet to make one of the changes.
    """
    player_id = await club.people.player_id(user_id)
    guild_ids = await revoke_from_player(club, player_id, user_id)
    for guild_id in guild_ids:
        await apply_role_changes(club, change_role, str(guild_id))
    return not await champions_sql.has_change_waiting(club.db, user_id)


async def correct_after_restore(club: Club) -> None:
    """Give the role to the restored champions, and take it from other recipients."""
    for guild_id in await champions_sql.find_servers_with_role(club.db):
        async with server_lock(club, guild_id):
            await _correct_role_in_server(club, guild_id)


async def _correct_role_in_server(club: Club, guild_id: int) -> None:
    settings = await LeagueSettings.load(club, guild_id)
    role_id = settings.champion_role
    if not role_id:
        return
    recipients = await _find_past_recipients(club, guild_id, role_id)
    champions = await club.people.user_ids(settings.champions)

    # A champion may be in both lists. The later change, which gives the role, wins.
    changes = _build_changes(club, recipients, role_id, has_it=False)
    changes += _build_changes(club, champions.values(), role_id, has_it=True)
    await club.commit(_writes_for_changes(guild_id, settings, changes, list(champions)))


async def _find_past_recipients(club: Club, guild_id: int, role_id: int) -> list[int]:
    """Return the users to whom, by the ledger, the bot has ever given the role."""
    user_ids = await champions_sql.find_known_users(club.db, guild_id)
    user_by_fact = {_role_given_fact(role_id, user_id): user_id for user_id in user_ids}
    noted_facts = await asyncio.to_thread(club.db.ledger.when_noted, user_by_fact)
    return [user_by_fact[fact] for fact in noted_facts]


def _role_given_fact(role_id: int, user_id: int) -> str:
    """Return the text by which the ledger records that a user was given the role."""
    return f"role {role_id} was given to {user_id}"


def _build_changes(
    club: Club, user_ids: Collection[int], role_id: int, *, has_it: bool
) -> list[RoleChange]:
    give_up_at = club.clock() + GIVE_UP_AFTER_SECONDS
    return [RoleChange(user_id, role_id, has_it, give_up_at) for user_id in user_ids]


def _writes_for_changes(
    guild_id: int,
    settings: LeagueSettings,
    new_changes: list[RoleChange],
    champion_ids: list[int],
) -> list[Write]:
    """Return the writes that save the champions and the changes, and set the timer.

    A later change replaces an earlier one for the same user and role.
    """
    latest_changes = {}
    for change in list(settings.role_changes) + new_changes:
        latest_changes[change.user_id, change.role_id] = change

    saves = servers_sql.save(
        guild_id, champions=champion_ids, role_changes=list(latest_changes.values())
    )
    apply_at_once = Timer(Owner(KIND, str(guild_id)), due=0)
    return [*saves, apply_at_once]


async def _drop_change(club: Club, guild_id: int, change: RoleChange) -> None:
    """Take a change off the server's list, unless a newer one has replaced it."""
    async with server_lock(club, guild_id):
        settings = await LeagueSettings.load(club, guild_id)
        if change not in settings.role_changes:
            return
        others = [other for other in settings.role_changes if other != change]
        saves = servers_sql.save(guild_id, role_changes=others)
        # The change may have held the id of an erased user, which must not linger in
        # the database's write-ahead log.
        await club.commit([*saves, scrubbing.SOON])
