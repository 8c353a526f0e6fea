"""What an entrant does: enter, check in, come back and withdraw."""

from club.events.event import MAX_ENTRANTS, Attendance, Event, EventReason, EventStage
from club.people.players import Person
from club.refusals import Refused


def require_open(event: Event) -> None:
    """Raise `Refused` if the event is over, or is only a draft."""
    if event.is_over:
        raise Refused(EventReason.OVER)
    if event.stage is not EventStage.OPEN:
        raise Refused(EventReason.NO_SUCH_EVENT)


def require_room(event: Event, user_id: int) -> None:
    """Raise `Refused` unless the user may enter the event or come back to it.

    Someone who still has an entry may come back even after entries have closed.
    """
    require_open(event)
    # Unlike `player_of`, this also finds someone who was removed and then erased.
    player_id = event.known_player_of(user_id)
    attendance = None if player_id is None else event.entries.get(player_id)
    if attendance is Attendance.REMOVED:
        raise Refused(EventReason.REMOVED)
    if attendance is None and not event.takes_entries:
        raise Refused(EventReason.TOO_LATE)
    # `entrants` leaves out those in `entries` who are withdrawn, gone or removed.
    needs_a_place = player_id not in event.entrants
    if needs_a_place and len(event.entrants) >= MAX_ENTRANTS:
        raise Refused(EventReason.FULL, str(MAX_ENTRANTS))


def attend(event: Event, person: Person, has_left_their_game: bool = False) -> None:
    """Note that the person means to play the next round.

    Entering, checking in and coming back are all this one action. With
    `has_left_their_game`, the person is also noted as having returned, so that they are
    not marked as absent when the running game that they left ends.
    """
    require_room(event, person.player.user_id_or_zero)
    player_id = person.player.id
    event.people[player_id] = person

    if has_left_their_game:
        game = event.game_of(player_id)
        if game is not None and player_id not in game.returned:
            game.returned += (player_id,)

    if event.entries.get(player_id) is Attendance.READY:
        return
    if event.is_before_check_in:
        event.entries[player_id] = Attendance.AWAITED
    else:
        event.entries[player_id] = Attendance.READY


def effective_attendance(
    event: Event, player_id: int | None, has_left_game: bool
) -> Attendance | None:
    """Return the state of the person's entry, or None if they have none.

    Someone who has left their game counts as absent until they say that they are back,
    which puts them in `game.returned`. Their stored entry still says `READY`, since the
    event learns of their leaving only when that game ends.
    """
    if not player_id:
        return None
    attendance = event.entries.get(player_id)
    if has_left_game and attendance is Attendance.READY:
        game = event.game_of(player_id)
        if game is not None and player_id not in game.returned:
            return Attendance.ABSENT
    return attendance


def withdraw(event: Event, user_id: int) -> None:
    """Take the user out of the rounds to come. A game that they are in goes on."""
    require_open(event)
    player_id = event.player_of(user_id)
    if player_id is None or player_id not in event.entrants:
        raise Refused(EventReason.NOT_ENTERED)
    end_entry(event, player_id, Attendance.WITHDRAWN)


def end_entry(event: Event, player_id: int, attendance: Attendance) -> None:
    """Mark the player as withdrawn or gone, or delete their entry if they never played.

    Someone whom the organiser has removed stays removed.
    """
    if event.entries.get(player_id) in (None, Attendance.REMOVED):
        return
    if player_id in event.ever_seated:
        event.entries[player_id] = attendance
    else:
        del event.entries[player_id]


def remember_removal(event: Event, player_id: int, user_id: int) -> None:
    """Keep a hash of a removed player's user id, so that they stay out once erased."""
    if event.entries.get(player_id) is Attendance.REMOVED:
        event.removed_marks[player_id] = event.mark_for_user(user_id)
