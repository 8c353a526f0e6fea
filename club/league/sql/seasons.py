"""The SQL for seasons.

A season's row is made when something first needs it, and keeps the name it was given.
"""

from collections import Counter
from collections.abc import Iterator

import msgspec

from club.clocks.timeline import local_date
from club.league.calendar import NewSeason, Season, SeasonKind
from club.store.database import Database, Statement
from club.tables.sql import STATE


async def load_seasons(db: Database, guild_id: int) -> list[Season]:
    """Return a server's seasons, newest first.

    A season that was stored without a name is named for its first day. If two seasons
    have the same name, the one stored later is numbered: "2026-01 (2)".
    """
    rows = await db.read(
        "SELECT * FROM seasons WHERE guild_id = ? ORDER BY id", guild_id
    )
    seasons = []
    uses_of_name: Counter[str] = Counter()
    for row in rows:
        name = row["name"]
        named_for_a_day = not name
        if named_for_a_day:
            name = local_date(row["began_at"], row["zone"]).isoformat()
        uses_of_name[name] += 1
        if uses_of_name[name] > 1:
            name = f"{name} ({uses_of_name[name]})"

        fields = dict(row) | {"name": name, "named_for_a_day": named_for_a_day}
        # `strict=False` turns SQLite's 0 and 1 into booleans.
        seasons.append(msgspec.convert(fields, Season, strict=False))

    seasons.sort(key=lambda season: (season.began_at, season.id), reverse=True)
    return seasons


async def load_season(db: Database, season_id: int) -> Season:
    """Return a season, which must exist."""
    guild_id = await db.value("SELECT guild_id FROM seasons WHERE id = ?", season_id)
    # A season's name depends on the other seasons of its server.
    seasons = await load_seasons(db, guild_id or 0)
    return next(season for season in seasons if season.id == season_id)


def add_season(guild_id: int, season: NewSeason) -> Iterator[Statement]:
    yield "INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild_id,)
    kind, began_at, ends_at, name, zone = season
    yield (
        """INSERT INTO seasons (guild_id, kind, began_at, ends_at, name, zone)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (guild_id, kind, began_at, ends_at, name, zone),
    )


def set_end(season: Season, kind: SeasonKind, ends_at: float | None) -> Statement:
    """Return the statement that gives a season this kind and this end."""
    return (
        "UPDATE seasons SET kind = ?, ends_at = ? WHERE id = ?",
        (kind, ends_at, season.id),
    )


def close_season(season: Season) -> Statement:
    return "UPDATE seasons SET closed = 1 WHERE id = ?", (season.id,)


async def has_games_running(db: Database, season: Season) -> bool:
    """Return whether a rated game that began in the season is still being played.

    A manual season, which ends only when a manager ends it, also takes the games from
    any gap between it and the season before.
    """
    # A game must have started before the season's end (?3, or 1e99 if it has none yet).
    # It must not have started before the season's start (?2) or, if the season is
    # manual (?4), before the end of the previous season.
    is_manual = season.kind is SeasonKind.MANUAL
    rows = await db.read(
        f"""SELECT 1
            FROM tables INDEXED BY open_tables
            WHERE guild_id = ?1 AND ended_at IS NULL
                AND json_extract({STATE}, '$.counts') = 'rated'
                AND started_at < coalesce(?3, 1e99)
                AND started_at >= iif(?4,
                    (SELECT coalesce(max(ends_at), 0)
                     FROM seasons
                     WHERE guild_id = ?1 AND ends_at <= ?2 AND id != ?5),
                    ?2)
            LIMIT 1""",
        season.guild_id,
        season.began_at,
        season.ends_at,
        is_manual,
        season.id,
    )
    return bool(rows)


async def has_had_rated_game(db: Database, guild_id: int) -> bool:
    """Return whether a rated game has ever been started in the server."""
    rows = await db.read(
        f"""SELECT 1
            FROM tables
            WHERE guild_id = ? AND json_extract({STATE}, '$.counts') = 'rated'
            LIMIT 1""",
        guild_id,
    )
    return bool(rows)
