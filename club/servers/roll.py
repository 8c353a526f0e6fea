"""Who is still in a server. Nothing tells us when somebody leaves, so we ask after each one every day."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from club.clocks.timers import Timer
from club.clocks.units import DAY, HOUR
from club.owners import Owner
from club.servers import sql
from club.tables import absence
from club.tables.hooks import Write
from club.tables.service import Club
from club.tables.table import Table

KIND = "roll"
BATCH = 20
# It is the least urgent work there is, and should use a small part of Discord's allowance.
SECONDS_A_CALL = 0.25

IsMember = Callable[[int, int], Awaitable[bool | None]]
"""Given a server and a user. None if Discord does not say."""


def setup(club: Club, is_member: IsMember) -> None:
    club.timers.handlers[KIND] = partial(_call_some, club, is_member)
    club.hooks.opened.append(_table_opened)
    club.hooks.seen.append(sql.mark_back)
    club.hooks.erased["roll"] = sql.ERASE_FROM_ROLL


async def has_left(club: Club, is_member: IsMember, guild_id: int, user_id: int) -> bool:
    """Asks now, and acts on the answer. With none, they are taken to be there."""
    present = await is_member(guild_id, user_id)
    if present is False:
        await _note(club, guild_id, user_id, present)
    return present is False


def _table_opened(table: Table) -> Iterator[Write]:
    yield Timer(Owner(KIND, str(table.guild_id)), 0)


async def _call_some(club: Club, is_member: IsMember, key: str) -> float | None:
    """Those who have gone are asked after too, since they may be back."""
    guild_id = int(key)
    due = await sql.longest_unasked(club.db, guild_id, BATCH)
    asked = [user_id for user_id, asked_at in due if asked_at + DAY <= club.clock() + HOUR]
    for user_id in asked:
        if (present := await is_member(guild_id, user_id)) is None:
            return club.clock() + 6 * HOUR
        await _note(club, guild_id, user_id, present)
    if asked:
        return club.clock() + len(asked) * SECONDS_A_CALL
    return due[0][1] + DAY if due else None


async def _note(club: Club, guild_id: int, user_id: int, present: bool) -> None:
    """The seats go first, so that a crash in between leaves it to be done again."""
    player_id = await club.player_id(user_id)
    for table in () if present else await club.tables_of(user_id):
        if table.guild_id == guild_id:
            await club.change(table.id, partial(absence.withdraw, player_id=player_id))
    await club.commit([sql.mark(guild_id, player_id, present, club.clock())])
