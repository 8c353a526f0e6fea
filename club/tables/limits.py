"""Limits that keep one person or one server from using up the bot.

All but the limit on lobbies are well above real use.
"""

from collections.abc import Callable, Hashable

from club.refusals import Reason, Refused

MAX_TABLES_PER_PERSON = 25
MAX_TABLES_PER_SERVER = 500
MAX_LOBBIES_PER_HOST = 2
"""The most lobbies that a person hosts at a time in one server."""
MAX_INPUT_LENGTH = 200
"""The most characters that may be typed into one field."""

# Each rate limit has a steady rate, and a burst that may be used all at once.
TAPS_PER_SECOND = 5
TAP_BURST = 20
# A channel takes about five messages in five seconds, and all its tables share those.
SECONDS_PER_REPOST = 10
REPOST_BURST = 3
INVITATION_BURST = 10

_SWEEP_INTERVAL_SECONDS = 10


class RecentUse:
    """A leaky bucket for each key, such as a user's id.

    Each use adds `seconds_per_use` to the key's backlog, which drains as time passes.
    """

    def __init__(self, seconds_per_use: float) -> None:
        self.seconds_per_use = seconds_per_use
        self._paid_off: dict[Hashable, float] = {}
        self._next_sweep = 0.0

    def paid_off_at(self, key: Hashable, now: float) -> float:
        """Return when the key's backlog will have drained."""
        return max(now, self._paid_off.get(key, 0))

    def add(self, key: Hashable, now: float) -> None:
        """Count one more use against the key."""
        if now >= self._next_sweep:
            self._forget_expired_keys(now)
        self._paid_off[key] = self.paid_off_at(key, now) + self.seconds_per_use

    def _forget_expired_keys(self, now: float) -> None:
        self._paid_off = {
            key: moment for key, moment in self._paid_off.items() if moment > now
        }
        self._next_sweep = now + _SWEEP_INTERVAL_SECONDS


class Throttle:
    """A rate limit for each user, which allows a burst and then a steady rate."""

    def __init__(
        self,
        clock: Callable[[], float],
        per_second: float,
        burst: int = TAP_BURST,
        why: Reason = Reason.TOO_FAST,
    ) -> None:
        self._clock = clock
        self._burst = burst
        self._refusal_reason = why
        self._recent = RecentUse(seconds_per_use=1 / per_second)

    def count_or_refuse(self, user_id: int) -> None:
        """Count a use by the user, or raise `Refused` if they are over the limit."""
        now = self._clock()
        seconds_per_use = self._recent.seconds_per_use
        backlog_seconds = self._recent.paid_off_at(user_id, now) - now
        # A whole burst leaves a backlog of about `_burst` uses. Comparing with half a
        # use less keeps a rounding error from letting one more through.
        if backlog_seconds > (self._burst - 0.5) * seconds_per_use:
            seconds_to_wait = f"{seconds_per_use:.0f}"
            raise Refused(self._refusal_reason, seconds_to_wait)
        self._recent.add(user_id, now)
