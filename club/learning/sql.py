"""The SQL that finds which moves of a game the coach reviews."""

from club.store.database import Database


async def find_chosen_moves(db: Database, table_id: str, user_id: int) -> set[int]:
    """Return the index, from 0, of each move that the user chose in person."""
    indexes = await db.column(
        """SELECT number - 1
           FROM moves
           JOIN players ON id = player_id
           WHERE table_id = ? AND user_id = ? AND author = 'person'""",
        table_id,
        user_id,
    )
    return set(indexes)
