"""The handlers of the lobby's buttons and menus.

Only `cogs.delivery` edits the public lobby message, which it does in the background. So
most handlers change the table, and then just acknowledge the tap. Someone who manages
the Discord server, a "manager", may do all that the host may.
"""

from club.outbox import Purpose
from club.refusals import Reason, Refused
from club.tables import absence, lobby
from club.tables.change import Action, Change
from club.tables.messages import TableTopic
from club.tables.pace import Pace
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.confirming import report_done
from cogs.core.hands import show_hand
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.hosting import may_open_thread
from cogs.core.picked import picked_people
from cogs.core.routes import MalformedId, parse
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.learning import routes as learning_routes
from cogs.lobby import routes
from cogs.lobby.rules_form import entered_rules
from cogs.lobby.screens import lobby as screens
from cogs.lobby.screens.timing import start_early
from cogs.settings import zone_form
from cogs.ui.controls import button
from cogs.ui.focus import Focus
from cogs.ui.options import whether_rated
from cogs.ui.reasons import REFUSALS
from game.computer.players import Level
from game.presets import PRESETS

# Joining, leaving and starting


@routes.join.handler
async def join(tap: Tap, table: Table) -> None:
    """Seat the caller. At an async table, ask for their time zone if it is unknown."""
    view = await tap.tables.sit_down(table, lobby.join)
    if view.is_live or tap.preferences.zone:
        await tap.answer.acknowledge()
    else:
        await tap.answer.open_form(zone_form(tap.preferences))


@routes.leave.handler
async def leave(tap: Tap, table: Table) -> None:
    """Take the caller out of a lobby. In a running game, ask whether they are sure."""
    if table.status is not Status.PLAYING:
        await tap.tables.act(table, lobby.leave)
        await report_done(tap, _("You have left the table."))
        return
    if table.seat_of(tap.caller.user_id) is None:
        raise Refused(Reason.NOT_SEATED)
    await tap.answer.edit_or_send(screens.confirm_leaving(tap.tables.view(table)))


@routes.quit.handler
async def quit_game(tap: Tap, table: Table) -> None:
    await tap.tables.act(table, absence.give_up)
    await report_done(tap, _("You have left the table."))


@routes.start.handler
async def start(tap: Tap, table: Table, confirmed: int = 0) -> None:
    """Deal the game. If it is set to start later, ask the host to confirm first."""
    table.require(Status.LOBBY)
    table.require_host(tap.caller)
    if not confirmed and _is_set_to_start_later(table, now=tap.club.clock()):
        await tap.answer.send_private(start_early(tap.tables.view(table)))
        return

    view = await tap.tables.act(table, lobby.start)
    usual_page = Focus()
    is_from_dm = tap.interaction.guild_id is None
    if is_from_dm:
        # The tapped DM is about to be deleted, so the hand must be a new message.
        await show_hand(tap, view, usual_page, fresh=True)
    elif confirmed:
        # The hand replaces the private question about starting early.
        await show_hand(tap, view, usual_page)
    else:
        await tap.answer.acknowledge()


def _is_set_to_start_later(table: Table, now: float) -> bool:
    start_at = table.lobby.start_at
    return start_at is not None and start_at > now


@routes.keep_open.handler
async def keep_open(tap: Tap, table: Table) -> None:
    # `require_hosted_lobby` notes that the lobby is in use, which puts off its closing.
    await tap.tables.act(table, lobby.require_hosted_lobby)
    await tap.answer.send_private(_("**{table}** stays open.", table=table.name))


# The host's control of the seats


@routes.computer.handler
async def add_computer(tap: Tap, table: Table) -> None:
    await tap.tables.act(table, lobby.add_computer)
    await tap.answer.acknowledge()


@routes.seats.handler
async def show_seats(tap: Tap, table: Table) -> None:
    table.require(Status.LOBBY)
    table.require_host(tap.caller)
    await tap.answer.send_private(screens.seats_screen(tap.tables.view(table)))


@routes.unseat.handler
async def unseat(tap: Tap, table: Table) -> None:
    seat_key = tap.entered.choice
    view = await tap.tables.act(table, lobby.unseat, seat_key)
    await tap.answer.edit_or_send(screens.seats_screen(view))


@routes.level.handler
async def set_level(tap: Tap, table: Table) -> None:
    computer_name, _colon, level_name = tap.entered.choice.partition(":")
    level = parse(Level, level_name)
    view = await tap.tables.act(table, lobby.set_level, computer_name, level)
    await tap.answer.edit_or_send(screens.seats_screen(view))


@routes.start_with.handler
async def set_start_with(tap: Tap, table: Table) -> None:
    """Set the number of players at which the game starts by itself."""
    # The choice 0 stands for starting only when the host says so.
    player_count = parse(int, tap.entered.choice) or None
    view = await tap.tables.act(table, lobby.set_start_with, player_count)
    await tap.answer.edit_or_send(screens.seats_screen(view))


@routes.reserve.handler
async def reserve_seats(tap: Tap, table: Table) -> None:
    table.require_host(tap.caller)
    tap.services.invitation_limit.count_or_refuse(tap.caller.user_id)
    picked_users = picked_people(tap)
    if any(user.is_bot for user in picked_users):
        await tap.answer.send_private(
            _("A bot cannot take a seat. Use **Add computer** in the lobby.")
        )
        return

    guests = [
        await tap.club.people.find_or_add_person(user.user_id, user.name)
        for user in picked_users
    ]
    view = await tap.tables.act(table, lobby.reserve, guests)
    await tap.answer.edit_or_send(screens.seats_screen(view))


# The pace and the rules


@routes.pace.handler
async def set_pace(tap: Tap, table: Table) -> None:
    """Set the pace. An async game gets a thread, and needs the host's time zone."""
    pace = parse(Pace, tap.entered.choice)
    in_thread = pace is not Pace.LIVE and may_open_thread(tap)
    action = tap.tables.action(lobby.set_pace, pace, in_thread)
    view = await _apply_menu_choice(tap, table, action)

    if not view.is_live and view.own and not view.own.preferences.zone:
        await tap.answer.open_form(zone_form(view.own.preferences))
    else:
        await tap.answer.acknowledge()


@routes.preset.handler
async def set_preset(tap: Tap, table: Table) -> None:
    rules = PRESETS.get(tap.entered.choice)
    if rules is None:
        raise MalformedId
    await _apply_menu_choice(tap, table, tap.tables.action(lobby.set_rules, rules))
    await tap.answer.acknowledge()


async def _apply_menu_choice(tap: Tap, table: Table, action: Action) -> TableView:
    """Run the action for a choice in one of the lobby's menus, and return the view.

    If it is refused, the lobby is redrawn. Discord's menu would otherwise go on showing
    the refused choice.
    """
    try:
        return await tap.tables.change(table, action)
    except REFUSALS:
        await tap.club.tables.redraw(table, Purpose(TableTopic.LOBBY))
        raise


@routes.setup.handler
async def open_or_save_rules_form(tap: Tap, table: Table) -> None:
    if tap.source.is_form:
        await _save_rules_form(tap, table)
        return
    table.require(Status.LOBBY)
    table.require_host(tap.caller)
    await tap.answer.open_form(screens.rules_form(tap.tables.view(table)))


async def _save_rules_form(tap: Tap, table: Table) -> None:
    fields = tap.entered.fields
    rules = entered_rules(fields, table.rules)
    ticked = fields.get("table") or ()  # The checkboxes that are not rules of the game.
    is_casual = "casual" in ticked
    wants_thread = "thread" in ticked
    in_thread = wants_thread and may_open_thread(tap)

    def apply_form(change: Change) -> None:
        lobby.set_rules(change, tap.caller, rules)
        terms = lobby.require_hosted_lobby(change, tap.caller).terms
        terms.casual = is_casual
        # The pace stays as it is. This call is only for `in_thread`.
        lobby.set_pace(change, tap.caller, terms.pace, in_thread)

    await tap.tables.change(table, apply_form)
    if wants_thread and not in_thread:
        no_thread = _(
            "The rules are saved, but the game stays here. "
            "A thread takes a text channel where I have "
            "**Create Public Threads** and **Send Messages in Threads**."
        )
        await tap.answer.send_private(no_thread)
    else:
        await tap.answer.acknowledge()


async def load_held_rules(tap: Tap, table_id: str) -> HeldRules:
    """Return a table's rules for the shared screen of house rules.

    They can be edited only before the deal, by the host or a manager.
    """
    table = await tap.tables.load(table_id)
    view = tap.tables.view(table)

    async def save_edit(edit: Edit) -> None:
        def apply_edit(change: Change) -> None:
            lobby.set_rules(change, tap.caller, edit(change.table.rules))

        await tap.tables.change(table, apply_edit)

    may_edit = table.status is Status.LOBBY and table.may_be_run_by(tap.caller)
    return HeldRules(
        title=view.name,
        rules=view.rules,
        apply_edit=save_edit if may_edit else None,
        aside=whether_rated(view),
        buttons=[button(_("Rules"), learning_routes.rules(table.id))],
        refusal_reason=_reason_to_refuse_edit(table),
    )


def _reason_to_refuse_edit(table: Table) -> Reason:
    """Return the reason to give a caller who may not edit the table's rules."""
    if table.status is Status.LOBBY:
        return Reason.HOST_ONLY
    if table.status.is_over:
        return Reason.TABLE_CLOSED
    return Reason.ALREADY_STARTED
