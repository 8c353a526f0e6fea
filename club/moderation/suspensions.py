"""Suspending a member, lifting a suspension, and finding out who is suspended."""

from contextlib import suppress
from enum import Enum, auto
from typing import Any

from club import bars
from club.clocks.units import DAY, HOUR
from club.club import Club
from club.moderation import enforcing, sql
from club.moderation.sql import Suspension as Suspension
from club.people.names import clean_name
from club.people.players import Caller
from club.refusals import Barred, Reason, Refused
from club.store.database import Database
from club.store.errors import StoreError
from club.tables.limits import MAX_INPUT_LENGTH

LENGTHS = (HOUR, DAY, 3 * DAY, 7 * DAY, 30 * DAY, 90 * DAY, 365 * DAY)
"""The numbers of seconds for which a member can be suspended."""


class SuspensionRefusal(Enum):
    NO_REASON = auto()
    NO_SUCH_LENGTH = auto()
    ONESELF = auto()
    NOT_IN_FORCE = auto()
    """The suspension has ended, or has been lifted or replaced."""


async def suspend(
    club: Club, manager: Caller, guild_id: int, user_id: int, seconds: int, reason: str
) -> None:
    """Suspend a member from now on, in place of any suspension that they have."""
    _require_manager(manager)
    if user_id == manager.user_id:
        raise Refused(SuspensionRefusal.ONESELF)
    if seconds not in LENGTHS:
        raise Refused(SuspensionRefusal.NO_SUCH_LENGTH)
    reason = _clean_reason(reason)

    user_hash = club.people.hash_of(user_id)
    async with enforcing.lock_of(club, guild_id), bars.lock_of(club, guild_id, user_id):
        ends_at = club.clock() + seconds
        writes = sql.save(guild_id, user_id, user_hash, reason, ends_at)
        await club.commit([*writes, enforcing.timer_due_now(guild_id)])

    # The suspension stands now. If the database fails below, the timer does the rest.
    with suppress(StoreError):
        await enforcing.do_what_is_due(club, str(guild_id))


def _clean_reason(typed: str) -> str:
    """Return the reason as one line of visible text, or raise `Refused`."""
    reason = clean_name(" ".join(typed.split()))
    if not reason:
        raise Refused(SuspensionRefusal.NO_REASON)
    if len(reason) > MAX_INPUT_LENGTH:
        raise Refused(Reason.TOO_LONG, str(MAX_INPUT_LENGTH))
    return reason


async def lift(club: Club, manager: Caller, guild_id: int, suspension_id: int) -> None:
    """End a suspension now. The member gets no seat or place back by itself."""
    _require_manager(manager)
    async with enforcing.lock_of(club, guild_id):
        in_force = await list_in_server(club, guild_id)
        if all(suspension.id != suspension_id for suspension in in_force):
            raise Refused(SuspensionRefusal.NOT_IN_FORCE)
        await club.commit(
            [sql.delete(suspension_id), enforcing.timer_due_now(guild_id)]
        )


def _require_manager(caller: Caller) -> None:
    if not caller.manager:
        raise Refused(Reason.MANAGERS_ONLY)


def find(club: Club, guild_id: int, user_id: int) -> Suspension | None:
    """Return the user's suspension in a server, if they have one now."""
    return sql.find(club.db, guild_id, club.people.hash_of(user_id), club.clock())


def find_bar(club: Club, guild_id: int, user_id: int) -> Barred | None:
    suspension = find(club, guild_id, user_id)
    if suspension is None:
        return None
    return Barred(suspension.reason, until=suspension.ends_at)


async def list_in_server(club: Club, guild_id: int) -> list[Suspension]:
    """Return the suspensions that are in force in a server, the newest first."""
    return await sql.load_in_server(club.db, guild_id, club.clock())


async def list_of_user(club: Club, user_id: int) -> list[Suspension]:
    """Return a user's suspensions in all servers, the first to end first."""
    return await sql.load_of_user(club.db, club.people.hash_of(user_id), club.clock())


async def export(
    club: Club, _db: Database, player_id: int, guild_id: int | None
) -> dict[str, Any]:
    """Return a player's suspensions for their download, whenever they began."""
    user_ids = await club.people.user_ids([player_id])
    if player_id not in user_ids:
        return {}  # They have been erased since the download began.

    exported = []
    for suspension in await list_of_user(club, user_ids[player_id]):
        if guild_id in (None, suspension.guild_id):
            exported.append(
                {
                    "server": suspension.guild_id,
                    "reason": suspension.reason,
                    "ends_at": suspension.ends_at,
                }
            )
    return {"suspensions": exported}
