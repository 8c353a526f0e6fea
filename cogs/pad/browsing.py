"""Finding a pad, showing, downloading or reposting it, and the server's statistics.

A pad is the score sheet for a game with real cards. Its board is its one public
message.
"""

import asyncio
from functools import partial

from club.pad import history, service
from club.pad.guests import guests_by_id
from cogs.core.downloads import send_download
from cogs.core.hosting import why_no_table
from cogs.core.tap import Tap
from cogs.pad import access, routes
from cogs.pad.dismissing import dismiss
from cogs.pad.screens import lists, menus
from cogs.pad.spreadsheet import rounds_file


@routes.pads.handler
async def show_home(tap: Tap) -> None:
    guild_id = tap.guild_id
    player_id = await tap.club.people.player_id(tap.caller.user_id)
    open_pads = await service.open_with(tap.club, guild_id, player_id)
    await tap.answer.edit_or_send(lists.home(open_pads))


@routes.past_pads.handler
async def show_history(tap: Tap, page: int = 0) -> None:
    pads = await access.list_readable_pads(tap)
    await tap.answer.edit_or_send(lists.every_pad(pads, page))


@routes.pad_stats.handler
async def show_statistics(tap: Tap, page: int = 0) -> None:
    pads = await access.list_readable_pads(tap)
    records = await asyncio.to_thread(history.stats_by_player, pads)
    editable_guest_ids = {
        guest.id
        for guest in guests_by_id(pads).values()
        if guest.editable_seats(tap.caller)
    }
    await tap.answer.edit_or_send(
        lists.statistics(records, tap.caller.user_id, page, editable_guest_ids)
    )


@routes.pad.handler
async def show_pad(tap: Tap, pad_id: str) -> None:
    pad = access.get_readable_pad(tap, pad_id)
    await tap.answer.edit_or_send(menus.more(pad, tap.caller))


@routes.pad_csv.handler
async def send_spreadsheet(tap: Tap, pad_id: str) -> None:
    pad = access.get_readable_pad(tap, pad_id)
    settings = await tap.settings()
    build = partial(asyncio.to_thread, rounds_file, pad, settings.zone)
    await send_download(tap, build)


@routes.repost_pad.handler
async def repost_board(tap: Tap, pad_id: str) -> None:
    """Move a pad's board to the bottom of the tapped channel.

    This is also how people go on with a pad whose message or channel is gone.
    """
    pad = access.get_writable_pad(tap, pad_id)
    access.require_not_barred(tap)
    # A pad may be posted wherever a table may be opened.
    problem = await why_no_table(tap)
    if problem:
        await tap.answer.send_private(problem)
        return

    tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    place = access.place_for_new_board(tap)
    await service.repost(tap.club, pad.id, tap.caller.user_id, place)
    tap.services.delivery.retry_now(pad.owner)
    await dismiss(tap)


@routes.pad_done.handler
async def close_screen(tap: Tap) -> None:
    await dismiss(tap)
