"""The texts and buttons that an event's screens get when it is part of a series.

For any other event, each of these is empty or is what a lone event shows.
"""

from discord import ButtonStyle

from club.events.event import Event
from club.events.schedule import Cadence
from club.events.series import MAX_EMPTY_NIGHTS, SeriesEnding, Turnout
from cogs.events import routes
from cogs.ui.controls import Button, button
from presentation.i18n import N_, _
from presentation.text import full_time

_CADENCES_IN_BRIEF = {
    Cadence.WEEKLY: N_("every week"),
    Cadence.FORTNIGHTLY: N_("every two weeks"),
    Cadence.MONTHLY: N_("every month"),
    Cadence.MONTHLY_BY_WEEKDAY: N_("every month"),
}


def cadence_in_brief(event: Event) -> str:
    if event.series is None or not event.repeats:
        return ""
    return _(_CADENCES_IN_BRIEF[event.series.schedule.cadence])


def describe_future(event: Event) -> str:
    """Say what followed a night that is over, or why an open one may be the last."""
    series = event.series
    if series is None:
        return ""
    if event.is_followed:
        return _("The sign-up for the next date is open.")
    if series.ending is SeriesEnding.NOBODY_CAME:
        return _("The series has stopped, because nobody came three times in a row.")
    if event.is_over:
        return _("The series is over.")

    if series.ending is not None:
        return _("This is the last date of the series.")
    if series.lacks_organiser:
        return _(
            "The series ends with this date, "
            "unless a manager hands it over to a new organiser."
        )
    is_last_chance = series.empty_nights == MAX_EMPTY_NIGHTS - 1
    if is_last_chance and series.turnout is Turnout.NOBODY:
        return _("If nobody comes this time either, the series stops.")
    return ""


def describe_what_follows(event: Event) -> str:
    """Give the date after a night that is over, or say that its series is over too."""
    if event.series is None or event.series.followed_by is None:
        return describe_future(event)
    moment = full_time(event.series.followed_by.starts_at)
    return _("The next date is {moment}.", moment=moment)


def describe_cancellation(event: Event) -> str:
    if event.series is not None and event.series.has_lapsed:
        return _("It did not start in time, and is called off.")
    if event.repeats:
        return _("This date is called off.")
    return _("The event is cancelled.")


def cancel_label(event: Event) -> str:
    if not event.repeats:
        return _("Cancel the event")
    if event.rounds:
        return _("Call it off")
    return _("Skip this date")


def series_button(event: Event) -> Button | None:
    if event.series is None:
        return None
    return button(_("Series"), routes.series(event.series.id))


def enter_next_button(event: Event) -> Button | None:
    """Return the button that enters the night after this one, if one has opened."""
    if event.series is None or event.series.followed_by is None:
        return None
    attend_id = routes.attend(event.series.followed_by.id)
    return button(_("Enter"), attend_id, ButtonStyle.success)


def invitation_button(event: Event, *, turn_on: bool) -> Button | None:
    """Return the button that starts or stops the reader's invitations."""
    if event.series is None:
        return None
    button_id = routes.series_invite(event.series.id, int(turn_on))
    if turn_on:
        return button(_("Invite me each time"), button_id, ButtonStyle.primary)
    return button(_("Stop inviting me"), button_id)
