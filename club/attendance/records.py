"""A person's record of seeing games through.

A game is on the record if the person began it with somebody else, and has either
finished it or walked out of it. So one that is still running, or that was called off,
counts only against somebody who had left it.
"""

from enum import Enum, auto
from typing import NamedTuple

from club.attendance import sql
from club.attendance.sql import StoredSeat, StoredTable
from club.clocks.units import DAY
from club.club import Club
from club.refusals import Refused
from club.tables.forfeits import Forfeit
from club.tables.seat import HELD_BY_A_PERSON, Control
from club.tables.status import Ending, Status
from club.tables.table import Table

RECENT_GAMES = 10
RECENT_SECONDS = 90 * DAY
OFTEN = 3
"""Somebody who has walked out of this many recent games is said to leave often."""

_TABLES_READ = 50
"""This leaves room for the tables that are not on the record, such as running ones."""


class AttendanceReason(Enum):
    OFTEN_LEAVES = auto()
    """The host keeps out people who often leave."""


class Attendance(NamedTuple):
    """How many recent games a person has on their record, and saw through."""

    games: int
    seen_through: int

    @property
    def often_leaves(self) -> bool:
        return self.games - self.seen_through >= OFTEN


async def load_attendance(club: Club, guild_id: int, player_id: int) -> Attendance:
    since = club.clock() - RECENT_SECONDS
    tables = await sql.load_latest_tables(
        club.db, guild_id, player_id, since, limit=_TABLES_READ
    )
    verdicts = [_saw_through(status, table, player_id) for status, table in tables]
    on_record = [verdict for verdict in verdicts if verdict is not None]
    recent = on_record[:RECENT_GAMES]
    return Attendance(games=len(recent), seen_through=recent.count(True))


async def require_welcome(club: Club, table: Table, user_id: int) -> None:
    """Refuse somebody who often leaves, if the host says so and has kept no seat."""
    if not table.lobby.keeps_out_leavers:
        return
    is_invited = table.person_for_user(user_id) is not None
    if is_invited:
        return
    player_id = await club.people.player_id(user_id)
    attendance = await load_attendance(club, table.guild_id, player_id)
    if attendance.often_leaves:
        raise Refused(AttendanceReason.OFTEN_LEAVES)


def _saw_through(status: Status, table: StoredTable, player_id: int) -> bool | None:
    """Return whether the player saw a game through, or None if it does not count."""
    index_by_starter = {
        seat.occupants[0]: index
        for index, seat in enumerate(table.seats)
        if seat.occupants
    }
    if player_id not in index_by_starter or len(index_by_starter) < 2:
        return None
    index = index_by_starter[player_id]
    if status is Status.FINISHED:
        all_forfeited = set(index_by_starter.values()).issubset(table.forfeits)
        if all_forfeited and table.forfeits[index] is Forfeit.LEFT:
            return None  # The others had left their seats to stand-ins.
        return index not in table.forfeits

    seat = table.seats[index]
    has_left = seat.control is Control.GIVEN_UP or seat.occupants[-1] != player_id
    # While the game runs, somebody whose time has run out may still come back.
    has_vanished = status.is_over and _has_timed_out(seat)
    if (has_left or has_vanished) and not _was_last_to_go(table, seat, player_id):
        return False
    return None


def _has_timed_out(seat: StoredSeat) -> bool:
    return seat.control is Control.STAND_IN and seat.timeouts > 0


def _was_last_to_go(table: StoredTable, seat: StoredSeat, player_id: int) -> bool:
    """Return whether everybody else had left first, so that nobody was let down."""
    others_are_seated = any(
        other.control in HELD_BY_A_PERSON for other in table.seats if other is not seat
    )
    # The role of host passes to whoever remains, so the last person has it.
    is_host = table.host == player_id
    return table.ending is Ending.DESERTED and is_host and not others_are_seated
