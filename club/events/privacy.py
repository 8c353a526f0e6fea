"""The events in the export of a player's data."""

from typing import Any

from club.events import sql
from club.events.event import Event
from club.events.standings import EventStanding, standings
from club.store.database import Database


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    """Return the player's part in each of their events, in one server or in all."""
    events = await sql.load_events_of_player(db, player_id, guild_id)
    return {"events": [_export_event(event, player_id) for event in events]}


def _export_event(event: Event, player_id: int) -> dict[str, Any]:
    table_names = []
    for round_ in event.rounds:
        for game in round_.games:
            if player_id in game.players:
                table_names.append(game.name)

    standing = _find_standing(event, player_id)
    return {
        "server": event.guild_id,
        "event": event.name,
        "kind": event.kind,
        "stage": event.stage,
        "starts_at": event.starts_at,
        "your_name": event.people[player_id].name,
        "organiser": event.organiser == player_id,
        "entry": event.entries.get(player_id),
        "tables": table_names,
        "place": standing.place if standing else None,
        "points": float(standing.points) if standing else None,
        "series": _export_series(event, player_id),
    }


def _export_series(event: Event, player_id: int) -> dict[str, Any] | None:
    series = event.series
    if series is None:
        return None
    exported = {
        "id": series.id,
        "number": series.number,
        "repeats": series.schedule.cadence,
        "invited_each_time": player_id in series.invited,
    }
    if player_id == event.organiser:
        exported["time_zone"] = series.schedule.zone
    return exported


def _find_standing(event: Event, player_id: int) -> EventStanding | None:
    """Return the player's line in the standings, if the event has begun and has one."""
    if not event.rounds:
        return None
    for standing in standings(event):
        if standing.player_id == player_id:
            return standing
    return None
