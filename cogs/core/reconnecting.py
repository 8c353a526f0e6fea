"""Getting back to Discord's gateway soon, without using up the day's logins.

An attempt that does not reach the gateway is no login. So attempts may be frequent, and logins are rationed.
"""

import asyncio
import math
import random
import time
from typing import Any

import discord
from discord.gateway import ReconnectWebSocket
from yarl import URL

LONGEST_PAUSE = 45
CALM_AFTER = 10 * LONGEST_PAUSE
LOGINS_AT_HAND = 30
SECONDS_A_LOGIN = 150
"""576 a day. At 1,000, Discord resets the token."""


class ReconnectingClient(discord.AutoShardedClient):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._logins, self._launching = Logins(), False

    async def launch_shard(
        self, gateway: URL, shard_id: int, *, initial: bool = False
    ) -> None:
        if self._launching:
            return  # discord.py tries again by recursion, which would overflow within the hour.
        self._launching = True
        try:
            while shard_id not in self.shards:
                await super().launch_shard(gateway, shard_id, initial=initial)
        finally:
            self._launching = False
        shard = self.shards[shard_id]._parent
        shard._backoff = Backoff()  # type: ignore[assignment]
        # Otherwise a gateway that closes before its greeting ends the whole client.
        shard._handled_exceptions += (ReconnectWebSocket,)

    async def before_identify_hook(
        self, shard_id: int | None, *, initial: bool = False
    ) -> None:
        # If this takes over a minute, discord.py gives up on the attempt and makes another.
        await asyncio.sleep(self._logins.wait())
        await super().before_identify_hook(shard_id, initial=initial)
        self._logins.note()


class Backoff:
    """In the place of discord.py's, which grows to 17 minutes."""

    def __init__(self) -> None:
        self._pause, self._failed_at = 1, -math.inf

    def delay(self) -> float:
        now = time.monotonic()
        self._pause = (
            2
            if now - self._failed_at > CALM_AFTER
            else min(2 * self._pause, LONGEST_PAUSE)
        )
        self._failed_at = now
        return random.uniform(self._pause / 2, self._pause)


class Logins:
    def __init__(self) -> None:
        self._paid_off = -math.inf

    def wait(self) -> float:
        """The seconds until one more is allowed."""
        return max(
            0.0,
            self._paid_off - (LOGINS_AT_HAND - 1) * SECONDS_A_LOGIN - time.monotonic(),
        )

    def note(self) -> None:
        self._paid_off = max(self._paid_off, time.monotonic()) + SECONDS_A_LOGIN
