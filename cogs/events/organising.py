"""An organiser's buttons."""

from collections.abc import Callable
from functools import partial

from club.events import organising
from club.events.event import (
    BREAK_MINUTES,
    ROUND_DAYS,
    ROUNDS,
    Attendance,
    Event,
    EventReason,
    EventStage,
)
from club.events.organising import EventSettings
from club.events.service import Events
from club.refusals import Refused
from club.tables.change import Change
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.hosting import may_open_thread
from cogs.core.permissions import is_open_to_all
from cogs.core.picked import picked_people
from cogs.core.routes import Malformed
from cogs.core.tap import Tap
from cogs.events import listing, routes
from cogs.events.access import organise, organised, why_no_event
from cogs.events.screens import desk, forms, questions
from cogs.i18n import _
from cogs.lobby import entered_rules
from cogs.table import repost
from cogs.ui.controls import button
from cogs.ui.names import safe


async def manage(tap: Tap) -> None:
    caller = tap.caller
    theirs = [
        each
        for each in await Events.of(tap.club).listed(tap.guild_id, caller.user_id)
        if each.stage is EventStage.OPEN
        and (caller.manager or each.organiser_user_id == caller.user_id)
    ]
    if len(theirs) == 1:
        await open_desk(tap, theirs[0].id)
    else:
        await tap.answer.send_private(desk.which_event(theirs))


@routes.organise.handler
async def open_desk(tap: Tap, event_id: str) -> None:
    """They may have come from granting a permission."""
    events = Events.of(tap.club)
    event = await events.review((await organised(tap, event_id)).id)
    if event.listed and not event.rounds:
        await events.relist(event)
    await show_desk(tap, event)


async def show_desk(tap: Tap, event: Event, done: str = "") -> None:
    if event.over:
        await tap.answer.edit_or_send(
            _("The event is over.")
            if event.stage is EventStage.FINISHED
            else _("The event is cancelled.")
        )
        return
    takes_threads = (
        Events.of(tap.club)
        .look_at_venue(event.guild_id, event.channel_id)
        .takes_threads
    )
    means = desk.Means(
        takes_threads,
        listing.may_list(tap.interaction.guild),
        tap.channel_id == event.channel_id,
    )
    await tap.answer.edit_or_send(desk.desk(event, means, done))


async def _do(
    tap: Tap, event: Event, deed: Callable[[Event], object], done: str = ""
) -> None:
    events = Events.of(tap.club)
    if any(game.hurried for game in (await organise(tap, event, deed)).running):
        await events.follow_tables(
            event.id
        )  # Its timer would, but not before their screen is drawn.
    await show_desk(tap, await events.get(event.id), done)


@routes.event_format.handler
async def set_format(tap: Tap, event_id: str) -> None:
    organising.require_not_begun(event := await organised(tap, event_id))
    if not tap.source.is_form:
        await tap.answer.open_form(forms.event_format(event))
        return
    entered = tap.entered.fields
    ticked = entered.get("also") or ()
    deed = partial(
        organising.set_format,
        name=entered.get("name") or "",
        rounds=forms.picked(entered, "rounds", ROUNDS),
        gap=forms.picked(
            entered, "gap", BREAK_MINUTES if event.is_night else ROUND_DAYS
        ),
        turn=forms.picked(
            entered, "turn", forms.MOVE_SECONDS if event.is_night else forms.TURN_HOURS
        ),
        has_final="final" in ticked,
        listed="listed" in ticked,
    )
    await _do(tap, event, deed, _("Saved."))


@routes.event_rules.handler
async def set_rules(tap: Tap, event_id: str) -> None:
    organising.require_not_begun(event := await organised(tap, event_id))
    if tap.source.is_form:
        rules = entered_rules(tap.entered.fields, event.rules)
        await _do(tap, event, partial(organising.set_rules, rules=rules), _("Saved."))
    else:
        await tap.answer.open_form(forms.event_rules(event))


async def held_rules(tap: Tap, event_id: str) -> HeldRules:
    organising.require_not_begun(event := await organised(tap, event_id))

    async def edit(edited: Edit) -> None:
        await organise(
            tap, event, lambda event: organising.set_rules(event, edited(event.rules))
        )

    return HeldRules(
        safe(event.name, 60),
        event.rules,
        edit,
        buttons=[button(_("Back"), routes.organise(event.id))],
    )


@routes.open_check_in.handler
async def open_check_in(tap: Tap, event_id: str, confirmed: int = 0) -> None:
    event = await organised(tap, event_id)
    if confirmed:
        await _do(
            tap,
            event,
            partial(organising.open_check_in, now=tap.club.clock()),
            _("Check-in is open."),
        )
    else:
        await tap.answer.edit_or_send(questions.open_check_in(event))


@routes.next_round.handler
async def next_round(
    tap: Tap, event_id: str, rounds_seen: int, confirmed: int = 0
) -> None:
    event = await organised(tap, event_id)
    organising.require_next_round(event, rounds_seen)
    if not confirmed:
        await tap.answer.edit_or_send(questions.next_round(event))
        return
    deed = partial(
        organising.start_next_round, rounds_seen=rounds_seen, now=tap.club.clock()
    )
    await _do(tap, event, deed)


@routes.hurry_which.handler
async def ask_to_hurry(tap: Tap, event_id: str, _menu: int) -> None:
    event = await organised(tap, event_id)
    await tap.answer.edit_or_send(
        questions.hurry(event, organising.running_game(event, tap.entered.choice))
    )


@routes.hurry.handler
async def hurry(tap: Tap, event_id: str, table_id: str) -> None:
    deed = partial(organising.hurry, table_id=table_id)
    await _do(
        tap,
        await organised(tap, event_id),
        deed,
        _("Stand-ins have finished that game."),
    )


@routes.remove_entrant.handler
async def remove(tap: Tap, event_id: str, player_id: int = 0) -> None:
    event = await organised(tap, event_id)
    if player_id:
        await _do(
            tap,
            event,
            partial(organising.remove, player_id=player_id),
            _("They are removed."),
        )
        return
    picked = next((event.entrant_of(each.user_id) for each in picked_people(tap)), None)
    is_removed = (
        event.entries[picked := organising.entrant(event, picked)] is Attendance.REMOVED
    )
    await tap.answer.edit_or_send(
        (questions.readmit if is_removed else questions.remove)(event, picked)
    )


@routes.readmit.handler
async def readmit(tap: Tap, event_id: str, player_id: int) -> None:
    deed = partial(organising.readmit, player_id=player_id)
    await _do(tap, await organised(tap, event_id), deed, _("They can enter again."))


@routes.hand_over.handler
async def hand_over(tap: Tap, event_id: str) -> None:
    event = await organised(tap, event_id)
    if not tap.source.is_form:
        await tap.answer.open_form(forms.hand_over(event))
        return
    if not (heir := next(iter(picked_people(tap)), None)):
        raise Malformed
    settings = await EventSettings.of(tap.club, tap.guild_id)
    if heir.is_bot or not settings.lets_organise(heir.manager, heir.role_ids):
        raise Refused(EventReason.THEY_MAY_NOT_ORGANISE, heir.name)
    tap.services.reposts.admit(tap.caller.user_id)
    person = await tap.club.people.person(heir.user_id, heir.name)
    event = await organise(tap, event, partial(organising.hand_over, person=person))
    await tap.answer.edit_or_send(desk.handed_over(event))


@routes.move_event.handler
async def move(tap: Tap, event_id: str, confirmed: int = 0) -> None:
    event = await organised(tap, event_id)
    if tap.channel_id == event.channel_id:
        tap.services.reposts.admit(tap.caller.user_id)
        await _rescue_tables(tap, event)
        await Events.of(tap.club).repost(event)
        tap.services.delivery.retry_now(event.owner)
        await show_desk(
            tap, event, _("Its message is now at the bottom of the channel.")
        )
    elif problem := await why_no_event(tap):
        await tap.answer.send_private(problem)
    elif confirmed:
        tap.services.reposts.admit(tap.caller.user_id)
        await _rescue_tables(tap, event)
        await _do(tap, event, partial(_move_here, tap), _("It has moved here."))
        tap.services.delivery.retry_now(event.owner)
    else:
        await tap.answer.edit_or_send(questions.move(event))


def _move_here(tap: Tap, event: Event) -> None:
    """The whole server sees its scheduled events, so a move to a private channel takes the event off them."""
    organising.move(event, tap.channel_id)
    if not is_open_to_all(tap.interaction.channel):
        event.listed = False


async def _rescue_tables(tap: Tap, event: Event) -> None:
    """Those that can still be played where they are stay there."""

    def bring_here(change: Change) -> None:
        change.move_to(tap.channel_id)
        change.table.place.in_thread = may_open_thread(tap)

    for table in await tap.club.tables.get_many(
        game.table_id for game in event.running
    ):
        if table.place.channel_id == tap.channel_id:
            tap.services.delivery.retry_now(table.owner)
        elif (
            table.place.reach_problem
            or Events.of(tap.club)
            .look_at_venue(table.guild_id, table.place.channel_id)
            .trouble
        ):
            await repost(
                tap.services, await tap.club.tables.change(table.id, bring_here)
            )


@routes.end_event.handler
async def end_early(tap: Tap, event_id: str, confirmed: int = 0) -> None:
    event = await organised(tap, event_id)
    if confirmed:
        await _do(tap, event, partial(organising.end_early, now=tap.club.clock()))
    else:
        await tap.answer.edit_or_send(questions.end_early(event))


@routes.cancel_event.handler
async def cancel(tap: Tap, event_id: str, confirmed: int = 0) -> None:
    event = await organised(tap, event_id)
    if confirmed:
        await _do(tap, event, partial(organising.cancel, now=tap.club.clock()))
    else:
        await tap.answer.edit_or_send(questions.cancel(event))
