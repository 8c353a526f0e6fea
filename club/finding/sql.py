"""The SQL for queues, for alerts, and for finding the tables that have room.

A row of `queue` is a `Waiter`: one person's place in the queue for one pace of play.
Where a function takes an optional `guild_id`, None stands for all servers.
"""

from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Any, NamedTuple

import msgspec

from club.finding.queue import Queue, Waiter, WaiterState
from club.people.players import ClubPlayer, Person, Preferences
from club.servers import sql as servers_sql
from club.store.database import Database, Row, Statement, as_json
from club.tables.pace import Pace
from club.tables.sql import IN_CHANNEL, STATE

ERASE = {
    "queue": "DELETE FROM queue WHERE player_id = ?1",
    "lapsed_places": "DELETE FROM lapsed_places WHERE player_id = ?1",
}
"""The statements that delete an erased player's rows, by SQL table."""
PURGE = [
    "DELETE FROM queue WHERE guild_id = ?1",
    "DELETE FROM alerts WHERE guild_id = ?1",
    "DELETE FROM timers WHERE kind = 'queue' AND key = ?1",
    "DELETE FROM messages WHERE kind IN ('queue', 'alert') AND key = ?1",
]
"""The statements that delete a server's rows."""
_STATE_FIELDS = [field.name for field in fields(WaiterState)]


class Alert(NamedTuple):
    """A ping about a new lobby. Only a server's latest is stored."""

    number: int
    """The alert's position among the server's alerts, from 1."""
    table_id: str
    pinged_at: float


async def load_queue(db: Database, guild_id: int) -> Queue:
    rows = await db.read(
        """SELECT id, user_id, preferences, name, pace, state
           FROM queue
           JOIN players ON id = player_id
           WHERE guild_id = ?
           ORDER BY json_extract(state, '$.since'), id""",
        guild_id,
    )
    return Queue([_read_waiter(row) for row in rows])


def _read_waiter(row: Row) -> Waiter:
    preferences = msgspec.json.decode(row["preferences"], type=Preferences)
    player = ClubPlayer(row["id"], row["user_id"], preferences)
    pace = Pace(row["pace"])
    state = msgspec.json.decode(row["state"], type=WaiterState)
    return Waiter(person=Person(player, row["name"]), pace=pace, **vars(state))


def save_queue(guild_id: int, before: Queue, queue: Queue) -> Iterator[Statement]:
    """Yield the statements that save what has changed in the queue since `before`."""
    keys_before = {waiter.key for waiter in before.waiters}
    keys_now = {waiter.key for waiter in queue.waiters}
    for player_id, pace in keys_before - keys_now:
        yield (
            "DELETE FROM queue WHERE guild_id = ? AND player_id = ? AND pace = ?",
            (guild_id, player_id, pace),
        )

    for waiter in queue.waiters:
        if waiter in before.waiters:
            continue
        state = as_json({name: getattr(waiter, name) for name in _STATE_FIELDS})
        # The server must be known, so that its data is purged if it removes the bot.
        yield from servers_sql.save(guild_id)
        yield (
            "REPLACE INTO queue VALUES (?, ?, ?, ?, ?)",
            (guild_id, waiter.player_id, waiter.pace, waiter.person.name, state),
        )


async def find_queue_keys(db: Database, guild_id: int | None) -> list[str]:
    """Return, as text, the id of each server in which somebody is waiting."""
    return await db.column(
        """SELECT DISTINCT CAST(guild_id AS TEXT)
           FROM queue
           WHERE coalesce(?, guild_id) = guild_id""",
        guild_id,
    )


async def find_queue_keys_with(
    db: Database, player_id: int, guild_id: int | None
) -> list[str]:
    """Return, as text, the id of each server in which the player is waiting."""
    return await db.column(
        """SELECT DISTINCT CAST(guild_id AS TEXT)
           FROM queue
           WHERE player_id = ? AND coalesce(?, guild_id) = guild_id""",
        player_id,
        guild_id,
    )


def find_servers_calling(db: Database, player_ids: Collection[int]) -> list[int]:
    """Return the servers whose queue is calling any of the players.

    A "call" is a ready check, which asks a waiting person whether they can play now.
    """
    rows = db.look_up(
        """SELECT DISTINCT guild_id
           FROM queue
           WHERE player_id IN (SELECT value FROM json_each(?))
               AND json_extract(state, '$.call') NOTNULL""",
        as_json(list(player_ids)),
    )
    return [row["guild_id"] for row in rows]


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    """Return the player's places in queues, for the export of their data."""
    rows = await db.read(
        """SELECT guild_id AS server,
               json_extract(state, '$.channel_id') AS channel,
               name AS your_name,
               pace,
               json_extract(state, '$.since') AS since,
               json_extract(state, '$.computers') AS with_computers
           FROM queue
           WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id""",
        player_id,
        guild_id,
    )
    places = []
    for row in rows:
        place = dict(row)
        place["with_computers"] = bool(row["with_computers"])
        places.append(place)
    return {"queues": places}


async def find_tables_with_room(db: Database, guild_id: int) -> list[tuple[str, int]]:
    """Return the id and channel of each lobby, and of each game that somebody has left.

    Lobbies come first, and newer tables before older ones.
    """
    # `IN_CHANNEL` leaves out tables that are played in no channel. `STATE` is a table's
    # JSON, in which a seat whose person has left is 'given_up'.
    rows = await db.read(
        f"""SELECT id, channel_id
            FROM tables INDEXED BY open_tables
            WHERE guild_id = ? AND ended_at IS NULL
                AND {IN_CHANNEL}
                AND (status = 'lobby'
                     OR EXISTS (SELECT 1
                                FROM json_each({STATE}, '$.seats')
                                WHERE json_extract(value, '$.control') = 'given_up'))
            ORDER BY status != 'lobby', created_at DESC, rowid DESC""",
        guild_id,
    )
    return [(row["id"], row["channel_id"]) for row in rows]


def has_alert_role(db: Database, guild_id: int) -> bool:
    rows = db.look_up(
        """SELECT 1
           FROM guilds
           WHERE id = ?
               AND json_valid(settings)
               AND json_extract(settings, '$.alert_role')""",
        guild_id,
    )
    return bool(rows)


def find_latest_alert(db: Database, guild_id: int) -> Alert | None:
    rows = db.look_up(
        "SELECT number, table_id, pinged_at FROM alerts WHERE guild_id = ?", guild_id
    )
    return Alert(*rows[0]) if rows else None


def set_latest_alert(guild_id: int, alert: Alert) -> Statement:
    return (
        "REPLACE INTO alerts VALUES (?, ?, ?, ?, NULL)",
        (guild_id, alert.number, alert.table_id, alert.pinged_at),
    )


def set_ping_time(guild_id: int, now: float) -> Statement:
    return "UPDATE alerts SET pinged_at = ? WHERE guild_id = ?", (now, guild_id)
