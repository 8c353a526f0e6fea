"""Which table a command means."""

from collections.abc import Callable

from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.router import dispatch, route
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.table.screens import menus
from cogs.ui.controls import custom_id


async def my_tables(tap: Tap) -> list[Table]:
    """In a server, the caller's tables there. In a DM, all of them."""
    guild_id = tap.interaction.guild_id
    return [
        each for each in await tap.club.tables_of(tap.caller.user_id) if guild_id in (None, each.guild_id)
    ]


async def likely_tables(tap: Tap, watching: bool = False) -> list[Table]:
    """The caller's in this channel; else any here, if watching will do; else the caller's elsewhere."""
    guild_id, here = tap.interaction.guild_id, tap.interaction.channel_id
    mine = await my_tables(tap)
    if mine_here := [table for table in mine if here in (table.channel_id, table.thread_id)]:
        return mine_here
    return (await tap.club.tables_in(guild_id, here) if watching and guild_id else []) or mine


async def at_table(
    tap: Tap, verb: str, *, watching: bool = False, prefer: Callable[[TableView], object] | None = None
) -> None:
    """Do what the button with that verb does, at the caller's table. Ask if there are several."""
    views = [tap.view(table) for table in await likely_tables(tap, watching)]
    views = [view for view in views if prefer and prefer(view)] or views
    if not views:
        await tap.say(_("You are not at any table. Open one with `/skullking new`."))
    elif len(views) > 1:
        await tap.reply(menus.which_table(verb, views))
    else:
        await dispatch(tap, custom_id(verb, views[0].id))


@route("pick")
async def pick(tap: Tap, verb: str) -> None:
    await dispatch(tap, custom_id(verb, (await tap.table(tap.choice)).id))


async def games(tap: Tap) -> None:
    def urgency(view: TableView) -> tuple[bool, float]:
        deadline = view.seats[view.own.seat].deadline if view.own else None
        return not view.awaiting_me, deadline or 0

    views = [tap.view(table) for table in await tap.club.tables_of(tap.caller.user_id)]
    await tap.reply(menus.games(sorted(views, key=urgency)))
