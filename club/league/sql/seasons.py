"""Seasons. A row is made when something first needs it."""

from club.league.calendar import Season, period
from club.servers.settings import GuildSettings, SeasonKind
from club.store.database import STATE, Database, Row, Statement


def _season(row: Row) -> Season:
    times = row["began_at"], row["ends_at"]
    return Season(
        row["id"],
        row["guild_id"],
        SeasonKind(row["kind"]),
        *times,
        row["closed"],
        row["nonce"],
        row["posted"],
    )


async def recent(db: Database, guild_id: int, limit: int) -> list[Season]:
    rows = await db.read(
        "SELECT * FROM seasons WHERE guild_id = ? ORDER BY began_at DESC LIMIT ?", guild_id, limit
    )
    return [_season(row) for row in rows]


async def find(db: Database, guild_id: int, moment: float) -> Season | None:
    rows = await db.read(
        "SELECT * FROM seasons WHERE guild_id = ?1 AND began_at <= ?2 AND (ends_at IS NULL OR ends_at > ?2)",
        guild_id,
        moment,
    )
    return _season(rows[0]) if rows else None


async def find_or_add(db: Database, guild_id: int, settings: GuildSettings, moment: float) -> Season:
    """The caller holds the league's lock. A new season fills its period, less what its neighbours have."""
    while not (season := await find(db, guild_id, moment)):
        ((previous_end, next_start),) = await db.read(
            """SELECT max(ends_at) FILTER (WHERE ends_at <= ?2), min(began_at) FILTER (WHERE began_at > ?2)
               FROM seasons WHERE guild_id = ?1""",
            guild_id,
            moment,
        )
        span = period(settings.seasons, settings.zone, moment)
        began_at = max(span.start if span else moment, previous_end or 0)
        ends_at = min(filter(None, (span and span.end, next_start)), default=None)
        await db.execute(
            "INSERT INTO seasons (guild_id, kind, began_at, ends_at, wake_at) VALUES (?1, ?2, ?3, ?4, ?4)",
            *(guild_id, settings.seasons, began_at, ends_at),
        )
    return season


async def set_end(db: Database, season: Season, kind: SeasonKind, ends_at: float | None) -> None:
    await db.execute(
        "UPDATE seasons SET kind = ?1, ends_at = ?2, wake_at = ?2 WHERE id = ?3", kind, ends_at, season.id
    )


async def next_due(db: Database) -> tuple[Season, float] | None:
    rows = await db.read("SELECT * FROM seasons WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT 1")
    return (_season(rows[0]), rows[0]["wake_at"]) if rows else None


async def progress(db: Database, season: Season, wake_at: float | None) -> None:
    await db.execute(
        "UPDATE seasons SET closed = ?, posted = ?, wake_at = ? WHERE id = ?",
        *(season.closed, season.posted, wake_at, season.id),
    )


def look_again(guild_id: int, now: float) -> Statement:
    """A game has ended, so a season that was waiting for it may be able to close."""
    return "UPDATE seasons SET wake_at = ?1 WHERE guild_id = ?2 AND NOT closed AND ends_at <= ?1", (
        now,
        guild_id,
    )


async def has_games_running(db: Database, season: Season) -> bool:
    rows = await db.read(
        f"""SELECT 1 FROM tables INDEXED BY open_tables WHERE guild_id = ? AND ended_at IS NULL
           AND started_at >= ? AND started_at < ? AND json_extract({STATE}, '$.counts') = 'rated' LIMIT 1""",
        *(season.guild_id, season.began_at, season.ends_at),
    )
    return bool(rows)
