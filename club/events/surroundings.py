"""What an event needs to know about the world outside it.

That is the state of its channel and tables, its time zone, who is in other games, and
who is barred. A "reach problem" is anything that keeps the bot from writing where a
table is played.
"""

from collections.abc import Collection

from club.bars import find_bar
from club.club import Club
from club.events import sql
from club.events.event import Attendance, Event, EventStage, Trouble
from club.events.messages import LIVE_ROUND_SECONDS
from club.events.upkeep import GRACE_SECONDS, LookAtVenue, Venue
from club.servers import sql as servers_sql
from club.servers.settings import GuildSettings
from club.tables import out_of_reach, reach
from club.tables.reach_problems import ReachProblem


async def assess_venue(club: Club, event: Event, look_at_venue: LookAtVenue) -> Venue:
    """Return what the event's channel can be used for.

    A reach problem at a running table counts as trouble with the venue too.
    """
    venue = look_at_venue(event.guild_id, event.channel_id)
    if venue.trouble or not venue.is_known or not event.running_games:
        return venue

    problems = await _find_reach_problems(club, event)
    if not problems:
        return venue
    if problems == {ReachProblem.NO_ANSWER}:
        # Discord is failing to answer. The organiser cannot mend that, so it is treated
        # as an outage.
        return venue._replace(is_known=False)
    return venue._replace(trouble=Trouble.TABLE_CUT_OFF)


async def find_time_zone(club: Club, event: Event) -> str:
    """Return the organiser's time zone, or else the server's."""
    organisers_zone = event.people[event.organiser].player.preferences.zone
    if organisers_zone:
        return organisers_zone
    settings = await GuildSettings.load(club, event.guild_id)
    return settings.zone


async def note_who_is_busy(club: Club, event: Event, now: float) -> None:
    """Set `event.busy` to those who have checked in but are in another live game.

    It is left empty unless a game night is waiting for its next round.
    """
    event.busy = ()
    if (
        event.is_game_night
        and event.stage is EventStage.OPEN
        and not event.running_games
    ):
        checked_in = event.players_who_are(Attendance.READY)
        # First turn async any live game of theirs that has long had a reach problem, so
        # that such a game does not count them as busy.
        await reach.free_for_another_game(club.tables, checked_in, now)
        event.busy = tuple(sorted(club.tables.live_seats.busy(checked_in)))


def list_barred(club: Club, event: Event, player_ids: Collection[int]) -> list[int]:
    """Return those of the event's people who are barred in its server."""
    barred = []
    for player_id in player_ids:
        user_id = event.people[player_id].player.user_id
        if user_id is not None and find_bar(club, event.guild_id, user_id):
            barred.append(player_id)
    return barred


def is_organiser_gone(club: Club, event: Event) -> bool:
    """Return whether the organiser is erased or barred, or has left the server."""
    user_id = event.people[event.organiser].player.user_id
    if user_id is None or find_bar(club, event.guild_id, user_id):
        return True
    return servers_sql.has_left(club.db, event.guild_id, event.organiser)


async def find_expected_players(club: Club, player_ids: Collection[int]) -> set[int]:
    """Return those of the players whom a game night is about to seat.

    If they began another live game now, it would not be over in time for their round.
    """
    expected: set[int] = set()
    for event in await sql.load_open_events_with_any_of(club.db, player_ids):
        if _seats_a_round_soon(event, club.clock()):
            expected.update(event.players_who_are(Attendance.AWAITED, Attendance.READY))
    return expected.intersection(player_ids)


async def _find_reach_problems(club: Club, event: Event) -> set[ReachProblem]:
    """Return every problem that keeps the bot from one of the running tables."""
    running_ids = {game.table_id for game in event.running_games}
    problems = set()
    for place in await club.tables.places_in_server(event.guild_id):
        if place.table_id not in running_ids:
            continue
        seen_now = club.world.find_reach_problem(place.location)
        problem = out_of_reach.current_reach_problem(place.reach_problem, seen_now)
        if problem is not None:
            problems.add(problem)
    return problems


def _seats_a_round_soon(event: Event, now: float) -> bool:
    if not event.is_game_night or not event.rounds_left:
        return False
    if event.next_at is None:
        # The next round follows the running one, after a short break.
        return bool(event.running_games)
    return event.next_at - LIVE_ROUND_SECONDS <= now <= event.next_at + GRACE_SECONDS
