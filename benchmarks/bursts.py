"""One move at each of many tables, at a steady rate and with no hand open, for `faults` and `reviews`."""

import asyncio
import gc
import statistics
import time
from contextlib import AbstractAsyncContextManager
from random import Random

from benchmarks.fleet import SeededTable
from benchmarks.process import running
from benchmarks.scene import AT_ONCE, BY_ROUND, LIVE, Scene, seeded_scene
from benchmarks.traffic import calls_by_kind, spread, wait_for_backlog
from tests.support.loopback import Discord, Interaction, Posted

# At this rate the bot owes over twice the calls that Discord allows, and its CPU still keeps up.
BURST_TAPS_A_SECOND = 50


def scene_of_every_pace(tables: int) -> AbstractAsyncContextManager[Scene]:
    live = tables // 10
    at_once = (tables - live) // 2
    return seeded_scene(
        {LIVE: live, AT_ONCE: at_once, BY_ROUND: tables - live - at_once}
    )


def shuffled_tables(scene: Scene) -> list[SeededTable]:
    tables = [
        table
        for tables_of_a_pace in scene.tables.values()
        for table in tables_of_a_pace
    ]
    Random(1).shuffle(tables)
    return tables


async def move_once_at_each(
    discord: Discord, tables: list[SeededTable], rate: int
) -> list[Interaction]:
    """Make the next move at each table, at `rate` taps a second."""
    gc.collect()
    gc.freeze()  # A pause of this process would count against the bot.
    began = time.monotonic()
    taps = []
    for number, table in enumerate(tables):
        await asyncio.sleep(began + number / rate - time.monotonic())
        hand = Posted(next(discord.ids), table.place.channel, {}, private=True)
        tap = discord.tap(
            table.place.guild, table.next_user, hand, table.next_button, timeout=30
        )
        taps.append(asyncio.create_task(tap))
    return await asyncio.gather(*taps)


async def pings_before_boards(tables: int = 1000) -> str:
    """Owe far more calls than Discord allows, by one tap at each table. Raise unless pings go first."""
    async with (
        scene_of_every_pace(tables) as scene,
        running(scene.discord, scene.folder),
    ):
        discord = scene.discord
        calls_before = calls_by_kind(discord)
        taps = await move_once_at_each(
            discord, shuffled_tables(scene), rate=BURST_TAPS_A_SECOND
        )
        calls = calls_by_kind(discord) - calls_before
        await wait_for_backlog(discord)

    tapped_at = {tap.channel: tap.began for tap in taps}
    to_ping = []
    to_board_by_channel = {}
    for message in discord.messages.values():
        if "is waiting for you" in message.text:
            to_ping.append(message.sent_at - tapped_at[message.channel])
        # If the tap ended the game, the final scores stand in for the board.
        if message.ids("more") or message.ids("rematch"):
            to_board_by_channel[message.channel] = (
                message.edited_at - tapped_at[message.channel]
            )
    to_board = list(to_board_by_channel.values())

    assert len(to_board) == tables, "a board was never brought up to date"
    assert len(to_ping) < len(to_board), (
        "too many pings for their share of the calls to mean anything"
    )
    assert calls["post"] > 2 * calls["patch"], (
        f"while calls were short, they went to {calls}"
    )
    assert statistics.median(to_ping) < statistics.median(to_board) / 2, (
        "pings did not go before boards"
    )
    return (
        f"{len(to_ping)} pings: {spread(to_ping, 's')}; {len(to_board)} boards: {spread(to_board, 's')}; "
        f"{discord.calls['refused', 429]} calls were over the limit"
    )
