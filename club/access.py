"""Deciding who may see a table, and who may act at it.

Every front end gets its answers here. It passes an `Asker`, which says who is asking
and from where, and how to find out what only Discord knows. What a person may do in a
game that they can see is decided by the actions in `club/tables`.

Someone who is barred in a server, as `club/bars.py` tells, may use none of its open
tables. A barred manager may still look after those in its channels, but may not play.
A manager is somebody who has Discord's Manage Server permission.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from club import bars
from club.club import Club
from club.people.players import Caller, ClubPlayer, Person
from club.people.service import NO_PLAYER
from club.refusals import Barred, Reason, Refused
from club.servers import membership
from club.servers.membership import IsMember
from club.tables import limits, sql
from club.tables.change import Action, Change
from club.tables.seat import Control
from club.tables.status import Status
from club.tables.table import Table

# Somebody is waiting for our answer. So if Discord takes longer than this to say
# whether a person has left a server, we assume that they have not.
MEMBERSHIP_CHECK_TIMEOUT_SECONDS = 1.0


@dataclass(frozen=True)
class Asker:
    """The person behind a request, and where the request comes from."""

    caller: Caller
    guild_id: int | None
    """The server in which they ask, or None if they are outside any, as in a DM."""
    can_see: Callable[[int], Awaitable[bool]]
    """A function that says whether they can see a channel or thread of that server."""
    is_member: IsMember
    """A function that says whether any given user is still in any given server."""


async def load_table_for(club: Club, asker: Asker, table_id: str) -> Table:
    """Return a table for the asker to see or act at, or raise `Refused`.

    A table that they may not see is refused as if it did not exist. Someone who is
    barred in its server is refused a table that is still open.
    """
    table = await club.tables.get(table_id)
    if not await may_see(asker, table):
        raise Refused(Reason.NO_SUCH_TABLE)

    if not table.status.is_over:
        in_channel = table.origin.in_channel
        _require_may_use_tables(club, asker.caller, table.guild_id, in_channel)

    # A request from inside the server proves that the asker is still in it.
    if asker.guild_id is None and not table.status.is_over:
        asker_has_left = await has_left(club, asker, table, asker.caller.user_id)
        if asker_has_left:
            raise Refused(Reason.NOT_A_MEMBER)
    return table


async def load_own_tables(
    club: Club, caller: Caller, guild_id: int | None, *, unlisted_too: bool = False
) -> list[Table]:
    """Return the caller's open tables in a server, or with None in all servers.

    Raise `Barred` if they ask in a server whose tables they may not use.
    """
    if guild_id is not None:
        _require_may_use_tables(club, caller, guild_id, in_channel=True)
    tables = await club.tables.open_tables_of(caller.user_id, unlisted_too=unlisted_too)
    return [table for table in tables if guild_id in (None, table.guild_id)]


def find_bar_on_playing(club: Club, table: Table, user_id: int) -> Barred | None:
    """Return the bar that ends a user's play at a table, even if they are a manager."""
    return bars.find_bar(club, table.guild_id, user_id)


def _require_may_use_tables(
    club: Club, caller: Caller, guild_id: int, in_channel: bool
) -> None:
    # A manager who is barred still has to look after the tables in the channels.
    is_managing = caller.manager and in_channel
    if not is_managing:
        bars.require_not_barred(club, guild_id, caller.user_id)


async def may_see(asker: Asker, table: Table) -> bool:
    """Return whether the asker may know of a table.

    The table's own people may, in its server or from outside any. Within its server, a
    table that is played in a channel is also open to managers, and to whoever can see
    that channel.
    """
    is_in_a_server = asker.guild_id is not None
    if is_in_a_server and asker.guild_id != table.guild_id:
        return False
    if table.person_for_user(asker.caller.user_id):
        return True
    if not is_in_a_server or not table.origin.in_channel:
        return False
    if asker.caller.manager:
        return True
    return await asker.can_see(table.place.channel_id)


def may_move(asker: Asker, table: Table) -> bool:
    """Return whether the asker may move a table whose channel the bot cannot use."""
    if asker.guild_id != table.guild_id:
        return False
    if not table.origin.in_channel or table.origin.refereed:
        return False
    return asker.caller.manager or table.seat_of(asker.caller.user_id) is not None


def may_show_all_cards(club: Club, table: Table) -> bool:
    """Return whether a table's replay and seed may be shown.

    They stay secret for as long as anybody can still play the same deal.
    """
    deal_open_until = table.origin.ends_at
    if deal_open_until is not None and club.clock() < deal_open_until:
        return False
    return table.status is Status.FINISHED


def require_rematch_allowed(table: Table) -> None:
    """Refuse unless the table can have a rematch, which all who see it may join."""
    table.require_unrefereed()
    if not table.status.is_over or not table.origin.in_channel:
        raise Refused(Reason.NOT_FINISHED)


def require_own_game(asker: Asker, table: Table) -> None:
    """Refuse unless the asker has played at the table, and so may open its rematch."""
    if not table.was_played_by(asker.caller.user_id):
        raise Refused(Reason.NOT_YOUR_GAME)


async def has_left(club: Club, asker: Asker, table: Table, user_id: int) -> bool:
    """Ask whether a user has left the table's server. If so, they lose their seats."""
    check = membership.has_left(club, asker.is_member, table.guild_id, user_id)
    return await wait_briefly_for(check)


async def wait_briefly_for(check: Awaitable[bool]) -> bool:
    """Return the answer of a check of whether somebody has left a server.

    Return False if the answer is slow. The check then goes on in the background, and
    its answer is still acted on.
    """
    shielded = asyncio.shield(check)
    try:
        return await asyncio.wait_for(shielded, MEMBERSHIP_CHECK_TIMEOUT_SECONDS)
    except TimeoutError:
        return False


async def replace_host_who_left(club: Club, asker: Asker, table: Table) -> bool:
    """Ask whether the host has left the server, and return whether there is a new one.

    A host who has left loses their seat, and that passes the table on to another.
    """
    host_user_id = table.people[table.host].player.user_id
    if host_user_id is None:
        return False
    host_has_left = await has_left(club, asker, table, host_user_id)
    if not host_has_left:
        return False
    table_now = await club.tables.get(table.id)
    return table_now.host != table.host


@asynccontextmanager
async def holding_room_for(
    club: Club, user_id: int, guild_id: int | None = None
) -> AsyncIterator[None]:
    """Refuse if the user may take no more seats, or the server open no more tables.

    The server is checked only if one is given. Other requests for the same user or
    server wait until the context is left, so that none of them gets past a limit.
    """
    async with AsyncExitStack() as locks:
        await locks.enter_async_context(club.locks[f"seats of {user_id}"])
        user_table_ids = await sql.open_of_user(club.db, user_id)
        if len(user_table_ids) >= limits.MAX_TABLES_PER_PERSON:
            raise Refused(Reason.TOO_MANY_SEATS, str(limits.MAX_TABLES_PER_PERSON))

        if guild_id is not None:
            await locks.enter_async_context(club.locks[f"tables in {guild_id}"])
            server_table_ids = await club.tables.ids_in_server(guild_id)
            if len(server_table_ids) >= limits.MAX_TABLES_PER_SERVER:
                raise Refused(Reason.TOO_MANY_TABLES, str(limits.MAX_TABLES_PER_SERVER))
        yield


@asynccontextmanager
async def admitting_host(
    club: Club, user_id: int, guild_id: int
) -> AsyncIterator[None]:
    """Refuse a user who may open no table in a server. Open theirs in this context."""
    async with (
        holding_room_for(club, user_id, guild_id),
        bars.admitting(club, guild_id, user_id),
    ):
        yield


async def require_may_join(club: Club, table: Table, user_id: int) -> None:
    """Refuse if a feature keeps the user out of this lobby, or this running game."""
    hooks = club.tables.hooks
    if table.status is Status.LOBBY and table.seat_of(user_id) is None:
        checks = hooks.joining
    elif table.status is Status.PLAYING and not table.was_played_by(user_id):
        checks = hooks.taking_over
    else:
        return
    for check in checks:
        await check(table, user_id)


async def find_guests_kept_out(
    club: Club, table: Table, invite: Action
) -> list[Person]:
    """Return the people whom an action would invite, but who could not then join.

    The action is only tried out, on a copy of the lobby.
    """
    trial = start_trial(club, table)
    invite(trial)

    kept_out = []
    for seat in trial.table.seats:
        if seat.control is not Control.RESERVED:
            continue
        guest = trial.table.occupant_of(seat)
        user_id = guest.player.user_id_or_zero
        try:
            bars.require_not_barred(club, table.guild_id, user_id)
            await require_may_join(club, trial.table, user_id)
        except Refused:
            kept_out.append(guest)
    return kept_out


async def sit_down(
    club: Club,
    table: Table,
    user_id: int,
    as_person: Callable[[], Awaitable[Person]],
    take_seat: Callable[[Change, Person], object],
) -> Table:
    """Seat a user with the action `take_seat`, and return the changed table.

    Calling `as_person` stores the user as a player. Nothing should be stored about a
    new user who is refused, so for them the action is first tried on a copy of the
    table. It is also tried for someone whom a feature keeps out. If everybody would be
    refused, as at a full table, they get that ordinary reason and learn nothing more.
    """
    async with (
        holding_room_for(club, user_id),
        bars.admitting(club, table.guild_id, user_id),
    ):
        player_id = await club.people.player_id(user_id)
        nameless = Person(ClubPlayer(player_id, user_id), name="")
        try:
            await require_may_join(club, table, user_id)
        except Refused:
            take_seat(start_trial(club, table), nameless)
            raise
        if player_id == NO_PLAYER:
            take_seat(start_trial(club, table), nameless)

        person = await as_person()
        return await club.tables.change(
            table.id, lambda change: take_seat(change, person)
        )


def start_trial(club: Club, table: Table) -> Change:
    """Return a working copy of the table that is never saved, to try an action on."""
    return Change(table.copy(), club.clock(), club.world)
