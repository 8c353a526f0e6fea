"""Working out which table a slash command is meant for, since a command names none."""

from collections.abc import Callable, Sequence

from club import access
from club.clocks.units import MINUTE
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.routes import Handler, Route, dispatch, route
from cogs.core.tap import Tap
from cogs.core.ways_in import offer_ways_in
from cogs.ui.controls import MAX_OPTIONS, menu
from cogs.ui.parts import Screen, screen
from cogs.ui.table_menus import table_choices
from presentation.i18n import _

PUT_DOWN_AFTER_SECONDS = 15 * MINUTE
"""The time without a move after which a table that steps aside counts as put down."""


def at_my_table(
    table_route: Route[[str], ...],
    *,
    watching: bool = False,
    unlisted_too: bool = False,
    prefer: Callable[[TableView], object] | None = None,
) -> Handler[[]]:
    """Return a handler for a command, which finds the table and runs `table_route`.

    The command thus does what a button with that route would do at the table.

    The candidates come from `likely_tables`, which explains `watching` and
    `unlisted_too`. If `prefer` is true of any of them, only those count. If several
    remain, the handler asks the caller to choose.
    """

    async def command(tap: Tap) -> None:
        tables = await likely_tables(tap, watching=watching, unlisted_too=unlisted_too)
        views = [tap.tables.view(table) for table in tables]
        if prefer:
            preferred = [view for view in views if prefer(view)]
            if preferred:
                views = preferred

        if not views:
            text = _("You are not at any table. Open one with `/skullking new`.")
            await offer_ways_in(tap, text)
        elif len(views) == 1:
            await dispatch(tap, table_route(views[0].id))
        else:
            await tap.answer.send_private(which_table(table_route.name, views))

    return command


async def likely_tables(
    tap: Tap, *, watching: bool = False, unlisted_too: bool = False
) -> list[Table]:
    """Return the tables that the caller most likely means.

    That is the first of these groups that is not empty:

    1. The caller's own tables in this channel.
    2. With `watching`, anyone's tables in this channel.
    3. The caller's own tables elsewhere.
    4. The caller's tables that they have put down, such as last week's practice game.

    With `unlisted_too`, the caller's own tables include those that are not shown among
    their games, because `table.origin.listed` is false.
    """
    guild_id = tap.interaction.guild_id
    channel_id = tap.interaction.channel_id

    callers_tables = await my_tables(tap, unlisted_too=unlisted_too)
    callers_tables_here = [
        table
        for table in callers_tables
        if channel_id in (table.place.channel_id, table.place.thread_id)
        and not _is_put_down(table, callers_tables, tap.club.clock())
    ]
    if callers_tables_here:
        return callers_tables_here

    ids_here: list[str] = []
    if watching and guild_id:
        ids_here = await tap.club.tables.ids_in_server(guild_id, channel_id)
    # Load only the newest, and no more than a menu can list.
    tables_here = await tap.club.tables.get_many(ids_here[-MAX_OPTIONS:])
    if tables_here:
        return tables_here

    return callers_tables


async def my_tables(tap: Tap, *, unlisted_too: bool = False) -> list[Table]:
    """Return the caller's open tables in this server, or from a DM in all servers.

    The tables that they have put down are left out, unless they have no others. Raise
    `Barred` as `access.load_own_tables` does.
    """
    tables = await access.load_own_tables(
        tap.club, tap.caller, tap.interaction.guild_id, unlisted_too=unlisted_too
    )
    now = tap.club.clock()
    tables_in_use = [table for table in tables if not _is_put_down(table, tables, now)]
    return tables_in_use or tables


def _is_put_down(table: Table, callers_tables: Sequence[Table], now: float) -> bool:
    """Return whether the table steps aside, and the caller has turned away from it.

    They have if their last move was a while ago, or if a game with other people has
    been dealt to them since.
    """
    if not table.origin.steps_aside:
        return False
    last_move_at = table.times.touched_at
    if now - last_move_at >= PUT_DOWN_AFTER_SECONDS:
        return True
    for other in callers_tables:
        dealt_at = other.times.started_at
        if other.origin.listed and dealt_at is not None and dealt_at >= last_move_at:
            return True
    return False


@route
def pick(next_route: str, /) -> None:
    """Run the route named `next_route` at the table that was chosen in a menu."""


def which_table(next_route: str, views: Sequence[TableView]) -> Screen:
    """Return the screen that asks the caller to choose one of these tables."""
    table_menu = menu(pick(next_route), _("Choose a table…"), table_choices(views))
    return screen(_("Which table?"), table_menu)


@pick.handler
async def continue_at_picked_table(tap: Tap, next_route: str) -> None:
    table = await tap.tables.load(tap.entered.choice)
    custom_id = f"{next_route}:{table.id}"  # A button for that table would have this.
    await dispatch(tap, custom_id)
