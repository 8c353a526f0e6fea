"""The two reminders before a league's round ends and the next one starts.

One warns those who still have moves to make. The other asks those who dropped out
whether they are back. Each is sent once in a round, unless the round's end is put off
so far that the reminder is out of date.
"""

from club.clocks.units import DAY, HOUR
from club.club import Club
from club.events import games
from club.events.entering import effective_attendance
from club.events.event import Attendance, Event, EventStage, EventTopic
from club.events.notices import (
    FOR_THE_ABSENT,
    add_notices,
    drop_notices,
    narrow_notices,
)
from club.tables.status import Status
from club.tables.table import Table
from game.game import Game

SECONDS_AHEAD = {
    EventTopic.ROUND_ENDING: DAY,
    # This leaves time for a visit by someone who looks in once a day.
    EventTopic.ASKED_AGAIN: 36 * HOUR,
}
"""How long before the round's end each reminder is sent, by its topic."""
OUT_OF_DATE_SECONDS = 12 * HOUR
"""A reminder that is early by more than this is taken down, to be sent again later."""


async def update_reminders(club: Club, event: Event, now: float) -> None:
    """Send the reminders that are due, and take down those that are out of date."""
    round_ends_at = _find_round_end(event)
    if round_ends_at is None:
        return

    for topic in SECONDS_AHEAD:
        remind_at = _compute_reminder_time(event, topic, round_ends_at)
        if topic not in event.reminders_sent:
            if remind_at <= now < round_ends_at:
                _send(event, topic, await _find_players(club, event, topic))
        elif remind_at > now + OUT_OF_DATE_SECONDS:
            event.reminders_sent.remove(topic)
            drop_notices(event, topic)
        else:
            narrow_notices(event, topic, await _find_players(club, event, topic))


def list_reminder_times(event: Event) -> list[float]:
    """Return the time of each reminder that has yet to be sent in this round."""
    round_ends_at = _find_round_end(event)
    if round_ends_at is None:
        return []
    return [
        _compute_reminder_time(event, topic, round_ends_at)
        for topic in SECONDS_AHEAD
        if topic not in event.reminders_sent
    ]


def _find_round_end(event: Event) -> float | None:
    """Return the end of a league's latest round, unless nobody can tell when it is."""
    if event.stage is not EventStage.OPEN or not event.rounds:
        return None
    if event.outage_began_at is not None:
        return None
    return event.round_ends_at


def _compute_reminder_time(
    event: Event, topic: EventTopic, round_ends_at: float
) -> float:
    # A short round is at least half over before anyone is reminded of its end.
    half_a_round = event.round_days * DAY / 2
    return round_ends_at - min(SECONDS_AHEAD[topic], half_a_round)


def _send(event: Event, topic: EventTopic, player_ids: list[int]) -> None:
    event.reminders_sent.append(topic)
    if topic is EventTopic.ASKED_AGAIN:
        drop_notices(event, *FOR_THE_ABSENT)  # These asked the same question earlier.
    add_notices(event, topic, player_ids)


async def _find_players(club: Club, event: Event, topic: EventTopic) -> list[int]:
    """Return the players whom the reminder on this topic concerns now."""
    running_ids = [game.table_id for game in event.running_games]
    tables = await club.tables.get_many(running_ids)
    if topic is EventTopic.ROUND_ENDING:
        return _list_players_with_moves_left(tables)
    return _list_dropouts(event, tables)


def _list_players_with_moves_left(tables: list[Table]) -> list[int]:
    """Return who has moves left, even if a stand-in is keeping their seat for them."""
    player_ids = []
    for table in tables:
        if table.status is not Status.PLAYING:
            continue
        for seat_index, seat in enumerate(table.seats):
            if seat.holder is None:
                continue
            if _has_moves_left(table.running_game, seat_index):
                player_ids.append(seat.holder)
    return player_ids


def _has_moves_left(game: Game, seat: int) -> bool:
    if any(owed.seat == seat for owed in game.owed()):
        return True
    # The last card of a hand plays itself.
    return any(len(round_.hands[seat]) > 1 for round_ in game.rounds)


def _list_dropouts(event: Event, tables: list[Table]) -> list[int]:
    """Return the entrants who miss the next round unless they say they are back.

    That includes those who have left a running game or vanished from it, since it may
    end at the very moment at which the next round is seated.
    """
    if not event.rounds_left:
        return []
    leavers: set[int] = set()
    for table in tables:
        leavers.update(games.list_dropouts(table))

    dropouts = []
    for player_id in event.entrants:
        has_left_game = player_id in leavers
        if effective_attendance(event, player_id, has_left_game) is Attendance.ABSENT:
            dropouts.append(player_id)
    return dropouts
