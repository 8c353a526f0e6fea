"""The SQL for queues, for alerts, and for finding the tables that have room.

A row of `queue` is a `Waiter`: one person's place in the queue for one pace of play. A
place that has run out moves to `lapsed_places` for a while.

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
    "DELETE FROM lapsed_places WHERE guild_id = ?1",
    "DELETE FROM alerts WHERE guild_id = ?1",
    "DELETE FROM timers WHERE kind = 'queue' AND key = ?1",
    "DELETE FROM messages WHERE kind IN ('queue', 'alert') AND key = ?1",
]
"""The statements that delete a server's rows."""
_ALL_PLACES = "(SELECT * FROM queue UNION ALL SELECT * FROM lapsed_places)"
_STATE_FIELDS = [field.name for field in fields(WaiterState)]


class Alert(NamedTuple):
    """A ping about a new lobby or a queue. Only a server's latest is stored."""

    number: int
    """The alert's position among the server's alerts, from 1."""
    table_id: str
    """The lobby that the alert is about, or "" if it is about a queue."""
    pinged_at: float
    queue_pace: str | None
    """The pace of the queue that the alert is about, until that queue has emptied."""


async def load_queue(db: Database, guild_id: int) -> Queue:
    rows = await db.read(
        f"""SELECT id, user_id, preferences, name, pace, state
            FROM {_ALL_PLACES}
            JOIN players ON id = player_id
            WHERE guild_id = ?
            ORDER BY json_extract(state, '$.since'), id""",
        guild_id,
    )
    places = [_read_waiter(row) for row in rows]
    return Queue(
        waiters=[place for place in places if place.lapsed_at is None],
        lapsed=[place for place in places if place.lapsed_at is not None],
    )


def _read_waiter(row: Row) -> Waiter:
    preferences = msgspec.json.decode(row["preferences"], type=Preferences)
    player = ClubPlayer(row["id"], row["user_id"], preferences)
    pace = Pace(row["pace"])
    state = msgspec.json.decode(row["state"], type=WaiterState)
    return Waiter(person=Person(player, row["name"]), pace=pace, **vars(state))


def save_queue(guild_id: int, before: Queue, queue: Queue) -> Iterator[Statement]:
    """Yield the statements that save what has changed in the queue since `before`."""
    yield from _save_places("queue", guild_id, before.waiters, queue.waiters)
    yield from _save_places("lapsed_places", guild_id, before.lapsed, queue.lapsed)


def _save_places(
    sql_table: str, guild_id: int, before: list[Waiter], places: list[Waiter]
) -> Iterator[Statement]:
    keys_before = {waiter.key for waiter in before}
    keys_now = {waiter.key for waiter in places}
    delete = (
        f"DELETE FROM {sql_table} WHERE guild_id = ? AND player_id = ? AND pace = ?"
    )
    for player_id, pace in keys_before - keys_now:
        yield delete, (guild_id, player_id, pace)

    for waiter in places:
        if waiter in before:
            continue
        state = as_json({name: getattr(waiter, name) for name in _STATE_FIELDS})
        # The server must be known, so that its data is purged if it removes the bot.
        yield from servers_sql.save(guild_id)
        yield (
            f"REPLACE INTO {sql_table} VALUES (?, ?, ?, ?, ?)",
            (guild_id, waiter.player_id, waiter.pace, waiter.person.name, state),
        )


async def find_queue_keys(db: Database, guild_id: int | None) -> list[str]:
    """Return, as text, the id of each server in which somebody has a place."""
    return await db.column(
        f"""SELECT DISTINCT CAST(guild_id AS TEXT)
            FROM {_ALL_PLACES}
            WHERE coalesce(?, guild_id) = guild_id""",
        guild_id,
    )


async def find_queue_keys_with(
    db: Database, player_id: int, guild_id: int | None
) -> list[str]:
    """Return, as text, the id of each server in which the player has a place."""
    return await db.column(
        f"""SELECT DISTINCT CAST(guild_id AS TEXT)
            FROM {_ALL_PLACES}
            WHERE player_id = ? AND coalesce(?, guild_id) = guild_id""",
        player_id,
        guild_id,
    )


def is_anyone_waiting(db: Database, guild_id: int) -> bool:
    return bool(db.look_up("SELECT 1 FROM queue WHERE guild_id = ? LIMIT 1", guild_id))


def find_news_numbers(db: Database, guild_id: int, table_id: str) -> list[int]:
    """Return the number of each message that has told waiting people of this table."""
    rows = db.look_up(
        """SELECT DISTINCT json_extract(state, '$.told_of.number') AS number
           FROM queue
           WHERE guild_id = ? AND json_extract(state, '$.told_of.table_id') = ?""",
        guild_id,
        table_id,
    )
    return [row["number"] for row in rows]


def find_servers_waited_in(db: Database, player_id: int) -> list[int]:
    rows = db.look_up(
        "SELECT DISTINCT guild_id FROM queue WHERE player_id = ?", player_id
    )
    return [row["guild_id"] for row in rows]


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
        f"""SELECT guild_id AS server,
               json_extract(state, '$.channel_id') AS channel,
               name AS your_name,
               pace,
               json_extract(state, '$.since') AS since,
               json_extract(state, '$.computers') AS with_computers,
               json_extract(state, '$.lapsed_at') AS lapsed_at
           FROM {_ALL_PLACES}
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
        "SELECT number, table_id, pinged_at, queue_pace FROM alerts WHERE guild_id = ?",
        guild_id,
    )
    return Alert(*rows[0]) if rows else None


def set_latest_alert(guild_id: int, alert: Alert) -> Statement:
    return "REPLACE INTO alerts VALUES (?, ?, ?, ?, ?)", (guild_id, *alert)


def end_queue_alert(guild_id: int, number: int) -> Statement:
    return (
        "UPDATE alerts SET queue_pace = NULL WHERE guild_id = ? AND number = ?",
        (guild_id, number),
    )


def set_ping_time(guild_id: int, now: float) -> Statement:
    return "UPDATE alerts SET pinged_at = ? WHERE guild_id = ?", (now, guild_id)
