"""The words about attendance that go on other features' screens."""

from collections.abc import Callable
from enum import Enum

from club.attendance.records import AttendanceReason, load_attendance
from club.club import Club
from club.tables.table import Table
from presentation.i18n import N_, _, ngettext

REASONS: dict[Enum, str] = {
    AttendanceReason.OFTEN_LEAVES: N_(
        "This table is closed to people who often leave their games, and you have "
        "left several lately. See some games through at other tables, or ask the host "
        "to keep a seat for you."
    ),
}


async def describe_record(
    club: Club, guild_id: int, user_id: int, _can_see_channel: Callable[[int], bool]
) -> str:
    """Return the line for a user's statistics, or nothing if they have no record."""
    player_id = await club.people.player_id(user_id)
    attendance = await load_attendance(club, guild_id, player_id)
    if not attendance.games:
        return ""
    return ngettext(
        "Saw {seen} of {n} recent game through",
        "Saw {seen} of {n} recent games through",
        attendance.games,
        seen=attendance.seen_through,
    )


async def mark_leavers(club: Club, table: Table) -> dict[int, str]:
    """Return a mark for each person in a lobby who often leaves, by their player id."""
    marks = {}
    for player_id in table.holder_ids:
        attendance = await load_attendance(club, table.guild_id, player_id)
        if attendance.often_leaves:
            marks[player_id] = "⚠️ " + _("often leaves")
    return marks
