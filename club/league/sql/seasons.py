"""Seasons. A row is made when something first needs it, and keeps the name that it was given."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from club.clocks.timeline import local_date
from club.league.calendar import Season, SeasonKind, SeasonStart
from club.store.database import Database, Statement
from club.tables.sql import STATE


async def all_of(db: Database, guild_id: int) -> list[Season]:
    """The newest first. Of two with one name, the later is "2026-01 (2)"."""
    seasons, uses = [], Counter[str]()
    for row in await db.read(
        "SELECT * FROM seasons WHERE guild_id = ? ORDER BY id", guild_id
    ):
        name = row["name"] or local_date(row["began_at"], row["zone"]).isoformat()
        uses[name] += 1
        unique = name if uses[name] == 1 else f"{name} ({uses[name]})"
        stored = {**row, "name": unique, "named_for_a_day": not row["name"]}
        seasons.append(msgspec.convert(stored, Season, strict=False))
    return sorted(
        seasons, key=lambda season: (season.began_at, season.id), reverse=True
    )


async def by_id(db: Database, season_id: int) -> Season:
    guild_id = await db.value("SELECT guild_id FROM seasons WHERE id = ?", season_id)
    return next(
        season for season in await all_of(db, guild_id or 0) if season.id == season_id
    )


def add(guild_id: int, opening: SeasonStart) -> Iterator[Statement]:
    yield "INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild_id,)
    columns = "guild_id, kind, began_at, ends_at, name, zone"
    yield (
        f"INSERT INTO seasons ({columns}) VALUES (?, ?, ?, ?, ?, ?)",
        (guild_id, *opening),
    )


def set_end(season: Season, kind: SeasonKind, ends_at: float | None) -> Statement:
    return "UPDATE seasons SET kind = ?, ends_at = ? WHERE id = ?", (
        kind,
        ends_at,
        season.id,
    )


def close(season: Season) -> Statement:
    return "UPDATE seasons SET closed = 1 WHERE id = ?", (season.id,)


async def has_games_running(db: Database, season: Season) -> bool:
    """A manual season also has those that began since the one before it."""
    rows = await db.read(
        f"""SELECT 1 FROM tables INDEXED BY open_tables WHERE guild_id = ?1 AND ended_at IS NULL
           AND json_extract({STATE}, '$.counts') = 'rated' AND started_at < coalesce(?3, 1e99)
           AND started_at >= iif(?4, (SELECT coalesce(max(ends_at), 0) FROM seasons
                                      WHERE guild_id = ?1 AND ends_at <= ?2 AND id != ?5), ?2) LIMIT 1""",
        *(
            season.guild_id,
            season.began_at,
            season.ends_at,
            season.kind is SeasonKind.MANUAL,
            season.id,
        ),
    )
    return bool(rows)


async def has_ever_played(db: Database, guild_id: int) -> bool:
    sql = f"""SELECT 1 FROM tables WHERE guild_id = ? AND json_extract({STATE}, '$.counts') = 'rated' LIMIT 1"""
    return bool(await db.read(sql, guild_id))
