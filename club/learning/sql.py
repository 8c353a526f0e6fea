"""Which moves the coach reviews."""

from club.store.database import Database


async def moves_made_by(db: Database, table_id: str, user_id: int) -> set[int]:
    """The indexes of those that the user chose in person."""
    chosen = """SELECT number - 1 FROM moves JOIN players ON id = player_id
                WHERE table_id = ? AND user_id = ? AND author = 'person'"""
    return set(await db.column(chosen, table_id, user_id))
