"""Loading and saving tables. A game is stored as its rules, seed and moves, and loaded by replaying them."""

import json
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

import msgspec

from club.clocks.stops import Cause
from club.people.players import ClubPlayer, Person, Preferences
from club.store.database import Database, Statement, as_json, insert
from club.tables import stored
from club.tables.change import Change
from club.tables.forfeits import ranked
from club.tables.origin import FROM_A_LOBBY
from club.tables.reach_problems import Location, ReachProblem
from club.tables.status import Status
from club.tables.table import Table
from game.deal import SeededDealer
from game.game import Game
from game.moves import decode, encode
from game.record import RecordedMove
from game.rules import Rules

STATE = "iif(json_valid(state), state, '{}')"
"""A table's state in a query over many, so that one damaged row does not fail it for the rest."""
IN_CHANNEL = f"json_extract({STATE}, '$.origin.in_channel') IS NOT 0"
_ORIGIN_KIND = f"coalesce(json_extract({STATE}, '$.origin.kind'), '{FROM_A_LOBBY}')"
_IS_OUT_OF_REACH = f"""EXISTS (
    SELECT 1 FROM json_each({STATE}, '$.stops.all') AS stop
    WHERE json_extract(stop.value, '$.cause') = '{Cause.OUT_OF_REACH}'
    AND NOT json_extract(stop.value, '$.is_lifted'))"""
# These fields of a table's parts are stored in a column or as its timer, and not in its state.
_STORED_APART = ("channel_id", "created_at", "started_at", "ended_at", "wake_at")
_PEOPLE = msgspec.json.Decoder(list[tuple[int, int | None, Preferences, str]])


class TableReach(NamedTuple):
    table_id: str
    location: Location
    thread_id: int | None
    reach_problem: ReachProblem | None
    is_stopped: bool


class LiveSeat(NamedTuple):
    player_id: int
    table_id: str
    origin_kind: str
    is_out_of_reach: bool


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
    row = rows[0]
    people = {
        player_id: Person(ClubPlayer(player_id, user_id, preferences), name)
        for player_id, user_id, preferences, name in _PEOPLE.decode(row["people"])
    }
    record = msgspec.json.decode(row["state"]) | dict(row)
    table = stored.from_record(record, _rules(row["rules"]), people)
    if table.times.started_at is not None:
        table.move_count = row["move_count"]
        table.game = await _replay(db, table)
    return table


async def _replay(db: Database, table: Table) -> Game:
    """Return the game as its moves have left it. Raise if one of them is missing or illegal."""
    made = [
        decode(move.round, move.seat, move.kind, move.payload)
        for move in await moves(db, table.id)
    ]
    if len(made) < table.move_count:
        raise ValueError("a move is missing")
    start = Game.start(table.rules, len(table.seats), SeededDealer(table.seed))
    return start.replay(made[: table.move_count])


@lru_cache(maxsize=64)
def _rules(text: str) -> Rules:
    return Rules.from_json(json.loads(text))


def save(before: Table | None, change: Change) -> Iterator[Statement]:
    table = change.table
    yield from _save_row(before, table)
    if before is None or _people(before) != _people(table):
        yield from _save_people(table, change.now)
    yield from _save_moves(change)


def _save_row(before: Table | None, table: Table) -> Iterator[Statement]:
    record = stored.to_record(table)
    for name in _STORED_APART:
        del record[name]
    times = table.times
    changing = (
        table.place.channel_id,
        table.status,
        as_json(record),
        times.started_at,
        times.ended_at,
    )
    if before is None:
        yield (
            """INSERT INTO tables (channel_id, status, state, started_at, ended_at, id, guild_id, seed,
                                   created_at, rules) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (
                *changing,
                table.id,
                table.guild_id,
                table.seed,
                times.created_at,
                _rules_as_text(table),
            ),
        )
        yield "INSERT OR IGNORE INTO guilds (id) VALUES (?)", (table.guild_id,)
        return
    yield (
        "UPDATE tables SET channel_id = ?, status = ?, state = ?, started_at = ?, ended_at = ? WHERE id = ?",
        (*changing, table.id),
    )
    if before.rules is not table.rules:
        yield (
            "UPDATE tables SET rules = ? WHERE id = ?",
            (_rules_as_text(table), table.id),
        )
    if before.seed != table.seed:
        yield "UPDATE tables SET seed = ? WHERE id = ?", (table.seed, table.id)


def _rules_as_text(table: Table) -> str:
    return json.dumps(table.rules.to_json())


def _save_people(table: Table, now: float) -> Iterator[Statement]:
    yield "DELETE FROM people WHERE table_id = ?", (table.id,)
    yield from insert("people", _people(table))
    for player_id in table.holders:
        if table.people[player_id].player.user_id is not None:
            yield (
                "INSERT OR IGNORE INTO roll (guild_id, player_id, asked_at) VALUES (?, ?, ?)",
                (table.guild_id, player_id, now),
            )


def _save_moves(change: Change) -> Iterator[Statement]:
    table = change.table
    rows = [
        (
            table.id,
            number,
            move.round,
            move.seat,
            *encode(move),
            change.now,
            author,
            player_id,
        )
        for number, move, author, player_id in change.moves
    ]
    yield from insert("moves", rows)
    if change.moves and table.game and table.game.finished:
        totals = table.game.totals
        places = ranked(totals, table.result.forfeits)
        results = [
            (table.id, seat, totals[seat], places[seat]) for seat in range(len(totals))
        ]
        yield from insert("results", results)


def delete(table_id: str) -> Iterator[Statement]:
    yield "DELETE FROM tables WHERE id = ?", (table_id,)
    for name in ("timers", "messages"):
        yield f"DELETE FROM {name} WHERE kind = 'table' AND key = ?", (table_id,)


def _people(table: Table) -> list[tuple[str, int, str, bool]]:
    seated = table.holders if table.origin.listed and not table.status.over else []
    return [
        (table.id, player_id, person.name, player_id in seated)
        for player_id, person in table.people.items()
    ]


async def of_user(db: Database, user_id: int) -> list[str]:
    """The open tables at which the user holds a seat, oldest first."""
    return await db.column(
        """SELECT table_id FROM players
           JOIN people ON player_id = players.id AND seated = 1
           JOIN tables ON tables.id = table_id
           WHERE user_id = ? ORDER BY created_at, tables.rowid""",
        user_id,
    )


async def unlisted_of_user(db: Database, user_id: int) -> list[str]:
    """Return the user's open tables that are not listed among their games."""
    return await db.column(
        f"""SELECT table_id FROM players JOIN people ON player_id = players.id AND seated = 0
           JOIN tables ON tables.id = table_id
           WHERE user_id = ? AND ended_at IS NULL AND json_extract({STATE}, '$.origin.listed') = 0""",
        user_id,
    )


async def open_in(
    db: Database, guild_id: int, place_id: int | None = None
) -> list[str]:
    """A server's open tables, oldest first: all, or those of one channel or thread."""
    return await db.column(
        f"""SELECT id FROM tables INDEXED BY open_tables WHERE guild_id = ?1 AND ended_at IS NULL
           AND {IN_CHANNEL}
           AND (?2 IS NULL OR ?2 IN (channel_id, json_extract({STATE}, '$.thread_id')))
           ORDER BY created_at, rowid""",
        *(guild_id, place_id),
    )


async def places(db: Database, guild_id: int) -> list[TableReach]:
    rows = await db.read(
        f"""SELECT id, channel_id, json_extract(state, '$.thread_id') AS thread_id,
                  json_extract(state, '$.barrier') AS barrier,
                  {_IS_OUT_OF_REACH} AS is_stopped,
                  json_extract(state, '$.origin.refereed') AS refereed
           FROM tables INDEXED BY open_tables WHERE guild_id = ? AND ended_at IS NULL
           AND json_valid(state) AND {IN_CHANNEL}""",
        guild_id,
    )
    found = []
    for row in rows:
        location = Location.of_a_table(
            guild_id, row["channel_id"], row["thread_id"], row["refereed"]
        )
        reach_problem = ReachProblem(row["barrier"]) if row["barrier"] else None
        found.append(
            TableReach(
                row["id"],
                location,
                row["thread_id"],
                reach_problem,
                bool(row["is_stopped"]),
            )
        )
    return found


def live_seats(db: Database, player_ids: Collection[int]) -> list[LiveSeat]:
    rows = db.look_up(
        f"""SELECT player_id, table_id, {_ORIGIN_KIND}, {_IS_OUT_OF_REACH}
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
           AND {_ORIGIN_KIND} = '{FROM_A_LOBBY}'
           ORDER BY created_at DESC, tables.rowid DESC LIMIT 1""",
        *(player_id, guild_id),
    )


async def all_open(db: Database, guild_id: int | None = None) -> list[str]:
    """Return every open table, in one server or in all."""
    return await db.column(
        """SELECT id FROM tables INDEXED BY open_tables
           WHERE ended_at IS NULL AND coalesce(?, guild_id) = guild_id""",
        guild_id,
    )


async def open_with(db: Database, player_id: int, guild_id: int | None) -> list[str]:
    """Return the open tables that have the player's name, in one server or in all."""
    return await db.column(
        """SELECT id FROM people CROSS JOIN tables ON id = table_id
           WHERE player_id = ? AND ended_at IS NULL AND coalesce(?, guild_id) = guild_id""",
        *(player_id, guild_id),
    )


async def open_seeds(db: Database, status: Status) -> dict[str, str]:
    """Return the seed of each open table with that status, by table id."""
    rows = await db.read(
        "SELECT id, seed FROM tables INDEXED BY open_tables WHERE ended_at IS NULL AND status = ?",
        status,
    )
    return {row["id"]: row["seed"] for row in rows}


async def moves(db: Database, table_id: str) -> list[RecordedMove]:
    rows = await db.read(
        "SELECT round, seat, kind, payload, author FROM moves WHERE table_id = ? ORDER BY number",
        table_id,
    )
    return [RecordedMove(*row) for row in rows]
