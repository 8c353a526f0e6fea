"""The organiser's private panel for running an event, and most of its buttons.

A handler that takes `confirmed` asks first, and acts when it is called again with
`confirmed` set to 1. The buttons for setting the start are handled in `timing`, and the
button for moving the event in `moving`. Those for a series are in `repeating`.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from club.events import organising
from club.events.event import (
    BREAK_MINUTES,
    KIND,
    ROUND_DAYS,
    ROUNDS,
    Attendance,
    Event,
    EventReason,
    EventStage,
    ListedEvent,
)
from club.events.organising import EventSettings
from club.events.series_service import load_latest_night
from club.events.service import Events
from club.people.players import Caller
from club.refusals import Refused
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.picked import picked_people
from cogs.core.routes import MalformedId, dispatch
from cogs.core.tap import Tap
from cogs.events import listing, routes
from cogs.events.access import change_as_organiser, load_as_organiser
from cogs.events.screens import fit, forms, panel, questions
from cogs.house import routes as house_routes
from cogs.ui.controls import button
from presentation.i18n import _
from presentation.names import escaped_name

_MAX_RULES_TITLE_LENGTH = 60


# The panel


async def manage_command(tap: Tap) -> None:
    """Open the panel if the caller runs just one event, or else ask which they mean."""
    all_events = await Events.of(tap.club).list_in_server(
        tap.guild_id, tap.caller.user_id
    )
    own_events = [event for event in all_events if _may_run_now(event, tap.caller)]
    if len(own_events) == 1:
        await open_panel(tap, own_events[0].id)
    else:
        await tap.answer.send_private(panel.which_event(own_events))


def _may_run_now(event: ListedEvent, caller: Caller) -> bool:
    if event.stage is not EventStage.OPEN:
        return False
    return caller.manager or event.organiser_user_id == caller.user_id


@routes.organise.handler
async def open_panel(tap: Tap, event_id: str) -> None:
    """Bring an event and its listing up to date, and show its panel.

    The listing is its entry among the server's scheduled events. Both are updated
    because the organiser may just have granted the bot a permission that it lacked.
    """
    events = Events.of(tap.club)
    event = await load_as_organiser(tap, event_id)
    event = await events.bring_up_to_date(event.id)
    if event.listed and not event.rounds:
        await events.update_listing(event)
    await show_panel(tap, event)


async def show_panel(tap: Tap, event: Event, confirmation: str = "") -> None:
    """Answer with an event's panel, or with a short note if the event is over.

    For a night of a series that is over, the panel is that of the next night.
    """
    if event.series is not None and event.is_followed:
        event = await load_latest_night(tap.club, event.series.id)
        confirmation = _("The sign-up for the next date is open.")
    if event.stage is EventStage.FINISHED:
        await tap.answer.edit_or_send(_("The event is over."))
        return
    if event.stage is EventStage.CANCELLED:
        await tap.answer.edit_or_send(_("The event is cancelled."))
        return

    venue = Events.of(tap.club).look_at_venue(event.guild_id, event.channel_id)
    facts = panel.PanelFacts(
        may_open_threads=venue.takes_threads,
        may_list=listing.may_list(tap.interaction.guild),
        is_in_event_channel=tap.channel_id == event.channel_id,
    )
    await tap.answer.edit_or_send(panel.organiser_panel(event, facts, confirmation))


async def change_and_show_panel(
    tap: Tap, event: Event, action: Callable[[Event], object], confirmation: str = ""
) -> None:
    """Run an organiser's action on an event, and answer with the updated panel."""
    events = Events.of(tap.club)
    changed = await change_as_organiser(tap, event, action)
    if any(game.hurried for game in changed.running_games):
        # The organiser wants stand-ins to finish these games, and `follow_tables` has
        # them do so. The event's timer would call it too, but too late for this panel.
        await events.follow_tables(event.id)
    latest = await events.get(event.id)
    await show_panel(tap, latest, confirmation)


# The format and the rules, which can be changed until the first round


@routes.event_format.handler
async def set_format(tap: Tap, event_id: str) -> None:
    """Open the form for an event's format, or save it once it is submitted."""
    event = await load_as_organiser(tap, event_id)
    organising.require_not_begun(event)
    if not tap.source.is_form:
        await tap.answer.open_form(forms.event_format(event))
        return

    fields = tap.entered.fields
    ticked_options = fields.get("also") or ()
    rounds = forms.read_picked_number(fields, "rounds", ROUNDS)
    set_timing = _read_timing(event, fields)

    def save_form(latest: Event) -> None:
        organising.set_format(
            latest,
            name=fields.get("name") or "",
            rounds=rounds,
            has_final="final" in ticked_options,
            listed="listed" in ticked_options,
        )
        set_timing(latest)

    await change_and_show_panel(tap, event, save_form, _("Saved."))


def _read_timing(event: Event, fields: Mapping[str, Any]) -> Callable[[Event], None]:
    """Return the action that sets the timing which was picked in the format's form."""
    if event.is_game_night:
        return partial(
            organising.set_game_night_timing,
            break_minutes=forms.read_picked_number(fields, "gap", BREAK_MINUTES),
            move_seconds=forms.read_picked_number(fields, "turn", forms.MOVE_SECONDS),
        )
    ticked_options = fields.get("also") or ()
    return partial(
        organising.set_league_timing,
        round_days=forms.read_picked_number(fields, "gap", ROUND_DAYS),
        clock=forms.read_picked_clock(fields),
        short_hands="short" in ticked_options,
    )


@routes.event_rules.handler
async def open_rules_screen(tap: Tap, event_id: str) -> None:
    await dispatch(tap, house_routes.house(KIND, event_id))


async def load_held_rules(tap: Tap, event_id: str) -> HeldRules:
    """Return what the shared rules screen needs to show and change an event's rules."""
    event = await load_as_organiser(tap, event_id)
    organising.require_not_begun(event)

    async def save_edit(edit: Edit) -> None:
        await change_as_organiser(
            tap, event, lambda latest: organising.set_rules(latest, edit(latest.rules))
        )

    return HeldRules(
        title=escaped_name(event.name, _MAX_RULES_TITLE_LENGTH),
        rules=event.rules,
        apply_edit=save_edit,
        aside=fit.warnings(event),
        buttons=[button(_("Back"), routes.organise(event.id))],
    )


# Starting and finishing rounds ahead of time


@routes.open_check_in.handler
async def open_check_in(tap: Tap, event_id: str, confirmed: int = 0) -> None:
    event = await load_as_organiser(tap, event_id)
    if not confirmed:
        await tap.answer.edit_or_send(questions.open_check_in(event))
        return
    action = partial(organising.open_check_in, now=tap.club.clock())
    await change_and_show_panel(tap, event, action, _("Check-in is open."))


@routes.next_round.handler
async def start_next_round(
    tap: Tap, event_id: str, rounds_seen: int, confirmed: int = 0
) -> None:
    """Start the next round now.

    `rounds_seen` is how many rounds had begun when the button was drawn. It keeps a
    stale button from skipping a round.
    """
    event = await load_as_organiser(tap, event_id)
    organising.require_next_round(event, rounds_seen)
    if not confirmed:
        await tap.answer.edit_or_send(questions.next_round(event))
        return
    action = partial(
        organising.start_next_round, rounds_seen=rounds_seen, now=tap.club.clock()
    )
    await change_and_show_panel(tap, event, action)


@routes.hurry_which.handler
async def ask_to_finish_game(tap: Tap, event_id: str, _menu_key: int) -> None:
    """Ask whether stand-ins should finish the game that was chosen in the menu.

    A panel may need several such menus, and `_menu_key` only makes their ids differ.
    """
    event = await load_as_organiser(tap, event_id)
    game = organising.require_running_game(event, table_id=tap.entered.choice)
    await tap.answer.edit_or_send(questions.hurry(event, game))


@routes.hurry.handler
async def have_stand_ins_finish_game(tap: Tap, event_id: str, table_id: str) -> None:
    event = await load_as_organiser(tap, event_id)
    action = partial(organising.have_stand_ins_finish, table_id=table_id)
    confirmation = _("Stand-ins have finished that game.")
    await change_and_show_panel(tap, event, action, confirmation)


# The entrants and the organiser


@routes.remove_entrant.handler
async def remove_entrant(tap: Tap, event_id: str, player_id: int = 0) -> None:
    """Remove an entrant, in two steps.

    Picking a member in the menu calls this without `player_id`, and gets a question.
    The button that confirms it calls this again with the id.
    """
    event = await load_as_organiser(tap, event_id)
    if not player_id:
        await _ask_about_picked_entrant(tap, event)
        return
    action = partial(organising.remove, player_id=player_id)
    await change_and_show_panel(tap, event, action, _("They are removed."))


async def _ask_about_picked_entrant(tap: Tap, event: Event) -> None:
    """Ask whether to remove the picked member, or to readmit one who was removed."""
    picked = picked_people(tap)
    picked_player_id = event.known_player_of(picked[0].user_id) if picked else None
    # This refuses anyone who has no entry.
    player_id = organising.require_entrant(event, picked_player_id)

    if event.entries[player_id] is Attendance.REMOVED:
        await tap.answer.edit_or_send(questions.readmit(event, player_id))
    else:
        await tap.answer.edit_or_send(questions.remove(event, player_id))


@routes.readmit.handler
async def readmit_entrant(tap: Tap, event_id: str, player_id: int) -> None:
    event = await load_as_organiser(tap, event_id)
    action = partial(organising.readmit, player_id=player_id)
    await change_and_show_panel(tap, event, action, _("They can enter again."))


@routes.hand_over.handler
async def hand_over(tap: Tap, event_id: str) -> None:
    """Ask for a new organiser in a form, and hand over once that is submitted."""
    event = await load_as_organiser(tap, event_id)
    if not tap.source.is_form:
        await tap.answer.open_form(forms.hand_over(event))
        return

    picked = picked_people(tap)
    if not picked:
        raise MalformedId
    member = picked[0]
    settings = await EventSettings.load(tap.club, tap.guild_id)
    if member.is_bot or not settings.lets_organise(member.manager, member.role_ids):
        raise Refused(EventReason.THEY_MAY_NOT_ORGANISE, member.name)

    # Handing over is rate limited, because it pings the new organiser.
    tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    events = Events.of(tap.club)
    event = await events.hand_over(event, tap.caller, member.user_id, member.name)
    await tap.answer.edit_or_send(panel.handed_over(event))


# Ending the event


@routes.end_event.handler
async def end_early(tap: Tap, event_id: str, confirmed: int = 0) -> None:
    event = await load_as_organiser(tap, event_id)
    if not confirmed:
        await tap.answer.edit_or_send(questions.end_early(event))
        return
    action = partial(organising.end_early, now=tap.club.clock())
    await change_and_show_panel(tap, event, action)


@routes.cancel_event.handler
async def cancel_event(tap: Tap, event_id: str, confirmed: int = 0) -> None:
    event = await load_as_organiser(tap, event_id)
    if not confirmed:
        await tap.answer.edit_or_send(questions.cancel(event, tap.club.clock()))
        return
    if event.repeats:
        # The next sign-up is posted at once, and pings those who are invited.
        tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    action = partial(organising.cancel, now=tap.club.clock())
    await change_and_show_panel(tap, event, action)
