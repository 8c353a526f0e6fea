"""What an event needs to know of the world around it: its place, its time zone and its people."""

from collections.abc import Collection

from club.club import Club
from club.events import sql
from club.events.event import Attendance, Event, EventStage, Trouble
from club.events.messages import A_LIVE_ROUND
from club.events.upkeep import GRACE, LookAtVenue, Venue
from club.servers.settings import GuildSettings
from club.tables import out_of_reach, reach
from club.tables.reach_problems import ReachProblem


async def venue_of(club: Club, event: Event, look_at_venue: LookAtVenue) -> Venue:
    """Return what the event's channel is good for, and count a table that is out of reach as trouble."""
    venue = look_at_venue(event.guild_id, event.channel_id)
    if venue.trouble or not venue.is_known or not event.running:
        return venue
    running = {game.table_id for game in event.running}
    barriers = {
        out_of_reach.current_reach_problem(
            place.reach_problem, club.world.find_reach_problem(place.location)
        )
        for place in await club.tables.places_in(event.guild_id)
        if place.table_id in running
    }
    if barriers - {None, ReachProblem.NO_ANSWER}:
        return venue._replace(trouble=Trouble.TABLE_CUT_OFF)
    # Failing calls are Discord's to mend, and not the organiser's.
    return venue._replace(is_known=ReachProblem.NO_ANSWER not in barriers)


async def zone_of(club: Club, event: Event) -> str:
    """Return the organiser's time zone, or else the server's."""
    own_zone = event.people[event.organiser].player.preferences.zone
    return own_zone or (await GuildSettings.of(club, event.guild_id)).zone


async def note_who_is_busy(club: Club, event: Event, now: float) -> None:
    """Between a game night's rounds, note who has checked in but is in another live game."""
    event.busy = ()
    if event.is_night and event.stage is EventStage.OPEN and not event.running:
        checked_in = event.those(Attendance.READY)
        await reach.free_for_another_game(club.tables, checked_in, now)
        event.busy = tuple(sorted(club.tables.live_seats.busy(checked_in)))


async def expected_soon(club: Club, player_ids: Collection[int]) -> set[int]:
    """Return those of the players whose game night would seat them before another live game was over."""
    expected: set[int] = set()
    for event in await sql.open_with_any_of(club.db, player_ids):
        if _seats_soon(event, club.clock()):
            expected.update(event.those(Attendance.AWAITED, Attendance.READY))
    return expected.intersection(player_ids)


def _seats_soon(event: Event, now: float) -> bool:
    if not event.is_night or not event.rounds_left:
        return False
    if event.next_at is None:
        return bool(event.running)
    return event.next_at - A_LIVE_ROUND <= now <= event.next_at + GRACE
