"""Queues, alerts, and the tables that have room."""

from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Any, NamedTuple

import msgspec

from club.finding.queue import Queue, Waiter, Wish
from club.people.players import ClubPlayer, Person, Preferences
from club.servers import sql as servers
from club.store.database import Database, Statement, as_json
from club.tables.pace import Pace
from club.tables.sql import IN_CHANNEL, STATE

ERASE = {"queue": "DELETE FROM queue WHERE player_id = ?1"}
PURGE = [
    "DELETE FROM queue WHERE guild_id = ?1",
    "DELETE FROM alerts WHERE guild_id = ?1",
    "DELETE FROM timers WHERE kind = 'queue' AND key = ?1",
    "DELETE FROM messages WHERE kind IN ('queue', 'alert') AND key = ?1",
]
_WISH = [field.name for field in fields(Wish)]


class Alert(NamedTuple):
    number: int
    table_id: str
    pinged_at: float


async def load(db: Database, guild_id: int) -> Queue:
    rows = await db.read(
        """SELECT id, user_id, preferences, name, pace, state FROM queue JOIN players ON id = player_id
           WHERE guild_id = ? ORDER BY json_extract(state, '$.since'), id""",
        guild_id,
    )
    return Queue([_waiter(*row) for row in rows])


def _waiter(
    player_id: int, user_id: int, preferences: str, name: str, pace: str, state: str
) -> Waiter:
    person = Person(
        ClubPlayer(
            player_id, user_id, msgspec.json.decode(preferences, type=Preferences)
        ),
        name,
    )
    return Waiter(
        person=person, pace=Pace(pace), **vars(msgspec.json.decode(state, type=Wish))
    )


def save(guild_id: int, before: Queue, queue: Queue) -> Iterator[Statement]:
    for key in {each.key for each in before.waiters} - {
        each.key for each in queue.waiters
    }:
        yield (
            "DELETE FROM queue WHERE guild_id = ? AND player_id = ? AND pace = ?",
            (guild_id, *key),
        )
    for each in queue.waiters:
        if each not in before.waiters:
            state = as_json({name: getattr(each, name) for name in _WISH})
            yield from servers.save(guild_id)
            yield (
                "REPLACE INTO queue VALUES (?, ?, ?, ?, ?)",
                (guild_id, each.person.player.id, each.pace, each.person.name, state),
            )


async def servers_with_a_queue(db: Database, guild_id: int | None) -> list[str]:
    """Return as text the id of every server where somebody waits, or of that one if somebody does."""
    sql = "SELECT DISTINCT CAST(guild_id AS TEXT) FROM queue WHERE coalesce(?, guild_id) = guild_id"
    return await db.column(sql, guild_id)


async def servers_of(db: Database, player_id: int, guild_id: int | None) -> list[str]:
    """Return as text the id of every server where the player waits, or of that one if they do."""
    return await db.column(
        """SELECT DISTINCT CAST(guild_id AS TEXT) FROM queue
           WHERE player_id = ? AND coalesce(?, guild_id) = guild_id""",
        *(player_id, guild_id),
    )


def servers_calling(db: Database, player_ids: Collection[int]) -> list[int]:
    """Return the servers whose queue is calling any of the players to a live game."""
    rows = db.look_up(
        """SELECT DISTINCT guild_id FROM queue WHERE player_id IN (SELECT value FROM json_each(?))
           AND json_extract(state, '$.call') NOTNULL""",
        as_json(list(player_ids)),
    )
    return [row[0] for row in rows]


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    rows = await db.read(
        """SELECT guild_id AS server, json_extract(state, '$.channel_id') AS channel, name AS your_name,
                  pace, json_extract(state, '$.since') AS since,
                  json_extract(state, '$.computers') AS with_computers
           FROM queue WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id""",
        *(player_id, guild_id),
    )
    return {
        "queues": [
            dict(row) | {"with_computers": bool(row["with_computers"])} for row in rows
        ]
    }


async def with_room(db: Database, guild_id: int) -> list[tuple[str, int]]:
    """The id and channel of each lobby, and of each game that somebody has left."""
    rows = await db.read(
        f"""SELECT id, channel_id FROM tables INDEXED BY open_tables WHERE guild_id = ? AND ended_at IS NULL
           AND {IN_CHANNEL}
           AND (status = 'lobby' OR EXISTS (SELECT 1 FROM json_each({STATE}, '$.seats')
                                            WHERE json_extract(value, '$.control') = 'given_up'))
           ORDER BY status != 'lobby', created_at DESC, rowid DESC""",
        guild_id,
    )
    return [(row[0], row[1]) for row in rows]


def has_a_role(db: Database, guild_id: int) -> bool:
    sql = """SELECT 1 FROM guilds
             WHERE id = ? AND json_valid(settings) AND json_extract(settings, '$.alert_role')"""
    return bool(db.look_up(sql, guild_id))


def alert(db: Database, guild_id: int) -> Alert | None:
    rows = db.look_up(
        "SELECT number, table_id, pinged_at FROM alerts WHERE guild_id = ?", guild_id
    )
    return Alert(*rows[0]) if rows else None


def set_alert(guild_id: int, latest: Alert) -> Statement:
    return "REPLACE INTO alerts VALUES (?, ?, ?, ?)", (guild_id, *latest)


def note_ping(guild_id: int, now: float) -> Statement:
    return "UPDATE alerts SET pinged_at = ? WHERE guild_id = ?", (now, guild_id)
