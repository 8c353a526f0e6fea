"""The SQL for the panels that are posted in channels, and for the tables they show."""

from collections.abc import Iterator
from typing import NamedTuple

from club.servers import sql as servers_sql
from club.store.database import Database, Statement
from club.tables.sql import IN_CHANNEL

PURGE = [
    "DELETE FROM panels WHERE guild_id = ?1",
    "DELETE FROM timers WHERE kind = 'panel' AND key = ?1",
    "DELETE FROM messages WHERE kind = 'panel' AND key LIKE ?1 || ':%'",
]
"""The statements that delete a server's rows."""


class OpenTable(NamedTuple):
    id: str
    channel_id: int
    status: str


class PostedPanel(NamedTuple):
    """A panel that stands in a channel, or is about to."""

    id: int
    guild_id: int
    channel_id: int
    language: str
    """The language of the panel, unless the server's settings have one."""
    is_welcome: bool
    """Whether the bot posted it by itself, when it joined the server."""
    was_sent: bool
    """Whether its message is known to have reached Discord."""
    activity_json: str
    """The `Activity` that it shows."""
    refreshed_at: float
    """When that activity last changed."""


async def list_open_tables(db: Database, guild_id: int) -> list[OpenTable]:
    """Return the open tables in a server's channels, newest first."""
    rows = await db.read(
        f"""SELECT id, channel_id, status
            FROM tables INDEXED BY open_tables
            WHERE guild_id = ? AND ended_at IS NULL AND {IN_CHANNEL}
            ORDER BY created_at DESC, rowid DESC""",
        guild_id,
    )
    return [OpenTable(*row) for row in rows]


def list_panels(db: Database, guild_id: int) -> list[PostedPanel]:
    """Return a server's panels, oldest first."""
    rows = db.look_up(
        """SELECT id, guild_id, channel_id, language, is_welcome, was_sent,
               activity, refreshed_at
           FROM panels
           WHERE guild_id = ?
           ORDER BY id""",
        guild_id,
    )
    return [PostedPanel(*row) for row in rows]


def next_panel_id(db: Database) -> int:
    """Return an id that no panel has had."""
    rows = db.look_up("SELECT seq FROM sqlite_sequence WHERE name = 'panels'")
    last_id: int = rows[0]["seq"] if rows else 0
    return last_id + 1


def add_panel(panel: PostedPanel) -> Iterator[Statement]:
    # The server must be known, so that its data is purged if it removes the bot.
    yield from servers_sql.save(panel.guild_id)
    yield "INSERT INTO panels VALUES (?, ?, ?, ?, ?, ?, ?, ?)", tuple(panel)


def delete_panel(panel: PostedPanel) -> Statement:
    return "DELETE FROM panels WHERE id = ?", (panel.id,)


def set_activity(panel: PostedPanel, activity_json: str, now: float) -> Statement:
    return (
        "UPDATE panels SET activity = ?, refreshed_at = ? WHERE id = ?",
        (activity_json, now, panel.id),
    )


def mark_as_sent(panel: PostedPanel) -> Statement:
    return "UPDATE panels SET was_sent = 1 WHERE id = ?", (panel.id,)


def has_message(db: Database, owner_key: str, panel: PostedPanel) -> bool:
    """Return whether the outbox knows of a message in Discord for the panel."""
    rows = db.look_up(
        """SELECT 1
           FROM messages
           WHERE kind = 'panel' AND key = ? AND number = ? AND message_id NOTNULL""",
        owner_key,
        panel.id,
    )
    return bool(rows)
