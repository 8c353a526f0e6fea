"""Who is still in a server. Nothing tells us when somebody leaves, so we ask after each one every day."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from club.changes.commits import Write
from club.clocks.timers import Idle, Timer
from club.clocks.units import DAY, HOUR
from club.club import Club
from club.owners import Owner
from club.servers import sql
from club.tables.table import Table

KIND = "roll"
BATCH = 20
ASK_AGAIN = 6 * HOUR
# It is the least urgent work there is, and should use a small part of Discord's allowance.
SECONDS_A_CALL = 0.25

IsMember = Callable[[int, int], Awaitable[bool | None]]
"""Given a server and a user. None if Discord does not say."""


def setup(club: Club, is_member: IsMember, idle: Idle) -> None:
    club.timers.handlers[KIND] = partial(_call_some, club, is_member, idle)
    club.hooks.exported.append(sql.export_membership)
    club.tables.hooks.opened.append(_table_opened)
    club.hooks.seen.append(sql.mark_back)
    club.hooks.erased["roll"] = sql.ERASE_MEMBERSHIP


async def has_left(
    club: Club, is_member: IsMember, guild_id: int, user_id: int
) -> bool:
    """Asks now, and acts on the answer. With none, they are taken to be there."""
    present = await is_member(guild_id, user_id)
    if present is False:
        await _strike_off(club, guild_id, user_id)
    return present is False


def enrol(guild_id: int, player_id: int, now: float) -> list[Write]:
    """For someone who is waiting for something in that server. A seat at a table does it too."""
    return [
        sql.add_member(guild_id, player_id, now),
        Timer(Owner(KIND, str(guild_id)), 0),
    ]


def _table_opened(table: Table) -> Iterator[Write]:
    yield Timer(Owner(KIND, str(table.guild_id)), 0)


async def _call_some(
    club: Club, is_member: IsMember, idle: Idle, key: str
) -> float | None:
    """Those who have gone are asked after too, since they may be back."""
    guild_id = int(key)
    next_in_turn = await sql.longest_unasked(club.db, guild_id, BATCH)
    due = [
        user_id
        for user_id, asked_at in next_in_turn
        if asked_at + DAY <= club.clock() + HOUR
    ]
    if not due:
        return next_in_turn[0][1] + DAY if next_in_turn else None
    marks, unanswered = [], 0
    for user_id in due:
        await idle(asyncio.sleep(SECONDS_A_CALL))
        present = await is_member(guild_id, user_id)
        if present is None:
            unanswered += 1
            marks.append(
                sql.mark(guild_id, user_id, None, club.clock() - DAY + ASK_AGAIN)
            )
        elif present:
            marks.append(sql.mark(guild_id, user_id, False, club.clock()))
        else:
            await _strike_off(club, guild_id, user_id)
    await club.commit(marks)
    return club.clock() + (ASK_AGAIN if unanswered == BATCH else 0)


async def _strike_off(club: Club, guild_id: int, user_id: int) -> None:
    """The seats go first, so that a crash in between leaves it to be done again."""
    await club.changes.withdraw(await club.people.player_id(user_id), guild_id)
    await club.commit([sql.mark(guild_id, user_id, True, club.clock())])
