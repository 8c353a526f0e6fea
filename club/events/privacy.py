"""A player's events, for their download."""

from typing import Any

from club.events import sql
from club.events.event import Event
from club.events.standings import standings
from club.store.database import Database


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    return {
        "events": [
            _theirs(event, player_id)
            for event in await sql.events_of(db, player_id, guild_id)
        ]
    }


def _theirs(event: Event, player_id: int) -> dict[str, Any]:
    line = next(
        (
            each
            for each in standings(event)
            if each.player_id == player_id and event.rounds
        ),
        None,
    )
    return {
        "server": event.guild_id,
        "event": event.name,
        "kind": event.kind,
        "stage": event.stage,
        "starts_at": event.starts_at,
        "your_name": event.people[player_id].name,
        "organiser": event.organiser == player_id,
        "entry": event.entries.get(player_id),
        "tables": [
            game.name
            for each in event.rounds
            for game in each.games
            if player_id in game.players
        ],
        "place": line and line.place,
        "points": line and float(line.points),
    }
