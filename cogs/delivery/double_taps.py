"""Recognising the second tap of an accidental double tap.

The first tap redraws the message with the player's hand. So the second lands on a
button that has only just appeared, and would make a move that the player never meant.
"""

from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple


class _NewButtons(NamedTuple):
    decision: object
    guarded_until: float


class DoubleTapGuard:
    """The buttons that have only just appeared in each person's hand."""

    def __init__(self, clock: Callable[[], float], guard_seconds: float) -> None:
        self._clock = clock
        self._guard_seconds = guard_seconds
        self._new_buttons: OrderedDict[tuple[str, int], _NewButtons] = OrderedDict()
        """The guarded buttons by table id and user id, with the oldest first."""

    def note_new_buttons(self, table_id: str, user_id: int, decision: object) -> None:
        """Record that the buttons for a decision have just appeared in a hand.

        `decision` is any value that identifies it, such as a round and a trick.
        """
        now = self._clock()
        key = (table_id, user_id)
        # Remove any earlier entry, so that the new one goes to the end of the order.
        self._new_buttons.pop(key, None)
        self._forget_expired(now)
        self._new_buttons[key] = _NewButtons(decision, now + self._guard_seconds)

    def is_double_tap(self, table_id: str, user_id: int, decision: object) -> bool:
        """Return whether a tap on a decision came too soon after its buttons appeared.

        Asking lifts the guard, so the tap after this one always counts.
        """
        buttons = self._new_buttons.pop((table_id, user_id), None)
        if buttons is None:
            return False
        return buttons.decision == decision and self._clock() < buttons.guarded_until

    def _forget_expired(self, now: float) -> None:
        while self._new_buttons:
            oldest = next(iter(self._new_buttons.values()))
            if oldest.guarded_until > now:
                return
            self._new_buttons.popitem(last=False)
