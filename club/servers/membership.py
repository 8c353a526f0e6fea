"""Keeping track of which players are still in a server.

Without the members intent, Discord does not report that somebody has left. So each
server has a timer that checks every one of its players once a day. Where the answer
matters at once, as for a move from a DM, `has_left` asks on the spot.

A player who has left loses their seats in that server. They go on being checked, since
they may come back.
"""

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

# "Roll", as in roll call, is the stored name for a server's list of members.
TIMER_KIND = "roll"
CHECKS_PER_BATCH = 20
CHECK_INTERVAL_SECONDS = DAY
# A check that is due this soon is made early, with the batch.
CHECK_EARLY_SECONDS = HOUR
RETRY_UNANSWERED_SECONDS = 6 * HOUR
# This is the least urgent work there is, so it uses little of Discord's rate limit.
SECONDS_BETWEEN_CHECKS = 0.25

IsMember = Callable[[int, int], Awaitable[bool | None]]
"""A function that takes a server's id and a user's, and says whether the user is in it.

It returns None if Discord gives no answer.
"""


def setup(club: Club, is_member: IsMember, idle: Idle) -> None:
    club.timers.handlers[TIMER_KIND] = partial(_check_next_batch, club, is_member, idle)
    club.hooks.exported.append(sql.export_membership)
    club.tables.hooks.opened.append(_on_table_opened)
    club.hooks.seen.append(sql.mark_as_returned)
    club.hooks.erased["roll"] = sql.ERASE_MEMBERSHIP


async def has_left(
    club: Club, is_member: IsMember, guild_id: int, user_id: int
) -> bool:
    """Ask Discord whether a user has left a server, and if so take away their seats.

    If Discord gives no answer, the user is taken to be there still.
    """
    is_present = await is_member(guild_id, user_id)
    if is_present is False:
        await _record_departure(club, guild_id, user_id)
        return True
    return False


async def note_return(club: Club, guild_id: int, user_id: int) -> None:
    """Count a user as a member of a server again, if they were known to have left."""
    writes = list(sql.mark_as_returned(club.db, guild_id, user_id, ""))
    if writes:
        await club.commit(writes)


def writes_to_track_member(guild_id: int, player_id: int, now: float) -> list[Write]:
    """Return the writes that start regular checks of whether a player is in a server.

    This is for someone who is waiting for something there, as in a queue. Taking a seat
    at a table has the same effect.
    """
    return [sql.add_member(guild_id, player_id, now), _timer_due_now(guild_id)]


def _on_table_opened(table: Table) -> Iterator[Write]:
    """Start the server's timer, which is not running if it had nobody to check."""
    yield _timer_due_now(table.guild_id)


def _timer_due_now(guild_id: int) -> Timer:
    return Timer(Owner(TIMER_KIND, str(guild_id)), due=0)


async def _check_next_batch(
    club: Club, is_member: IsMember, idle: Idle, timer_key: str
) -> float | None:
    """Check a batch of a server's players who are due, and return when to run again."""
    guild_id = int(timer_key)
    oldest_checks = await sql.oldest_checks(club.db, guild_id, CHECKS_PER_BATCH)
    if not oldest_checks:
        return None

    due_user_ids = []
    for user_id, checked_at in oldest_checks:
        if checked_at + CHECK_INTERVAL_SECONDS <= club.clock() + CHECK_EARLY_SECONDS:
            due_user_ids.append(user_id)
    if not due_user_ids:
        return oldest_checks[0].checked_at + CHECK_INTERVAL_SECONDS

    unanswered = await _check_users(club, is_member, idle, guild_id, due_user_ids)
    if unanswered == CHECKS_PER_BATCH:
        # Discord answered none of a full batch, so the next batch would fare no better.
        return club.clock() + RETRY_UNANSWERED_SECONDS
    return club.clock()


async def _check_users(
    club: Club, is_member: IsMember, idle: Idle, guild_id: int, user_ids: list[int]
) -> int:
    """Ask Discord about each user, save the answers, and return how many got none."""
    writes = []
    unanswered = 0
    for user_id in user_ids:
        await idle(asyncio.sleep(SECONDS_BETWEEN_CHECKS))
        is_present = await is_member(guild_id, user_id)
        if is_present is None:
            unanswered += 1
            # The check is backdated, so that the next one falls due sooner than usual.
            backdated = club.clock() - CHECK_INTERVAL_SECONDS + RETRY_UNANSWERED_SECONDS
            writes.append(sql.save_check(guild_id, user_id, backdated, gone=None))
        elif is_present:
            writes.append(sql.save_check(guild_id, user_id, club.clock(), gone=False))
        else:
            await _record_departure(club, guild_id, user_id)
    await club.commit(writes)
    return unanswered


async def _record_departure(club: Club, guild_id: int, user_id: int) -> None:
    """Take away a user's seats in a server, and then mark them as gone.

    If the bot crashes between the two steps, the next check repeats both.
    """
    player_id = await club.people.player_id(user_id)
    await club.changes.withdraw(player_id, guild_id)
    await club.commit([sql.save_check(guild_id, user_id, club.clock(), gone=True)])
