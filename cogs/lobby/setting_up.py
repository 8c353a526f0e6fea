"""The handlers of Setup, the private screen for a lobby's pace, rules, seats and time.

Whether a choice is saved or refused, the answer is Setup as it now stands. A menu would
otherwise go on showing a choice that was refused. Someone who manages the Discord
server, a "manager", may change all that the host may.
"""

from contextlib import suppress

from club import access
from club.people.players import Person
from club.refusals import Reason, Refused
from club.tables import lobby
from club.tables.change import Action, Change
from club.tables.lengths import Length
from club.tables.pace import Pace
from club.tables.rating_policy import RatingVerdict
from club.tables.status import Status
from club.tables.table import Table
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.hosting import may_open_thread
from cogs.core.picked import picked_people
from cogs.core.routes import parse, replace_host_who_left
from cogs.core.tap import Tap
from cogs.learning import routes as learning_routes
from cogs.lobby import routes
from cogs.lobby.screens import setup as screens
from cogs.lobby.screens.setup import TableSwitch, Topic
from cogs.ui.controls import button
from cogs.ui.rule_choices import CUSTOM
from cogs.ui.settings_parts import warning
from game.computer.players import Level
from game.presets import PRESETS
from presentation.i18n import _
from presentation.names import escaped_name
from presentation.options import whether_rated
from presentation.reasons import REFUSALS, explain

# Showing Setup


@routes.setup.handler
@routes.seats.handler
async def open_setup(tap: Tap, table: Table) -> None:
    await _replace_hosts_who_left(tap, table)
    note = ""
    if tap.source.is_form:
        note = warning(_("That form is out of date, so nothing has changed."))
    await show_setup(tap, table, note)


async def _replace_hosts_who_left(tap: Tap, table: Table) -> None:
    """Pass the lobby on until its host is still in the server, or is the caller."""
    # A caller who has made the bot ask Discord too often is refused, and just looks.
    with suppress(Refused):
        while table.status is Status.LOBBY and not table.may_be_run_by(tap.caller):
            has_new_host = await replace_host_who_left(tap, table)
            if not has_new_host:
                return
            table = await tap.club.tables.get(table.id)


async def show_setup(
    tap: Tap, table: Table, note: str = "", about: Topic = Topic.PACE
) -> None:
    """Answer with Setup for the table as it is now, and any note about a topic."""
    table = await tap.club.tables.get(table.id)
    try:
        table.require(Status.LOBBY)
    except Refused as refusal:
        # Setup has nothing left to change, so the reason takes its place.
        await tap.answer.edit_or_send(explain(refusal))
        return

    view = tap.tables.view(table)
    if table.may_be_run_by(tap.caller):
        await tap.answer.edit_or_send(screens.setup_for_host(view, note, about))
    else:
        await tap.answer.edit_or_send(screens.setup_for_guest(view, note))


async def change_and_show_setup(
    tap: Tap, table: Table, action: Action, topic: Topic, note: str = ""
) -> None:
    """Try the action, and show Setup with the note, or else with the refusal."""
    try:
        await tap.tables.change(table, action)
    except REFUSALS as refusal:
        note = warning(explain(refusal))
    await show_setup(tap, table, note, topic)


# The pace, the length, and the table's switches


@routes.pace.handler
async def set_pace(tap: Tap, table: Table) -> None:
    """Set the pace. An async game gets a thread if it can, and always a clock."""
    pace = parse(Pace, tap.entered.choice)
    is_async = pace is not Pace.LIVE
    in_thread = is_async and may_open_thread(tap)

    note = ""
    if is_async and table.rules.no_clock:
        note = _("An async game needs a clock, so **No clock** is now off.")
    action = tap.tables.action(lobby.set_pace, pace, in_thread)
    await change_and_show_setup(tap, table, action, Topic.PACE, note)


@routes.length.handler
async def set_length(tap: Tap, table: Table) -> None:
    """Set the length, and say so beside its menu if that has unrated the game."""
    if tap.entered.choice == CUSTOM:  # The menu only shows this schedule.
        await show_setup(tap, table)
        return

    length = parse(Length, tap.entered.choice)
    try:
        view = await tap.tables.act(table, lobby.set_length, length)
    except REFUSALS as refusal:
        await show_setup(tap, table, warning(explain(refusal)))
        return

    note = ""
    if view.rating_verdict is RatingVerdict.OTHER_RULES:
        note = warning(whether_rated(view))
    await show_setup(tap, table, note)


@routes.table_switches.handler
async def set_table_switches(tap: Tap, table: Table) -> None:
    ticked = [parse(TableSwitch, choice) for choice in tap.entered.choices]
    is_casual = TableSwitch.CASUAL in ticked
    keeps_out_leavers = TableSwitch.NO_LEAVERS in ticked
    wants_thread = TableSwitch.THREAD in ticked
    in_thread = wants_thread and may_open_thread(tap)

    def apply_switches(change: Change) -> None:
        lobby.set_casual(change, tap.caller, is_casual)
        lobby.set_in_thread(change, tap.caller, in_thread)
        lobby.set_keeps_out_leavers(change, tap.caller, keeps_out_leavers)

    note = ""
    if wants_thread and not in_thread:
        problem = _(
            "The game stays here. A thread takes a text channel where I have "
            "**Create Public Threads** and **Send Messages in Threads**."
        )
        note = warning(problem)
    await change_and_show_setup(tap, table, apply_switches, Topic.TABLE, note)


# The rules


@routes.preset.handler
async def set_preset(tap: Tap, table: Table) -> None:
    # `parse` turns the `KeyError` for an unknown preset into `MalformedId`.
    rules = parse(PRESETS.__getitem__, tap.entered.choice)
    action = tap.tables.action(lobby.set_preset, rules)
    await change_and_show_setup(tap, table, action, Topic.RULES)


async def load_held_rules(tap: Tap, table_id: str) -> HeldRules:
    """Return a table's rules for the shared screen of house rules.

    They can be edited only before the deal, by the host or a manager.
    """
    table = await tap.tables.load(table_id)
    view = tap.tables.view(table)
    is_lobby = table.status is Status.LOBBY

    async def save_edit(edit: Edit) -> None:
        def apply_edit(change: Change) -> None:
            lobby.set_rules(change, tap.caller, edit(change.table.rules))

        await tap.tables.change(table, apply_edit)

    buttons = [button(_("Rules"), learning_routes.rules(table.id))]
    if is_lobby:
        buttons.append(button(_("Back to Setup"), routes.setup(table.id)))

    may_edit = is_lobby and table.may_be_run_by(tap.caller)
    return HeldRules(
        title=view.name,
        rules=view.rules,
        apply_edit=save_edit if may_edit else None,
        aside=whether_rated(view),
        buttons=buttons,
        refusal_reason=_reason_to_refuse_edit(table),
    )


def _reason_to_refuse_edit(table: Table) -> Reason:
    """Return the reason to give a caller who may not edit the table's rules."""
    if table.status is Status.LOBBY:
        return Reason.HOST_ONLY
    if table.status.is_over:
        return Reason.TABLE_CLOSED
    return Reason.ALREADY_STARTED


# The seats


@routes.reserve.handler
async def reserve_seats(tap: Tap, table: Table) -> None:
    table.require_host(tap.caller)
    tap.services.invitation_limit.count_or_refuse(tap.caller.user_id)
    picked_users = picked_people(tap)
    if any(user.is_bot for user in picked_users):
        problem = _("A bot cannot take a seat. Use **Add computer** in the lobby.")
        await show_setup(tap, table, warning(problem), Topic.SEATS)
        return

    guests = [
        await tap.club.people.find_or_add_person(user.user_id, user.name)
        for user in picked_users
    ]
    action = tap.tables.action(lobby.reserve, guests)
    obstacle = await _why_a_guest_cannot_come(tap, table, action, guests)
    if obstacle:
        await show_setup(tap, table, warning(obstacle), Topic.SEATS)
        return
    await change_and_show_setup(tap, table, action, Topic.SEATS)


async def _why_a_guest_cannot_come(
    tap: Tap, table: Table, invite: Action, guests: list[Person]
) -> str | None:
    try:
        kept_out = await access.find_guests_kept_out(tap.club, table, invite)
    except Refused as refusal:
        return explain(refusal)
    for guest in guests:
        if guest in kept_out:
            return _(
                "**{name}** cannot join this table, so nobody was invited.",
                name=escaped_name(guest.name),
            )
    return None


@routes.level.handler
async def set_level(tap: Tap, table: Table) -> None:
    computer_name, _colon, level_name = tap.entered.choice.partition(":")
    level = parse(Level, level_name)
    action = tap.tables.action(lobby.set_level, computer_name, level)
    await change_and_show_setup(tap, table, action, Topic.SEATS)


@routes.unseat.handler
async def unseat(tap: Tap, table: Table) -> None:
    seat_key = tap.entered.choice
    action = tap.tables.action(lobby.unseat, seat_key)
    await change_and_show_setup(tap, table, action, Topic.SEATS)


@routes.start_with.handler
async def set_start_with(tap: Tap, table: Table) -> None:
    """Set the number of players at which the game starts by itself."""
    choice = parse(int, tap.entered.choice)
    player_count = None if choice == screens.START_BY_HAND else choice
    action = tap.tables.action(lobby.set_start_with, player_count)
    await change_and_show_setup(tap, table, action, Topic.TIME)
