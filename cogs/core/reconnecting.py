"""Getting back to Discord's gateway soon, without using up the day's logins.

An attempt that does not reach the gateway does not count as a login. Attempts may
therefore be frequent, and only the logins are rate limited.
"""

import asyncio
import math
import random
import time
from typing import Any

import discord
from discord.gateway import ReconnectWebSocket
from yarl import URL

FIRST_PAUSE_SECONDS = 2
MAX_PAUSE_SECONDS = 45
RESET_PAUSE_AFTER_SECONDS = 10 * MAX_PAUSE_SECONDS

LOGIN_BURST = 30
"""The number of logins that may follow each other without a wait."""
SECONDS_PER_LOGIN = 150
"""This allows 576 logins a day. At 1,000, Discord resets the bot's token."""


class ReconnectingClient(discord.AutoShardedClient):
    """A client that keeps trying to connect, at least once a minute, in any outage."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._login_limiter = LoginLimiter()
        self._is_launching = False

    async def launch_shard(
        self, gateway: URL, shard_id: int, *, initial: bool = False
    ) -> None:
        """Connect a shard, trying until that works, and set how it reconnects later."""
        # After a failure, discord.py calls this method again from within itself, which
        # would overflow the stack within an hour. That inner call returns at once, and
        # the loop below retries instead.
        if self._is_launching:
            return
        self._is_launching = True
        try:
            while shard_id not in self.shards:
                await super().launch_shard(gateway, shard_id, initial=initial)
        finally:
            self._is_launching = False

        # `shards` has only public wrappers. `_parent` is the shard that reconnects.
        shard = self.shards[shard_id]._parent
        shard._backoff = Backoff()  # type: ignore[assignment]
        # Without this, a gateway that closes before its greeting ends the whole client.
        shard._handled_exceptions += (ReconnectWebSocket,)

    async def before_identify_hook(
        self, shard_id: int | None, *, initial: bool = False
    ) -> None:
        """Wait until another login is allowed. discord.py calls this before each."""
        # If this wait outlasts discord.py's timeout for connecting, discord.py drops
        # the attempt and makes another.
        await asyncio.sleep(self._login_limiter.seconds_to_wait())
        await super().before_identify_hook(shard_id, initial=initial)
        self._login_limiter.record_login()


class Backoff:
    """The pauses between attempts to connect, which double up to `MAX_PAUSE_SECONDS`.

    This replaces discord.py's own backoff, in which they grow to 17 minutes.
    """

    def __init__(self) -> None:
        self._pause = FIRST_PAUSE_SECONDS
        self._last_failed_at = -math.inf

    def delay(self) -> float:
        """Record a failed attempt, and return the seconds to wait before the next."""
        now = time.monotonic()
        if now - self._last_failed_at > RESET_PAUSE_AFTER_SECONDS:
            self._pause = FIRST_PAUSE_SECONDS
        else:
            self._pause = min(2 * self._pause, MAX_PAUSE_SECONDS)
        self._last_failed_at = now
        return random.uniform(self._pause / 2, self._pause)


class LoginLimiter:
    """A leaky bucket: it allows a burst of logins, and then one at a steady pace."""

    def __init__(self) -> None:
        self._empty_at = -math.inf
        """The moment when all logins so far will have drained from the bucket."""

    def seconds_to_wait(self) -> float:
        """Return how long it is until the bucket has room for one more login."""
        has_room_at = self._empty_at - (LOGIN_BURST - 1) * SECONDS_PER_LOGIN
        return max(0.0, has_room_at - time.monotonic())

    def record_login(self) -> None:
        self._empty_at = max(self._empty_at, time.monotonic()) + SECONDS_PER_LOGIN
