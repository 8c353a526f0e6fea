"""Who may see a table, and who may act at it. Every front end gets its answers here.

A front end says who is asking and from where, and how to find out what only Discord knows. What a
person may do in a game that they can see is decided by the actions in `club/tables`.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

from club.club import Club
from club.people.players import Caller, ClubPlayer, Person
from club.people.service import NO_PLAYER
from club.refusals import Reason, Refused
from club.servers import membership
from club.servers.membership import IsMember
from club.tables import limits, sql
from club.tables.change import Change
from club.tables.status import Status
from club.tables.table import Table

# Somebody is waiting for an answer, so after this many seconds a person is taken to be a member still.
WAIT_FOR_MEMBERSHIP_CHECK = 1.0


@dataclass(frozen=True)
class Asker:
    """The person behind a request, and where it comes from."""

    caller: Caller
    guild_id: int | None
    """The server in which they ask, or None if they ask from outside any, as in a DM."""
    can_see: Callable[[int], Awaitable[bool]]
    """Says whether they can see a channel or a thread of that server."""
    is_member: IsMember
    """Says whether any user is still in any server."""


async def table_for(club: Club, asker: Asker, table_id: str) -> Table:
    """Return a table for the asker to see or act at. One that they may not see seems not to exist."""
    table = await club.tables.get(table_id)
    if not await may_see(asker, table):
        raise Refused(Reason.NO_SUCH_TABLE)
    # A request from inside a server proves that they are in it.
    if asker.guild_id is None and not table.status.over:
        await _require_membership(club, asker, table)
    return table


async def may_see(asker: Asker, table: Table) -> bool:
    """Return whether the asker may know of a table.

    Its own people may, in its server or from outside any. In its server, a table that is played in a
    channel is also open to managers, and to whoever can see that channel.
    """
    if asker.guild_id not in (None, table.guild_id):
        return False
    if table.known_as(asker.caller.user_id):
        return True
    if asker.guild_id is None or not table.origin.in_channel:
        return False
    return asker.caller.manager or await asker.can_see(table.place.channel_id)


def may_move(asker: Asker, table: Table) -> bool:
    """Return whether the asker has a say in moving a table out of a channel that is out of reach."""
    if (
        asker.guild_id != table.guild_id
        or not table.origin.in_channel
        or table.origin.refereed
    ):
        return False
    return asker.caller.manager or table.seat_of(asker.caller.user_id) is not None


def may_show_all_cards(club: Club, table: Table) -> bool:
    """Return whether a table's replay and seed may be shown. Nobody must be able to play its deal."""
    is_still_dealt = (
        table.origin.ends_at is not None and club.clock() < table.origin.ends_at
    )
    return table.status is Status.FINISHED and not is_still_dealt


def require_rematch_allowed(table: Table) -> None:
    """Refuse unless the table can have a rematch. Whoever may see it may then join that."""
    table.require_unrefereed()
    if not table.status.over or not table.origin.in_channel:
        raise Refused(Reason.NOT_FINISHED)


def require_own_game(asker: Asker, table: Table) -> None:
    """Refuse unless the asker has played at the table, as whoever opens its rematch must have."""
    if not table.played_by(asker.caller.user_id):
        raise Refused(Reason.NOT_YOUR_GAME)


async def has_left(club: Club, asker: Asker, table: Table, user_id: int) -> bool:
    """Find out whether a user has left the table's server. If they have, they lose their seats in it."""
    # A slow answer is not waited for, but it is still acted on.
    asking = asyncio.shield(
        membership.has_left(club, asker.is_member, table.guild_id, user_id)
    )
    with suppress(TimeoutError):
        return await asyncio.wait_for(asking, WAIT_FOR_MEMBERSHIP_CHECK)
    return False


async def replace_host_who_left(club: Club, asker: Asker, table: Table) -> bool:
    """Find out whether a table's host has left its server, and return whether it now has another."""
    user_id = table.people[table.host].player.user_id
    if user_id is None:
        return False
    host_has_left = await has_left(club, asker, table, user_id)
    return host_has_left and (await club.tables.get(table.id)).host != table.host


@asynccontextmanager
async def room_for(
    club: Club, user_id: int, guild_id: int | None = None
) -> AsyncIterator[None]:
    """Refuse if the user may take no more seats, or the server open no more tables.

    Their other requests for room wait until the context is left, so that none gets past a limit.
    """
    async with AsyncExitStack() as locks:
        await locks.enter_async_context(club.locks[f"seats of {user_id}"])
        if len(await sql.of_user(club.db, user_id)) >= limits.TABLES_A_PERSON:
            raise Refused(Reason.TOO_MANY_SEATS, str(limits.TABLES_A_PERSON))
        if guild_id is not None:
            await locks.enter_async_context(club.locks[f"tables in {guild_id}"])
            if len(await club.tables.ids_in(guild_id)) >= limits.TABLES_A_SERVER:
                raise Refused(Reason.TOO_MANY_TABLES, str(limits.TABLES_A_SERVER))
        yield


async def sit_down(
    club: Club,
    table: Table,
    user_id: int,
    as_person: Callable[[], Awaitable[Person]],
    take_seat: Callable[[Change, Person], object],
) -> Table:
    """Seat a user. `as_person` stores them as a player, and is not called for a stranger who is refused."""
    async with room_for(club, user_id):
        if await club.people.player_id(user_id) == NO_PLAYER:
            trial = Change(table.copy(), club.clock(), club.world)
            take_seat(trial, Person(ClubPlayer(NO_PLAYER, user_id), ""))
        person = await as_person()
        return await club.tables.change(
            table.id, lambda change: take_seat(change, person)
        )


async def _require_membership(club: Club, asker: Asker, table: Table) -> None:
    is_gone = await has_left(club, asker, table, asker.caller.user_id)
    if is_gone:
        raise Refused(Reason.NOT_A_MEMBER)
