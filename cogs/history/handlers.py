"""Finished games: the list, replays and records."""

from functools import partial

import discord

from club import access
from club.league.history import page_for
from club.refusals import Reason, Refused
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import view_table
from cogs.core import permissions
from cogs.core.routes import Malformed
from cogs.core.tap import Tap
from cogs.history import routes, screens
from cogs.i18n import _
from cogs.ui.names import plain
from cogs.ui.parts import download
from game.record import Record, seed_hash


async def command(tap: Tap, player: discord.User | None = None) -> None:
    await history(tap, await tap.club.people.player_id(player.id) if player else 0)


@routes.history.handler
async def history(tap: Tap, player_id: int = 0, page: int = 0) -> None:
    can_see = partial(permissions.can_see_or_ask, tap.interaction, tap.services.post)
    games, has_more = await page_for(
        tap.club,
        tap.guild_id,
        tap.caller,
        can_see,
        player_id or None,
        page,
        screens.PAGE,
    )
    await tap.answer.edit_or_send(screens.history(games, player_id, page, has_more))


@routes.replay.handler
async def replay(
    tap: Tap,
    table: Table,
    round_number: int | None = None,
    trick: int = 1,
    _way: str = "",
) -> None:
    """`_way` only keeps the ids of the two arrows apart."""
    require_open_to_view(tap, table)
    view = view_table(table)
    if (round_number or 1, trick) not in screens.steps(view):
        raise Malformed
    page = screens.replay(view, round_number or 1, trick)
    if round_number:
        await tap.answer.edit_or_send(page)
    else:
        await tap.answer.send_private(page)


@routes.record.handler
async def record(tap: Tap, table: Table) -> None:
    require_open_to_view(tap, table)
    assert table.game
    document = Record(
        table=table.name,
        rules=table.rules.to_json(),
        seed=table.seed,
        seed_hash=seed_hash(table.seed),
        seats=[plain(seat.name, 40) for seat in view_table(table).seats],
        totals=list(table.game.totals),
        moves=await tap.club.tables.moves(table),
    )
    text = _("Check every move and the shuffles with `skullking replay`.")
    await tap.answer.send_private(
        download(text, f"skullking-{table.id}.json", document.to_json())
    )


def require_open_to_view(tap: Tap, table: Table) -> None:
    if access.may_show_all_cards(tap.club, table):
        return
    if table.status is Status.FINISHED:
        raise Refused(tap.services.slots.origins[table.origin.kind].secret)
    raise Refused(Reason.NOT_FINISHED)
