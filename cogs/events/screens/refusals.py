"""The texts that explain why a request about an event was refused.

`{typed}` is the detail that came with the refusal, such as a limit or a name.
"""

from enum import Enum

from club.events.event import EventReason
from presentation.i18n import N_

REASONS: dict[Enum, str] = {
    EventReason.NO_SUCH_EVENT: N_(
        "I do not know that event. `/skullking event list` shows this server's."
    ),
    EventReason.TOO_MANY_EVENTS: N_(
        "A server can have {typed} events open at once. End or cancel one first."
    ),
    EventReason.NO_NAME: N_("An event needs a name that shows something."),
    EventReason.MAY_NOT_ORGANISE: N_(
        "You may not organise events here. "
        "A manager can allow it with `/skullking-admin events`."
    ),
    EventReason.THEY_MAY_NOT_ORGANISE: N_(
        "{typed} may not organise events here. "
        "A manager can allow it with `/skullking-admin events`."
    ),
    EventReason.ORGANISER_ONLY: N_(
        "Only the event's organiser, or a manager, can do that."
    ),
    EventReason.OVER: N_("That event is over."),
    EventReason.BEGUN: N_("The event has begun, so its rules and format stand."),
    EventReason.MOVED_ON: N_(
        "The event has moved on, so nothing has changed. Tap **Organise** again."
    ),
    EventReason.FULL: N_("The event is full, with {typed} entrants."),
    EventReason.TOO_LATE: N_("Entries are closed: the event is past half-way."),
    EventReason.REMOVED: N_("The organiser has removed you from this event."),
    EventReason.NOT_ENTERED: N_("You are not in this event."),
    EventReason.NO_SUCH_ENTRANT: N_("That person is not in this event."),
    EventReason.TOO_FEW: N_(
        "The round takes {typed} people who are ready to play, and there are fewer."
    ),
    EventReason.OUT_OF_REACH: N_(
        "Stand-ins finish no game while I cannot reach the event's tables. "
        "Let me back in, or move the event."
    ),
    EventReason.BAD_TIME: N_("The start must be still to come, and within 14 days."),
    EventReason.NOTHING_TO_POSTPONE: N_(
        "The last round has begun, so there is nothing to postpone."
    ),
    EventReason.THEY_ARE_BARRED: N_("{typed} cannot organise events here at present."),
    EventReason.DOES_NOT_REPEAT: N_("That event does not repeat any more."),
    EventReason.HAS_NOT_PLAYED: N_(
        "Invitations are for those who have played in this series. Enter it first."
    ),
    EventReason.TOO_MANY_INVITED: N_(
        "A series invites {typed} people at most. You can still enter each time."
    ),
}
