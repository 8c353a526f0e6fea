"""Getting back to Discord's gateway soon, without using up the day's logins.

An attempt that does not reach the gateway is no login. So attempts may be frequent, and logins are rationed.
"""

import math
import random
import time

LONGEST_PAUSE = 45
CALM_AFTER = 10 * LONGEST_PAUSE
LOGINS_AT_HAND = 30
SECONDS_A_LOGIN = 150
"""576 a day. At 1,000, Discord resets the token."""


class Backoff:
    """In the place of discord.py's, which grows to 17 minutes."""

    def __init__(self) -> None:
        self._pause, self._failed_at = 1, -math.inf

    def delay(self) -> float:
        now = time.monotonic()
        self._pause = 2 if now - self._failed_at > CALM_AFTER else min(2 * self._pause, LONGEST_PAUSE)
        self._failed_at = now
        return random.uniform(self._pause / 2, self._pause)


class Logins:
    def __init__(self) -> None:
        self._paid_off = -math.inf

    def wait(self) -> float:
        """The seconds until one more is allowed."""
        return max(0.0, self._paid_off - (LOGINS_AT_HAND - 1) * SECONDS_A_LOGIN - time.monotonic())

    def note(self) -> None:
        self._paid_off = max(self._paid_off, time.monotonic()) + SECONDS_A_LOGIN
