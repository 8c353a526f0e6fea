"""The SQL for loading, saving and finding tables.

A table's row has a few columns of its own, and the rest of its state as JSON. Its game
is stored as the rules, the seed and the moves, and is loaded by replaying them.

A table is "listed" if it appears among its players' games, as an ordinary table does.
In SQLite, `CROSS JOIN` is a plain join that is done in the order written.
"""

import json
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

import msgspec

from club.clocks.stops import StopCause
from club.people.players import ClubPlayer, Person, Preferences
from club.store.database import Database, Row, Statement, as_json, insert
from club.tables import stored
from club.tables.change import Change
from club.tables.forfeits import places_with_forfeits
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
"""The column `state`, made safe so that one damaged row cannot fail a whole query."""
IN_CHANNEL = f"json_extract({STATE}, '$.origin.in_channel') IS NOT 0"
"""The condition that a table is played in a channel. A missing field means yes."""
_ORIGIN_KIND = f"coalesce(json_extract({STATE}, '$.origin.kind'), '{FROM_A_LOBBY}')"
_IS_OUT_OF_REACH = f"""
    EXISTS (
        SELECT 1
        FROM json_each({STATE}, '$.stops.all') AS stop
        WHERE json_extract(stop.value, '$.cause') = '{StopCause.OUT_OF_REACH}'
        AND NOT json_extract(stop.value, '$.is_lifted'))
"""

# These fields of a table's parts are stored in a column or as its timer, and so are
# left out of its state.
_STORED_APART = ("channel_id", "created_at", "started_at", "ended_at", "wake_at")
_PEOPLE_DECODER = msgspec.json.Decoder(list[tuple[int, int | None, Preferences, str]])


class TableReach(NamedTuple):
    """Where an open table is played, and what is known to keep the bot from there."""

    table_id: str
    location: Location
    thread_id: int | None
    reach_problem: ReachProblem | None
    is_stopped: bool
    """Whether the table's clocks are stopped because the bot cannot write there."""


class LiveSeat(NamedTuple):
    """A seat that a player holds in a running live game."""

    player_id: int
    table_id: str
    origin_kind: str
    is_out_of_reach: bool


class _PersonRow(NamedTuple):
    """A row of the database table `people`."""

    table_id: str
    player_id: int
    name: str
    seated: bool
    """Whether the player holds a seat, and the table is both open and listed."""


# Loading


async def load(db: Database, table_id: str) -> Table | None:
    """Return a table with its game, or None for an unknown id. Raise on damage."""
    rows = db.look_up(
        """
        SELECT *,
            (SELECT due FROM timers WHERE kind = 'table' AND key = ?1) AS wake_at,
            (SELECT coalesce(max(number), 0)
             FROM moves
             WHERE table_id = ?1) AS move_count,
            (SELECT json_group_array(json_array(id, user_id, json(preferences), name))
             FROM people
             JOIN players ON id = player_id
             WHERE table_id = ?1) AS people
        FROM tables
        WHERE id = ?1
        """,
        table_id,
    )
    if not rows:
        return None
    row = rows[0]

    people = {}
    for player_id, user_id, preferences, name in _PEOPLE_DECODER.decode(row["people"]):
        people[player_id] = Person(ClubPlayer(player_id, user_id, preferences), name)
    state_fields = msgspec.json.decode(row["state"])
    record = state_fields | dict(row)
    table = stored.from_record(record, _parse_rules(row["rules"]), people)

    if table.times.started_at is not None:
        table.move_count = row["move_count"]
        table.game = await _replay(db, table)
    return table


async def _replay(db: Database, table: Table) -> Game:
    """Return the game as its moves have left it. Raise if one is missing or illegal."""
    recorded_moves = await load_moves(db, table.id)
    game_moves = [
        decode(move.round, move.seat, move.kind, move.payload)
        for move in recorded_moves
    ]
    if len(game_moves) < table.move_count:
        raise ValueError("a move is missing")

    game = Game.start(table.rules, len(table.seats), SeededDealer(table.seed))
    # Any moves beyond the count were saved after the table's row was read.
    return game.replay(game_moves[: table.move_count])


async def load_moves(db: Database, table_id: str) -> list[RecordedMove]:
    rows = await db.read(
        """
        SELECT round, seat, kind, payload, author
        FROM moves
        WHERE table_id = ?
        ORDER BY number
        """,
        table_id,
    )
    return [RecordedMove(*row) for row in rows]


@lru_cache(maxsize=64)
def _parse_rules(rules_json: str) -> Rules:
    return Rules.from_json(json.loads(rules_json))


# Saving


def save(before: Table | None, change: Change) -> Iterator[Statement]:
    """Yield the statements that save a change. `before` is None for a new table."""
    table = change.table
    if before is None:
        yield from _insert_row(table)
    else:
        yield from _update_row(before, table)

    if before is None or _person_rows(before) != _person_rows(table):
        yield from _save_people(table, change.now)

    yield from _save_moves(change)
    if change.moves and table.game and table.game.finished:
        yield from _save_results(table, table.game)


def _insert_row(table: Table) -> Iterator[Statement]:
    sql = """
        INSERT INTO tables (channel_id, status, state, started_at, ended_at,
                            id, guild_id, seed, created_at, rules)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    """
    values = (
        table.place.channel_id,
        table.status,
        _state_json(table),
        table.times.started_at,
        table.times.ended_at,
        table.id,
        table.guild_id,
        table.seed,
        table.times.created_at,
        _rules_json(table),
    )
    yield sql, values
    yield "INSERT OR IGNORE INTO guilds (id) VALUES (?)", (table.guild_id,)


def _update_row(before: Table, table: Table) -> Iterator[Statement]:
    sql = """
        UPDATE tables
        SET channel_id = ?, status = ?, state = ?, started_at = ?, ended_at = ?
        WHERE id = ?
    """
    values = (
        table.place.channel_id,
        table.status,
        _state_json(table),
        table.times.started_at,
        table.times.ended_at,
        table.id,
    )
    yield sql, values
    # Rules are replaced and never altered, so the same object needs no saving.
    if before.rules is not table.rules:
        yield "UPDATE tables SET rules = ? WHERE id = ?", (_rules_json(table), table.id)
    if before.seed != table.seed:
        yield "UPDATE tables SET seed = ? WHERE id = ?", (table.seed, table.id)


def _state_json(table: Table) -> str:
    record = stored.to_record(table)
    for name in _STORED_APART:
        del record[name]
    return as_json(record)


def _rules_json(table: Table) -> str:
    return json.dumps(table.rules.to_json())


def _save_people(table: Table, now: float) -> Iterator[Statement]:
    """Replace the table's people, and start membership checks for those with seats."""
    yield "DELETE FROM people WHERE table_id = ?", (table.id,)
    yield from insert("people", _person_rows(table))

    # `roll` has the players whose membership of the server is checked every day.
    sql = "INSERT OR IGNORE INTO roll (guild_id, player_id, asked_at) VALUES (?, ?, ?)"
    for player_id in table.holder_ids:
        if table.people[player_id].player.user_id is not None:
            yield sql, (table.guild_id, player_id, now)


def _person_rows(table: Table) -> list[_PersonRow]:
    is_open_and_listed = table.origin.listed and not table.status.is_over
    seated_ids = table.holder_ids if is_open_and_listed else []
    return [
        _PersonRow(table.id, player_id, person.name, seated=player_id in seated_ids)
        for player_id, person in table.people.items()
    ]


def _save_moves(change: Change) -> Iterator[Statement]:
    rows = []
    for made in change.moves:
        kind, payload = encode(made.move)
        row = (
            change.table.id,
            made.number,
            made.move.round,
            made.move.seat,
            kind,
            payload,
            change.now,
            made.author,
            made.player_id,
        )
        rows.append(row)
    yield from insert("moves", rows)


def _save_results(table: Table, game: Game) -> Iterator[Statement]:
    totals = game.totals
    place_by_seat = places_with_forfeits(totals, table.result.forfeits)
    rows = [
        (table.id, seat, total, place_by_seat[seat])
        for seat, total in enumerate(totals)
    ]
    yield from insert("results", rows)


def delete(table_id: str) -> Iterator[Statement]:
    """Yield the statements that delete a table. Its other rows go by cascade."""
    yield "DELETE FROM tables WHERE id = ?", (table_id,)
    yield "DELETE FROM timers WHERE kind = 'table' AND key = ?", (table_id,)
    yield "DELETE FROM messages WHERE kind = 'table' AND key = ?", (table_id,)


# Finding tables without loading them


async def has_other_game(db: Database, user_id: int, table_id: str) -> bool:
    """Return whether the user has been at a table other than that one at its deal."""
    found = await db.value(
        """SELECT 1
           FROM players
           JOIN people ON player_id = players.id
           JOIN tables ON tables.id = table_id
           WHERE user_id = ? AND table_id != ? AND started_at NOTNULL
           LIMIT 1""",
        user_id,
        table_id,
    )
    return found is not None


async def open_of_user(db: Database, user_id: int) -> list[str]:
    """Return the ids of the open, listed tables where the user sits, oldest first."""
    return await db.column(
        """
        SELECT table_id
        FROM players
        JOIN people ON player_id = players.id AND seated = 1
        JOIN tables ON tables.id = table_id
        WHERE user_id = ?
        ORDER BY created_at, tables.rowid
        """,
        user_id,
    )


async def unlisted_of_user(db: Database, user_id: int) -> list[str]:
    """Return the ids of the user's open tables that are not listed."""
    return await db.column(
        f"""
        SELECT table_id
        FROM players
        JOIN people ON player_id = players.id AND seated = 0
        JOIN tables ON tables.id = table_id
        WHERE user_id = ?
        AND ended_at IS NULL
        AND json_extract({STATE}, '$.origin.listed') = 0
        """,
        user_id,
    )


async def open_in_channels(
    db: Database, guild_id: int, place_id: int | None = None
) -> list[str]:
    """Return the ids of the open tables in a server's channels, oldest first.

    With `place_id`, return only those in that channel or thread.
    """
    return await db.column(
        f"""
        SELECT id
        FROM tables INDEXED BY open_tables
        WHERE guild_id = ?1
        AND ended_at IS NULL
        AND {IN_CHANNEL}
        AND (?2 IS NULL OR ?2 IN (channel_id, json_extract({STATE}, '$.thread_id')))
        ORDER BY created_at, rowid
        """,
        guild_id,
        place_id,
    )


async def all_open(db: Database, guild_id: int | None = None) -> list[str]:
    """Return the id of every open table, in one server or in all."""
    return await db.column(
        """
        SELECT id
        FROM tables INDEXED BY open_tables
        WHERE ended_at IS NULL AND coalesce(?, guild_id) = guild_id
        """,
        guild_id,
    )


async def open_with_player(
    db: Database, player_id: int, guild_id: int | None
) -> list[str]:
    """Return the ids of the open tables that have a player among their people.

    They are those of one server, or of all if `guild_id` is None.
    """
    return await db.column(
        """
        SELECT id
        FROM people
        CROSS JOIN tables ON id = table_id
        WHERE player_id = ? AND ended_at IS NULL AND coalesce(?, guild_id) = guild_id
        """,
        player_id,
        guild_id,
    )


async def open_seeds(db: Database, status: Status) -> dict[str, str]:
    """Return the seed of each open table with that status, by table id."""
    rows = await db.read(
        """
        SELECT id, seed
        FROM tables INDEXED BY open_tables
        WHERE ended_at IS NULL AND status = ?
        """,
        status,
    )
    return {row["id"]: row["seed"] for row in rows}


async def load_table_reaches(db: Database, guild_id: int) -> list[TableReach]:
    """Return where each undamaged open table in a server's channels is played."""
    # "barrier" is the stored name of `TablePlace.reach_problem`.
    rows = await db.read(
        f"""
        SELECT id, channel_id,
            json_extract(state, '$.thread_id') AS thread_id,
            json_extract(state, '$.barrier') AS reach_problem,
            {_IS_OUT_OF_REACH} AS is_stopped,
            json_extract(state, '$.origin.refereed') AS refereed
        FROM tables INDEXED BY open_tables
        WHERE guild_id = ? AND ended_at IS NULL AND json_valid(state) AND {IN_CHANNEL}
        """,
        guild_id,
    )
    return [_read_table_reach(guild_id, row) for row in rows]


def _read_table_reach(guild_id: int, row: Row) -> TableReach:
    location = Location.of_a_table(
        guild_id, row["channel_id"], row["thread_id"], row["refereed"]
    )
    stored_problem = row["reach_problem"]
    return TableReach(
        table_id=row["id"],
        location=location,
        thread_id=row["thread_id"],
        reach_problem=ReachProblem(stored_problem) if stored_problem else None,
        is_stopped=bool(row["is_stopped"]),
    )


def live_seats(db: Database, player_ids: Collection[int]) -> list[LiveSeat]:
    """Return the seats that these players hold in running live games."""
    rows = db.look_up(
        f"""
        SELECT player_id, table_id, {_ORIGIN_KIND}, {_IS_OUT_OF_REACH}
        FROM json_each(?) AS asked
        CROSS JOIN people ON player_id = asked.value AND seated = 1
        CROSS JOIN tables ON tables.id = table_id
        WHERE status = 'playing' AND json_extract({STATE}, '$.pace') = 'live'
        """,
        as_json(list(player_ids)),
    )
    return [LiveSeat(*row) for row in rows]


def lobbies_hosted_by(db: Database, guild_id: int, player_id: int) -> list[str]:
    rows = db.look_up(
        f"""
        SELECT id
        FROM people
        CROSS JOIN tables ON tables.id = table_id
        WHERE player_id = ?1 AND seated = 1
        AND guild_id = ?2 AND status = 'lobby' AND json_extract({STATE}, '$.host') = ?1
        """,
        player_id,
        guild_id,
    )
    return [row["id"] for row in rows]


async def last_hosted_rules(db: Database, guild_id: int, player_id: int) -> str | None:
    """Return as JSON the last rules that a player chose for a lobby in a server."""
    # `rules_by` is the host who chose the rules. Older tables have only `host`.
    return await db.value(
        f"""
        SELECT rules
        FROM people
        CROSS JOIN tables ON tables.id = table_id
        WHERE player_id = ?1
        AND guild_id = ?2
        AND coalesce(json_extract({STATE}, '$.rules_by'),
                     json_extract({STATE}, '$.host')) = ?1
        AND {_ORIGIN_KIND} = '{FROM_A_LOBBY}'
        ORDER BY created_at DESC, tables.rowid DESC
        LIMIT 1
        """,
        player_id,
        guild_id,
    )
