"""The SQL that loads, saves and lists events.

Where a function takes an optional `guild_id`, None stands for all servers. In a query,
`STATE` is the column `state`, with damaged JSON read as an empty object.
"""

from collections.abc import Collection, Iterator
from dataclasses import fields
from fractions import Fraction

import msgspec

from club.events.event import Event, EventFormat, EventStage, EventState, ListedEvent
from club.events.series_standings import SeriesTotal
from club.events.standings import standings, winners
from club.people.players import ClubPlayer, Person, Preferences
from club.servers import sql as servers_sql
from club.store.database import Database, Row, Statement, as_json
from club.tables.sql import STATE

# `ERASE` runs when player ?1 erases their data, and `PURGE` when the data of server ?1
# is deleted.
ERASE = {"event_people": "UPDATE event_people SET name = '' WHERE player_id = ?1"}
# A timer or a message names its owner by `kind` and `key`. The pattern also matches the
# kinds "event tables" and "event listing".
_OWNED_BY_EVENT_IN_SERVER = (
    "kind LIKE 'event%' AND key IN (SELECT id FROM events WHERE guild_id = ?1)"
)
PURGE = [
    f"DELETE FROM timers WHERE {_OWNED_BY_EVENT_IN_SERVER}",
    f"DELETE FROM messages WHERE {_OWNED_BY_EVENT_IN_SERVER}",
    "DELETE FROM events WHERE guild_id = ?1",
]

_STATE_FIELDS = [field.name for field in fields(EventState)]
_STATE_DECODER = msgspec.json.Decoder(EventState)
_PEOPLE_DECODER = msgspec.json.Decoder(list[tuple[int, int | None, Preferences, str]])


async def find_event(db: Database, event_id: str) -> Event | None:
    rows = db.look_up(
        """SELECT guild_id, stage, state, (
               SELECT json_group_array(json_array(id, user_id, json(preferences), name))
               FROM event_people
               JOIN players ON id = player_id
               WHERE event_id = ?1)
           FROM events
           WHERE id = ?1""",
        event_id,
    )
    if not rows:
        return None
    guild_id, stage, state_json, people_json = rows[0]

    people = {}
    for player_id, user_id, preferences, name in _PEOPLE_DECODER.decode(people_json):
        people[player_id] = Person(ClubPlayer(player_id, user_id, preferences), name)
    return Event(
        id=event_id,
        guild_id=guild_id,
        stage=EventStage(stage),
        people=people,
        **vars(_STATE_DECODER.decode(state_json)),
    )


def save_event(before: Event | None, event: Event) -> Iterator[Statement]:
    """Yield the statements that save an event. `before` is None for a new one."""
    state = as_json({name: getattr(event, name) for name in _STATE_FIELDS})
    if before is None:
        # The server must be known, so that its data is purged if it removes the bot.
        yield from servers_sql.save(event.guild_id)
        yield (
            "INSERT INTO events VALUES (?, ?, ?, ?)",
            (event.id, event.guild_id, event.stage, state),
        )
    else:
        yield (
            "UPDATE events SET stage = ?, state = ? WHERE id = ?",
            (event.stage, state, event.id),
        )

    yield from _save_people(event, people_before=before.people if before else {})
    yield from _save_series_night(before, event)
    if event.stage is EventStage.FINISHED:
        yield from _save_places(event)


def _save_series_night(before: Event | None, event: Event) -> Iterator[Statement]:
    had_series = before is not None and before.series is not None
    if event.series is not None and not had_series:
        yield (
            "INSERT INTO series_nights VALUES (?, ?, ?)",
            (event.id, event.series.id, event.series.number),
        )
    elif event.series is None and had_series:
        yield "DELETE FROM series_nights WHERE event_id = ?", (event.id,)


def _save_people(event: Event, people_before: dict[int, Person]) -> Iterator[Statement]:
    for player_id in people_before.keys() - event.people.keys():
        yield (
            "DELETE FROM event_people WHERE event_id = ? AND player_id = ?",
            (event.id, player_id),
        )
    for player_id, person in event.people.items():
        if person != people_before.get(player_id):
            yield (
                """REPLACE INTO event_people (event_id, player_id, name)
                   VALUES (?, ?, ?)""",
                (event.id, player_id, person.name),
            )


def _save_places(event: Event) -> Iterator[Statement]:
    """Yield the statements that save each place. With no winner, all are NULL.

    A night of a series also saves the points, so that they can be added up in a query.
    """
    has_winner = bool(winners(event))
    for standing in standings(event):
        place = standing.place if has_winner else None
        points = float(standing.points) if event.series else None
        yield (
            """UPDATE event_people SET place = ?, points = ?
               WHERE event_id = ? AND player_id = ?""",
            (place, points, event.id, standing.player_id),
        )


def delete_drafts(guild_id: int, organiser_id: int) -> Statement:
    """Return the statement that deletes a player's drafts in one server.

    The drafts' timers are left. Each finds nothing when it goes off, and is cleared.
    """
    return (
        f"""DELETE FROM events
            WHERE guild_id = ?
                AND stage = 'draft'
                AND json_extract({STATE}, '$.organiser') = ?""",
        (guild_id, organiser_id),
    )


async def find_draft_of(db: Database, guild_id: int, user_id: int) -> Event | None:
    """Return the draft that the user has in a server, if they have one."""
    event_id = await db.value(
        f"""SELECT events.id
            FROM events
            JOIN players ON players.id = json_extract({STATE}, '$.organiser')
            WHERE guild_id = ? AND stage = 'draft' AND user_id = ?""",
        guild_id,
        user_id,
    )
    return await find_event(db, event_id) if event_id else None


def find_server_of_draft(db: Database, event_id: str) -> int | None:
    """Return the event's server if it is still a draft, and otherwise None."""
    rows = db.look_up(
        "SELECT guild_id FROM events WHERE id = ? AND stage = 'draft'", event_id
    )
    return rows[0]["guild_id"] if rows else None


async def find_open_ids(db: Database, guild_id: int | None) -> list[str]:
    """Return the ids of the open events."""
    if guild_id is None:
        return await db.column("SELECT id FROM events WHERE stage = 'open'")
    return await db.column(
        "SELECT id FROM events WHERE stage = 'open' AND guild_id = ?", guild_id
    )


async def find_open_ids_with(
    db: Database, player_id: int, guild_id: int | None
) -> list[str]:
    """Return the ids of the open events that have the player among their people."""
    return await db.column(
        """SELECT id
           FROM event_people
           JOIN events ON id = event_id
           WHERE player_id = ?
               AND stage = 'open'
               AND coalesce(?, guild_id) = guild_id""",
        player_id,
        guild_id,
    )


async def load_events_of_player(
    db: Database, player_id: int, guild_id: int | None
) -> list[Event]:
    """Return the player's events, open or not, without any that is damaged."""
    event_ids = await db.column(
        """SELECT id
           FROM event_people
           JOIN events ON id = event_id
           WHERE player_id = ?1
               AND coalesce(?2, guild_id) = guild_id
               AND json_valid(state)""",
        player_id,
        guild_id,
    )
    return await _load_events(db, event_ids)


async def load_open_events_with_any_of(
    db: Database, player_ids: Collection[int]
) -> list[Event]:
    """Return the open events that name any of the players, without damaged ones."""
    event_ids = await db.column(
        """SELECT DISTINCT id
           FROM event_people
           JOIN events ON id = event_id
           WHERE player_id IN (SELECT value FROM json_each(?))
               AND stage = 'open'
               AND json_valid(state)""",
        as_json(list(player_ids)),
    )
    return await _load_events(db, event_ids)


async def load_open_events_of_user(db: Database, user_id: int) -> list[Event]:
    """Return the open events that name the user, in every server."""
    player_ids = await db.column("SELECT id FROM players WHERE user_id = ?", user_id)
    return await load_open_events_with_any_of(db, player_ids)


async def _load_events(db: Database, event_ids: list[str]) -> list[Event]:
    events = [await find_event(db, event_id) for event_id in event_ids]
    return [event for event in events if event is not None]


async def list_events(db: Database, guild_id: int, user_id: int) -> list[ListedEvent]:
    """Return a server's open events, soonest first, and then the rest, latest first."""
    rows = await db.read(
        """SELECT id, stage,
               json_extract(state, '$.name'),
               json_extract(state, '$.kind'),
               json_extract(state, '$.channel_id'),
               json_extract(state, '$.starts_at') AS starts_at,
               EXISTS (SELECT 1
                       FROM event_people
                       JOIN players ON players.id = player_id
                       WHERE event_id = events.id AND user_id = ?2 AND (
                           player_id = json_extract(state, '$.organiser')
                           OR json_type(state, '$.entries.' || player_id) NOTNULL
                       )) AS is_theirs,
               (SELECT user_id
                FROM players
                WHERE id = json_extract(state, '$.organiser')) AS organiser
           FROM events
           WHERE guild_id = ?1 AND stage != 'draft' AND json_valid(state)
           ORDER BY stage != 'open', iif(stage = 'open', starts_at, -starts_at)""",
        guild_id,
        user_id,
    )
    return [_read_listed_event(row) for row in rows]


def _read_listed_event(row: Row) -> ListedEvent:
    event_id, stage, name, kind, channel_id, starts_at, is_theirs, organiser = row
    return ListedEvent(
        id=event_id,
        stage=EventStage(stage),
        name=name,
        kind=EventFormat(kind),
        channel_id=channel_id,
        starts_at=starts_at,
        is_theirs=is_theirs,
        organiser_user_id=organiser,
    )


async def list_events_won_by(
    db: Database, guild_id: int, user_id: int
) -> list[tuple[str, int]]:
    """Return the name and channel of each event that the user won, latest first."""
    rows = await db.read(
        f"""SELECT json_extract({STATE}, '$.name'),
                json_extract({STATE}, '$.channel_id')
            FROM players
            JOIN event_people ON player_id = players.id
            JOIN events ON events.id = event_id
            WHERE user_id = ? AND guild_id = ? AND place = 1
            ORDER BY json_extract({STATE}, '$.ended_at') DESC""",
        user_id,
        guild_id,
    )
    return [(name, channel_id) for name, channel_id in rows]


# Series


async def find_latest_night(db: Database, series_id: str) -> Event | None:
    """Return the open night of a series, or its last one if the series is over."""
    rows = db.look_up(
        """SELECT event_id FROM series_nights
           WHERE series_id = ?
           ORDER BY number DESC
           LIMIT 1""",
        series_id,
    )
    return await find_event(db, rows[0]["event_id"]) if rows else None


async def load_series_totals(
    db: Database, guild_id: int, series_id: str
) -> list[SeriesTotal]:
    """Return the totals of all who played in a series, but are not erased or gone."""
    # With max() in the query, SQLite takes `name` from the row of the latest night.
    rows = await db.read(
        f"""SELECT player_id, user_id, name, max(number),
                sum(points) AS points,
                count(*) FILTER (WHERE place = 1) AS wins,
                count(*) AS nights
            FROM series_nights
            JOIN event_people USING (event_id)
            JOIN players ON players.id = player_id
            WHERE series_id = ?2
                AND points NOTNULL
                AND user_id NOTNULL
                AND {servers_sql.STILL_HERE}
            GROUP BY player_id
            ORDER BY player_id""",
        guild_id,
        series_id,
    )
    return [
        SeriesTotal(
            player_id=row["player_id"],
            user_id=row["user_id"],
            name=row["name"],
            points=Fraction(row["points"]),  # Halves are exact as floats.
            wins=row["wins"],
            nights=row["nights"],
        )
        for row in rows
    ]


async def has_finished_a_night(db: Database, series_id: str, user_id: int) -> bool:
    """Return whether the user is in the standings of any finished night of a series."""
    found = await db.value(
        """SELECT 1
           FROM series_nights
           JOIN event_people USING (event_id)
           JOIN players ON players.id = player_id
           WHERE series_id = ? AND user_id = ? AND points NOTNULL
           LIMIT 1""",
        series_id,
        user_id,
    )
    return bool(found)
