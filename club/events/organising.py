"""What an organiser does to an event.

The caller checks first that the person may organise it. An action that does not suit
the event's state raises `Refused`. A manager is a member who has Discord's Manage
Server permission.
"""

from dataclasses import dataclass, replace

from club.clocks.typed_starts import is_allowed_start
from club.events.entering import require_open
from club.events.event import (
    LARGEST_TABLE,
    Attendance,
    Event,
    EventGame,
    EventReason,
    EventStage,
    EventTopic,
)
from club.events.notices import (
    TOPICS_BEFORE_A_ROUND,
    add_notices,
    drop_notices,
    narrow_notices,
)
from club.events.rounds import CHECK_IN_SECONDS, end_event, schedule_next_round
from club.people.names import clean_name
from club.people.players import Caller, Person
from club.refusals import Reason, Refused
from club.servers.settings import GuildSettings
from club.tables.lengths import Length
from club.tables.pace import AsyncClock
from game.rules import Rules


@dataclass(frozen=True)
class EventSettings(GuildSettings):
    """A server's settings for who may organise events, besides its managers."""

    organiser_roles: tuple[int, ...] = ()
    anyone_organises: bool = False

    def lets_organise(self, manager: bool, role_ids: tuple[int, ...]) -> bool:
        """Return whether a member with these roles may organise events."""
        if manager or self.anyone_organises:
            return True
        return any(role_id in self.organiser_roles for role_id in role_ids)


def may_run(event: Event, caller: Caller) -> bool:
    """Return whether the caller is the event's organiser, or a server manager."""
    return caller.manager or event.player_of(caller.user_id) == event.organiser


def tidy_name(typed_name: str) -> str:
    """Return the visible part of a name, or raise `Refused` if it has none."""
    name = clean_name(typed_name)
    if not name:
        raise Refused(EventReason.NO_NAME)
    return name


# The rules and the format


def require_not_begun(event: Event) -> None:
    require_open(event)
    if event.rounds:
        raise Refused(EventReason.BEGUN)


def set_rules(event: Event, rules: Rules) -> None:
    """Set the games' rules, which must have a clock and seat the largest table."""
    require_not_begun(event)
    rules.check_seats(LARGEST_TABLE)
    if rules.no_clock:
        raise Refused(Reason.NEEDS_A_CLOCK)
    event.stored_rules = rules.to_json()


def set_format(
    event: Event, name: str, rounds: int, *, has_final: bool, listed: bool
) -> None:
    require_not_begun(event)
    event.name = tidy_name(name)
    event.planned_rounds = rounds
    event.has_final = has_final
    event.listed = listed


def set_game_night_timing(event: Event, break_minutes: int, move_seconds: int) -> None:
    require_not_begun(event)
    event.break_minutes = break_minutes
    event.limits = replace(event.limits, move_seconds=move_seconds)


def set_league_timing(
    event: Event, round_days: int, clock: AsyncClock | None, *, short_hands: bool
) -> None:
    """Set the length of a league's rounds, its clock, and the length of its games.

    With no `clock`, the time limits stay. Giving up short hands brings the full game.
    """
    require_not_begun(event)
    event.round_days = round_days
    if clock is not None:
        event.limits = clock.applied_to(event.limits)

    if short_hands:
        set_rules(event, Length.SHORT.applied_to(event.rules))
    elif Length.of(event.rules) is Length.SHORT:
        set_rules(event, Length.FULL.applied_to(event.rules))


# The start of the next round


def require_something_to_postpone(event: Event) -> None:
    """Raise `Refused` if the event is over, or is a game night in its last round.

    A league's last round still has an end that can be put off.
    """
    if event.is_over:
        raise Refused(EventReason.OVER)
    if event.is_game_night and not event.rounds_left:
        raise Refused(EventReason.NOTHING_TO_POSTPONE)


def set_start(event: Event, at: float, now: float) -> None:
    """Set the start of the next round, and tell the entrants.

    In a league, that time is also the end of the running round. If the event is still a
    draft, this opens it for entries.
    """
    require_something_to_postpone(event)
    if not is_allowed_start(at, now):  # The time is past, or too far ahead.
        raise Refused(EventReason.BAD_TIME)
    if at == event.next_at:
        return

    event.stage = EventStage.OPEN
    event.typed_start = ("", "")
    event.start_in_form = ("", "")
    if not event.rounds:
        event.announced_start = at
    schedule_next_round(event, at, now)
    drop_notices(event, *TOPICS_BEFORE_A_ROUND)
    add_notices(event, EventTopic.POSTPONED, event.entrants)


def keep_typed_start(event: Event, day: str = "", typed: str = "") -> None:
    """Keep a typed day and time until the organiser has given their time zone.

    Calling this with two empty texts forgets what was kept.
    """
    event.typed_start = (day, typed)


def keep_start_in_form(event: Event, day: str, typed: str) -> None:
    """Keep what a draft's form said about the start, so that it can be corrected."""
    if event.stage is EventStage.DRAFT:
        event.start_in_form = (day, typed)


def open_check_in(event: Event, now: float) -> None:
    """Move a game night's next round so that its check-in opens now."""
    require_open(event)
    if not event.is_before_check_in or event.running_games:
        raise Refused(EventReason.MOVED_ON)
    schedule_next_round(event, at=now + CHECK_IN_SECONDS, now=now)


def require_next_round(event: Event, rounds_seen: int) -> None:
    """Raise `Refused` unless the organiser can start the next round now.

    `rounds_seen` is the number of rounds that had begun when their screen was drawn. It
    keeps a stale button from skipping a round.
    """
    require_open(event)
    if rounds_seen != len(event.rounds):
        raise Refused(EventReason.MOVED_ON)
    if event.running_games:
        _require_reachable(event)
    elif event.has_too_few_ready:
        raise Refused(EventReason.TOO_FEW, str(event.players_needed))


def start_next_round(event: Event, rounds_seen: int, now: float) -> None:
    """Make the next round due now. Running games are hurried: stand-ins finish them."""
    require_next_round(event, rounds_seen)
    for game in event.running_games:
        game.hurried = True
    schedule_next_round(event, at=now, now=now)


# The running games


def require_running_game(event: Event, table_id: str) -> EventGame:
    """Return the game at this table, or raise `Refused` if it is not running."""
    require_open(event)
    for game in event.running_games:
        if game.table_id == table_id:
            return game
    raise Refused(EventReason.MOVED_ON)


def have_stand_ins_finish(event: Event, table_id: str) -> None:
    """Have stand-ins finish the game at this table."""
    game = require_running_game(event, table_id)
    _require_reachable(event)
    game.hurried = True


def _require_reachable(event: Event) -> None:
    """Raise `Refused` if the bot cannot write in the event's channel or at a table.

    Stand-ins must not finish a game whose players cannot be called to it.
    """
    if event.has_channel_trouble or event.outage_began_at is not None:
        raise Refused(EventReason.OUT_OF_REACH)


# The entrants


def require_entrant(event: Event, player_id: int | None) -> int:
    """Return the player's id if they have an entry in any state, or raise `Refused`."""
    require_open(event)
    if player_id is None or player_id not in event.entries:
        raise Refused(EventReason.NO_SUCH_ENTRANT)
    return player_id


def remove(event: Event, player_id: int) -> None:
    """Put a player out of the event, and tell them.

    A computer plays on in their seat. What others scored against them stands.
    """
    require_entrant(event, player_id)
    if event.entries[player_id] is Attendance.REMOVED:
        return
    event.entries[player_id] = Attendance.REMOVED
    add_notices(event, EventTopic.REMOVED, [player_id])


def readmit(event: Event, player_id: int) -> None:
    """Undo a player's removal. They are seated again once they say they are back."""
    require_entrant(event, player_id)
    if event.entries[player_id] is not Attendance.REMOVED:
        return

    # If a removed player erases their data, `removed_marks` keeps a hash of their user
    # id, by which the removal still applies to them.
    was_erased = player_id in event.removed_marks
    if was_erased:
        del event.removed_marks[player_id]
        event.entries[player_id] = Attendance.GONE
    else:
        event.entries[player_id] = Attendance.WITHDRAWN

    # The notice that told them of their removal is taken down.
    narrow_notices(event, EventTopic.REMOVED, event.players_who_are(Attendance.REMOVED))


# The event as a whole


def hand_over(event: Event, person: Person) -> None:
    """Make the person the event's organiser, and tell them."""
    require_open(event)
    player_id = person.player.id
    if player_id == event.organiser:
        return
    event.organiser = player_id
    event.people[player_id] = person
    drop_notices(event, EventTopic.HANDED_OVER, EventTopic.TROUBLE)
    add_notices(event, EventTopic.HANDED_OVER, [player_id])


def move(event: Event, channel_id: int) -> None:
    """Move the event to another channel."""
    require_open(event)
    event.channel_id = channel_id


def end_early(event: Event, now: float) -> None:
    """Finish the event between two rounds, with the standings so far."""
    require_open(event)
    if event.running_games or not event.rounds:
        raise Refused(EventReason.MOVED_ON)
    end_event(event, EventStage.FINISHED, now)


def cancel(event: Event, now: float) -> None:
    require_open(event)
    end_event(event, EventStage.CANCELLED, now)
