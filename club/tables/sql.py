"""Loading and saving tables. A game is stored as its rules, seed and moves."""

import json
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import lru_cache

import msgspec

from club.league.sql import seasons
from club.people.players import Person, Player, Preferences
from club.store.database import STATE, Database, Statement, insert
from club.tables.change import Change
from club.tables.status import Status
from club.tables.table import Table, TableState
from game.deal import SeededDealer
from game.game import Game
from game.moves import encode
from game.resuming import StoredMove, resume
from game.rules import Rules
from game.scoring import places

_STATE_FIELDS = [field.name for field in fields(TableState)]
_PEOPLE = msgspec.json.Decoder(list[tuple[int, int | None, str, str]])
_MOVES = msgspec.json.Decoder(list[StoredMove])


async def load(db: Database, table_id: str) -> Table | None:
    # One query, because most taps in an async game find their table no longer in memory.
    rows = await db.read(
        """SELECT *,
               (SELECT json_group_array(json_array(id, user_id, preferences, name))
                FROM people JOIN players ON id = player_id WHERE table_id = ?1) AS people,
               (SELECT json_group_array(json_array(round, seat, kind, payload))
                FROM (SELECT * FROM moves WHERE table_id = ?1 ORDER BY number)) AS moves
           FROM tables WHERE id = ?1""",
        table_id,
    )
    if not rows:
        return None
    columns = dict(rows[0])
    state = msgspec.json.decode(columns.pop("state"), type=TableState)
    people, moves = _PEOPLE.decode(columns.pop("people")), _MOVES.decode(columns.pop("moves"))
    columns |= {"status": Status(columns["status"]), "rules": _rules(columns["rules"])}
    table = Table(**columns, **vars(state))
    table.people = {
        key: Person(Player(key, user_id, msgspec.json.decode(preferences, type=Preferences)), name)
        for key, user_id, preferences, name in people
    }
    if table.started_at is not None:
        table.game = resume(table.rules, len(table.seats), SeededDealer(table.seed), moves)
        table.move_count = len(moves)
    return table


@lru_cache(maxsize=64)
def _rules(stored: str) -> Rules:
    return Rules.from_json(json.loads(stored))


def save(before: Table | None, change: Change) -> Iterator[Statement]:
    table = change.table
    stored = {name: getattr(table, name) for name in _STATE_FIELDS}
    # The ticket has a column of its own, which is wiped when the day ends.
    stored["daily"] = table.daily and replace(table.daily, ticket="")
    state = msgspec.json.encode(stored).decode()
    changing = (table.channel_id, table.status, json.dumps(table.rules.to_json()), state)
    times = (table.started_at, table.ended_at, table.wake_at)
    yield (
        """INSERT INTO tables (id, guild_id, seed, created_at, channel_id, status, rules, state,
                               started_at, ended_at, wake_at)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
           ON CONFLICT (id) DO UPDATE SET channel_id = ?5, status = ?6, rules = ?7, state = ?8,
                                          started_at = ?9, ended_at = ?10, wake_at = ?11""",
        (table.id, table.guild_id, table.seed, table.created_at, *changing, *times),
    )
    if before is None or _people(before) != _people(table):
        yield "DELETE FROM people WHERE table_id = ?", (table.id,)
        yield from insert("people", _people(table))
    yield from insert(
        "moves",
        [
            (table.id, number, move.round, move.seat, *encode(move), change.now, author, player_id)
            for number, move, author, player_id in change.moves
        ],
    )
    if table.game and change.moves:
        yield from _scores(table.id, table.game, {made.move.round for made in change.moves})
    if before is None:
        yield "INSERT OR IGNORE INTO guilds (id) VALUES (?)", (table.guild_id,)
        if table.daily:
            yield from insert(
                "daily_runs", [(table.id, table.guild_id, table.daily.day, table.host, table.daily.ticket)]
            )
    elif table.status.over and not before.status.over and not table.daily:
        yield seasons.look_again(table.guild_id, change.now)
        if table.status is Status.FINISHED:
            yield "INSERT INTO outcomes (table_id, guild_id) VALUES (?, ?)", (table.id, table.guild_id)


def _people(table: Table) -> list[tuple[str, int, str, bool]]:
    seated = [] if table.status.over or table.daily else table.holders
    return [(table.id, player_id, each.name, player_id in seated) for player_id, each in table.people.items()]


def _scores(table_id: str, game: Game, moved_in: set[int]) -> Iterator[Statement]:
    # A scored round takes no more moves, so one that was just moved in has just been scored.
    yield from insert(
        "round_scores",
        [
            (table_id, number, seat, game.round(number).size, score.bid, score.won, score.points)
            for number in moved_in
            for seat, score in enumerate(game.round(number).scores)
        ],
    )
    if game.finished:
        ranked = zip(game.totals, places(game.totals), strict=True)
        yield from insert("results", [(table_id, seat, *result) for seat, result in enumerate(ranked)])


async def of_user(db: Database, user_id: int) -> list[str]:
    """The open tables at which the user holds a seat, oldest first."""
    rows = await db.read(
        """SELECT table_id FROM players
           JOIN people ON player_id = players.id AND seated = 1
           JOIN tables ON tables.id = table_id
           WHERE user_id = ? ORDER BY created_at, tables.rowid""",
        user_id,
    )
    return [row[0] for row in rows]


async def open_in(db: Database, guild_id: int, place_id: int | None = None) -> list[str]:
    """A server's open tables, oldest first: all, or those of one channel or thread."""
    rows = await db.read(
        f"""SELECT id FROM tables INDEXED BY open_tables WHERE guild_id = ?1 AND ended_at IS NULL
           AND json_extract({STATE}, '$.daily') IS NULL
           AND (?2 IS NULL OR ?2 IN (channel_id, json_extract({STATE}, '$.thread_id')))
           ORDER BY created_at, rowid""",
        guild_id,
        place_id,
    )
    return [row[0] for row in rows]


async def all_open(db: Database) -> list[str]:
    return [
        row[0] for row in await db.read("SELECT id FROM tables INDEXED BY open_tables WHERE ended_at IS NULL")
    ]
