"""Erasing a player. Their seats stay, anonymous, so that the games of others are whole."""

from contextlib import suppress
from functools import partial

from club import scrubbing
from club.people import sql as players
from club.people.players import Person, Player
from club.privacy import sql
from club.store.errors import StoreError
from club.tables import absence
from club.tables.change import Change
from club.tables.service import Club
from club.tables.status import Status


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
