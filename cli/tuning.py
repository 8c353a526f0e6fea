"""The settings of the interpreter that keep taps quick and memory low."""

import asyncio
import gc
import sys

import discord

from club.clocks.units import MINUTE

COLLECT_EVERY = 5 * MINUTE


def event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def tune_the_interpreter() -> None:
    # Taps leave next to nothing to collect, and a collection holds them all up. So one comes by the clock.
    gc.set_threshold(500_000, 5, 20)


async def spare_the_collector(bot: discord.Client) -> None:
    """Modules and the cache of servers stay until the next login, and going through them holds up taps."""
    while True:
        await bot.wait_for("shard_ready")
        gc.unfreeze()
        gc.collect()
        gc.freeze()


async def keep_collecting() -> None:
    while True:
        await asyncio.sleep(COLLECT_EVERY)
        gc.collect()
