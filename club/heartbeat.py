"""Signs of life, by which the time that the bot was down or frozen is known afterwards."""

import asyncio
import logging

from club.clocks.timers import Idle
from club.club import Club
from club.store.errors import StoreError

log = logging.getLogger(__name__)

PULSES_A_BEAT = 30


async def beat(club: Club) -> None:
    """Store that the bot is up, and which edits have gone out."""
    await club.uptime.beat()
    await club.outbox.flush()


async def keep_beating(club: Club, idle: Idle, seconds_a_beat: float) -> None:
    while True:
        await idle(asyncio.sleep(seconds_a_beat))
        try:
            await beat(club)
        except StoreError as error:
            log.error("Cannot write the heartbeat: %s", error)


async def watch_for_freezes(club: Club, idle: Idle, seconds_a_beat: float) -> None:
    seconds_a_pulse = seconds_a_beat / PULSES_A_BEAT
    while True:
        was_frozen = await club.uptime.pulse(seconds_a_pulse)
        if was_frozen:
            club.timers.look_again()  # Their sleep may not have counted the time that a laptop slept.
        await idle(asyncio.sleep(seconds_a_pulse))
