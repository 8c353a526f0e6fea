"""What we change in discord.py's HTTP client, so that no call waits long. It has no settings for these."""

import time
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, Ratelimit

from cogs.delivery.errors import Code

REQUEST_TIMEOUT = 20
LONGEST_WAIT = 30
"""Seconds. Told to wait longer, a call raises `RateLimited`. discord.py allows no lower figure."""


def adjust(http: HTTPClient) -> None:
    """After the login, which makes the session. A simulated Discord has none, and needs none of this."""
    session = getattr(http, "_HTTPClient__session", None)
    if isinstance(session, aiohttp.ClientSession):
        # Cancelling a request ourselves can jam the rate limiter.
        session._timeout = aiohttp.ClientTimeout(total=REQUEST_TIMEOUT)
        session._raise_for_status = _raise_for_old_edits
        http.get_ratelimit = _Buckets(http._buckets).get  # type: ignore[method-assign]


async def _raise_for_old_edits(response: aiohttp.ClientResponse) -> None:
    """discord.py would sleep and try again without a word, at every few cards."""
    if response.status == 429 and response.content_type == "application/json":
        body = await response.json()
        if body.get("code") == Code.TOO_MANY_OLD_EDITS:
            raise discord.HTTPException(response, body)


class _Bucket(Ratelimit):
    """Keeps count only of short windows. In a long one, it is left to Discord to say when there is no room.

    discord.py's own refuses every call until a long window ends, even with room to spare.
    """

    __slots__ = ()

    def update(self, response: aiohttp.ClientResponse, **options: Any) -> None:
        super().update(response, **options)
        if self.reset_after > LONGEST_WAIT:
            self.reset()  # type: ignore[no-untyped-call]

    def is_inactive(self) -> bool:
        spent = self.expires is None or self.is_expired()
        return spent and not (
            self.outgoing or self._pending_requests or self._sleeping.locked()
        )


class _Buckets:
    """discord.py keeps each for five minutes, and goes through them all for every new one."""

    def __init__(self, by_key: dict[str, Ratelimit]) -> None:
        self._by_key, self._next_sweep = by_key, 0.0
        by_key.clear()

    def get(self, key: str) -> Ratelimit:
        if (now := time.monotonic()) > self._next_sweep:
            self._next_sweep = now + 10
            for idle in [
                name for name, bucket in self._by_key.items() if bucket.is_inactive()
            ]:
                del self._by_key[idle]
        if key not in self._by_key:
            self._by_key[key] = _Bucket(max_ratelimit_timeout=None)
        return self._by_key[key]
