"""The lobby's buttons. Delivery alone edits the lobby message, so most only acknowledge."""

from club.outbox import Purpose
from club.refusals import Reason, Refused
from club.tables import absence, lobby
from club.tables.change import Action, Change
from club.tables.messages import TableTopic
from club.tables.pace import Pace
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.confirming import confirm
from cogs.core.hands import show_hand
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.hosting import may_open_thread
from cogs.core.picked import picked_people
from cogs.core.routes import parse
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.learning import routes as learning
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


@routes.join.handler
async def join(tap: Tap, table: Table) -> None:
    view = await tap.tables.sit_down(table, lobby.join)
    if view.live or tap.preferences.zone:
        await tap.answer.acknowledge()
    else:
        await tap.answer.open_form(zone_form(tap.preferences))


@routes.start.handler
async def start(tap: Tap, table: Table, confirmed: int = 0) -> None:
    table.require(Status.LOBBY)
    table.require_host(tap.caller)
    if not confirmed and (table.lobby.start_at or 0) > tap.club.clock():
        await tap.answer.send_private(start_early(tap.tables.view(table)))
        return
    view = await tap.tables.act(table, lobby.start)
    if (
        tap.interaction.guild_id is None
    ):  # The notice that was tapped is about to be deleted.
        await show_hand(tap, view, Focus(), fresh=True)
    elif confirmed:
        await show_hand(tap, view, Focus())
    else:
        await tap.answer.acknowledge()


@routes.computer.handler
async def add_computer(tap: Tap, table: Table) -> None:
    await tap.tables.act(table, lobby.add_computer)
    await tap.answer.acknowledge()


@routes.pace.handler
async def set_pace(tap: Tap, table: Table) -> None:
    pace = parse(Pace, tap.entered.choice)
    in_thread = pace is not Pace.LIVE and may_open_thread(tap)
    view = await _from_menu(
        tap, table, tap.tables.action(lobby.set_pace, pace, in_thread)
    )
    if view.live or not view.own or view.own.preferences.zone:
        await tap.answer.acknowledge()
    else:
        await tap.answer.open_form(zone_form(view.own.preferences))


@routes.preset.handler
async def set_preset(tap: Tap, table: Table) -> None:
    rules = parse(PRESETS.__getitem__, tap.entered.choice)
    await _from_menu(tap, table, tap.tables.action(lobby.set_rules, rules))
    await tap.answer.acknowledge()


async def _from_menu(tap: Tap, table: Table, action: Action) -> TableView:
    """A menu goes on showing a refused choice until its message is edited."""
    try:
        return await tap.tables.change(table, action)
    except REFUSALS:
        await tap.club.tables.redraw(table, Purpose(TableTopic.LOBBY))
        raise


@routes.seats.handler
async def seats(tap: Tap, table: Table) -> None:
    table.require(Status.LOBBY)
    table.require_host(tap.caller)
    await tap.answer.send_private(screens.seats_screen(tap.tables.view(table)))


@routes.unseat.handler
async def unseat(tap: Tap, table: Table) -> None:
    view = await tap.tables.act(table, lobby.unseat, tap.entered.choice)
    await tap.answer.edit_or_send(screens.seats_screen(view))


@routes.level.handler
async def set_level(tap: Tap, table: Table) -> None:
    computer, _colon, name = tap.entered.choice.partition(":")
    level = parse(Level, name)
    view = await tap.tables.act(table, lobby.set_level, computer, level)
    await tap.answer.edit_or_send(screens.seats_screen(view))


@routes.start_with.handler
async def set_start_with(tap: Tap, table: Table) -> None:
    players = parse(int, tap.entered.choice) or None
    view = await tap.tables.act(table, lobby.set_start_with, players)
    await tap.answer.edit_or_send(screens.seats_screen(view))


@routes.keep_open.handler
async def keep_open(tap: Tap, table: Table) -> None:
    await tap.tables.act(table, lobby.hosted)
    await tap.answer.send_private(_("**{table}** stays open.", table=table.name))


@routes.reserve.handler
async def reserve(tap: Tap, table: Table) -> None:
    table.require_host(tap.caller)
    tap.services.invitations.admit(tap.caller.user_id)
    if any(each.is_bot for each in picked_people(tap)):
        await tap.answer.send_private(
            _("A bot cannot take a seat. Use **Add computer** in the lobby.")
        )
        return
    guests = [
        await tap.club.people.person(each.user_id, each.name)
        for each in picked_people(tap)
    ]
    view = await tap.tables.act(table, lobby.reserve, guests)
    await tap.answer.edit_or_send(screens.seats_screen(view))


@routes.setup.handler
async def set_up_rules(tap: Tap, table: Table) -> None:
    if not tap.source.is_form:
        table.require(Status.LOBBY)
        table.require_host(tap.caller)
        await tap.answer.open_form(screens.rules_form(tap.tables.view(table)))
        return
    rules = entered_rules(tap.entered.fields, table.rules)
    ticked = tap.entered.fields.get("table") or ()
    wants_thread = "thread" in ticked
    in_thread = wants_thread and may_open_thread(tap)

    def apply(change: Change) -> None:
        lobby.set_rules(change, tap.caller, rules)
        lobby.hosted(change, tap.caller).terms.casual = "casual" in ticked
        lobby.set_pace(change, tap.caller, change.table.terms.pace, in_thread)

    await tap.tables.change(table, apply)
    if wants_thread and not in_thread:
        await tap.answer.send_private(
            _(
                "The rules are saved, but the game stays here. A thread takes a text channel where I have "
                "**Create Public Threads** and **Send Messages in Threads**."
            )
        )
    else:
        await tap.answer.acknowledge()


async def held_rules(tap: Tap, table_id: str) -> HeldRules:
    table = await tap.tables.load(table_id)
    view = tap.tables.view(table)

    async def edit(edited: Edit) -> None:
        await tap.tables.change(
            table,
            lambda change: lobby.set_rules(
                change, tap.caller, edited(change.table.rules)
            ),
        )

    is_open = table.status is Status.LOBBY
    return HeldRules(
        view.name,
        view.rules,
        edit if is_open and table.may_be_run_by(tap.caller) else None,
        whether_rated(view),
        [button(_("Rules"), learning.rules(table.id))],
        Reason.HOST_ONLY
        if is_open
        else Reason.TABLE_CLOSED
        if table.status.over
        else Reason.ALREADY_STARTED,
    )


@routes.leave.handler
async def leave(tap: Tap, table: Table) -> None:
    if table.status is not Status.PLAYING:
        await tap.tables.act(table, lobby.leave)
        await confirm(tap, _("You have left the table."))
    elif table.seat_of(tap.caller.user_id) is None:
        raise Refused(Reason.NOT_SEATED)
    else:
        await tap.answer.edit_or_send(screens.confirm_leaving(tap.tables.view(table)))


@routes.quit.handler
async def quit_game(tap: Tap, table: Table) -> None:
    await tap.tables.act(table, absence.give_up)
    await confirm(tap, _("You have left the table."))
