"""Loading and saving tables. A game is stored as its rules, seed and moves, with a snapshot beside them."""

import json
from collections.abc import Collection, Iterator
from dataclasses import fields
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

import msgspec

from club.people.players import Person, Player, Preferences
from club.store.database import Database, Statement, as_json, insert
from club.tables.barriers import Barrier, Location
from club.tables.change import Change
from club.tables.forfeits import ranked
from club.tables.status import Status
from club.tables.table import Table, TableState
from game import snapshot
from game.deal import SeededDealer
from game.errors import IllegalMove
from game.game import Game
from game.moves import decode, encode
from game.record import RecordedMove
from game.rules import Rules

STATE = "iif(json_valid(state), state, '{}')"
"""A table's state in a query over many, so that one damaged row does not fail it for the rest."""
OPEN = "SELECT id FROM tables INDEXED BY open_tables WHERE ended_at IS NULL"
_STATE_FIELDS = [field.name for field in fields(TableState)]
_UPDATE = "UPDATE tables SET channel_id = ?, status = ?, state = ?, started_at = ?, ended_at = ? WHERE id = ?"
_STATE = msgspec.json.Decoder(TableState)
_PEOPLE = msgspec.json.Decoder(list[tuple[int, int | None, Preferences, str]])


class TablePlace(NamedTuple):
    table_id: str
    location: Location
    thread_id: int | None
    barrier: Barrier | None
    is_stopped: bool


class LiveSeat(NamedTuple):
    player_id: int
    table_id: str
    origin_kind: str
    stopped_at: float | None


async def load(db: Database, table_id: str) -> Table | None:
    rows = db.look_up(
        """SELECT *, (SELECT due FROM timers WHERE kind = 'table' AND key = ?1) AS wake_at,
               (SELECT coalesce(max(number), 0) FROM moves WHERE table_id = ?1) AS move_count,
               (SELECT json_group_array(json_array(id, user_id, json(preferences), name))
                FROM people JOIN players ON id = player_id WHERE table_id = ?1) AS people
           FROM tables WHERE id = ?1""",
        table_id,
    )
    if not rows:
        return None
    columns = dict(rows[0])
    state, people = _STATE.decode(columns.pop("state")), _PEOPLE.decode(columns.pop("people"))
    columns |= {"status": Status(columns["status"]), "rules": _rules(columns["rules"])}
    table = Table(**columns, **vars(state))
    table.people = {key: Person(Player(key, user_id, its), name) for key, user_id, its, name in people}
    if table.started_at is not None:
        table.game = _from_snapshot(db, table)
        table.has_snapshot = table.game is not None
        table.game = table.game or await replayed(db, table)
    return table


async def replayed(db: Database, table: Table) -> Game:
    """The game by its moves alone. Raises if they are not all there, or not legal."""
    made = [decode(each.round, each.seat, each.kind, each.payload) for each in await moves(db, table.id)]
    if len(made) < table.move_count:
        raise ValueError("a move is missing")
    start = Game.start(table.rules, len(table.seats), SeededDealer(table.seed))
    return start.replay(made[: table.move_count])


async def follows_from_its_moves(db: Database, table: Table) -> bool:
    """A snapshot would hide damage to the moves until the game is over."""
    try:
        return await replayed(db, table) == table.game
    except (ValueError, IllegalMove):
        return False


def _from_snapshot(db: Database, table: Table) -> Game | None:
    rows = db.look_up(
        "SELECT moves, rounds, data FROM snapshots WHERE table_id = ? AND format = ? ORDER BY round",
        *(table.id, snapshot.FORMAT),
    )
    if not rows or max([(row[0], row[1]) for row in rows]) != (table.move_count, len(rows)):
        return None
    try:
        rounds = tuple([snapshot.unpack(row[2], table.rules) for row in rows])
    except (ValueError, TypeError):
        return None
    return Game(table.rules, len(table.seats), SeededDealer(table.seed), rounds)


@lru_cache(maxsize=64)
def _rules(stored: str) -> Rules:
    return Rules.from_json(json.loads(stored))


def save(before: Table | None, change: Change) -> Iterator[Statement]:
    table = change.table
    state = as_json({name: getattr(table, name) for name in _STATE_FIELDS})
    changing = (table.channel_id, table.status, state, table.started_at, table.ended_at, table.id)
    if before is None:
        yield (
            """INSERT INTO tables (channel_id, status, state, started_at, ended_at, id, guild_id, seed,
                                   created_at, rules) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (*changing, table.guild_id, table.seed, table.created_at, json.dumps(table.rules.to_json())),
        )
        yield "INSERT OR IGNORE INTO guilds (id) VALUES (?)", (table.guild_id,)
    else:
        yield _UPDATE, changing
    if before and before.rules is not table.rules:
        yield "UPDATE tables SET rules = ? WHERE id = ?", (json.dumps(table.rules.to_json()), table.id)
    if before and before.seed != table.seed:
        yield "UPDATE tables SET seed = ? WHERE id = ?", (table.seed, table.id)
    if before is None or _people(before) != _people(table):
        yield "DELETE FROM people WHERE table_id = ?", (table.id,)
        for row in _people(table):
            # Someone who was erased while this change was being made must not come back.
            yield (
                """INSERT INTO people SELECT ?1, id, iif(user_id ISNULL, '', ?3), ?4 AND user_id NOTNULL
                   FROM players WHERE id = ?2""",
                row,
            )
        yield (
            """INSERT OR IGNORE INTO roll (guild_id, player_id, asked_at) SELECT ?, id, ?
               FROM players WHERE id IN (SELECT value FROM json_each(?)) AND user_id NOTNULL""",
            (table.guild_id, change.now, as_json(table.holders)),
        )
    made = [(table.id, n, m.round, m.seat, *encode(m), change.now, by, who) for n, m, by, who in change.moves]
    yield from insert("moves", made)
    if change.moves and table.game and table.game.finished:
        placed = zip(table.game.totals, ranked(table.game.totals, table.forfeits), strict=True)
        yield from insert("results", [(table.id, seat, *result) for seat, result in enumerate(placed)])
    yield from _save_snapshot(before, table)


def _save_snapshot(before: Table | None, table: Table) -> Iterator[Statement]:
    """Only the rounds that have changed. A game that is over is seldom loaded, and keeps none."""
    if table.game and table.status is Status.PLAYING:
        kept = before.game if before and before.has_snapshot and before.rules is table.rules else None
        rounds, stamp = table.game.rounds, (snapshot.FORMAT, table.move_count, len(table.game.rounds))
        changed = (new for new, old in zip_longest(rounds, kept.rounds if kept else ()) if new is not old)
        rows = [(table.id, each.number, *stamp, snapshot.pack(each)) for each in changed]
        yield from insert("snapshots", rows, replace=True)
    elif before and before.status is Status.PLAYING:
        yield "DELETE FROM snapshots WHERE table_id = ?", (table.id,)


def delete(table_id: str) -> Iterator[Statement]:
    yield "DELETE FROM tables WHERE id = ?", (table_id,)
    for name in ("timers", "messages"):
        yield f"DELETE FROM {name} WHERE kind = 'table' AND key = ?", (table_id,)


def _people(table: Table) -> list[tuple[str, int, str, bool]]:
    seated = [] if table.status.over or not table.origin.public else table.holders
    return [(table.id, player_id, each.name, player_id in seated) for player_id, each in table.people.items()]


async def of_user(db: Database, user_id: int) -> list[str]:
    """The open tables at which the user holds a seat, oldest first."""
    return await db.column(
        """SELECT table_id FROM players
           JOIN people ON player_id = players.id AND seated = 1
           JOIN tables ON tables.id = table_id
           WHERE user_id = ? ORDER BY created_at, tables.rowid""",
        user_id,
    )


async def private_of_user(db: Database, user_id: int) -> list[str]:
    """Their open tables that are in no list or limit."""
    return await db.column(
        f"""SELECT table_id FROM players JOIN people ON player_id = players.id AND seated = 0
           JOIN tables ON tables.id = table_id
           WHERE user_id = ? AND ended_at IS NULL AND json_extract({STATE}, '$.origin.public') = 0""",
        user_id,
    )


async def open_in(db: Database, guild_id: int, place_id: int | None = None) -> list[str]:
    """A server's open tables, oldest first: all, or those of one channel or thread."""
    return await db.column(
        f"""SELECT id FROM tables INDEXED BY open_tables WHERE guild_id = ?1 AND ended_at IS NULL
           AND json_extract({STATE}, '$.origin.public') IS NOT 0
           AND (?2 IS NULL OR ?2 IN (channel_id, json_extract({STATE}, '$.thread_id')))
           ORDER BY created_at, rowid""",
        *(guild_id, place_id),
    )


async def places(db: Database, guild_id: int) -> list[TablePlace]:
    """Return where a server's open tables are played, without loading them."""
    rows = await db.read(
        """SELECT id, channel_id, json_extract(state, '$.thread_id') AS thread_id,
                  json_extract(state, '$.barrier') AS barrier,
                  json_extract(state, '$.frozen_at') NOTNULL AS is_stopped,
                  json_extract(state, '$.origin.refereed') AS refereed
           FROM tables INDEXED BY open_tables WHERE guild_id = ? AND ended_at IS NULL
           AND json_valid(state) AND json_extract(state, '$.origin.public') IS NOT 0""",
        guild_id,
    )
    found = []
    for row in rows:
        location = Location.of_a_table(guild_id, row["channel_id"], row["thread_id"], row["refereed"])
        barrier = Barrier(row["barrier"]) if row["barrier"] else None
        found.append(TablePlace(row["id"], location, row["thread_id"], barrier, bool(row["is_stopped"])))
    return found


def live_seats(db: Database, player_ids: Collection[int]) -> list[LiveSeat]:
    rows = db.look_up(
        f"""SELECT player_id, table_id, coalesce(json_extract({STATE}, '$.origin.kind'), 'lobby'),
                   json_extract({STATE}, '$.frozen_at')
            FROM json_each(?) AS asked
            CROSS JOIN people ON player_id = asked.value AND seated = 1
            CROSS JOIN tables ON tables.id = table_id
            WHERE status = 'playing' AND json_extract({STATE}, '$.pace') = 'live'""",
        as_json(list(player_ids)),
    )
    return [LiveSeat(*row) for row in rows]


async def last_hosted_rules(db: Database, guild_id: int, player_id: int) -> str | None:
    return await db.value(
        f"""SELECT rules FROM people CROSS JOIN tables ON tables.id = table_id
           WHERE player_id = ?1 AND guild_id = ?2
           AND coalesce(json_extract({STATE}, '$.rules_by'), json_extract({STATE}, '$.host')) = ?1
           AND coalesce(json_extract({STATE}, '$.origin.kind'), 'lobby') = 'lobby'
           ORDER BY created_at DESC, tables.rowid DESC LIMIT 1""",
        *(player_id, guild_id),
    )


async def all_open(db: Database) -> list[str]:
    return await db.column(OPEN)


async def open_seeds(db: Database, status: Status) -> dict[str, str]:
    """Return the seed of each open table with that status, by table id."""
    rows = await db.read(
        "SELECT id, seed FROM tables INDEXED BY open_tables WHERE ended_at IS NULL AND status = ?", status
    )
    return {row["id"]: row["seed"] for row in rows}


async def moves(db: Database, table_id: str) -> list[RecordedMove]:
    rows = await db.read(
        "SELECT round, seat, kind, payload, author FROM moves WHERE table_id = ? ORDER BY number", table_id
    )
    return [RecordedMove(*row) for row in rows]


async def newest_boards(db: Database) -> list[tuple[str, int, int]]:
    """The table, channel and message of each open table's newest board, unless that is owed anyway."""
    rows = await db.read(
        """SELECT key, messages.channel_id, message_id FROM tables INDEXED BY open_tables
           JOIN messages ON messages.id = (
               SELECT max(id) FROM messages
               WHERE kind = 'table' AND key = tables.id AND topic IN ('lobby', 'round', 'all_rounds'))
           WHERE ended_at IS NULL AND message_id NOTNULL AND wanted = sent"""
    )
    return [(row[0], row[1], row[2]) for row in rows]
