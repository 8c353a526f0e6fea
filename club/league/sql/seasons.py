"""Seasons. A row is made when something first needs it."""

import msgspec

from club.league.calendar import LeagueSettings, Season, SeasonKind, period
from club.store.database import Database, Statement
from club.tables.sql import STATE


async def _seasons(db: Database, where: str, *values: object) -> list[Season]:
    rows = await db.read(f"SELECT * FROM seasons WHERE {where}", *values)
    return msgspec.convert([*map(dict, rows)], list[Season], strict=False)


async def by_id(db: Database, season_id: int) -> Season:
    return (await _seasons(db, "id = ?", season_id))[0]


async def still_open(db: Database, guild_id: int) -> list[Season]:
    return await _seasons(db, "guild_id = ? AND NOT closed ORDER BY began_at", guild_id)


async def recent(db: Database, guild_id: int, limit: int) -> list[Season]:
    return await _seasons(db, "guild_id = ? ORDER BY began_at DESC LIMIT ?", guild_id, limit)


async def find(db: Database, guild_id: int, moment: float) -> Season | None:
    during = "guild_id = ?1 AND began_at <= ?2 AND (ends_at IS NULL OR ends_at > ?2)"
    return next(iter(await _seasons(db, during, guild_id, moment)), None)


async def find_or_add(db: Database, guild_id: int, settings: LeagueSettings, moment: float) -> Season:
    """The caller holds `Club.records`. A new season fills its period, less what its neighbours have."""
    while not (season := await find(db, guild_id, moment)):
        ((previous_end, next_start),) = await db.read(
            """SELECT max(ends_at) FILTER (WHERE ends_at <= ?2), min(began_at) FILTER (WHERE began_at > ?2)
               FROM seasons WHERE guild_id = ?1""",
            *(guild_id, moment),
        )
        span = period(settings.seasons, settings.zone, moment)
        began_at = max(span.start if span else moment, previous_end or 0)
        ends_at = min(filter(None, (span and span.end, next_start)), default=None)
        await db.execute(
            "INSERT INTO seasons (guild_id, kind, began_at, ends_at) VALUES (?, ?, ?, ?)",
            *(guild_id, settings.seasons, began_at, ends_at),
        )
    return season


def set_end(season: Season, kind: SeasonKind, ends_at: float | None) -> Statement:
    return "UPDATE seasons SET kind = ?, ends_at = ? WHERE id = ?", (kind, ends_at, season.id)


def close(season: Season) -> Statement:
    return "UPDATE seasons SET closed = 1 WHERE id = ?", (season.id,)


async def has_games_running(db: Database, season: Season) -> bool:
    rows = await db.read(
        f"""SELECT 1 FROM tables INDEXED BY open_tables WHERE guild_id = ? AND ended_at IS NULL
           AND started_at >= ? AND started_at < ? AND json_extract({STATE}, '$.counts') = 'rated' LIMIT 1""",
        *(season.guild_id, season.began_at, season.ends_at),
    )
    return bool(rows)
