"""Finding the tables at which somebody could sit down.

To learn whether a table would take them, sitting down is tried on a copy of the table.
"""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from club import access, bars
from club.club import Club
from club.finding import sql
from club.people.players import ClubPlayer, Person
from club.refusals import Refused
from club.tables import absence, lobby
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView, view_table


class FreeSeat(NamedTuple):
    view: TableView
    seat: int | None
    """The seat to take over in a running game, or None in a lobby."""


async def find_free_seats(
    club: Club, guild_id: int, user_id: int, can_see: Callable[[int], bool]
) -> AsyncIterator[FreeSeat]:
    """Yield a free seat at each table that would take the user.

    Lobbies come first, and newer tables before older ones. A lobby in which the user
    already sits is listed too. `can_see` says whether they can see a channel.

    Raise `Barred` if they may not play in the server.
    """
    bars.require_not_barred(club, guild_id, user_id)
    player_id = await club.people.player_id(user_id)
    seeker = Person(ClubPlayer(player_id, user_id), name="")
    tables_with_room = await sql.find_tables_with_room(club.db, guild_id)
    visible_table_ids = [
        table_id for table_id, channel_id in tables_with_room if can_see(channel_id)
    ]

    for table_id in visible_table_ids:
        tables = await club.tables.get_many([table_id])
        if not tables:
            continue  # The table is gone, or cannot be loaded.
        table = tables[0]

        if table.status is Status.LOBBY:
            is_seated = table.seat_of(user_id) is not None
            if is_seated or await may_join(club, table, seeker):
                yield FreeSeat(view_table(table, user_id), seat=None)
        else:
            seat = await _find_seat_to_take_over(club, table, seeker)
            if seat is not None:
                yield FreeSeat(view_table(table, user_id), seat)


async def find_lobby_with_room(club: Club, table_id: str) -> Table | None:
    """Return the table if it can be loaded and is a lobby with room, or else None."""
    tables = await club.tables.get_many([table_id])
    if tables and tables[0].is_lobby_with_room:
        return tables[0]
    return None


async def may_join(club: Club, table: Table, seeker: Person) -> bool:
    user_id = seeker.player.user_id_or_zero
    try:
        lobby.join(access.start_trial(club, table), seeker)
        await access.require_may_join(club, table, user_id)
    except Refused:
        return False
    return True


async def _find_seat_to_take_over(
    club: Club, table: Table, seeker: Person
) -> int | None:
    user_id = seeker.player.user_id_or_zero
    for seat in range(len(table.seats)):
        try:
            absence.claim(access.start_trial(club, table), seeker, seat)
            await access.require_may_join(club, table, user_id)
        except Refused:
            continue
        return seat
    return None
