"""The tables that somebody could sit down at."""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from club.club import Club
from club.finding import sql
from club.people.players import ClubPlayer, Person
from club.refusals import Refused
from club.tables import absence, lobby
from club.tables.change import Change
from club.tables.status import Status
from club.tables.views import TableView, view_table


class FreeSeat(NamedTuple):
    view: TableView
    seat: int | None
    """The one to take over, or None in a lobby."""


async def openings(
    club: Club, guild_id: int, user_id: int, can_see: Callable[[int], bool]
) -> AsyncIterator[FreeSeat]:
    """Lobbies first, the newest on top. Each is tried on a copy, so that none would refuse them."""
    seeker = Person(ClubPlayer(await club.people.player_id(user_id), user_id), "")
    ids = [
        table_id
        for table_id, channel_id in await sql.with_room(club.db, guild_id)
        if can_see(channel_id)
    ]
    for table_id in ids:
        for table in await club.tables.get_many([table_id]):
            is_theirs = table.seat_of(user_id) is not None
            for seat in (
                [None] if table.status is Status.LOBBY else range(len(table.seats))
            ):
                trial = Change(table.copy(), club.clock(), club.world)
                try:
                    if seat is not None:
                        absence.claim(trial, seeker, seat)
                    elif not is_theirs:
                        lobby.join(trial, seeker)
                except Refused:
                    continue
                yield FreeSeat(view_table(table, user_id), seat)
                break
