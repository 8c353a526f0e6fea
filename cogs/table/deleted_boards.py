"""Nothing tells us of a deleted message, so now and then each open table's board is looked for."""

import asyncio
from contextlib import suppress

from club.store.errors import StoreError
from club.tables.messages import board
from cogs.core.services import Services
from cogs.delivery.errors import NETWORK_ERRORS

# It is the least urgent work there is, and should use a small part of Discord's allowance.
SECONDS_A_BOARD = 0.25


async def replace_deleted_boards(services: Services) -> None:
    club, post, runtime = services.club, services.post, services.runtime
    while True:
        await runtime.idle(asyncio.sleep(runtime.patrol))
        with suppress(*NETWORK_ERRORS, StoreError):
            for table_id, channel_id, message_id in await club.newest_boards():
                await runtime.idle(asyncio.sleep(SECONDS_A_BOARD))
                if await post.is_gone(channel_id, message_id):
                    for table in await club.those_that_load([table_id]):
                        await club.redraw(table, board(table))
