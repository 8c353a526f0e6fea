"""Going away for a while, by stopping one's clock or by letting a stand-in play.

`which_tables` is always either one table's id, or `menus.ALL_TABLES`.
"""

from collections.abc import Callable

from club.clocks.units import DAY
from club.refusals import Reason, Refused
from club.tables import absence
from club.tables.change import Action
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.routes import MalformedId
from cogs.core.tap import Tap
from cogs.core.which_table import my_tables
from cogs.table import routes
from cogs.table.screens import menus
from presentation.i18n import _
from presentation.reasons import explain
from presentation.text import join_lines, relative_time


async def away_command(tap: Tap) -> None:
    await _show_ways_to_be_away(tap, menus.ALL_TABLES)


async def _show_ways_to_be_away(tap: Tap, which_tables: str) -> None:
    tables = await _load_running_games(tap, which_tables)
    views = [tap.tables.view(table) for table in tables]
    await tap.answer.edit_or_send(menus.away(views))


@routes.away.handler
async def go_away(
    tap: Tap, which_tables: str = menus.ALL_TABLES, days: int | None = None
) -> None:
    """Stop the caller's clocks for some days. Without `days`, show the choices."""
    if days is None:
        await _show_ways_to_be_away(tap, which_tables)
        return
    if not 1 <= days <= menus.MAX_DAYS_AWAY:
        raise MalformedId
    action = tap.tables.action(absence.go_away, days * DAY)
    await _apply_and_report(tap, which_tables, action, _describe_stopped_clock)


def _describe_stopped_clock(view: TableView) -> str:
    """Say when the viewer's clock restarts, or that its event's round ends sooner."""
    back_at = view.seats[view.own.seat].away_until if view.own else None
    if back_at and view.finish_by and view.finish_by < back_at:
        return _(
            "the event's round still ends {when}, and stand-ins finish the game then",
            when=relative_time(view.finish_by),
        )
    return _("your clock restarts {when}", when=relative_time(back_at or 0))


@routes.standin.handler
async def hand_to_stand_in(tap: Tap, which_tables: str) -> None:
    action = tap.tables.action(absence.hand_to_stand_in)
    result = _("the stand-in plays until you are back")
    await _apply_and_report(tap, which_tables, action, lambda _view: result)


async def _apply_and_report(
    tap: Tap,
    which_tables: str,
    action: Action,
    describe_result: Callable[[TableView], str],
) -> None:
    """Run an action at each table, and answer with a line on how it went at each."""
    report = []
    for table in await _load_running_games(tap, which_tables):
        try:
            view = await tap.tables.change(table, action)
            result = describe_result(view)
        except Refused as refusal:
            result = explain(refusal)
        report.append(f"**{table.name}**: {result}")
    await tap.answer.edit_or_send(join_lines(*report))


async def _load_running_games(tap: Tap, which_tables: str) -> list[Table]:
    """Return the running games among `which_tables` in which the caller has a seat.

    Raise `Refused` if there is none.
    """
    if which_tables == menus.ALL_TABLES:
        tables = await my_tables(tap)
    else:
        tables = [await tap.tables.load(which_tables)]

    user_id = tap.caller.user_id
    running_games = [
        table
        for table in tables
        if table.status is Status.PLAYING and table.seat_of(user_id) is not None
    ]
    if not running_games:
        raise Refused(Reason.NO_GAME_RUNNING)
    return running_games
