"""Which table a command means."""

from collections.abc import Callable, Sequence

from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.routes import Handler, Route, dispatch, route
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.ui.controls import MAX_OPTIONS, menu
from cogs.ui.parts import Screen, screen
from cogs.ui.table_menus import table_choices


@route
def pick(then: str, /) -> None: ...


async def my_tables(tap: Tap, unlisted_too: bool = False) -> list[Table]:
    """In a server, the caller's tables there. In a DM, all of them."""
    guild_id = tap.interaction.guild_id
    everywhere = await tap.club.tables.of_user(tap.caller.user_id, unlisted_too)
    return [each for each in everywhere if guild_id in (None, each.guild_id)]


async def likely_tables(
    tap: Tap, watching: bool = False, unlisted_too: bool = False
) -> list[Table]:
    """The caller's in this channel; else any here, if watching will do; else the caller's elsewhere."""
    guild_id, here = tap.interaction.guild_id, tap.interaction.channel_id
    mine = await my_tables(tap, unlisted_too)
    if mine_here := [
        table
        for table in mine
        if here in (table.place.channel_id, table.place.thread_id)
    ]:
        return mine_here
    others = (
        await tap.club.tables.ids_in(guild_id, here) if watching and guild_id else []
    )
    # The newest, and no more than a menu can list.
    return await tap.club.tables.get_many(others[-MAX_OPTIONS:]) or mine


def at_my_table(
    then: Route[[str], ...],
    *,
    watching: bool = False,
    unlisted_too: bool = False,
    prefer: Callable[[TableView], object] | None = None,
) -> Handler[[]]:
    """A command that does what that verb's button does, at the caller's table. With several, it asks."""

    async def command(tap: Tap) -> None:
        views = [
            tap.tables.view(table)
            for table in await likely_tables(tap, watching, unlisted_too)
        ]
        views = [view for view in views if prefer and prefer(view)] or views
        if not views:
            await tap.answer.send_private(
                _("You are not at any table. Open one with `/skullking new`.")
            )
        elif len(views) > 1:
            await tap.answer.send_private(which_table(then.name, views))
        else:
            await dispatch(tap, then(views[0].id))

    return command


@pick.handler
async def picked(tap: Tap, then: str) -> None:
    table = await tap.tables.load(tap.entered.choice)
    await dispatch(tap, f"{then}:{table.id}")


def which_table(then: str, views: Sequence[TableView]) -> Screen:
    return screen(
        _("Which table?"), menu(pick(then), _("Choose a table…"), table_choices(views))
    )
