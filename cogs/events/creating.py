"""Making an event: one form, and then whatever must be asked about its start."""

from dataclasses import replace

from club.events.event import LARGEST_TABLE, ROUNDS, EventFormat, EventReason
from club.events.organising import EventSettings
from club.events.service import Events
from club.refusals import Refused
from cogs.core.callers import role_ids_of
from cogs.core.hosting import public_language
from cogs.core.permissions import is_open_to_all
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.events import routes, timing
from cogs.events.access import why_no_event
from cogs.events.screens import forms
from cogs.lobby import zone_for_labels


@routes.new_event.handler
async def new(tap: Tap) -> None:
    events, settings = (
        Events.of(tap.club),
        await EventSettings.of(tap.club, tap.guild_id),
    )
    if not settings.lets_organise(tap.caller.manager, role_ids_of(tap.interaction)):
        raise Refused(EventReason.MAY_NOT_ORGANISE)
    await events.require_room(tap.guild_id)
    if problem := await why_no_event(tap):
        await tap.answer.send_private(problem)
        return
    if not tap.source.is_form:
        await tap.answer.open_form(
            forms.new_event(await zone_for_labels(tap), tap.club.clock())
        )
        return
    tap.services.reposts.admit(tap.caller.user_id)
    entered = tap.entered.fields
    kind = parse(EventFormat, entered.get("kind", ""))
    draft = replace(
        events.draw(
            tap.guild_id,
            tap.channel_id,
            await tap.person(),
            entered.get("name") or "",
            kind,
        ),
        planned_rounds=forms.picked(entered, "rounds", ROUNDS),
        stored_rules=settings.rules_for(LARGEST_TABLE).to_json(),
        language=await public_language(tap, tap.interaction.locale),
        # The whole server sees its scheduled events.
        listed=is_open_to_all(tap.interaction.channel),
    )
    await events.add(draft)
    await timing.try_start(tap, draft, *forms.entered_start(entered))
