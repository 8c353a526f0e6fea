"""What an entrant does: enter, check in, come back and withdraw."""

from club.events.event import MOST, Attendance, Event, EventReason, EventStage
from club.people.players import Person
from club.refusals import Refused


def require_open(event: Event) -> None:
    if event.stage is not EventStage.OPEN:
        raise Refused(EventReason.OVER if event.over else EventReason.NO_SUCH_EVENT)


def require_room(event: Event, user_id: int) -> None:
    """Someone who has entered before may always come back."""
    require_open(event)
    player_id = event.entrant_of(user_id)
    entry = event.entries.get(player_id or -1)
    if entry is Attendance.REMOVED:
        raise Refused(EventReason.REMOVED)
    if entry is None and not event.takes_entries:
        raise Refused(EventReason.TOO_LATE)
    if player_id not in event.entrants and len(event.entrants) >= MOST:
        raise Refused(EventReason.FULL, str(MOST))


def attend(event: Event, person: Person, has_left_their_game: bool = False) -> None:
    """Entering, checking in and coming back are one thing: it says that they mean to play."""
    player_id = person.player.id
    require_room(event, person.player.user_id or 0)
    event.people[player_id] = person
    if (
        has_left_their_game
        and (game := event.game_of(player_id))
        and player_id not in game.returned
    ):
        game.returned += (player_id,)
    if event.entries.get(player_id) is not Attendance.READY:
        event.entries[player_id] = (
            Attendance.AWAITED if event.awaits_check_in else Attendance.READY
        )


def withdraw(event: Event, user_id: int) -> None:
    """From the rounds to come. A game that they are in goes on."""
    require_open(event)
    if (
        player_id := event.player_of(user_id)
    ) is None or player_id not in event.entrants:
        raise Refused(EventReason.NOT_ENTERED)
    step_out(event, player_id, Attendance.WITHDRAWN)


def step_out(event: Event, player_id: int, why: Attendance) -> None:
    """Nothing is kept of someone who never played."""
    if event.entries.get(player_id) in (None, Attendance.REMOVED):
        return
    if player_id in event.played:
        event.entries[player_id] = why
    else:
        del event.entries[player_id]


def remember_removal(event: Event, player_id: int, user_id: int) -> None:
    """At an erasure, see to it that someone whom the organiser has removed stays out."""
    if event.entries.get(player_id) is Attendance.REMOVED:
        event.removed_marks[player_id] = event.mark(user_id)
