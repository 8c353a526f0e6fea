"""Finished games: counting them into profiles and boards, and looking them up."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import msgspec

from club.league.achievements import Achievement
from club.league.entries import Participation
from club.league.profiles import ALL_GAMES, Profile
from club.league.sql import members
from club.league.summaries import Summary
from club.store.database import Database, Row, Statement, as_json, forget, insert
from club.tables.sql import STATE
from club.tables.table import Table

ProfileKey = tuple[int, int]
"""Scope and player id."""

_CLEAR_BATCH = 2000
_LATEST_GAMES = 20
_SUMMARY = msgspec.json.Decoder(Summary)


class StoredOutcome(NamedTuple):
    id: int
    table_id: str
    summary: Summary | None
    void: bool


def add(table: Table) -> Statement:
    return "INSERT INTO outcomes (table_id, guild_id) VALUES (?, ?)", (
        table.id,
        table.guild_id,
    )


async def uncounted(db: Database, guild_id: int, limit: int) -> list[StoredOutcome]:
    rows = await db.read(
        """SELECT id, table_id, summary, void FROM outcomes INDEXED BY outcomes_to_count
           WHERE guild_id = ? AND counted = 0 ORDER BY id LIMIT ?""",
        *(guild_id, limit),
    )
    return _outcomes(rows)


async def after(
    db: Database, guild_id: int, outcome_id: int, limit: int
) -> list[StoredOutcome]:
    sql = "SELECT id, table_id, summary, void FROM outcomes WHERE guild_id = ? AND id > ? ORDER BY id LIMIT ?"
    return _outcomes(await db.read(sql, guild_id, outcome_id, limit))


def _outcomes(rows: list[Row]) -> list[StoredOutcome]:
    return [StoredOutcome(row[0], row[1], _summary(row[2]), row[3]) for row in rows]


def _summary(stored: str | None) -> Summary | None:
    """A damaged one is made again from its game."""
    try:
        return _SUMMARY.decode(stored) if stored else None
    except msgspec.DecodeError:
        return None


def save_summary(
    outcome_id: int, table: Table, summary: Summary
) -> Iterator[Statement]:
    yield "UPDATE outcomes SET summary = ? WHERE id = ?", (as_json(summary), outcome_id)
    for each in summary.people:
        yield members.add(
            table.guild_id, each.player_id, table.people[each.player_id].name
        )
    if summary.rated:
        yield (
            "INSERT OR IGNORE INTO formats VALUES (?, ?)",
            (table.guild_id, summary.format),
        )


async def profiles(
    db: Database, guild_id: int, keys: Collection[ProfileKey]
) -> dict[ProfileKey, Profile]:
    rows = await db.read(
        """SELECT scope, player_id, profile FROM json_each(?2) AS wanted CROSS JOIN profiles
           ON guild_id = ?1 AND scope = json_extract(value, '$[0]')
           AND player_id = json_extract(value, '$[1]')""",
        *(guild_id, as_json(list(keys))),
    )
    stored = {
        (row[0], row[1]): msgspec.json.decode(row[2], type=Profile) for row in rows
    }
    return {key: stored.get(key) or Profile() for key in keys}


def save_count(
    guild_id: int,
    counted: Sequence[StoredOutcome],
    participations: Sequence[Participation],
) -> Iterator[Statement]:
    """Also for games that have been counted before."""
    among, span = (
        "guild_id = ? AND id BETWEEN ? AND ?",
        (guild_id, counted[0].id, counted[-1].id),
    )
    yield f"UPDATE outcomes SET counted = 1 WHERE {among} AND NOT counted", span
    yield (
        f"DELETE FROM participations WHERE outcome_id IN (SELECT id FROM outcomes WHERE {among})",
        span,
    )
    took_part = [
        (guild_id, *each[:-1], " ".join(each.achievements)) for each in participations
    ]
    yield from insert("participations", sorted(took_part))


def save_profiles(
    guild_id: int, changed: Sequence[tuple[ProfileKey, Profile]]
) -> Iterator[Statement]:
    """With their lines on the boards, for those who have a name in the server."""
    rows = [(guild_id, *key, as_json(profile)) for key, profile in changed]
    yield from insert("profiles", rows, replace=True)
    lines = [
        (*key, *line)
        for key, profile in changed
        if key[0] != ALL_GAMES
        for line in profile.board_rows()
    ]
    yield (
        """INSERT OR REPLACE INTO boards
           SELECT ?1, json_extract(value, '$[0]'), json_extract(value, '$[2]'), player_id,
                  json_extract(value, '$[3]'), json_extract(value, '$[4]')
           FROM json_each(?2) CROSS JOIN members
           ON guild_id = ?1 AND player_id = json_extract(value, '$[1]')""",
        (guild_id, as_json(lines)),
    )


async def exists(db: Database, guild_id: int, table_id: str) -> bool:
    return (
        await db.value("SELECT guild_id FROM outcomes WHERE table_id = ?", table_id)
        == guild_id
    )


async def is_void(db: Database, table_id: str) -> bool:
    return bool(
        await db.value("SELECT void FROM outcomes WHERE table_id = ?", table_id)
    )


async def season_of(db: Database, table_id: str) -> int | None:
    """Return the season in which a game counts, if it has been counted in one."""
    summary = _summary(
        await db.value("SELECT summary FROM outcomes WHERE table_id = ?", table_id)
    )
    return summary.season if summary else None


def set_void(guild_id: int, table_id: str, void: bool) -> Iterator[Statement]:
    yield (
        "UPDATE outcomes SET void = ? WHERE guild_id = ? AND table_id = ?",
        (void, guild_id, table_id),
    )
    yield ask_for_rebuild(guild_id)


def ask_for_rebuild(guild_id: int) -> Statement:
    """Each request differs from the last."""
    return "INSERT OR REPLACE INTO meta VALUES (?, random())", (f"rebuild:{guild_id}",)


async def rebuild_request(db: Database, guild_id: int) -> object:
    return await db.recall(f"rebuild:{guild_id}")


def rebuilt(guild_id: int) -> Statement:
    return forget(f"rebuild:{guild_id}")


async def is_behind(db: Database, guild_id: int) -> bool:
    return await rebuild_request(db, guild_id) is not None or bool(
        await uncounted(db, guild_id, 1)
    )


async def clear_some(db: Database, guild_id: int) -> bool:
    """Of a server's boards and profiles. False if none were left."""
    keys = {
        "boards": "guild_id, scope, board, player_id",
        "profiles": "guild_id, scope, player_id",
    }
    for name, key in keys.items():
        if await db.read(f"SELECT 1 FROM {name} WHERE guild_id = ? LIMIT 1", guild_id):
            some = f"SELECT {key} FROM {name} WHERE guild_id = ? LIMIT {_CLEAR_BATCH}"
            await db.execute(f"DELETE FROM {name} WHERE ({key}) IN ({some})", guild_id)
            return True
    return False


async def of_table(db: Database, table_id: str) -> list[Participation]:
    rows = await db.read(
        """SELECT player_id, outcome_id, place, rating, change, achievements
           FROM outcomes JOIN participations ON outcome_id = id WHERE table_id = ?""",
        table_id,
    )
    return [
        Participation(*row)._replace(achievements=[*map(Achievement, row[5].split())])
        for row in rows
    ]


async def latest_channels(db: Database, guild_id: int) -> list[int]:
    """Return the channels of a server's latest games, starting with that of the very latest."""
    channel_ids = await db.column(
        """SELECT channel_id FROM outcomes JOIN tables ON tables.id = table_id
           WHERE outcomes.guild_id = ? ORDER BY outcomes.id DESC LIMIT ?""",
        *(guild_id, _LATEST_GAMES),
    )
    return [*dict.fromkeys(channel_ids)]


async def last_language(db: Database, guild_id: int) -> str | None:
    return await db.value(
        f"""SELECT json_extract({STATE}, '$.language') FROM outcomes JOIN tables ON tables.id = table_id
            WHERE outcomes.guild_id = ? ORDER BY outcomes.id DESC LIMIT 1""",
        guild_id,
    )
