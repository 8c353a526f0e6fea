"""What an organiser does. Whoever calls these has checked that they may."""

from dataclasses import dataclass, replace

from club.clocks.typed_starts import is_in_reach
from club.events import calls, upkeep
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
from club.people.names import visible
from club.people.players import Caller, Person
from club.refusals import Reason, Refused
from club.servers.settings import GuildSettings
from game.rules import Rules


@dataclass(frozen=True)
class EventSettings(GuildSettings):
    organiser_roles: tuple[int, ...] = ()
    anyone_organises: bool = False

    def lets_organise(self, manager: bool, role_ids: tuple[int, ...]) -> bool:
        return (
            manager
            or self.anyone_organises
            or not set(self.organiser_roles).isdisjoint(role_ids)
        )


def runs(event: Event, caller: Caller) -> bool:
    return caller.manager or event.player_of(caller.user_id) == event.organiser


def tidy_name(typed: str) -> str:
    if not (name := visible(typed)):
        raise Refused(EventReason.NO_NAME)
    return name


def require_not_begun(event: Event) -> None:
    require_open(event)
    if event.rounds:
        raise Refused(EventReason.BEGUN)


def set_rules(event: Event, rules: Rules) -> None:
    require_not_begun(event)
    rules.check_seats(LARGEST_TABLE)
    if rules.no_clock:
        raise Refused(Reason.NEEDS_A_CLOCK)
    event.stored_rules = rules.to_json()


def set_format(
    event: Event,
    name: str,
    rounds: int,
    gap: int,
    turn: int,
    *,
    has_final: bool,
    listed: bool,
) -> None:
    """For a game night, `gap` is in minutes and `turn` in seconds. For a league, in days and hours."""
    require_not_begun(event)
    event.name, event.planned_rounds, event.has_final, event.listed = (
        tidy_name(name),
        rounds,
        has_final,
        listed,
    )
    if event.is_night:
        event.break_minutes, event.limits = (
            gap,
            replace(event.limits, move_seconds=turn),
        )
    else:
        event.round_days, event.limits = gap, replace(event.limits, turn_hours=turn)


def require_something_to_postpone(event: Event) -> None:
    if event.over:
        raise Refused(EventReason.OVER)
    if event.is_night and not event.rounds_left:
        raise Refused(EventReason.NOTHING_TO_POSTPONE)


def set_start(event: Event, at: float, now: float) -> None:
    """Of the next round, which in a league ends the one in play. A draft opens for entries."""
    require_something_to_postpone(event)
    if not is_in_reach(at, now):
        raise Refused(EventReason.BAD_TIME)
    if at == event.next_at:
        return
    event.stage, event.typed_start = EventStage.OPEN, ("", "")
    upkeep.schedule(event, at, now)
    calls.drop(event, *calls.BEFORE_A_ROUND)
    calls.call(event, EventTopic.POSTPONED, event.entrants)


def keep_typed_start(event: Event, day: str = "", typed: str = "") -> None:
    event.typed_start = day, typed


def open_check_in(event: Event, now: float) -> None:
    require_open(event)
    if not event.awaits_check_in or event.running:
        raise Refused(EventReason.MOVED_ON)
    upkeep.schedule(event, now + upkeep.CHECK_IN, now)


def require_next_round(event: Event, rounds_seen: int) -> None:
    """`rounds_seen` keeps a stale button from skipping a round."""
    require_open(event)
    if rounds_seen != len(event.rounds):
        raise Refused(EventReason.MOVED_ON)
    if event.running:
        _require_in_reach(event)
    if not event.running and event.is_short:
        raise Refused(EventReason.TOO_FEW, str(event.needed))


def start_next_round(event: Event, rounds_seen: int, now: float) -> None:
    """Stand-ins finish what is running."""
    require_next_round(event, rounds_seen)
    for game in event.running:
        game.hurried = True
    upkeep.schedule(event, now, now)


def running_game(event: Event, table_id: str) -> EventGame:
    require_open(event)
    if not (
        game := next(
            (each for each in event.running if each.table_id == table_id), None
        )
    ):
        raise Refused(EventReason.MOVED_ON)
    return game


def hurry(event: Event, table_id: str) -> None:
    game = running_game(event, table_id)
    _require_in_reach(event)
    game.hurried = True


def _require_in_reach(event: Event) -> None:
    """No stand-in finishes a game whose people cannot be called to it."""
    if event.is_homeless or event.down_since is not None:
        raise Refused(EventReason.OUT_OF_REACH)


def entrant(event: Event, player_id: int | None) -> int:
    """Or someone who has been one."""
    require_open(event)
    if player_id is None or player_id not in event.entries:
        raise Refused(EventReason.NO_SUCH_ENTRANT)
    return player_id


def remove(event: Event, player_id: int) -> None:
    """A computer plays on in their seat. What others scored against them stands."""
    if event.entries[entrant(event, player_id)] is not Attendance.REMOVED:
        event.entries[player_id] = Attendance.REMOVED
        calls.call(event, EventTopic.REMOVED, [player_id])


def readmit(event: Event, player_id: int) -> None:
    """They are seated once they say that they are back."""
    if event.entries[entrant(event, player_id)] is Attendance.REMOVED:
        was_erased = event.removed_marks.pop(player_id, None) is not None
        event.entries[player_id] = (
            Attendance.GONE if was_erased else Attendance.WITHDRAWN
        )
        event.calls = [
            it
            for it in event.calls
            if (it.topic, it.players) != (EventTopic.REMOVED, (player_id,))
        ]


def hand_over(event: Event, person: Person) -> None:
    require_open(event)
    if person.player.id != event.organiser:
        event.organiser, event.people[person.player.id] = person.player.id, person
        calls.drop(event, EventTopic.HANDED_OVER, EventTopic.TROUBLE)
        calls.call(event, EventTopic.HANDED_OVER, [event.organiser])


def move(event: Event, channel_id: int) -> None:
    require_open(event)
    event.channel_id = channel_id


def end_early(event: Event, now: float) -> None:
    require_open(event)
    if event.running or not event.rounds:
        raise Refused(EventReason.MOVED_ON)
    upkeep.end(event, EventStage.FINISHED, now)


def cancel(event: Event, now: float) -> None:
    require_open(event)
    upkeep.end(event, EventStage.CANCELLED, now)
