"""Setting the start of a new event, and postponing the next round of an open one.

The organiser types a time, or picks one from menus. A new event is a draft, and opens
as soon as it has a start. A postponement has to be confirmed first. Every `moment` is a
Unix time.
"""

from datetime import date
from functools import partial

from club.events import organising
from club.events.event import Event, EventStage
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.events import routes
from cogs.events.access import change_as_organiser, load_as_organiser
from cogs.events.organising import show_panel
from cogs.events.screens import forms, questions
from cogs.events.screens.words import event_name
from cogs.lobby import StartRoutes, start_or_question, start_picker, zone_for_labels
from cogs.ui.controls import button, with_buttons_below
from cogs.ui.parts import Screen
from presentation.i18n import _
from presentation.text import small_print


async def handle_entered_start(
    tap: Tap, event: Event, day: str, typed_time: str
) -> None:
    """Use the start that was entered in a form, or ask for whatever is unclear.

    `day` is an ISO date. Both it and `typed_time` may be empty. If the organiser's time
    zone is unknown, both are kept in the event until the zone has been given.
    """
    picked_day = _parse_day(day)
    is_draft = event.stage is EventStage.DRAFT
    note = ""
    if is_draft:
        keep_form = partial(organising.keep_start_in_form, day=day, typed=typed_time)
        event = await change_as_organiser(tap, event, keep_form)
        note = small_print(
            _("**{event}** is kept, and only needs a start.", event=event_name(event))
        )

    moment_or_question = start_or_question(
        tap, _start_routes(event), typed_time, picked_day, note
    )
    if not isinstance(moment_or_question, Screen):
        await _open_draft_or_ask_to_postpone(tap, event, moment_or_question)
        return

    if not tap.preferences.zone:
        keep_start = partial(organising.keep_typed_start, day=day, typed=typed_time)
        await change_as_organiser(tap, event, keep_start)
    form_id = routes.new_event() if is_draft else routes.event_time(event.id, day)
    back_to_form = button(_("Back to the form"), form_id)
    question = with_buttons_below(moment_or_question, [back_to_form])
    await tap.answer.edit_or_send(question)


@routes.event_time.handler
async def ask_for_new_time(tap: Tap, event_id: str, day: str = "") -> None:
    """Open the form for postponing, with any day picked, or read the submitted form."""
    event = await load_as_organiser(tap, event_id)
    organising.require_something_to_postpone(event)
    if tap.source.is_form:
        day, typed_time = forms.read_start_fields(tap.entered.fields)
        await handle_entered_start(tap, event, day, typed_time)
    else:
        zone = await zone_for_labels(tap)
        form = forms.postpone(event, zone, tap.club.clock(), _parse_day(day))
        await tap.answer.open_form(form)


@routes.event_when.handler
async def show_start_picker(tap: Tap, event_id: str, day: str = "") -> None:
    """Show the menus for picking a start, on this day if one is given.

    The organiser also comes back here, with no day, after giving their time zone. If
    `handle_entered_start` has kept what they had entered, that is used and no menus
    are shown.
    """
    event = await load_as_organiser(tap, event_id, allow_draft=True)
    kept_day, kept_time = event.typed_start
    if not day and (kept_day or kept_time):
        forget_start = partial(organising.keep_typed_start, day="", typed="")
        event = await change_as_organiser(tap, event, forget_start)
        await handle_entered_start(tap, event, kept_day, kept_time)
    else:
        picker = start_picker(tap, _start_routes(event), _parse_day(day))
        await tap.answer.edit_or_send(picker)


@routes.event_at.handler
async def handle_picked_start(
    tap: Tap, event_id: str, moment: int, _menu_key: int = 0
) -> None:
    """Use the start that was picked. `_menu_key` only makes two menus' ids differ."""
    event = await load_as_organiser(tap, event_id, allow_draft=True)
    await _open_draft_or_ask_to_postpone(tap, event, moment)


@routes.postpone.handler
async def postpone(tap: Tap, event_id: str, moment: int) -> None:
    event = await load_as_organiser(tap, event_id)
    await _save_start(tap, event, moment, _("The new time is set."))


async def _open_draft_or_ask_to_postpone(tap: Tap, event: Event, moment: float) -> None:
    if event.stage is EventStage.DRAFT:
        # An event posts in the channel, so it counts towards the limit on posts.
        tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
        confirmation = _("Your event is posted, and people can enter.")
        await _save_start(tap, event, moment, confirmation)
    else:
        await tap.answer.edit_or_send(questions.postpone(event, int(moment)))


async def _save_start(tap: Tap, event: Event, moment: float, confirmation: str) -> None:
    action = partial(organising.set_start, at=moment, now=tap.club.clock())
    event = await change_as_organiser(tap, event, action)
    await show_panel(tap, event, confirmation)


def _start_routes(event: Event) -> StartRoutes:
    """Return the routes by which the shared screens for a start lead back here."""
    return StartRoutes(event.id, routes.event_when, routes.event_at)


def _parse_day(iso_date: str) -> date | None:
    return parse(date.fromisoformat, iso_date) if iso_date else None
