"""The SQL for outcomes, and for the requests to count them all again.

An outcome is the league's row for one finished game. It is added with the last move,
and gets the game's summary when it is counted. Ids give the order of finishing.

A participation is one player's place, new rating and achievements from one game. A
rebuild counts all of a server's games again.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from club.league.achievements import Achievement
from club.league.departures import SeatMove
from club.league.entries import Participation
from club.league.sql import members
from club.league.summaries import GameSummary
from club.store.database import Database, Row, Statement, as_json, delete_meta, insert
from club.tables.sql import STATE
from club.tables.table import Table

SUMMARY = "iif(json_valid(summary), summary, '{}')"
"""The column `summary`, made safe so that one damaged row cannot fail a whole query."""

_GAMES_SEARCHED_FOR_CHANNELS = 20
_SUMMARY_DECODER = msgspec.json.Decoder(GameSummary)


class StoredOutcome(NamedTuple):
    id: int
    table_id: str
    summary: GameSummary | None
    """The game's summary, or None if that has yet to be made or is damaged."""
    void: bool


# Counting


def add_outcome(table: Table) -> Statement:
    return (
        "INSERT INTO outcomes (table_id, guild_id) VALUES (?, ?)",
        (table.id, table.guild_id),
    )


async def load_uncounted(
    db: Database, guild_id: int, limit: int
) -> list[StoredOutcome]:
    """Return a server's oldest outcomes that have not been counted."""
    rows = await db.read(
        """SELECT id, table_id, summary, void
           FROM outcomes INDEXED BY outcomes_to_count
           WHERE guild_id = ? AND counted = 0
           ORDER BY id
           LIMIT ?""",
        guild_id,
        limit,
    )
    return [_read_outcome(row) for row in rows]


async def load_after(
    db: Database, guild_id: int, outcome_id: int, limit: int
) -> list[StoredOutcome]:
    """Return a server's next outcomes after this one, whether counted or not."""
    rows = await db.read(
        """SELECT id, table_id, summary, void
           FROM outcomes
           WHERE guild_id = ? AND id > ?
           ORDER BY id
           LIMIT ?""",
        guild_id,
        outcome_id,
        limit,
    )
    return [_read_outcome(row) for row in rows]


def _read_outcome(row: Row) -> StoredOutcome:
    outcome_id, table_id, summary_json, void = row
    return StoredOutcome(outcome_id, table_id, _decode_summary(summary_json), void)


def _decode_summary(summary_json: str | None) -> GameSummary | None:
    """Return a stored summary. A damaged one counts as missing, and is made again."""
    if not summary_json:
        return None
    try:
        return _SUMMARY_DECODER.decode(summary_json)
    except msgspec.DecodeError:
        return None


async def load_seat_moves(db: Database, table_id: str) -> list[SeatMove]:
    rows = await db.read(
        """SELECT round, seat, kind, author, player_id
           FROM moves
           WHERE table_id = ?
           ORDER BY number""",
        table_id,
    )
    return [SeatMove(*row) for row in rows]


def replace_summary(outcome_id: int, summary: GameSummary) -> Statement:
    return "UPDATE outcomes SET summary = ? WHERE id = ?", (
        as_json(summary),
        outcome_id,
    )


def save_summary(
    outcome_id: int, table: Table, summary: GameSummary
) -> Iterator[Statement]:
    """Yield the statements that save a summary, its players' names and its format."""
    yield replace_summary(outcome_id, summary)
    for performance in summary.people:
        name = table.people[performance.player_id].name
        yield members.add_member(table.guild_id, performance.player_id, name)
    if summary.rated:
        yield (
            "INSERT OR IGNORE INTO formats VALUES (?, ?)",
            (table.guild_id, summary.format),
        )


def save_count(
    guild_id: int,
    batch: Sequence[StoredOutcome],
    participations: Sequence[Participation],
) -> Iterator[Statement]:
    """Yield the statements that mark a batch as counted, and save its participations.

    These replace the participations of any game that has been counted before.
    """
    in_batch = "guild_id = ? AND id BETWEEN ? AND ?"
    bounds = (guild_id, batch[0].id, batch[-1].id)
    yield f"UPDATE outcomes SET counted = 1 WHERE {in_batch} AND NOT counted", bounds
    yield (
        f"""DELETE FROM participations
            WHERE outcome_id IN (SELECT id FROM outcomes WHERE {in_batch})""",
        bounds,
    )

    rows = []
    for participation in participations:
        player_id, outcome_id, place, rating, change, earned, walkover = participation
        names = " ".join(earned)
        rows.append(
            (guild_id, player_id, outcome_id, place, rating, change, names, walkover)
        )
    yield from insert("participations", sorted(rows))


async def has_counting_to_do(db: Database, guild_id: int) -> bool:
    """Return whether a server has a rebuild to finish, or games to count."""
    if await find_rebuild_request(db, guild_id) is not None:
        return True
    return bool(await load_uncounted(db, guild_id, limit=1))


# Voiding and rebuilding


def set_void(guild_id: int, table_id: str, void: bool) -> Iterator[Statement]:
    """Yield the statements that void a game or undo that, and request a rebuild."""
    yield (
        "UPDATE outcomes SET void = ? WHERE guild_id = ? AND table_id = ?",
        (void, guild_id, table_id),
    )
    outcome = "SELECT id FROM outcomes WHERE table_id = ?"
    if void:
        # The 0 stands for no player, since this game is voided by itself.
        yield f"INSERT OR IGNORE INTO voidings VALUES (({outcome}), 0)", (table_id,)
    else:
        yield f"DELETE FROM voidings WHERE outcome_id = ({outcome})", (table_id,)
    yield request_rebuild(guild_id)


def request_rebuild(guild_id: int) -> Statement:
    """Return the statement that requests a rebuild.

    Each request has a random value, so that a running rebuild can notice a newer one.
    """
    return "INSERT OR REPLACE INTO meta VALUES (?, random())", (_rebuild_key(guild_id),)


async def find_rebuild_request(db: Database, guild_id: int) -> object:
    """Return the value of the server's request for a rebuild, or None."""
    return await db.read_meta(_rebuild_key(guild_id))


def delete_rebuild_request(guild_id: int) -> Statement:
    return delete_meta(_rebuild_key(guild_id))


def _rebuild_key(guild_id: int) -> str:
    return f"rebuild:{guild_id}"


# Looking up games


async def is_in_server(db: Database, guild_id: int, table_id: str) -> bool:
    """Return whether the table has an outcome in this server."""
    outcomes_guild_id = await db.value(
        "SELECT guild_id FROM outcomes WHERE table_id = ?", table_id
    )
    return outcomes_guild_id == guild_id


async def is_void(db: Database, table_id: str) -> bool:
    void = await db.value("SELECT void FROM outcomes WHERE table_id = ?", table_id)
    return bool(void)


async def load_summary(db: Database, table_id: str) -> GameSummary | None:
    """Return a game's summary, if the game has been counted."""
    summary_json = await db.value(
        "SELECT summary FROM outcomes WHERE table_id = ?", table_id
    )
    return _decode_summary(summary_json)


async def load_participations(db: Database, table_id: str) -> list[Participation]:
    rows = await db.read(
        """SELECT player_id, outcome_id, place, rating, change, achievements, walkover
           FROM outcomes
           JOIN participations ON outcome_id = id
           WHERE table_id = ?""",
        table_id,
    )
    return [_read_participation(row) for row in rows]


def _read_participation(row: Row) -> Participation:
    return Participation(
        player_id=row["player_id"],
        outcome_id=row["outcome_id"],
        place=row["place"],
        rating=row["rating"],
        change=row["change"],
        achievements=[Achievement(name) for name in row["achievements"].split()],
        is_walkover=bool(row["walkover"]),
    )


async def find_latest_channels(db: Database, guild_id: int) -> list[int]:
    """Return the channels of a server's latest games, newest first and each once."""
    channel_ids = await db.column(
        """SELECT channel_id
           FROM outcomes
           JOIN tables ON tables.id = table_id
           WHERE outcomes.guild_id = ?
           ORDER BY outcomes.id DESC
           LIMIT ?""",
        guild_id,
        _GAMES_SEARCHED_FOR_CHANNELS,
    )
    return list(dict.fromkeys(channel_ids))


async def find_latest_language(db: Database, guild_id: int) -> str | None:
    """Return the language of a server's latest game, or None if it has had none."""
    return await db.value(
        f"""SELECT json_extract({STATE}, '$.language')
            FROM outcomes
            JOIN tables ON tables.id = table_id
            WHERE outcomes.guild_id = ?
            ORDER BY outcomes.id DESC
            LIMIT 1""",
        guild_id,
    )
