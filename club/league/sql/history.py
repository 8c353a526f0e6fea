"""Listing a server's finished games."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from club.league.entries import FinalScore, PastGame
from club.league.sql import members
from club.people.names import told_apart
from club.store.database import Database, Row, as_json

_NO_LIMIT = 2**62


class Whereabouts(NamedTuple):
    """What decides whether a reader may know of a game."""

    outcome_id: int
    channel_id: int
    is_readers: bool


async def whereabouts(
    db: Database,
    guild_id: int,
    player_id: int | None,
    reader_id: int,
    before: int | None,
    limit: int,
) -> list[Whereabouts]:
    """Return the newest games before that outcome: all of a server's, or one player's."""
    if player_id is None:
        games = "outcomes WHERE ?2 IS NULL"
    else:
        games = "people CROSS JOIN outcomes USING (table_id) WHERE player_id = ?2"
    rows = await db.read(
        f"""SELECT chosen.id, channel_id,
                   EXISTS (SELECT 1 FROM people WHERE table_id = tables.id AND player_id = ?3)
            FROM (SELECT id, table_id FROM {games} AND guild_id = ?1 AND id < ?4 ORDER BY id DESC LIMIT ?5)
            AS chosen JOIN tables ON tables.id = chosen.table_id ORDER BY chosen.id DESC""",
        *(guild_id, player_id, reader_id, before or _NO_LIMIT, limit),
    )
    return [Whereabouts(row[0], row[1], bool(row[2])) for row in rows]


async def latest_and_void(db: Database, guild_id: int, latest: int) -> list[int]:
    return await db.column(
        """SELECT id FROM (SELECT id FROM outcomes WHERE guild_id = ?1 ORDER BY id DESC LIMIT ?2)
           UNION SELECT id FROM outcomes WHERE guild_id = ?1 AND void""",
        *(guild_id, latest),
    )


async def past_games(
    db: Database, guild_id: int, outcome_ids: Sequence[int], asked_about: int | None
) -> list[PastGame]:
    """Return those games, newest first, with that player marked in each of theirs."""
    rows = await db.read(
        """SELECT outcomes.table_id, json_extract(state, '$.name') AS table_name, ended_at, void,
                  coalesce(json_extract(iif(json_valid(summary), summary, '{}'), '$.rated'),
                           json_extract(state, '$.counts') IS 'rated') AS rated,
                  player_id, total,
                  coalesce(people.name, json_extract(state, '$.seats[' || seat || '].computer')) AS name,
                  json_extract(state, '$.forfeits."' || seat || '"') NOTNULL AS forfeited,
                  (SELECT name FROM people WHERE table_id = tables.id AND player_id = ?2) AS asked_about
           FROM outcomes JOIN tables ON tables.id = outcomes.table_id
           JOIN results ON results.table_id = tables.id
           LEFT JOIN people ON people.table_id = tables.id
                AND player_id = json_extract(state, '$.seats[' || seat || '].occupants[#-1]')
           WHERE outcomes.id IN (SELECT value FROM json_each(?1)) ORDER BY outcomes.id DESC, place""",
        *(as_json(outcome_ids), asked_about),
    )
    # A namesake has one number throughout the list, and on the boards.
    people = {
        row["player_id"]: row["name"]
        for row in reversed(rows)
        if row["player_id"] and row["name"]
    }
    known = await members.among_namesakes(db, guild_id, people)
    by_game = groupby(rows, key=lambda row: row["table_id"])
    return [_past_game([*seats], known, asked_about) for _table_id, seats in by_game]


def _past_game(
    seats: list[Row], known: Mapping[int, str], asked_about: int | None
) -> PastGame:
    by_seniority = sorted(
        range(len(seats)), key=lambda at: seats[at]["player_id"] or math.inf
    )
    names = told_apart(
        {
            at: known.get(seats[at]["player_id"], seats[at]["name"])
            for at in by_seniority
        }
    )
    standings = []
    for at, seat in enumerate(seats):
        is_asked_about = asked_about is not None and seat["player_id"] == asked_about
        standings.append(
            FinalScore(
                names[at], seat["total"], bool(seat["forfeited"]), is_asked_about
            )
        )
    game = seats[0]
    has_standing = any(standing.asked_about for standing in standings)
    return PastGame(
        table_id=game["table_id"],
        name=game["table_name"],
        ended_at=game["ended_at"],
        void=bool(game["void"]),
        standings=standings,
        rated=bool(game["rated"]),
        replaced=None if has_standing else game["asked_about"],
    )
