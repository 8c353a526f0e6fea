"""A player's data, read out or deleted. Their seats stay, anonymous, so that others' games are whole."""

from contextlib import suppress
from functools import partial
from typing import Any

from club import scrubbing
from club.people import sql as players
from club.people.players import Person, Player
from club.privacy import sql
from club.store.errors import StoreError
from club.tables import absence
from club.tables.change import Change
from club.tables.service import Club
from club.tables.status import Status


async def export(club: Club, user_id: int, guild_id: int | None) -> dict[str, Any]:
    """For one server, or for all. Empty for someone of whom nothing is stored."""
    if not (player := await players.find(club.db, user_id)):
        return {}
    stored = {"discord_id": str(user_id), "settings": player.preferences}
    for read_out in (sql.export, *club.hooks.exported):
        stored |= await read_out(club.db, player.id, guild_id)
    return stored


async def erase(club: Club, user_id: int) -> None:
    async with club.lock(user_id), club.records:
        if not (player := await players.find(club.db, user_id)):
            return
        tables = await sql.tables_with(club.db, player.id)
        for table in await club.those_that_load(table_id for table_id, is_open in tables.items() if is_open):
            await club.change(table.id, partial(_withdraw, player_id=player.id))
        erasures = [(each, (player.id,)) for each in club.hooks.erased.values() if each]
        await club.commit([*erasures, scrubbing.SOON])
        club.forget(tables)
    with suppress(StoreError):  # Then the timer does it.
        await club.db.empty_the_log()


def _withdraw(change: Change, player_id: int) -> None:
    table = change.table
    change.admit(Person(Player(player_id, None), ""))
    if table.status is Status.LOBBY:
        table.seats = [seat for seat in table.seats if player_id not in seat.occupants]
        change.pass_on_host()
    elif table.status is Status.PLAYING and player_id in table.holders:
        absence.vacate(change, next(seat for seat in table.seats if seat.holder == player_id))
