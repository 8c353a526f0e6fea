"""What Discord is owed, and which messages it has. Rows are written in the transaction of their cause."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from club.store.database import Database, Statement
from club.tables.messages import Purpose, Topic

FLUSH_AT = 200


@dataclass(frozen=True, slots=True)
class Debt:
    """One message that is behind its table."""

    id: int
    purpose: Purpose
    version: int
    repost: bool
    nonce: str
    channel_id: int | None
    message_id: int | None


def owe(table_id: str, purposes: Iterable[Purpose], *, repost: bool = False) -> Iterator[Statement]:
    for purpose in purposes:
        yield (
            """INSERT INTO messages (table_id, topic, number, player_id, by_dm) VALUES (?, ?, ?, ?, ?)
               ON CONFLICT (table_id, topic, number, player_id, by_dm)
               DO UPDATE SET wanted = wanted + 1, repost = repost OR ?""",
            (table_id, *purpose, repost),
        )


class Outbox:
    def __init__(self, db: Database) -> None:
        self._db = db
        # Edits that went out but are not yet marked so. Losing these only repeats an edit.
        self._sent: dict[int, int] = {}

    async def tables_owed(self) -> list[str]:
        return [
            row[0]
            for row in await self._db.read("SELECT DISTINCT table_id FROM messages WHERE wanted > sent")
        ]

    async def debts(self, table_id: str) -> list[Debt]:
        sent = self._sent  # A flush during the read swaps the dictionary, not this one's content.
        rows = await self._db.read(
            "SELECT * FROM messages WHERE table_id = ? AND wanted > sent ORDER BY id", table_id
        )
        return [
            Debt(
                row["id"],
                Purpose(Topic(row["topic"]), row["number"], row["player_id"], bool(row["by_dm"])),
                row["wanted"],
                bool(row["repost"]),
                row["nonce"],
                row["channel_id"],
                row["message_id"],
            )
            for row in rows
            if max(sent.get(row["id"], 0), self._sent.get(row["id"], 0)) < row["wanted"]
        ]

    async def lobby_message(self, table_id: str) -> int | None:
        rows = await self._db.read(
            "SELECT message_id FROM messages WHERE table_id = ? AND topic = 'lobby'", table_id
        )
        return rows[0][0] if rows else None

    async def boards(self) -> list[tuple[str, int, int]]:
        """The table, channel and message of each open table's newest board, unless that is owed anyway."""
        rows = await self._db.read(
            """SELECT table_id, messages.channel_id, message_id FROM tables INDEXED BY open_tables
               JOIN messages ON messages.id = (
                   SELECT max(id) FROM messages
                   WHERE table_id = tables.id AND topic IN ('lobby', 'round', 'all_rounds'))
               WHERE ended_at IS NULL AND message_id NOTNULL AND wanted = sent"""
        )
        return [(row[0], row[1], row[2]) for row in rows]

    async def posted(self, debt: Debt, channel_id: int, message_id: int, *, current: bool = True) -> None:
        await self._db.execute(
            """UPDATE messages SET channel_id = ?, message_id = ?, sent = ?, repost = repost AND wanted > ?
               WHERE id = ?""",
            channel_id,
            message_id,
            debt.version if current else 0,
            debt.version,
            debt.id,
        )

    async def edited(self, debt: Debt) -> None:
        self._sent[debt.id] = debt.version
        if len(self._sent) >= FLUSH_AT:
            await self.flush()

    async def lost(self, debt: Debt) -> None:
        """The posted copy is gone. The old nonce would make Discord take a new one for a repeat."""
        await self._db.execute(
            """UPDATE messages SET channel_id = NULL, message_id = NULL, repost = 0,
               nonce = hex(randomblob(12)) WHERE id = ?""",
            debt.id,
        )

    async def drop(self, debt: Debt) -> None:
        """Forget a message that is no longer wanted, unless it has been asked for again since."""
        await self._db.execute("DELETE FROM messages WHERE id = ? AND wanted = ?", debt.id, debt.version)

    async def flush(self) -> None:
        if flushing := dict(self._sent):
            sql = "UPDATE messages SET sent = max(sent, ?) WHERE id = ?"
            await self._db.write((sql, (version, row_id)) for row_id, version in flushing.items())
            self._sent = {row: version for row, version in self._sent.items() if flushing.get(row) != version}
