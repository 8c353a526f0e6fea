"""A league's notices wait for sleepers, in few messages."""

from club.clocks.units import DAY, HOUR
from club.events.event import MAX_ENTRANTS, Attendance, Event, EventFormat, EventTopic
from club.events.notices import add_notices, drop_notices
from club.events.quiet_hours import makes_a_sound, release_held_notices
from club.people.players import ClubPlayer, Notify, Person, Preferences

MIDNIGHT = 20_000 * DAY
"""A midnight in UTC. The usual quiet hours are from 23:00 to 7:00."""
AWAKE = Preferences(zone="UTC+12:00")
ASLEEP = Preferences(zone="UTC")
UNKNOWN = Preferences()


def league_with_news(*all_preferences):
    """Return a league that has a notice for its entrants, who are numbered from 1."""
    people = {
        number: Person(ClubPlayer(number, 100 + number, preferences), "Ada")
        for number, preferences in enumerate(all_preferences, start=1)
    }
    league = Event(
        id="1",
        guild_id=1,
        channel_id=1,
        organiser=1,
        name="Cup",
        kind=EventFormat.LEAGUE,
        people=people,
        entries=dict.fromkeys(people, Attendance.READY),
    )
    add_notices(league, EventTopic.POSTPONED, league.entrants)
    return league


def release(league, now):
    """Release what is due, and return each new notice's players and if it sounds."""
    count_before = len(league.calls)
    release_held_notices(league, now)
    released = []
    for notice in league.calls[count_before:]:
        readers = [league.people[player_id].player for player_id in notice.players]
        released.append((notice.players, makes_a_sound(league, readers, now)))
    return released


def test_the_awake_hear_it_now_and_a_sleeper_on_waking():
    league = league_with_news(AWAKE, ASLEEP, UNKNOWN)

    at_midnight = release(league, MIDNIGHT)
    at_six = release(league, MIDNIGHT + 6 * HOUR)
    at_seven = release(league, MIDNIGHT + 7 * HOUR)

    assert at_midnight == [((1,), True), ((3,), False)]
    assert at_six == []
    assert at_seven == [((2,), True)]


def test_a_sleeper_who_would_wake_too_late_is_told_silently():
    league = league_with_news(ASLEEP)
    league.due_at = MIDNIGHT + 2 * HOUR

    released = release(league, MIDNIGHT)

    assert released == [((1,), False)]


def test_someone_without_pings_is_in_no_notice():
    league = league_with_news(AWAKE, Preferences(zone="UTC", notify=Notify.NEVER))

    released = release(league, MIDNIGHT)

    assert released == [((1,), True)]
    assert not league.held_notices


def test_a_notice_that_is_dropped_overnight_is_never_sent():
    league = league_with_news(ASLEEP)
    release(league, MIDNIGHT)

    drop_notices(league, EventTopic.POSTPONED)
    in_the_morning = release(league, MIDNIGHT + 7 * HOUR)

    assert in_the_morning == []


def test_a_full_league_all_over_the_world_hears_it_once_from_a_few_messages():
    zones = [
        f"UTC{hours:+03}:{minutes}"
        for hours in range(-11, 13)
        for minutes in ("00", "30")
    ]
    league = league_with_news(
        *(Preferences(zone=zones[n % len(zones)]) for n in range(MAX_ENTRANTS))
    )

    released = release(league, MIDNIGHT)
    while league.held_notices:
        released += release(league, league.held_notices[0].until)

    told = [player_id for players, _sounds in released for player_id in players]
    assert sorted(told) == league.entrants
    assert all(sounds for _players, sounds in released)
    assert len(released) <= 7
