"""The state of one private hand that the bot keeps up to date.

`open_hands.py` has the tasks that do so.
"""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from cogs.delivery.private_messages import PrivateMessage
from cogs.ui.focus import Focus

MAX_RETURNS_PER_TURN = 2
"""How often in one turn a buried hand comes back at the bottom of its channel.

If it always did, a lively chat would keep snatching the buttons from under the thumb.
"""
_DELETED_IDS_KEPT = 4


@dataclass(slots=True, eq=False)
class OpenHand:
    """One person's hand at one table, and the state of the message that shows it."""

    table_id: str
    user_id: int
    message: PrivateMessage | None = None
    """The message that is kept up to date, if there is one."""
    replaced_messages: list[PrivateMessage] = field(default_factory=list)
    """Older messages of this hand, which have yet to be deleted."""
    deleted_ids: deque[int] = field(
        default_factory=lambda: deque(maxlen=_DELETED_IDS_KEPT)
    )
    """The ids of the latest messages to be deleted. A tap on one may be on its way."""
    focus: Focus = field(default_factory=Focus)
    """The page of the hand that is shown."""
    wants_words: bool = False
    """Whether the reader has asked for cards as words."""
    can_wait: bool = False
    """Whether this is a game with no clocks, in which nobody waits for the person."""
    returns_this_turn: int = 0
    """How often the hand has come back at the bottom during its person's turn."""
    is_paused: bool = False
    is_stale: bool = False
    """Whether something has happened since the hand was last drawn."""
    shown_fingerprint: int | None = None
    """A hash of the screen that the message shows, if that is known."""
    calls_in_flight: int = 0
    calls_overlapped: bool = False
    """Whether two calls have been in flight at once since there last were none."""
    wake_updater: asyncio.Event | None = None
    """Present while a task updates the hand. Setting it ends that task's retry wait."""

    @property
    def needs_redraw(self) -> bool:
        return self.message is not None and self.is_stale

    @property
    def needs_edits(self) -> bool:
        return self.needs_redraw or bool(self.replaced_messages)

    @property
    def may_return(self) -> bool:
        """Whether the hand is to come back at the bottom if it is buried now."""
        if self.is_paused or self.focus.turn is None:
            return False
        return self.returns_this_turn < MAX_RETURNS_PER_TURN

    def is_kept_current_in(self, message_id: int) -> bool:
        if self.message is None or self.is_paused:
            return False
        return self.message.id == message_id

    def turn_to(self, focus: Focus) -> None:
        """Show another page, which may be for another turn."""
        if focus.turn != self.focus.turn:
            self.returns_this_turn = 0
        self.focus = focus

    def stay_for_this_turn(self) -> None:
        self.returns_this_turn = MAX_RETURNS_PER_TURN

    @contextmanager
    def tracking_call(self) -> Iterator[None]:
        """Wrap a call to Discord that sends or edits one of this hand's messages.

        Calls that overlap may land in any order, and a failed call may have landed or
        not. Either way the message's content is unknown, so the hand is marked stale.
        """
        if self.calls_in_flight > 0:
            self.calls_overlapped = True
        self.calls_in_flight += 1

        succeeded = False
        try:
            yield
            succeeded = True
        finally:
            self.calls_in_flight -= 1
            if self.calls_overlapped or not succeeded:
                self.shown_fingerprint = None
                self.is_stale = True
            if self.calls_in_flight == 0:
                self.calls_overlapped = False
