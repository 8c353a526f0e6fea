"""Finished games: counting them into profiles and boards, and looking them up."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec

from club.league.achievements import Achievement
from club.league.entries import Participation, PastGame
from club.league.profiles import ALL_GAMES, Profile
from club.league.summaries import Summary
from club.store.database import Database, Statement, as_json, insert, keep
from club.tables.table import Table

ProfileKey = tuple[int, int]
"""Scope and player id."""

_CLEAR_BATCH = 2000
_SET_COUNTED = "UPDATE outcomes SET counted = ? WHERE guild_id = ? AND id BETWEEN ? AND ?"


class Outcome(NamedTuple):
    id: int
    table_id: str
    summary: Summary | None
    void: bool


def add(table: Table) -> Statement:
    return "INSERT INTO outcomes (table_id, guild_id) VALUES (?, ?)", (table.id, table.guild_id)


async def uncounted(db: Database, guild_id: int, limit: int) -> list[Outcome]:
    rows = await db.read(
        """SELECT id, table_id, summary, void FROM outcomes INDEXED BY outcomes_to_count
           WHERE guild_id = ? AND counted = 0 ORDER BY id LIMIT ?""",
        *(guild_id, limit),
    )
    return [
        Outcome(row[0], row[1], row[2] and msgspec.json.decode(row[2], type=Summary), row[3]) for row in rows
    ]


async def stand_in_share(db: Database, table_id: str) -> dict[int, float]:
    """By seat. Forced cards are nobody's moves, and a bid that was changed is still one."""
    rows = await db.read(
        """SELECT seat, avg(by_stand_in) FROM (
               SELECT seat, max(author = 'stand_in') AS by_stand_in FROM moves
               WHERE table_id = ? AND author != 'forced'
               GROUP BY seat, round, kind, CASE kind WHEN 'play' THEN number END)
           GROUP BY seat""",
        table_id,
    )
    return {row[0]: row[1] for row in rows}


def save_summary(outcome_id: int, table: Table, summary: Summary) -> Iterator[Statement]:
    yield "UPDATE outcomes SET summary = ? WHERE id = ?", (as_json(summary), outcome_id)
    for each in summary.people:
        yield (
            "INSERT OR REPLACE INTO members SELECT ?, id, ? FROM players WHERE id = ? AND user_id NOTNULL",
            (table.guild_id, table.people[each.player_id].name, each.player_id),
        )
    if summary.rated:
        yield "INSERT OR IGNORE INTO formats VALUES (?, ?)", (table.guild_id, summary.format)


async def profiles(db: Database, guild_id: int, keys: Collection[ProfileKey]) -> dict[ProfileKey, Profile]:
    rows = await db.read(
        """SELECT scope, player_id, profile FROM json_each(?2) AS wanted CROSS JOIN profiles
           ON guild_id = ?1 AND scope = json_extract(value, '$[0]')
           AND player_id = json_extract(value, '$[1]')""",
        *(guild_id, as_json(list(keys))),
    )
    stored = {(row[0], row[1]): msgspec.json.decode(row[2], type=Profile) for row in rows}
    return {key: stored.get(key) or Profile() for key in keys}


async def named_players(db: Database, guild_id: int, player_ids: Collection[int]) -> set[int]:
    sql = "SELECT value FROM json_each(?2) CROSS JOIN members ON guild_id = ?1 AND player_id = value"
    return set(await db.column(sql, guild_id, as_json(list(player_ids))))


def save_count(
    guild_id: int,
    counted: Sequence[Outcome],
    changed: Mapping[ProfileKey, Profile],
    named: Collection[int],
    participations: Sequence[Participation],
) -> Iterator[Statement]:
    yield _SET_COUNTED, (True, guild_id, counted[0].id, counted[-1].id)
    rows = [(guild_id, *key, as_json(profile)) for key, profile in changed.items()]
    yield from insert("profiles", rows, replace=True)
    on_boards = [
        (guild_id, scope, board, player_id, value, games)
        for (scope, player_id), profile in changed.items()
        if scope != ALL_GAMES and player_id in named
        for board, value, games in profile.board_rows()
    ]
    yield from insert("boards", on_boards, replace=True)
    took_part = [(guild_id, *each[:-1], " ".join(each.achievements)) for each in participations]
    yield from insert("participations", took_part)


async def exists(db: Database, guild_id: int, table_id: str) -> bool:
    return await db.value("SELECT guild_id FROM outcomes WHERE table_id = ?", table_id) == guild_id


def set_void(guild_id: int, table_id: str, void: bool) -> Iterator[Statement]:
    yield "UPDATE outcomes SET void = ? WHERE guild_id = ? AND table_id = ?", (void, guild_id, table_id)
    yield keep(f"rebuild:{guild_id}", guild_id)


async def wants_rebuild(db: Database, guild_id: int) -> bool:
    return await db.recall(f"rebuild:{guild_id}") is not None


async def clear_for_rebuild(db: Database, guild_id: int) -> None:
    """In short transactions, so that taps get their turn. The request stays until all is cleared."""
    keys = {
        "boards": "guild_id, scope, board, player_id",
        "profiles": "guild_id, scope, player_id",
        "participations": "guild_id, player_id, outcome_id",
    }
    for name, key in keys.items():
        some = f"SELECT {key} FROM {name} WHERE guild_id = ? LIMIT {_CLEAR_BATCH}"
        while await db.read(f"SELECT 1 FROM {name} WHERE guild_id = ? LIMIT 1", guild_id):
            await db.execute(f"DELETE FROM {name} WHERE ({key}) IN ({some})", guild_id)
    after, following = 0, "SELECT id FROM outcomes WHERE guild_id = ? AND id > ? ORDER BY id LIMIT ?"
    while ids := await db.column(following, guild_id, after, _CLEAR_BATCH):
        await db.execute(_SET_COUNTED, False, guild_id, ids[0], ids[-1])
        after = ids[-1]
    await db.execute("DELETE FROM meta WHERE key = ?", f"rebuild:{guild_id}")


async def of_table(db: Database, table_id: str) -> list[Participation]:
    rows = await db.read(
        """SELECT player_id, outcome_id, place, rating, change, achievements
           FROM outcomes JOIN participations ON outcome_id = id WHERE table_id = ?""",
        table_id,
    )
    return [Participation(*row)._replace(achievements=[*map(Achievement, row[5].split())]) for row in rows]


async def history(
    db: Database, guild_id: int, player_id: int | None, offset: int, limit: int
) -> list[PastGame]:
    """Newest first: all of a server's games, or one player's."""
    if player_id is None:
        chosen = "SELECT id FROM outcomes WHERE guild_id = ?1 AND ?2 IS NULL ORDER BY id DESC"
    else:
        chosen = """SELECT id FROM people CROSS JOIN outcomes USING (table_id)
                    WHERE guild_id = ?1 AND player_id = ?2 ORDER BY id DESC"""
    rows = await db.read(
        f"""SELECT outcomes.table_id, json_extract(state, '$.name'), ended_at, void, total,
                   coalesce(people.name, json_extract(state, '$.seats[' || seat || '].computer'))
            FROM outcomes JOIN tables ON tables.id = outcomes.table_id
            JOIN results ON results.table_id = tables.id
            LEFT JOIN people ON people.table_id = tables.id
                 AND player_id = json_extract(state, '$.seats[' || seat || '].occupants[#-1]')
            WHERE outcomes.id IN ({chosen} LIMIT ?3 OFFSET ?4) ORDER BY outcomes.id DESC, place""",
        *(guild_id, player_id, limit, offset),
    )
    games: dict[str, PastGame] = {}
    for table_id, name, ended_at, void, total, player in rows:
        game = games.setdefault(table_id, PastGame(table_id, name, ended_at, bool(void), []))
        game.standings.append((player, total))
    return list(games.values())


async def last_channel(db: Database, guild_id: int) -> int | None:
    return await db.value(
        """SELECT channel_id FROM outcomes JOIN tables ON tables.id = table_id
           WHERE outcomes.guild_id = ? ORDER BY outcomes.id DESC LIMIT 1""",
        guild_id,
    )
