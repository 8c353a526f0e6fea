"""A player's games for their download: their moves and scores, less what is still a secret."""

from collections.abc import AsyncIterator
from typing import Any

from club.club import Club
from club.privacy import sql
from club.store.database import Row
from club.tables.status import Status
from club.tables.views import view_table
from game.moves import Decision
from game.views import RoundView


async def export(
    club: Club, player_id: int, guild_id: int | None
) -> AsyncIterator[dict[str, Any]]:
    """Yield the games one at a time, oldest first. Together, their moves can take hundreds of megabytes."""
    for row in await sql.tables(club.db, player_id, guild_id):
        yield await _game(club, player_id, row)


async def _game(club: Club, player_id: int, row: Row) -> dict[str, Any]:
    game = dict(row)
    table_id, secret_until = game.pop("id"), game.pop("secret_until")
    made = await sql.moves(club.db, table_id, player_id)
    shown = made if game["status"] == Status.FINISHED else []
    for table in await club.tables.get_many([table_id]) if made and not shown else ():
        view = view_table(table)
        seat = next(
            at for at, each in enumerate(table.seats) if player_id in each.occupants
        )
        game["score"] = view.totals[seat]
        shown = [
            move
            for move in made
            if _is_public(move["kind"], view.rounds[move["round"] - 1])
        ]
    # Others can still play that deal, and these moves would show them their cards.
    if club.clock() < (secret_until or 0):
        shown = []
    return game | {
        "moves": [*map(dict, shown)],
        "moves_still_secret": len(made) - len(shown),
    }


def _is_public(kind: str, round_: RoundView) -> bool:
    """To a spectator of an unfinished game."""
    if kind == Decision.SHOT:
        return None not in round_.shots
    return round_.revealed and kind != Decision.DISCARD
