"""The background tasks that show afterwards when the bot was down or frozen.

The heartbeat is stored, and tells the next run when this one stopped. The pulse is
quicker and stays in memory, and a late pulse shows that the process was frozen.

Every sleep goes through `idle`, so that the tests' simulated Discord knows of it.
"""

import asyncio
import logging

from club.clocks.timers import Idle
from club.club import Club
from club.store.errors import StoreError

log = logging.getLogger(__name__)

PULSES_PER_BEAT = 30


async def store_heartbeat(club: Club) -> None:
    """Store that the bot is up, and which edits of messages have gone out."""
    await club.uptime.store_heartbeat()
    await club.outbox.flush()


async def keep_storing_heartbeats(
    club: Club, idle: Idle, seconds_per_beat: float
) -> None:
    """Store a heartbeat at every interval, until this is cancelled."""
    while True:
        await idle(asyncio.sleep(seconds_per_beat))
        try:
            await store_heartbeat(club)
        except StoreError as error:
            log.error("Cannot write the heartbeat: %s", error)


async def watch_for_freezes(club: Club, idle: Idle, seconds_per_beat: float) -> None:
    """Keep up the pulse until this is cancelled, and wake the timers after a freeze."""
    seconds_per_pulse = seconds_per_beat / PULSES_PER_BEAT
    while True:
        was_frozen = await club.uptime.check_for_freeze(seconds_per_pulse)
        if was_frozen:
            # If the machine was suspended, the timers may be waiting past their time.
            club.timers.wake_all()
        await idle(asyncio.sleep(seconds_per_pulse))
