"""Going away for a while, from one table or from all."""

from collections.abc import Callable

from club.clocks.units import DAY
from club.refusals import Reason, Refused
from club.tables import absence
from club.tables.change import Action
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.routes import Malformed
from cogs.core.tap import Tap
from cogs.core.which_table import my_tables
from cogs.i18n import _
from cogs.table import routes
from cogs.table.screens import menus
from cogs.ui.reasons import explain
from cogs.ui.text import lines, relative_time


@routes.away.handler
async def away(
    tap: Tap, which: str = menus.ALL_TABLES, days: int | None = None
) -> None:
    if days is None:
        views = [tap.tables.view(table) for table in await _running(tap, which)]
        await tap.answer.edit_or_send(menus.away(views))
        return
    if not 1 <= days <= 3:
        raise Malformed

    def outcome(view: TableView) -> str:
        until = view.seats[view.own.seat].away_until if view.own else None
        if until and view.finish_by and view.finish_by < until:
            when = relative_time(view.finish_by)
            return _(
                "the event's round still ends {when}, and stand-ins finish the game then",
                when=when,
            )
        return _("your clock restarts {when}", when=relative_time(until or 0))

    await _at_each(tap, which, tap.tables.action(absence.go_away, days * DAY), outcome)


@routes.standin.handler
async def hand_to_stand_in(tap: Tap, which: str) -> None:
    text = _("the stand-in plays until you are back")
    await _at_each(
        tap, which, tap.tables.action(absence.hand_to_stand_in), lambda _view: text
    )


async def _running(tap: Tap, which: str) -> list[Table]:
    tables = (
        await my_tables(tap)
        if which == menus.ALL_TABLES
        else [await tap.tables.load(which)]
    )
    running = [
        t
        for t in tables
        if t.status is Status.PLAYING and t.seat_of(tap.caller.user_id) is not None
    ]
    if not running:
        raise Refused(Reason.NO_GAME_RUNNING)
    return running


async def _at_each(
    tap: Tap, which: str, action: Action, outcome: Callable[[TableView], str]
) -> None:
    report = []
    for table in await _running(tap, which):
        try:
            result = outcome(await tap.tables.change(table, action))
        except Refused as refusal:
            result = explain(refusal)
        report.append(f"**{table.name}**: {result}")
    await tap.answer.edit_or_send(lines(*report))
