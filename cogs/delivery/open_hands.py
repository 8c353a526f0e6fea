"""The private hands that people have open, which are redrawn at every move.

There is at most one for each person and table. A private (ephemeral) message can be
edited only with the token of a tap, which is an interaction such as a button press. The
token lasts 15 minutes. Shortly before it expires, the hand is "paused": it is edited
one last time, into a screen that asks for a tap.

The tokens are kept only in memory. After a crash, a hand's buttons still work, and it
is kept up to date again from its next tap.
"""

import asyncio
import logging
import math
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import NamedTuple

import discord

from club.clocks.timers import Idle, sleep_for
from club.club import Club
from club.refusals import Refused
from club.store.errors import StoreError
from club.tables.table import Table
from club.tables.views import TableView, view_table
from cogs.delivery.api import DiscordApi
from cogs.delivery.attachments import prepare_picture, send_with_text_fallback
from cogs.delivery.double_taps import DoubleTapGuard
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.private_messages import TOKEN_LIFE_SECONDS, PrivateMessage
from cogs.i18n import using_language
from cogs.runtime import Background
from cogs.ui.focus import Focus, decision_on_page, follow_play, pin_round
from cogs.ui.parts import Screen

log = logging.getLogger(__name__)

PAUSE_AFTER_SECONDS = TOKEN_LIFE_SECONDS - 30
FIRST_RETRY_SECONDS = 0.5
MAX_RETRY_SECONDS = 10

_REFUSED_EDIT_STATUSES = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.UNAUTHORIZED,
    HTTPStatus.FORBIDDEN,
    HTTPStatus.NOT_FOUND,
)


class HandScreens(NamedTuple):
    """The functions that draw a hand in each of its states."""

    hand: Callable[[TableView, Focus], Screen]
    paused: Callable[[TableView, Focus], Screen]
    replaced: Callable[[], Screen]
    """The screen for an older message, once the hand has moved to a newer one."""


@dataclass(slots=True, eq=False)
class OpenHand:
    """One person's hand at one table, and the state of the message that shows it."""

    table_id: str
    user_id: int
    message: PrivateMessage | None = None
    """The message that is kept up to date, if there is one."""
    replaced_messages: list[PrivateMessage] = field(default_factory=list)
    """Older messages of this hand, whose buttons have yet to be removed."""
    focus: Focus = field(default_factory=Focus)
    """The page of the hand that is shown."""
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


class _ScheduledPause(NamedTuple):
    hand: OpenHand
    due_at: float


class OpenHands:
    """All open hands, and the tasks that keep them up to date."""

    screens: HandScreens
    """The feature that draws hands sets this in its `setup`."""

    def __init__(
        self,
        api: DiscordApi,
        club: Club,
        idle: Idle,
        background: Background,
        double_taps: DoubleTapGuard,
    ) -> None:
        self._api = api
        self._club = club
        self._idle = idle
        self._background = background
        self._double_taps = double_taps

        self._hands: dict[str, dict[int, OpenHand]] = {}
        """The hands by table id, and then by user id."""
        self._running_updaters = 0

        self._pauses: OrderedDict[int, _ScheduledPause] = OrderedDict()
        """The coming pauses by message id. Every open hand has one until it is paused.

        All tokens last equally long, so the order of adding is also soonest first.
        """
        self._first_pause_scheduled = asyncio.Event()

        self._taps_in_progress: Counter[int] = Counter()
        """The number of taps that are being handled, for each user who has any."""
        self._held_back: dict[int, set[OpenHand]] = {}
        """The hands whose updates wait for those taps to be answered, by user id."""

        club.tables.listeners.append(self._on_table_changed)

    # Taps

    async def answer(
        self,
        table_id: str,
        user_id: int,
        focus: Focus,
        send: Callable[[Screen], Awaitable[PrivateMessage]],
    ) -> None:
        """Answer a tap by passing the user's current hand to `send`.

        The message that `send` returns becomes the open hand.
        """
        table = await self._club.tables.get(table_id)
        view = view_table(table, user_id)
        hands_at_table = self._hands.setdefault(table_id, {})
        hand = hands_at_table.setdefault(user_id, OpenHand(table_id, user_id))
        # The hand stays on the round that it shows now, even if several are open.
        hand.focus = pin_round(view, focus)
        hand.is_stale = False

        screen = self.screens.hand(view, hand.focus)
        try:
            with hand.tracking_call():
                message = await send(screen)
                self._attach_message(hand, message)
                hand.shown_fingerprint = _as_sent(screen, view, message).fingerprint
            # The hand is stale again if the table changed during the send.
            if _is_final(view) and not hand.is_stale:
                self._detach_message(hand)
        finally:
            self._schedule_update(hand)

    @asynccontextmanager
    async def holding_redraws(self, user_id: int) -> AsyncIterator[None]:
        """Put off redrawing the user's hands while one of their taps is handled.

        The answer to the tap may well redraw the hand, which saves an edit.
        """
        self._taps_in_progress[user_id] += 1
        try:
            yield
        finally:
            self._taps_in_progress[user_id] -= 1
            if self._taps_in_progress[user_id] == 0:
                del self._taps_in_progress[user_id]
            # If another of the user's taps is in progress, these are held back again.
            for hand in self._held_back.pop(user_id, ()):
                self._schedule_update(hand)

    def focus_of(self, table_id: str, user_id: int) -> Focus:
        """Return the page that the user has open, or else the default page."""
        hand = self._hands.get(table_id, {}).get(user_id)
        return hand.focus if hand else Focus()

    def is_open(self, message_id: int) -> bool:
        """Return whether a message is an open hand, which must not be drawn over."""
        # Every hand that is still kept up to date has a pause scheduled.
        return message_id in self._pauses

    def _attach_message(self, hand: OpenHand, message: PrivateMessage) -> None:
        """Make this the hand's message. Any other that it had counts as replaced."""
        earlier_messages = list(hand.replaced_messages)
        if hand.message:
            earlier_messages.append(hand.message)
        self._detach_message(hand)

        hand.message = message
        hand.is_paused = False
        hand.replaced_messages = [
            earlier for earlier in earlier_messages if earlier.id != message.id
        ]

        if not self._pauses:
            # `keep_pausing` has nothing to wait for, and is asleep until it is woken.
            self._first_pause_scheduled.set()
        due_at = message.tapped_at + PAUSE_AFTER_SECONDS
        self._pauses[message.id] = _ScheduledPause(hand, due_at)

    def _detach_message(self, hand: OpenHand) -> None:
        """Stop keeping the hand's message up to date."""
        if hand.message:
            self._pauses.pop(hand.message.id, None)
        hand.message = None

    # Pausing

    async def keep_pausing(self) -> None:
        """Pause each hand before its token expires, for as long as the bot runs."""
        while True:
            self._first_pause_scheduled.clear()
            self.pause_hands_due_by(self._club.clock())
            seconds = self._next_pause_at() - self._club.clock()
            await self._idle(sleep_for(seconds, self._first_pause_scheduled))

    def pause_hands_due_by(self, moment: float) -> None:
        while self._pauses and self._next_pause_at() <= moment:
            _message_id, pause = self._pauses.popitem(last=False)
            pause.hand.is_paused = True
            pause.hand.is_stale = True
            self._schedule_update(pause.hand)

    def _next_pause_at(self) -> float:
        if not self._pauses:
            return math.inf
        soonest = next(iter(self._pauses.values()))
        return soonest.due_at

    # Updating

    @property
    def is_editing(self) -> bool:
        """Whether any hand is being brought up to date."""
        return self._running_updaters > 0

    def redraw_all(self) -> None:
        for table_id in list(self._hands):
            self._redraw_hands_at(table_id)

    def _on_table_changed(self, table: Table) -> None:
        self._redraw_hands_at(table.id)

    def _redraw_hands_at(self, table_id: str) -> None:
        hands_at_table = self._hands.get(table_id, {})
        for hand in list(hands_at_table.values()):
            hand.is_stale = True
            self._schedule_update(hand)

    def _schedule_update(self, hand: OpenHand) -> None:
        """Arrange the edits that a hand needs, or forget a hand that is finished."""
        if hand.user_id in self._taps_in_progress:
            self._held_back.setdefault(hand.user_id, set()).add(hand)
        elif hand.wake_updater:
            hand.wake_updater.set()
        elif hand.needs_edits:
            hand.wake_updater = asyncio.Event()
            self._running_updaters += 1
            updater = self._run_updater(hand, hand.wake_updater)
            self._background.run(updater, f"A hand at table {hand.table_id}")
        elif hand.message is None and hand.calls_in_flight == 0:
            self._forget(hand)

    async def _run_updater(self, hand: OpenHand, wake: asyncio.Event) -> None:
        """Be the one task that edits this hand, and clear up afterwards."""
        try:
            await self._edit_until_current(hand, wake)
        except Refused:
            # The table has been erased, or set aside because it cannot be loaded.
            self._detach_message(hand)
            hand.replaced_messages = []
        finally:
            hand.wake_updater = None
            self._running_updaters -= 1
        # This forgets a finished hand, or holds back one whose user has tapped again.
        self._schedule_update(hand)

    async def _edit_until_current(self, hand: OpenHand, wake: asyncio.Event) -> None:
        """Make one edit at a time, until none is needed or the user taps again."""
        retry_seconds = FIRST_RETRY_SECONDS
        while hand.needs_edits and hand.user_id not in self._taps_in_progress:
            wake.clear()
            try:
                if hand.needs_redraw:
                    await self._redraw(hand)
                else:
                    await self._retire_replaced_message(hand)
            except (*NETWORK_ERRORS, StoreError) as error:
                log.debug(
                    "Table %s: will retry a hand (%s)",
                    hand.table_id,
                    type(error).__name__,
                )
                await self._idle(sleep_for(retry_seconds, wake))
                retry_seconds = min(2 * retry_seconds, MAX_RETRY_SECONDS)

    async def _redraw(self, hand: OpenHand) -> None:
        """Draw the hand from the newest state, and edit its message if that differs."""
        table = await self._club.tables.get(hand.table_id)
        view = view_table(table, hand.user_id)
        message = hand.message
        hand.is_stale = False
        assert message
        is_last_edit = hand.is_paused or _is_final(view)

        round_before = hand.focus.round
        # If the person's turn has come or gone, the hand returns to the round in play.
        hand.focus = follow_play(view, hand.focus)
        screen = self._draw(hand, view, message)

        fingerprint = screen.fingerprint
        if fingerprint != hand.shown_fingerprint:
            with hand.tracking_call():
                # `_draw` has already removed any picture that may not be shown.
                screen = await prepare_picture(screen, with_picture=True)
                is_still_editable = await self._edit(message, screen)
                hand.shown_fingerprint = fingerprint
            if not is_still_editable:
                is_last_edit = True
            if view.is_side_by_side and hand.focus.round != round_before:
                # Several rounds are open at once, and the hand has moved to another of
                # them by itself. A tap that was meant for the old one must not count.
                decision = decision_on_page(view, hand.focus)
                self._double_taps.note_new_buttons(
                    hand.table_id, hand.user_id, decision
                )

        # During the edit, a tap may have given the hand another message, or a move may
        # have made it stale.
        changed_meanwhile = hand.message is not message or hand.is_stale
        if is_last_edit and not changed_meanwhile:
            self._detach_message(hand)

    def _draw(self, hand: OpenHand, view: TableView, message: PrivateMessage) -> Screen:
        """Return the hand's screen, in its reader's language and style."""
        if hand.is_paused and not view.status.is_over:
            draw = self.screens.paused
        else:
            draw = self.screens.hand
        cards_as_words = view.own is not None and view.own.preferences.cards_as_words
        with using_language(message.locale, cards_as_words), self._api.drawing():
            screen = draw(view, hand.focus)
            return _as_sent(screen, view, message)

    async def _retire_replaced_message(self, hand: OpenHand) -> None:
        """Edit the oldest replaced message, so that it no longer looks like a hand."""
        message = hand.replaced_messages[0]
        with using_language(message.locale), hand.tracking_call():
            await self._edit(message, self.screens.replaced())
        hand.replaced_messages = [
            other for other in hand.replaced_messages if other is not message
        ]

    async def _edit(self, message: PrivateMessage, screen: Screen) -> bool:
        """Edit a message, and return whether it can be edited again.

        It cannot if its token has expired, or if the user has dismissed it.
        """
        if self._club.clock() >= message.tapped_at + TOKEN_LIFE_SECONDS:
            return False
        try:
            await send_with_text_fallback(screen, message.edit)
        except discord.HTTPException as error:
            if error.status not in _REFUSED_EDIT_STATUSES:
                raise
            log.debug("Discord refused to edit a hand (%s)", error.code)
            # A bad request refuses only this content, so the next edit may pass.
            return error.status == HTTPStatus.BAD_REQUEST
        return True

    def _forget(self, hand: OpenHand) -> None:
        hands_at_table = self._hands.get(hand.table_id, {})
        if hands_at_table.get(hand.user_id) is not hand:
            return  # It is forgotten already, and a newer hand may have its place.
        del hands_at_table[hand.user_id]
        if not hands_at_table:
            del self._hands[hand.table_id]


def _is_final(view: TableView) -> bool:
    """Return whether updates can end: the game is over, or the user has no seat."""
    return view.status.is_over or not view.own


def _as_sent(screen: Screen, view: TableView, message: PrivateMessage) -> Screen:
    """Return the screen as this message shows it, with or without its picture."""
    if message.may_attach and view.own and view.own.preferences.wants_pictures:
        return screen
    return screen.as_text()
