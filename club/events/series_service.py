"""Reading a series, and changing who is invited to it. A front end starts here.

The organiser's actions are in `repeating.py`, and are run as for any other event.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from club.bars import admitting
from club.club import Club
from club.events import invitations, sql
from club.events.event import Event, EventReason
from club.events.series_standings import SeriesStanding, rank_totals
from club.events.service import Events
from club.people.players import Person
from club.refusals import Refused, Unavailable
from club.servers.settings import GuildSettings


class SeriesView(NamedTuple):
    """A series as one user sees it."""

    night: Event
    """The open night, or the last one if the series is over."""
    standings: list[SeriesStanding]
    user_id: int
    has_played: bool
    is_invited: bool


async def load_latest_night(club: Club, series_id: str) -> Event:
    """Return the open night of a series, or else its last one. Raise `Unavailable`."""
    night = await sql.find_latest_night(club.db, series_id)
    if night is None:
        raise Unavailable(EventReason.DOES_NOT_REPEAT)
    return night


async def view_series(club: Club, night: Event, user_id: int) -> SeriesView:
    """Return the series of which this is the latest night."""
    totals = await sql.load_series_totals(club.db, night.guild_id, _series_id(night))
    return SeriesView(
        night=night,
        standings=rank_totals(totals),
        user_id=user_id,
        has_played=await _has_played(club, night, user_id),
        is_invited=night.player_of(user_id) in night.invited,
    )


async def choose_zone(club: Club, event: Event, own_zone: str | None) -> str | None:
    """Return the time zone for an event's schedule, or None if it has to be asked for.

    That is the zone of whoever sets the schedule, or else one that the series or the
    server has been given. A guess would be an hour out for half of the year.
    """
    if own_zone:
        return own_zone
    if event.series is not None:
        return event.series.schedule.zone
    settings = await GuildSettings.load(club, event.guild_id)
    if settings.zone != GuildSettings().zone:
        return settings.zone
    return None


async def require_has_played(club: Club, night: Event, user_id: int) -> None:
    """Raise `Refused` unless the user has played in this night or an earlier one."""
    if not await _has_played(club, night, user_id):
        raise Refused(EventReason.HAS_NOT_PLAYED)


async def start_inviting(club: Club, night: Event, person: Person) -> Event:
    """Have a person who has played invited to each night, and return the open one."""
    user_id = person.player.user_id_or_zero
    await require_has_played(club, night, user_id)
    action = partial(invitations.start_inviting, person=person)
    async with admitting(club, night.guild_id, user_id):
        return await _change_latest_night(club, night, action)


async def stop_inviting(club: Club, night: Event, user_id: int) -> Event:
    """Have a user invited no more, and return the latest night."""

    def stop(latest: Event) -> None:
        invitations.stop_inviting(latest, latest.player_of(user_id))

    return await _change_latest_night(club, night, stop)


async def _change_latest_night(
    club: Club, night: Event, action: Callable[[Event], object]
) -> Event:
    """Run the action on a night, or on the next one if it has meanwhile ended."""

    def act_unless_followed(latest: Event) -> None:
        if not latest.is_followed:
            action(latest)

    changed = await Events.of(club).change(night.id, act_unless_followed)
    if not changed.is_followed:
        return changed
    next_night = await load_latest_night(club, _series_id(night))
    return await Events.of(club).change(next_night.id, action)


async def _has_played(club: Club, night: Event, user_id: int) -> bool:
    if night.player_of(user_id) in night.ever_seated:
        return True
    return await sql.has_finished_a_night(club.db, _series_id(night), user_id)


def _series_id(night: Event) -> str:
    if night.series is None:
        raise Refused(EventReason.DOES_NOT_REPEAT)
    return night.series.id
