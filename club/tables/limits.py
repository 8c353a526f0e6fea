"""Limits that keep one person or server from using up the bot. All are well above real use."""

from collections.abc import Callable

from club.refusals import Reason, Refused

TABLES_A_PERSON = 25
TABLES_A_SERVER = 500
TAPS_A_SECOND = 5
TAP_BURST = 20
# A channel takes about five messages in five seconds, and all of its tables share those.
REPOST_BURST, INVITATION_BURST, SECONDS_A_REPOST = 3, 10, 10
LONGEST_INPUT = 200


class Throttle:
    def __init__(
        self,
        clock: Callable[[], float],
        per_second: float,
        burst: int = TAP_BURST,
        why: Reason = Reason.TOO_FAST,
    ) -> None:
        self._clock, self._cost, self._burst, self._why = clock, 1 / per_second, burst, why
        self._paid_off: dict[int, float] = {}
        """When each user's recent taps will have stopped counting."""
        self._next_sweep = 0.0

    def admit(self, user_id: int) -> None:
        now = self._clock()
        if now >= self._next_sweep:
            self._paid_off = {user: when for user, when in self._paid_off.items() if when > now}
            self._next_sweep = now + 10
        paid_off = max(now, self._paid_off.get(user_id, 0))
        if paid_off - now > (self._burst - 0.5) * self._cost:
            raise Refused(self._why, f"{self._cost:.0f}")
        self._paid_off[user_id] = paid_off + self._cost
