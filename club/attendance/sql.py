"""The SQL that reads who sat at a player's latest tables, without replaying them."""

from contextlib import suppress

import msgspec

from club.store.database import Database
from club.tables.forfeits import Forfeit
from club.tables.seat import Control
from club.tables.status import Ending, Status


class StoredSeat(msgspec.Struct):
    """Some stored fields of a `Seat`."""

    control: Control
    occupants: tuple[int, ...] = ()
    timeouts: int = 0


class StoredTable(msgspec.Struct):
    """Some stored fields of a `Table`."""

    host: int
    seats: list[StoredSeat]
    ending: Ending | None = None
    forfeits: dict[int, Forfeit] = {}


async def load_latest_tables(
    db: Database, guild_id: int, player_id: int, since: float, limit: int
) -> list[tuple[Status, StoredTable]]:
    """Return the latest games that a player has shared with others, newest first."""
    rows = await db.read(
        """SELECT status, CAST(state AS BLOB)
           FROM people AS mine
           CROSS JOIN tables ON tables.id = mine.table_id
           WHERE mine.player_id = ?2 AND guild_id = ?1 AND started_at > ?3
               AND EXISTS (SELECT 1
                           FROM people
                           WHERE table_id = tables.id AND player_id != ?2)
           ORDER BY started_at DESC
           LIMIT ?4""",
        guild_id,
        player_id,
        since,
        limit,
    )
    tables = []
    for status, state in rows:
        # A damaged table counts neither for nor against anybody.
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            tables.append(
                (Status(status), msgspec.json.decode(state, type=StoredTable))
            )
    return tables
