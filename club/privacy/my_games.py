"""The games in a player's export: their scores, and their moves that are no secret."""

from collections.abc import AsyncIterator
from typing import Any

from club.club import Club
from club.privacy import sql
from club.store.database import Row
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView, view_table
from game.moves import Decision


async def export_games(
    club: Club, player_id: int, guild_id: int | None
) -> AsyncIterator[dict[str, Any]]:
    """Yield the player's games in one server or in all, oldest first.

    They come one at a time, because all their moves can take hundreds of megabytes.
    """
    for row in await sql.load_tables(club.db, player_id, guild_id):
        yield await _export_game(club, player_id, row)


async def _export_game(club: Club, player_id: int, row: Row) -> dict[str, Any]:
    game = dict(row)
    table_id = game.pop("id")
    secret_until = game.pop("secret_until")
    moves = await sql.load_moves(club.db, table_id, player_id)

    public_moves = []
    if game["status"] == Status.FINISHED:
        public_moves = moves
    elif moves:
        # `tables` is empty if the table cannot be loaded. Every move then stays secret.
        tables = await club.tables.get_many([table_id])
        if tables:
            table = tables[0]
            spectators_view = view_table(table)
            game["score"] = spectators_view.totals[_find_seat(table, player_id)]
            public_moves = [move for move in moves if _is_public(move, spectators_view)]

    # Until `secret_until`, others can play the same deal, and these moves would give
    # its cards away.
    if club.clock() < (secret_until or 0):
        public_moves = []

    game["moves"] = [dict(move) for move in public_moves]
    game["moves_still_secret"] = len(moves) - len(public_moves)
    return game


def _find_seat(table: Table, player_id: int) -> int:
    """Return the index of the seat that the player holds or has held."""
    return next(
        index for index, seat in enumerate(table.seats) if player_id in seat.occupants
    )


def _is_public(move: Row, spectators_view: TableView) -> bool:
    """Return whether a spectator of an unfinished game may know of this move."""
    kind: str = move["kind"]
    round_number: int = move["round"]
    round_ = spectators_view.rounds[round_number - 1]
    if kind == Decision.SHOT:
        # Each seat's choice of grapeshot or a cannonball is secret until all are in.
        return None not in round_.shots
    # Any other move is public once the round's bids are, but discards never are.
    return round_.revealed and kind != Decision.DISCARD
