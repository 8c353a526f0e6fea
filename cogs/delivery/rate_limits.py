"""Changes to discord.py's HTTP client, so that no call waits for long.

discord.py has no settings for these changes, so they rely on its private attributes.
"""

import time
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, Ratelimit

from cogs.delivery.errors import ErrorCode

REQUEST_TIMEOUT_SECONDS = 20
"""The seconds after which a request fails if it has no answer."""

MAX_WAIT_SECONDS = 30
"""A call that is told to wait for longer raises `RateLimited` instead.

discord.py allows no lower figure.
"""

_SWEEP_INTERVAL_SECONDS = 10


def adjust_rate_limits(http: HTTPClient) -> None:
    """Apply our changes to the client. Call this once the login has made a session."""
    session = getattr(http, "_HTTPClient__session", None)
    if not isinstance(session, aiohttp.ClientSession):
        return  # A simulated Discord has no session, and needs none of this.

    # The timeout is set on the session, because cancelling a request from outside can
    # jam discord.py's rate limiter.
    session._timeout = aiohttp.ClientTimeout(total=REQUEST_TIMEOUT_SECONDS)
    session._raise_for_status = _raise_for_old_edits
    http.get_ratelimit = _Buckets(http._buckets).get  # type: ignore[method-assign]


async def _raise_for_old_edits(response: aiohttp.ClientResponse) -> None:
    """Raise an error if a response says that an old message is edited too often.

    Otherwise discord.py would silently sleep and try again. A live board is edited at
    every trick, so once it is old, that would happen every few tricks.
    """
    if response.status != HTTPStatus.TOO_MANY_REQUESTS:
        return
    if response.content_type != "application/json":
        return
    body = await response.json()
    if body.get("code") == ErrorCode.TOO_MANY_OLD_EDITS:
        raise discord.HTTPException(response, body)


class _Bucket(Ratelimit):
    """A rate-limit bucket that counts calls only in short windows.

    A window is the time until Discord resets the count, and is long if it is over
    `MAX_WAIT_SECONDS`. discord.py's own bucket refuses every call until a long window
    ends, even with room to spare. This one forgets a long window, and lets calls go
    until Discord refuses one.
    """

    __slots__ = ()

    def update(self, response: aiohttp.ClientResponse, **options: Any) -> None:
        super().update(response, **options)
        if self.reset_after > MAX_WAIT_SECONDS:
            self.reset()  # type: ignore[no-untyped-call]

    def is_inactive(self) -> bool:
        """Return whether the bucket can be dropped: it has no window and no calls."""
        is_in_a_window = self.expires is not None and not self.is_expired()
        if is_in_a_window:
            return False
        has_calls = self.outgoing or self._pending_requests or self._sleeping.locked()
        return not has_calls


class _Buckets:
    """The client's buckets, from which the inactive ones are swept now and then.

    This saves time: discord.py would keep each bucket for five minutes, and go through
    all of them whenever it made a new one.
    """

    def __init__(self, buckets: dict[str, Ratelimit]) -> None:
        """Take over the client's own dict, and drop the buckets that it has made."""
        self._buckets = buckets
        self._buckets.clear()
        self._next_sweep_at = 0.0

    def get(self, key: str) -> Ratelimit:
        now = time.monotonic()
        if now > self._next_sweep_at:
            self._next_sweep_at = now + _SWEEP_INTERVAL_SECONDS
            self._sweep()

        if key not in self._buckets:
            # It needs no limit on its waits, since it never keeps a long window.
            self._buckets[key] = _Bucket(max_ratelimit_timeout=None)
        return self._buckets[key]

    def _sweep(self) -> None:
        for key, bucket in list(self._buckets.items()):
            if bucket.is_inactive():
                del self._buckets[key]
