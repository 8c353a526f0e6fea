"""What Discord is owed, and which messages it has. Rows are written in the transaction of their cause."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from club.owners import Owner
from club.store.database import Database, Statement, as_json
from club.store.undone import LEFTOVER as LEFTOVER

FLUSH_AT = 200
PING = "ping"
"""The topic of a message that somebody is waiting for. It goes before others."""


class Purpose(NamedTuple):
    """Tells one owner's messages apart."""

    topic: str
    number: int = 0
    """Such as the round, or a count of pings."""
    player_id: int = 0
    by_dm: bool = False


@dataclass(frozen=True, slots=True)
class PendingMessage:
    """One message that is behind its owner."""

    id: int
    purpose: Purpose
    version: int
    repost: bool
    nonce: str
    channel_id: int | None
    message_id: int | None


class OwedMessage(NamedTuple):
    """Committed, it has that message sent, edited or deleted, to match its owner's state by then."""

    owner: Owner
    purpose: Purpose
    repost: bool = False
    withdrawn: bool = False
    """Known to be no longer wanted, and so in no hurry."""

    @property
    def statement(self) -> Statement:
        return (
            """INSERT INTO messages (kind, key, topic, number, player_id, by_dm) VALUES (?, ?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET wanted = wanted + 1, repost = repost OR ?""",
            (*self.owner, *self.purpose, self.repost),
        )


def owed_across(
    owner: Owner, old: Mapping[Purpose, object], new: Mapping[Purpose, object]
) -> list[OwedMessage]:
    """From the messages that it wanted before and after a change, each with a stamp of what it says."""
    changed = (
        each
        for each in {**old, **new}
        if each not in old or each not in new or old[each] != new[each]
    )
    return [OwedMessage(owner, each, withdrawn=each not in new) for each in changed]


def leave_over(
    guild_id: int, channel_id: int, message_id: int
) -> list[OwedMessage | Statement]:
    """Return the writes that have a message deleted later, without holding up its owner's others."""
    owner = Owner(LEFTOVER, f"{guild_id}:{channel_id}")
    place = "UPDATE messages SET channel_id = ?, message_id = ?2 WHERE kind = ? AND key = ? AND number = ?2"
    owed = OwedMessage(owner, Purpose(LEFTOVER, message_id), withdrawn=True)
    return [owed, (place, (channel_id, message_id, *owner))]


def owe_again(kind: str, keys: list[str]) -> Statement:
    """Return a statement that has all messages of these owners redrawn."""
    sql = "UPDATE messages SET wanted = wanted + 1 WHERE kind = ? AND key IN (SELECT value FROM json_each(?))"
    return sql, (kind, as_json(keys))


class Outbox:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.listeners: list[Callable[[OwedMessage], None]] = []
        # Edits that went out but are not yet marked so. Losing these only repeats an edit.
        self._sent: dict[int, int] = {}

    async def owners_owed(self) -> list[Owner]:
        rows = await self._db.read(
            "SELECT DISTINCT kind, key FROM messages WHERE wanted > sent"
        )
        return [Owner(*row) for row in rows]

    async def message_id(self, owner: Owner, topic: str) -> int | None:
        return await self._db.value(
            "SELECT message_id FROM messages WHERE kind = ? AND key = ? AND topic = ?",
            *owner,
            topic,
        )

    def find_kept_message(self, message_id: int) -> tuple[Owner, Purpose] | None:
        """Return whose message this is, unless the bot itself is deleting it to post it again."""
        rows = self._db.look_up(
            """SELECT kind, key, topic, number, player_id, by_dm FROM messages
               WHERE message_id = ? AND kind != ? AND NOT repost""",
            message_id,
            LEFTOVER,
        )
        if not rows:
            return None
        kind, key, *purpose = rows[0]
        return Owner(kind, key), Purpose(*purpose)

    async def pending_messages(self, owner: Owner) -> list[PendingMessage]:
        rows = self._db.look_up(
            """SELECT id, topic, number, player_id, by_dm, wanted, repost, nonce, channel_id, message_id
               FROM messages WHERE kind = ? AND key = ? AND wanted > sent ORDER BY id""",
            *owner,
        )
        pending_messages = (
            PendingMessage(row["id"], Purpose(*row[1:5]), *row[5:]) for row in rows
        )
        return [it for it in pending_messages if self._sent.get(it.id, 0) < it.version]

    async def posted(
        self,
        pending: PendingMessage,
        channel_id: int,
        message_id: int,
        *,
        current: bool = True,
    ) -> None:
        await self._db.execute(
            """UPDATE messages SET channel_id = ?, message_id = ?, sent = ?, repost = repost AND wanted > ?
               WHERE id = ?""",
            *(
                channel_id,
                message_id,
                pending.version if current else 0,
                pending.version,
                pending.id,
            ),
        )

    async def edited(self, pending: PendingMessage) -> None:
        self._sent[pending.id] = pending.version
        if len(self._sent) >= FLUSH_AT:
            await self.flush()

    async def lost(self, pending: PendingMessage) -> None:
        """The posted copy is gone. The old nonce would make Discord take a new one for a repeat."""
        await self._db.execute(
            """UPDATE messages SET channel_id = NULL, message_id = NULL, repost = 0,
               nonce = hex(randomblob(12)) WHERE id = ?""",
            pending.id,
        )

    async def drop(self, pending: PendingMessage) -> None:
        """Forget a message that is no longer wanted, unless it has been asked for again since."""
        await self._db.execute(
            "DELETE FROM messages WHERE id = ? AND wanted = ?",
            pending.id,
            pending.version,
        )

    async def flush(self) -> None:
        if flushing := dict(self._sent):
            sql = "UPDATE messages SET sent = max(sent, ?) WHERE id = ?"
            await self._db.write(
                (sql, (version, row_id)) for row_id, version in flushing.items()
            )
            self._sent = {
                row: version
                for row, version in self._sent.items()
                if flushing.get(row) != version
            }
