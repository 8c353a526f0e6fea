"""The background tasks that show afterwards when the bot was down or frozen.

The heartbeat is stored, and tells the next run when this one stopped. The pulse is
quicker and stays in memory, and a late one shows that the process was frozen.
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
            # The timers' sleep may not have counted the time for which a laptop slept.
            club.timers.wake_all()
        await idle(asyncio.sleep(seconds_per_pulse))
