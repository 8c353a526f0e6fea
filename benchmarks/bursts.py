"""A burst of taps: one move at each of many tables, at a steady rate.

Nobody has opened their hand at those tables, so each tap comes from a made-up private
message. The benchmarks `faults` and `reviews` use this.
"""

import asyncio
import gc
import statistics
import time
from contextlib import AbstractAsyncContextManager
from random import Random

from benchmarks.process import running_bot
from benchmarks.scene import AT_ONCE, BY_ROUND, LIVE, SeededScene, seeded_scene
from benchmarks.seeding import SeededTable
from benchmarks.traffic import (
    count_calls_by_kind,
    count_rate_limited_calls,
    describe_timings,
    is_ping,
    wait_for_backlog,
)
from tests.support.loopback import Discord, Interaction, Posted

OVERLOAD_TAPS_PER_SECOND = 50
"""A rate at which the bot needs over twice the calls that Discord allows.

The bot's CPU keeps up with it only if no pictures are drawn.
"""
# A bot also falls silent while a busy disk holds it up, so one silence is not the end.
_MAX_SILENCES = 10


def scene_of_every_pace(table_count: int) -> AbstractAsyncContextManager[SeededScene]:
    """Set up that many tables: a tenth live, and the rest at the two async paces."""
    live = table_count // 10
    at_once = (table_count - live) // 2
    by_round = table_count - live - at_once
    return seeded_scene({LIVE: live, AT_ONCE: at_once, BY_ROUND: by_round})


def shuffle_tables(scene: SeededScene) -> list[SeededTable]:
    """Return the scene's tables of all paces, in the same random order every time."""
    tables = []
    for tables_of_one_pace in scene.tables.values():
        tables += tables_of_one_pace
    Random(1).shuffle(tables)
    return tables


async def move_once_at_each(
    discord: Discord, tables: list[SeededTable], taps_per_second: int
) -> list[Interaction]:
    """Make the next move at each table, and return the taps once all are answered."""
    # A pause of this process for garbage collection would count against the bot.
    gc.collect()
    gc.freeze()

    started_at = time.monotonic()
    taps = []
    for number, table in enumerate(tables):
        due_at = started_at + number / taps_per_second
        await asyncio.sleep(due_at - time.monotonic())
        message = Posted(next(discord.ids), table.place.channel, body={}, private=True)
        tap = discord.tap(
            table.place.guild, table.next_user, message, table.next_button, timeout=30
        )
        taps.append(asyncio.create_task(tap))
    return await asyncio.gather(*taps)


async def check_pings_go_before_boards(table_count: int = 1000) -> str:
    """Overload the bot with one tap at each table, and return a line of timings.

    The taps need far more calls than Discord allows. Raise `AssertionError` unless the
    bot then sends its pings before it updates its boards.
    """
    async with (
        scene_of_every_pace(table_count) as scene,
        running_bot(scene.discord, scene.folder, NO_PICTURES="1"),
    ):
        discord = scene.discord
        calls_before = count_calls_by_kind(discord)
        taps = await move_once_at_each(
            discord, shuffle_tables(scene), taps_per_second=OVERLOAD_TAPS_PER_SECOND
        )
        calls_in_burst = count_calls_by_kind(discord) - calls_before

        tapped_at = {tap.channel: tap.began for tap in taps}
        # A live board does not follow every move, so only the async ones are timed.
        async_tables = scene.tables[AT_ONCE] + scene.tables[BY_ROUND]
        async_channels = {table.place.channel for table in async_tables}
        for _ in range(_MAX_SILENCES):
            await wait_for_backlog(discord)
            board_delays = _list_board_delays(discord, tapped_at, async_channels)
            if len(board_delays) == len(async_tables):
                break

    ping_delays = _list_ping_delays(discord, tapped_at)
    assert len(board_delays) == len(async_tables), "a board was never updated"
    assert len(ping_delays) < len(board_delays), (
        "too many pings for their share of the calls to mean anything"
    )
    # A ping is a new message, and a board is edited.
    assert calls_in_burst["post"] > 2 * calls_in_burst["patch"], (
        f"while calls were short, they went to {calls_in_burst}"
    )
    assert statistics.median(ping_delays) < statistics.median(board_delays) / 2, (
        "pings did not go before boards"
    )
    return (
        f"{len(ping_delays)} pings: {describe_timings(ping_delays, 's')}; "
        f"{len(board_delays)} boards: {describe_timings(board_delays, 's')}; "
        f"{count_rate_limited_calls(discord)} calls were over the limit"
    )


def _list_ping_delays(discord: Discord, tapped_at: dict[int, float]) -> list[float]:
    """Return how many seconds after the tap in its channel each new ping was sent."""
    delays = [
        message.sent_at - tapped_at[message.channel]
        for message in discord.messages.values()
        if is_ping(message)
    ]
    # An older ping has only been edited, to keep its count of rounds true.
    return [delay for delay in delays if delay >= 0]


def _list_board_delays(
    discord: Discord, tapped_at: dict[int, float], channels: set[int]
) -> list[float]:
    """Return how many seconds after the tap each channel's latest board was written."""
    delay_by_channel = {}
    for message in discord.messages.values():
        if message.channel not in channels:
            continue
        # A board has a More button. If the tap ended the game, the final scores take
        # the place of the board, and they have a Rematch button.
        if message.ids("more") or message.ids("rematch"):
            delay = message.edited_at - tapped_at[message.channel]
            delay_by_channel[message.channel] = delay
    return list(delay_by_channel.values())
