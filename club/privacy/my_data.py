"""A player's data, read out or deleted. Their seats stay, anonymous, so that others' games are whole."""

from contextlib import suppress
from functools import partial
from typing import Any

from club import scrubbing
from club.people import sql as players
from club.people.players import Person, Player
from club.privacy import my_games, sql
from club.store.errors import StoreError
from club.tables import absence
from club.tables.change import Change
from club.tables.service import Club
from club.tables.status import Status


async def count_tables(club: Club, user_id: int, guild_id: int | None) -> int | None:
    """None for someone of whom nothing is stored."""
    player = await players.find(club.db, user_id)
    return await sql.count_tables(club.db, player.id, guild_id) if player else None


async def export(club: Club, user_id: int, guild_id: int | None) -> dict[str, Any]:
    """For one server, or for all. Empty for someone of whom nothing is stored."""
    if not (player := await players.find(club.db, user_id)):
        return {}
    stored: dict[str, Any] = {"discord_id": str(user_id), "settings": player.preferences}
    stored["tables"] = await my_games.export(club, player.id, guild_id)
    for read_out in club.hooks.exported:
        stored |= await read_out(club.db, player.id, guild_id)
    return stored


async def erase(club: Club, user_id: int) -> None:
    async with club.lock(user_id), club.records:
        if not (player := await players.find(club.db, user_id)):
            return
        tables = await sql.tables_with(club.db, player.id)
        for table in await club.those_that_load(table_id for table_id, is_open in tables.items() if is_open):
            await club.change(table.id, partial(_withdraw, player_id=player.id, user_id=user_id))
        erasures = [(each, (player.id,)) for each in club.hooks.erased.values() if each]
        await club.commit([*await club.parting(player.id, None), *erasures, scrubbing.SOON])
        club.forget(tables)
    with suppress(StoreError):  # Then the timer does it.
        await club.db.empty_the_log()


def _withdraw(change: Change, player_id: int, user_id: int) -> None:
    table = change.table
    if table.status is Status.PLAYING:
        seen = (at for at, seat in enumerate(table.seats) if player_id in seat.occupants)
        table.hands_seen += tuple((at, table.mark(user_id)) for at in seen)
    change.admit(Person(Player(player_id, None), ""))
    absence.withdraw(change, player_id)
