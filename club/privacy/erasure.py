"""Deleting a player's data. Their seats stay, anonymous, so that everyone else's games are whole."""

from functools import partial

from club.league.upkeep import LEAGUE_LOCK
from club.people import sql as players
from club.people.players import Person, Player
from club.privacy import sql as privacy
from club.tables import absence
from club.tables.change import Change
from club.tables.service import Club
from club.tables.status import Status


async def erase(club: Club, user_id: int) -> None:
    async with club.lock(user_id), club.lock(LEAGUE_LOCK):
        if not (player := await players.find(club.db, user_id)):
            return
        tables = await privacy.tables_with(club.db, player.id)
        for table in await club.those_that_load(table_id for table_id, is_open in tables.items() if is_open):
            await club.change(table.id, partial(_withdraw, player_id=player.id))
        await privacy.erase(club.db, player.id)
        club.forget(tables)


def _withdraw(change: Change, player_id: int) -> None:
    table = change.table
    change.admit(Person(Player(player_id, None), ""))
    if table.status is Status.LOBBY:
        table.seats = [seat for seat in table.seats if player_id not in seat.occupants]
        change.pass_on_host()
    elif table.status is Status.PLAYING and player_id in table.holders:
        absence.vacate(change, next(seat for seat in table.seats if seat.holder == player_id))
