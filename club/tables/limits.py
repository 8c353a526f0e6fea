"""Limits that keep one person or server from using up the bot. All are well above real use."""

from collections.abc import Callable, Hashable

from club.refusals import Reason, Refused

TABLES_A_PERSON = 25
TABLES_A_SERVER = 500
TAPS_A_SECOND = 5
TAP_BURST = 20
# A channel takes about five messages in five seconds, and all of its tables share those.
REPOST_BURST, INVITATION_BURST, SECONDS_A_REPOST = 3, 10, 10
LONGEST_INPUT = 200


class RecentUse:
    """Each use of something counts against its key for a while, and those times add up."""

    def __init__(self, seconds_a_use: float) -> None:
        self.seconds_a_use = seconds_a_use
        self._paid_off: dict[Hashable, float] = {}
        self._next_sweep = 0.0

    def paid_off_at(self, key: Hashable, now: float) -> float:
        """Return when all of the key's uses will have stopped counting."""
        return max(now, self._paid_off.get(key, 0))

    def add(self, key: Hashable, now: float) -> None:
        if now >= self._next_sweep:
            self._paid_off = {
                other: when for other, when in self._paid_off.items() if when > now
            }
            self._next_sweep = now + 10
        self._paid_off[key] = self.paid_off_at(key, now) + self.seconds_a_use


class Throttle:
    def __init__(
        self,
        clock: Callable[[], float],
        per_second: float,
        burst: int = TAP_BURST,
        why: Reason = Reason.TOO_FAST,
    ) -> None:
        self._clock = clock
        self._burst = burst
        self._why = why
        self._recent = RecentUse(1 / per_second)

    def admit(self, user_id: int) -> None:
        now = self._clock()
        cost = self._recent.seconds_a_use
        if self._recent.paid_off_at(user_id, now) - now > (self._burst - 0.5) * cost:
            raise Refused(self._why, f"{cost:.0f}")
        self._recent.add(user_id, now)
