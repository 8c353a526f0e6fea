"""Creating an event from one form.

The event is saved as a draft. It opens once its start time is known, for which the
module `timing` may have to ask further questions. Until then, the form opens with what
the draft holds, so that nothing has to be entered twice.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from club.events import fitting
from club.events.event import LARGEST_TABLE, ROUNDS, Event, EventFormat
from club.events.organising import EventSettings
from club.events.service import Events
from cogs.core.callers import role_ids_of
from cogs.core.hosting import public_language
from cogs.core.permissions import is_open_to_all
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.events import routes, timing
from cogs.events.access import why_channel_cannot_hold_event
from cogs.events.screens import forms
from cogs.lobby import zone_for_labels


@routes.new_event.handler
async def create_event(tap: Tap) -> None:
    """Open the form for a new event, or create the event once that is submitted."""
    events = Events.of(tap.club)
    role_ids = role_ids_of(tap.interaction)
    await events.require_may_create(tap.guild_id, tap.caller, role_ids)
    problem = await why_channel_cannot_hold_event(tap)
    if problem:
        await tap.answer.send_private(problem)
        return

    if not tap.source.is_form:
        zone = await zone_for_labels(tap)
        settings = await EventSettings.load(tap.club, tap.guild_id)
        league_rules = settings.rules_for(LARGEST_TABLE, EventFormat.LEAGUE.pace)
        round_days = fitting.propose_round_days(league_rules)
        draft = await events.find_draft_of(tap.guild_id, tap.caller.user_id)
        form = forms.new_event(zone, tap.club.clock(), league_rules, round_days, draft)
        await tap.answer.open_form(form)
        return

    fields = tap.entered.fields
    draft = await _build_draft(tap, fields)
    await events.add(draft)
    day, typed_time = forms.read_start_fields(fields)
    await timing.handle_entered_start(tap, draft, day, typed_time)


async def _build_draft(tap: Tap, fields: Mapping[str, Any]) -> Event:
    """Return the event that the form describes. It is not stored yet."""
    kind = parse(EventFormat, fields.get("kind", ""))
    organiser = await tap.person()
    name = fields.get("name") or ""
    draft = await Events.of(tap.club).new_draft(
        tap.guild_id, tap.channel_id, organiser, name, kind
    )
    return replace(
        draft,
        planned_rounds=forms.read_picked_number(fields, "rounds", ROUNDS),
        language=await public_language(tap, tap.interaction.locale),
        # The whole server sees its scheduled events, so an event in a private channel
        # is not listed there unless its organiser asks for that.
        listed=is_open_to_all(tap.interaction.channel),
    )
