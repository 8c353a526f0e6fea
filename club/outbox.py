"""The outbox: the bot's messages in Discord, and which of them are out of date.

Each message has a row with two counters. `wanted` goes up in the transaction of every
change that affects the message, and `sent` is the value of `wanted` that Discord has
caught up with. While `wanted` is ahead, the message is pending. The row holds no text,
since a delivery worker draws the message from the newest state of its owner, which is
the table, event or other thing that the message belongs to.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from club.owners import Owner
from club.store.database import Database, Row, Statement, as_json
from club.store.undone import LEFTOVER as LEFTOVER

MAX_UNSAVED_EDITS = 200
PING = "ping"
"""The topic of the messages that somebody is waiting for, which are sent first."""


class Purpose(NamedTuple):
    """The key of a message among those of the same owner."""

    topic: str
    number: int = 0
    """A number within the topic, such as the round, or a count of pings."""
    player_id: int = 0
    """The player whom the message is for, or 0 if it is for everybody."""
    by_dm: bool = False


@dataclass(frozen=True, slots=True)
class PendingMessage:
    """A message that is behind its owner's state, as it was read from the outbox."""

    id: int
    """The id of its row."""
    purpose: Purpose
    version: int
    """The value of `wanted` when the row was read."""
    repost: bool
    """Whether the posted copy must be deleted, and a new one sent if it is wanted."""
    nonce: str
    """A token by which Discord recognises a repeated send, and ignores it."""
    channel_id: int | None
    message_id: int | None
    """Discord's id for the posted copy, or None if there is none."""


class MessageUpdate(NamedTuple):
    """A write that makes a message pending.

    The message is then sent, edited or deleted, to match its owner's newest state.
    """

    owner: Owner
    purpose: Purpose
    repost: bool = False
    """Whether to delete the posted copy and send a new one, instead of editing it."""
    withdrawn: bool = False
    """Whether the message is known to be no longer wanted, so that it is not urgent."""

    @property
    def statement(self) -> Statement:
        sql = """
            INSERT INTO messages (kind, key, topic, number, player_id, by_dm)
            VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET wanted = wanted + 1, repost = repost OR ?
        """
        return sql, (*self.owner, *self.purpose, self.repost)


def writes_for_changed_messages(
    owner: Owner, old: Mapping[Purpose, object], new: Mapping[Purpose, object]
) -> list[MessageUpdate]:
    """Return a write for each message that a change adds, alters or takes away.

    `old` and `new` hold the messages that the owner wants before and after the change.
    Each message has a stamp, which is any value that changes when its text does.
    """
    writes = []
    for purpose, old_stamp in old.items():
        if purpose not in new:
            writes.append(MessageUpdate(owner, purpose, withdrawn=True))
        elif old_stamp != new[purpose]:
            writes.append(MessageUpdate(owner, purpose))
    for purpose in new:
        if purpose not in old:
            writes.append(MessageUpdate(owner, purpose))
    return writes


def writes_to_delete_later(
    guild_id: int, channel_id: int, message_id: int
) -> list[MessageUpdate | Statement]:
    """Return the writes that have a posted message deleted later.

    The message becomes a "leftover", whose owner is its channel, so that it does not
    hold up the other messages of its old owner.
    """
    owner = Owner(LEFTOVER, f"{guild_id}:{channel_id}")
    add_row = MessageUpdate(owner, Purpose(LEFTOVER, message_id), withdrawn=True)
    sql = """
        UPDATE messages SET channel_id = ?1, message_id = ?2
        WHERE kind = ?3 AND key = ?4 AND number = ?2
    """
    set_location = (sql, (channel_id, message_id, owner.kind, owner.key))
    return [add_row, set_location]


def mark_all_pending(kind: str, keys: list[str]) -> Statement:
    """Return a statement that has all the messages of these owners redrawn."""
    sql = """
        UPDATE messages SET wanted = wanted + 1
        WHERE kind = ? AND key IN (SELECT value FROM json_each(?))
    """
    return sql, (kind, as_json(keys))


class Outbox:
    """Tells the delivery workers what is pending, and records what they have done."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self.listeners: list[Callable[[MessageUpdate], None]] = []
        """Each is called with every `MessageUpdate`, once that has been committed."""
        self._sent: dict[int, int] = {}
        """The version of each edit that has gone out but is not yet saved, by row id.

        If a crash loses these, the only harm is that the edits are repeated.
        """

    async def owners_with_pending(self) -> list[Owner]:
        """Return every owner that has a pending message."""
        rows = await self._db.read(
            "SELECT DISTINCT kind, key FROM messages WHERE wanted > sent"
        )
        return [Owner(row["kind"], row["key"]) for row in rows]

    async def message_id(self, owner: Owner, topic: str) -> int | None:
        """Return Discord's id for the owner's message on that topic, if it has one."""
        return await self._db.value(
            "SELECT message_id FROM messages WHERE kind = ? AND key = ? AND topic = ?",
            owner.kind,
            owner.key,
            topic,
        )

    def find_kept_message(self, message_id: int) -> tuple[Owner, Purpose] | None:
        """Return the owner and the purpose of a posted message, or None if unknown.

        A message that the bot itself is about to delete or repost counts as unknown.
        """
        rows = self._db.look_up(
            """
            SELECT kind, key, topic, number, player_id, by_dm
            FROM messages
            WHERE message_id = ? AND kind != ? AND NOT repost
            """,
            message_id,
            LEFTOVER,
        )
        if not rows:
            return None
        row = rows[0]
        return Owner(row["kind"], row["key"]), _read_purpose(row)

    async def pending_messages(self, owner: Owner) -> list[PendingMessage]:
        """Return the owner's pending messages, oldest first."""
        rows = self._db.look_up(
            """
            SELECT id, topic, number, player_id, by_dm,
                wanted, repost, nonce, channel_id, message_id
            FROM messages
            WHERE kind = ? AND key = ? AND wanted > sent
            ORDER BY id
            """,
            owner.kind,
            owner.key,
        )
        pending_messages = []
        for row in rows:
            # The row's `sent` does not yet count the edits since the last `flush`.
            version_sent = self._sent.get(row["id"], 0)
            if version_sent < row["wanted"]:
                pending_messages.append(_read_pending_message(row))
        return pending_messages

    async def record_posted(
        self,
        pending: PendingMessage,
        channel_id: int,
        message_id: int,
        *,
        current: bool = True,
    ) -> None:
        """Save where a message has been posted.

        Pass `current=False` if the posted text may be out of date, and the message
        stays pending for an edit. The `repost` flag is cleared, unless `wanted` has
        gone up since `pending` was read.
        """
        version_sent = pending.version if current else 0
        await self._db.execute(
            """
            UPDATE messages
            SET channel_id = ?, message_id = ?, sent = ?, repost = repost AND wanted > ?
            WHERE id = ?
            """,
            channel_id,
            message_id,
            version_sent,
            pending.version,
            pending.id,
        )

    async def record_edited(self, pending: PendingMessage) -> None:
        """Note that a message has been edited. This is saved by the next `flush`."""
        self._sent[pending.id] = pending.version
        if len(self._sent) >= MAX_UNSAVED_EDITS:
            await self.flush()

    async def record_lost(self, pending: PendingMessage) -> None:
        """Forget a message's posted copy, which is gone, so that another can be sent.

        The message gets a new nonce, or Discord would take the new copy for a repeat.
        """
        await self._db.execute(
            """
            UPDATE messages
            SET channel_id = NULL, message_id = NULL, repost = 0,
                nonce = hex(randomblob(12))
            WHERE id = ?
            """,
            pending.id,
        )

    async def drop(self, pending: PendingMessage) -> None:
        """Forget a message that is not wanted, unless it was asked for again since."""
        await self._db.execute(
            "DELETE FROM messages WHERE id = ? AND wanted = ?",
            pending.id,
            pending.version,
        )

    async def flush(self) -> None:
        """Save which edits have gone out."""
        edits = dict(self._sent)
        if not edits:
            return
        sql = "UPDATE messages SET sent = max(sent, ?) WHERE id = ?"
        statements = [(sql, (version, row_id)) for row_id, version in edits.items()]
        await self._db.write(statements)

        # Any edit that went out during the write is still unsaved.
        self._sent = {
            row_id: version
            for row_id, version in self._sent.items()
            if edits.get(row_id) != version
        }


def _read_purpose(row: Row) -> Purpose:
    return Purpose(row["topic"], row["number"], row["player_id"], row["by_dm"])


def _read_pending_message(row: Row) -> PendingMessage:
    return PendingMessage(
        id=row["id"],
        purpose=_read_purpose(row),
        version=row["wanted"],
        repost=row["repost"],
        nonce=row["nonce"],
        channel_id=row["channel_id"],
        message_id=row["message_id"],
    )
