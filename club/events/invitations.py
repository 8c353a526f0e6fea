"""Inviting those who have asked for it to each night of a series."""

from club.events.event import MAX_ENTRANTS, Event, EventReason, EventTopic, HeldNotice
from club.events.notices import narrow_notices
from club.events.repeating import require_series
from club.people.players import Person
from club.refusals import Refused


def start_inviting(event: Event, person: Person) -> None:
    """Have the person invited to each later night. They must have played in one."""
    series = require_series(event)
    player_id = person.player.id
    if player_id in series.invited:
        return
    if len(series.invited) >= MAX_ENTRANTS:
        raise Refused(EventReason.TOO_MANY_INVITED, str(MAX_ENTRANTS))
    series.invited.append(player_id)
    event.people[player_id] = person


def stop_inviting(event: Event, player_id: int | None) -> None:
    if event.series is not None and player_id in event.series.invited:
        event.series.invited.remove(player_id)


def send_invitations(event: Event) -> None:
    """Invite people to a night that has just opened.

    That can be at any hour, so the notice is held for whoever is asleep.
    """
    if event.invited:
        event.held_notices.append(HeldNotice(EventTopic.INVITED, tuple(event.invited)))


def drop_answered_invitations(event: Event) -> None:
    """Take out of the invitations whoever has entered, or no longer wants them."""
    unanswered = set(event.invited).difference(event.entries)
    narrow_notices(event, EventTopic.INVITED, unanswered)
