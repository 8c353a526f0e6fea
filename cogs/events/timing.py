"""When an event's next round starts: for the first time, or put off."""

from datetime import date

from club.events import organising
from club.events.event import Event, EventStage
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.events import routes
from cogs.events.access import organise, organised
from cogs.events.organising import show_desk
from cogs.events.screens import forms, questions
from cogs.i18n import _
from cogs.lobby import StartTaps, start_or_question, start_picker, zone_for_labels
from cogs.ui.parts import Screen


async def try_start(tap: Tap, event: Event, day: str, typed: str) -> None:
    """If their time zone is missing, what they entered is kept until they have given it."""
    start = start_or_question(tap, _taps(event), typed, _day(day))
    if not isinstance(start, Screen):
        await _propose(tap, event, start)
        return
    if not tap.preferences.zone:
        await organise(
            tap, event, lambda event: organising.keep_typed_start(event, day, typed)
        )
    await tap.answer.edit_or_send(start)


@routes.event_time.handler
async def ask_for_time(tap: Tap, event_id: str) -> None:
    organising.require_something_to_postpone(event := await organised(tap, event_id))
    if tap.source.is_form:
        await try_start(tap, event, *forms.entered_start(tap.entered.fields))
    else:
        await tap.answer.open_form(
            forms.postpone(event, await zone_for_labels(tap), tap.club.clock())
        )


@routes.event_when.handler
async def pick_a_start(tap: Tap, event_id: str, day: str = "") -> None:
    event = await organised(tap, event_id, draft_too=True)
    if any(kept := event.typed_start) and not day:
        event = await organise(tap, event, organising.keep_typed_start)
        await try_start(tap, event, *kept)
    else:
        await tap.answer.edit_or_send(start_picker(tap, _taps(event), _day(day)))


@routes.event_at.handler
async def start_picked(tap: Tap, event_id: str, moment: int, _menu: int = 0) -> None:
    await _propose(tap, await organised(tap, event_id, draft_too=True), moment)


@routes.postpone.handler
async def postpone(tap: Tap, event_id: str, moment: int) -> None:
    await _set_start(
        tap, await organised(tap, event_id), moment, _("The new time is set.")
    )


async def _propose(tap: Tap, event: Event, moment: float) -> None:
    if event.stage is EventStage.DRAFT:
        await _set_start(
            tap, event, moment, _("Your event is posted, and people can enter.")
        )
    else:
        await tap.answer.edit_or_send(questions.postpone(event, int(moment)))


async def _set_start(tap: Tap, event: Event, moment: float, done: str) -> None:
    now = tap.club.clock()
    event = await organise(
        tap, event, lambda event: organising.set_start(event, moment, now)
    )
    await show_desk(tap, event, done)


def _taps(event: Event) -> StartTaps:
    return StartTaps(event.id, routes.event_when, routes.event_at)


def _day(text: str) -> date | None:
    return parse(date.fromisoformat, text) if text else None
