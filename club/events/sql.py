"""Loading and saving events."""

from collections.abc import Collection, Iterator
from dataclasses import fields

import msgspec

from club.events.event import Event, EventFormat, EventStage, EventState, ListedEvent
from club.events.standings import standings, winners
from club.people.players import ClubPlayer, Person, Preferences
from club.servers import sql as servers
from club.store.database import Database, Statement, as_json
from club.tables.sql import STATE

ERASE = {"event_people": "UPDATE event_people SET name = '' WHERE player_id = ?1"}
_ITS_OWN = "kind LIKE 'event%' AND key IN (SELECT id FROM events WHERE guild_id = ?1)"
PURGE = [
    f"DELETE FROM timers WHERE {_ITS_OWN}",
    f"DELETE FROM messages WHERE {_ITS_OWN}",
    "DELETE FROM events WHERE guild_id = ?1",
]
_STATE_FIELDS = [field.name for field in fields(EventState)]
_STATE = msgspec.json.Decoder(EventState)
_PEOPLE = msgspec.json.Decoder(list[tuple[int, int | None, Preferences, str]])


async def load(db: Database, event_id: str) -> Event | None:
    rows = db.look_up(
        """SELECT guild_id, stage, state, (
               SELECT json_group_array(json_array(id, user_id, json(preferences), name))
               FROM event_people JOIN players ON id = player_id WHERE event_id = ?1)
           FROM events WHERE id = ?1""",
        event_id,
    )
    if not rows:
        return None
    guild_id, stage, state, people = rows[0]
    known = {
        key: Person(ClubPlayer(key, user, its), name)
        for key, user, its, name in _PEOPLE.decode(people)
    }
    return Event(
        id=event_id,
        guild_id=guild_id,
        stage=EventStage(stage),
        people=known,
        **vars(_STATE.decode(state)),
    )


def save(before: Event | None, event: Event) -> Iterator[Statement]:
    state = as_json({name: getattr(event, name) for name in _STATE_FIELDS})
    if before is None:
        yield from servers.save(event.guild_id)
        yield (
            "INSERT INTO events VALUES (?, ?, ?, ?)",
            (event.id, event.guild_id, event.stage, state),
        )
    else:
        yield (
            "UPDATE events SET stage = ?, state = ? WHERE id = ?",
            (event.stage, state, event.id),
        )
    known = before.people if before else {}
    for player_id in known.keys() - event.people.keys():
        yield (
            "DELETE FROM event_people WHERE event_id = ? AND player_id = ?",
            (event.id, player_id),
        )
    for player_id, person in event.people.items():
        if known.get(player_id) != person:
            yield (
                "REPLACE INTO event_people (event_id, player_id, name) VALUES (?, ?, ?)",
                (event.id, player_id, person.name),
            )
    if event.stage is EventStage.FINISHED:
        crowned = winners(event)
        for line in standings(event):
            yield (
                "UPDATE event_people SET place = ? WHERE event_id = ? AND player_id = ?",
                (line.place if crowned else None, event.id, line.player_id),
            )


def delete_drafts(like: Event) -> Statement:
    """Those of that event's organiser in its server. Their timers find nothing, and go too."""
    sql = f"""DELETE FROM events
              WHERE guild_id = ? AND stage = 'draft' AND json_extract({STATE}, '$.organiser') = ?"""
    return sql, (like.guild_id, like.organiser)


def server_of_draft(db: Database, event_id: str) -> int | None:
    """Return the event's server if it is still a draft, and otherwise None."""
    rows = db.look_up(
        "SELECT guild_id FROM events WHERE id = ? AND stage = 'draft'", event_id
    )
    return rows[0][0] if rows else None


async def open_in(db: Database, guild_id: int | None) -> list[str]:
    """Return the open events of one server, or of all."""
    if guild_id is None:
        return await db.column("SELECT id FROM events WHERE stage = 'open'")
    return await db.column(
        "SELECT id FROM events WHERE stage = 'open' AND guild_id = ?", guild_id
    )


async def open_with(db: Database, player_id: int, guild_id: int | None) -> list[str]:
    """Return the open events that have the player's name, in one server or in all."""
    return await db.column(
        """SELECT id FROM event_people JOIN events ON id = event_id
           WHERE player_id = ? AND stage = 'open' AND coalesce(?, guild_id) = guild_id""",
        *(player_id, guild_id),
    )


async def listed(db: Database, guild_id: int, user_id: int) -> list[ListedEvent]:
    """The open ones, soonest first, and then the past ones, latest first."""
    rows = await db.read(
        """SELECT id, stage, json_extract(state, '$.name'), json_extract(state, '$.kind'),
                  json_extract(state, '$.channel_id'), json_extract(state, '$.starts_at') AS starts_at,
                  EXISTS (SELECT 1 FROM event_people JOIN players ON players.id = player_id
                          WHERE event_id = events.id AND user_id = ?2),
                  (SELECT user_id FROM players WHERE id = json_extract(state, '$.organiser'))
           FROM events WHERE guild_id = ?1 AND stage != 'draft' AND json_valid(state)
           ORDER BY stage != 'open', iif(stage = 'open', starts_at, -starts_at)""",
        *(guild_id, user_id),
    )
    return [
        ListedEvent(row[0], EventStage(row[1]), row[2], EventFormat(row[3]), *row[4:])
        for row in rows
    ]


async def events_of(db: Database, player_id: int, guild_id: int | None) -> list[Event]:
    """Return the player's events in one server, or in all, without any that is damaged."""
    ids = await db.column(
        """SELECT id FROM event_people JOIN events ON id = event_id
           WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id AND json_valid(state)""",
        *(player_id, guild_id),
    )
    return [event for each in ids if (event := await load(db, each))]


async def open_with_any_of(db: Database, player_ids: Collection[int]) -> list[Event]:
    ids = await db.column(
        """SELECT DISTINCT id FROM event_people JOIN events ON id = event_id
           WHERE player_id IN (SELECT value FROM json_each(?)) AND stage = 'open' AND json_valid(state)""",
        as_json(list(player_ids)),
    )
    events = [await load(db, event_id) for event_id in ids]
    return [event for event in events if event]


async def won_by(db: Database, guild_id: int, user_id: int) -> list[tuple[str, int]]:
    """Their names and channels, latest first."""
    rows = await db.read(
        f"""SELECT json_extract({STATE}, '$.name'), json_extract({STATE}, '$.channel_id')
           FROM players JOIN event_people ON player_id = players.id
           JOIN events ON events.id = event_id WHERE user_id = ? AND guild_id = ? AND place = 1
           ORDER BY json_extract({STATE}, '$.ended_at') DESC""",
        *(user_id, guild_id),
    )
    return [(row[0], row[1]) for row in rows]
