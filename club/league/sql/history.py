"""The SQL that lists a server's finished games.

Each finished game has a row in `outcomes`, whose ids give the order of finishing.
`people` has a row for everyone who has sat at a table.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from club.league.entries import FinalScore, PastGame
from club.league.sql import members
from club.league.sql.outcomes import SUMMARY
from club.people.names import make_distinct
from club.store.database import Database, Row, as_json

_ABOVE_EVERY_ID = 2**62


class GameVisibility(NamedTuple):
    """The facts that decide whether a reader may know of a game."""

    outcome_id: int
    channel_id: int
    reader_played: bool


async def load_visibilities(
    db: Database,
    guild_id: int,
    player_id: int | None,
    reader_id: int,
    before_id: int | None,
    limit: int,
) -> list[GameVisibility]:
    """Return the latest games of a server, or of one player there, newest first.

    If `before_id` is given, only games from before that outcome are returned.
    """
    # Both forms end in a WHERE clause, which the query extends with AND. ?2 is
    # `player_id`, so the clause of the first form is always true.
    if player_id is None:
        games = "outcomes WHERE ?2 IS NULL"
    else:
        games = "people CROSS JOIN outcomes USING (table_id) WHERE player_id = ?2"
    rows = await db.read(
        f"""SELECT chosen.id, channel_id,
                EXISTS (SELECT 1
                        FROM people
                        WHERE table_id = tables.id AND player_id = ?3)
            FROM (SELECT id, table_id
                  FROM {games} AND guild_id = ?1 AND id < ?4
                  ORDER BY id DESC
                  LIMIT ?5) AS chosen
            JOIN tables ON tables.id = chosen.table_id
            ORDER BY chosen.id DESC""",
        guild_id,
        player_id,
        reader_id,
        before_id or _ABOVE_EVERY_ID,
        limit,
    )
    return [
        GameVisibility(outcome_id, channel_id, bool(reader_played))
        for outcome_id, channel_id, reader_played in rows
    ]


async def find_latest_and_void(db: Database, guild_id: int, count: int) -> list[int]:
    """Return the outcome ids of that many of the latest games, and of all void ones."""
    return await db.column(
        """SELECT id
           FROM (SELECT id FROM outcomes WHERE guild_id = ?1 ORDER BY id DESC LIMIT ?2)
           UNION
           SELECT id FROM outcomes WHERE guild_id = ?1 AND void""",
        guild_id,
        count,
    )


async def load_past_games(
    db: Database, guild_id: int, outcome_ids: Sequence[int], asked_about: int | None
) -> list[PastGame]:
    """Return these games, newest first, marking the player `asked_about` in each."""
    # There is a row for each seat of each game, with the name of whoever sat there
    # last. `rated` comes from the game's summary. Without a readable summary, it comes
    # from the table's rating verdict, which is stored as `counts`.
    rows = await db.read(
        f"""SELECT outcomes.table_id,
               json_extract(state, '$.name') AS table_name,
               ended_at, void,
               coalesce(json_extract({SUMMARY}, '$.rated'),
                        json_extract(state, '$.counts') IS 'rated') AS rated,
               player_id, total,
               coalesce(people.name,
                        json_extract(state, '$.seats[' || seat || '].computer'))
                   AS name,
               json_extract(state, '$.forfeits."' || seat || '"') NOTNULL AS forfeited,
               (SELECT name FROM people WHERE table_id = tables.id AND player_id = ?2)
                   AS name_asked_about
           FROM outcomes
           JOIN tables ON tables.id = outcomes.table_id
           JOIN results ON results.table_id = tables.id
           LEFT JOIN people ON people.table_id = tables.id
               AND player_id = json_extract(state,
                                            '$.seats[' || seat || '].occupants[#-1]')
           WHERE outcomes.id IN (SELECT value FROM json_each(?1))
           ORDER BY outcomes.id DESC, place""",
        as_json(outcome_ids),
        asked_about,
    )

    # A player goes by their newest name throughout the list. Players who share a name
    # are told apart in the same way as on the leaderboards.
    newest_names = {}
    for row in reversed(rows):  # The oldest come first, and are overwritten.
        if row["player_id"] and row["name"]:
            newest_names[row["player_id"]] = row["name"]
    name_by_player = await members.tell_apart(db, guild_id, newest_names)

    games = []
    for _table_id, seat_rows in groupby(rows, key=lambda row: row["table_id"]):
        games.append(_read_past_game(list(seat_rows), name_by_player, asked_about))
    return games


def _read_past_game(
    seat_rows: list[Row], name_by_player: Mapping[int, str], asked_about: int | None
) -> PastGame:
    names = _name_seats(seat_rows, name_by_player)
    scores = []
    for index, row in enumerate(seat_rows):
        score = FinalScore(
            name=names[index],
            total=row["total"],
            forfeited=bool(row["forfeited"]),
            asked_about=asked_about is not None and row["player_id"] == asked_about,
        )
        scores.append(score)

    # Every row repeats what is known of the game as a whole.
    game = seat_rows[0]
    # If the player asked about sat in this game but has no score, they were replaced.
    kept_their_seat = any(score.asked_about for score in scores)
    return PastGame(
        table_id=game["table_id"],
        name=game["table_name"],
        ended_at=game["ended_at"],
        void=bool(game["void"]),
        standings=scores,
        rated=bool(game["rated"]),
        replaced=None if kept_their_seat else game["name_asked_about"],
    )


def _name_seats(
    seat_rows: list[Row], name_by_player: Mapping[int, str]
) -> dict[int, str]:
    """Return a distinct name for each row of a game, by the row's index.

    Of two namesakes, the player with the lower id keeps the name. Computers come last.
    """

    def seniority(index: int) -> float:
        return seat_rows[index]["player_id"] or math.inf

    names = {}
    for index in sorted(range(len(seat_rows)), key=seniority):
        row = seat_rows[index]
        names[index] = name_by_player.get(row["player_id"], row["name"])
    return make_distinct(names)
