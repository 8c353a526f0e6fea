"""What is going on in a server: its open tables, and how many wait for a game."""

from collections.abc import Callable
from dataclasses import dataclass

from club.club import Club
from club.panel import sql
from club.tables.pace import Pace
from club.tables.status import Status
from club.tables.table import Table

MAX_LOBBIES_SHOWN = 3


@dataclass(frozen=True)
class OpenLobby:
    """A lobby that has room."""

    table_id: str
    name: str
    channel_id: int
    pace: Pace
    seats_taken: int
    start_at: float | None


@dataclass(frozen=True)
class Activity:
    """What a panel shows below its buttons.

    It names nobody, so an erasure leaves it alone. A posted panel stores it as JSON, so
    give a new field a default, and rename none.
    """

    lobbies: tuple[OpenLobby, ...] = ()
    """The newest few lobbies that have room."""
    has_more_lobbies: bool = False
    games_under_way: int = 0
    people_waiting: int = 0


async def find_activity(
    club: Club, guild_id: int, can_see: Callable[[int], bool]
) -> Activity:
    """Return what is going on, without the tables in channels that `can_see` denies."""
    lobby_ids = []
    games_under_way = 0
    for table in await sql.list_open_tables(club.db, guild_id):
        if not can_see(table.channel_id):
            continue
        if table.status == Status.LOBBY:
            lobby_ids.append(table.id)
        else:
            games_under_way += 1

    lobbies = await _find_lobbies_with_room(club, lobby_ids, MAX_LOBBIES_SHOWN + 1)

    people_waiting = 0
    for count_waiting in club.hooks.waiting:
        people_waiting += await count_waiting(guild_id)

    return Activity(
        lobbies=tuple(lobbies[:MAX_LOBBIES_SHOWN]),
        has_more_lobbies=len(lobbies) > MAX_LOBBIES_SHOWN,
        games_under_way=games_under_way,
        people_waiting=people_waiting,
    )


async def _find_lobbies_with_room(
    club: Club, table_ids: list[str], limit: int
) -> list[OpenLobby]:
    """Return the first few of these tables that have room. The rest are not loaded."""
    lobbies = []
    for table_id in table_ids:
        # The list is empty if the table cannot be loaded.
        for table in await club.tables.get_many([table_id]):
            if table.is_lobby_with_room:
                lobbies.append(_describe_lobby(table))
        if len(lobbies) == limit:
            break
    return lobbies


def _describe_lobby(table: Table) -> OpenLobby:
    return OpenLobby(
        table_id=table.id,
        name=table.name,
        channel_id=table.place.channel_id,
        pace=table.terms.pace,
        seats_taken=table.taken_seat_count,
        start_at=table.lobby.start_at,
    )
