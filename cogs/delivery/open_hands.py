"""The private hands that people have open, which are redrawn at every move.

There is at most one for each person and table, and an onlooker's view counts as one. An
older message of the same hand is deleted. If chat has buried a hand when its person is
to move, it is sent again at the bottom of the channel.

A private (ephemeral) message can be edited only with the token of a tap, which is an
interaction such as a button press. The token lasts 15 minutes. Shortly before it
expires, the hand is "paused": it is edited one last time, into a screen that asks for a
tap.

The tokens are kept only in memory. After a crash, a hand's buttons still work, and it
is kept up to date again from its next tap.
"""

import asyncio
import logging
import math
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import NamedTuple

import discord

from club import access
from club.clocks.timers import Idle, sleep_for
from club.club import Club
from club.refusals import Barred, Refused
from club.store.errors import StoreError
from club.tables.table import Table
from club.tables.views import TableView, view_table
from cogs.delivery.api import DiscordApi
from cogs.delivery.attachments import prepare_picture, send_with_text_fallback
from cogs.delivery.chatter import Chatter
from cogs.delivery.double_taps import DoubleTapGuard
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.delivery.open_hand import OpenHand
from cogs.delivery.private_messages import TOKEN_LIFE_SECONDS, PrivateMessage
from cogs.runtime import Background
from cogs.ui.focus import Focus, decision_on_page, follow_play, pin_round
from cogs.ui.parts import Screen, note
from presentation.i18n import using_language, wants_words
from presentation.reasons import explain

log = logging.getLogger(__name__)

PAUSE_AFTER_SECONDS = TOKEN_LIFE_SECONDS - 30
FIRST_RETRY_SECONDS = 0.5
MAX_RETRY_SECONDS = 10
MAX_HANDS_FOR_ONLOOKERS = 40
"""No onlooker is added to a table at which this many hands are open already."""


class HandScreens(NamedTuple):
    """The functions that draw a hand in each of its states."""

    hand: Callable[[TableView, Focus], Screen]
    paused: Callable[[TableView, Focus], Screen]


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
        chatter: Chatter,
    ) -> None:
        self._api = api
        self._club = club
        self._idle = idle
        self._background = background
        self._double_taps = double_taps
        self._chatter = chatter

        self._hands: dict[str, dict[int, OpenHand]] = {}
        """The hands by table id, and then by user id."""
        self._hands_by_channel: dict[int, set[OpenHand]] = {}
        """The hands that have a message, by the id of that message's channel."""
        self._running_updaters = 0

        self._pauses: OrderedDict[OpenHand, float] = OrderedDict()
        """The time of each hand's coming pause.

        All tokens last equally long, so the order of adding is also soonest first.
        """
        self._first_pause_scheduled = asyncio.Event()

        self._taps_in_progress: Counter[int] = Counter()
        """The number of taps that are being handled, for each user who has any."""
        self._held_back: dict[int, set[OpenHand]] = {}
        """The hands whose updates wait for those taps to be answered, by user id."""
        self._hand_in_use: dict[int, OpenHand] = {}
        """The hand that answered each user's latest tap, if a hand did."""

        club.tables.listeners.append(self._on_table_changed)
        club.hooks.barred.append(self._on_user_barred)
        chatter.listeners.append(self._on_new_message)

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
        hand.turn_to(pin_round(view, focus))
        hand.wants_words = wants_words()
        hand.can_wait = not view.origin.clocks
        hand.is_stale = False
        self._hand_in_use[user_id] = hand

        screen = self.screens.hand(view, hand.focus)
        try:
            with hand.tracking_call():
                message = await send(screen)
                self._attach_message(hand, message)
                hand.shown_fingerprint = _as_sent(screen, view, message).fingerprint
            # The hand is stale again if the table changed during the send.
            if view.status.is_over and not hand.is_stale:
                self._detach_message(hand)
            self._check_if_buried(hand)
        finally:
            self._schedule_update(hand)

    @asynccontextmanager
    async def holding_redraws(self, user_id: int) -> AsyncIterator[None]:
        """Put off redrawing the user's hands while one of their taps is handled.

        The answer to the tap may well redraw the hand, which saves an edit.
        """
        self._taps_in_progress[user_id] += 1
        self._hand_in_use.pop(user_id, None)
        try:
            yield
        finally:
            self._taps_in_progress[user_id] -= 1
            if self._taps_in_progress[user_id] == 0:
                del self._taps_in_progress[user_id]
            # If another of the user's taps is in progress, these are held back again.
            for hand in self._held_back.pop(user_id, ()):
                self._schedule_update(hand)

    def discard(self, table_id: str, user_id: int) -> None:
        """Delete the user's hand at a table, if they have one open."""
        hand = self._hands.get(table_id, {}).get(user_id)
        if hand is None or hand.message is None:
            return
        hand.replaced_messages.append(hand.message)
        self._detach_message(hand)
        self._schedule_update(hand)

    def focus_of(self, table_id: str, user_id: int) -> Focus:
        """Return the page that the user has open, or else the default page."""
        hand = self._hands.get(table_id, {}).get(user_id)
        return hand.focus if hand else Focus()

    def is_open(self, channel_id: int, message_id: int) -> bool:
        """Return whether a message is an open hand, which must not be drawn over."""
        hands_in_channel = self._hands_by_channel.get(channel_id, ())
        return any(hand.is_kept_current_in(message_id) for hand in hands_in_channel)

    def is_deleted(self, table_id: str, user_id: int, message_id: int) -> bool:
        """Return whether this is an old message of a hand, which is being deleted."""
        hand = self._hands.get(table_id, {}).get(user_id)
        return hand is not None and message_id in hand.deleted_ids

    def has_room_for_onlooker(self, table_id: str, user_id: int) -> bool:
        hands_at_table = self._hands.get(table_id, {})
        is_watching = user_id in hands_at_table
        return is_watching or len(hands_at_table) < MAX_HANDS_FOR_ONLOOKERS

    def _attach_message(self, hand: OpenHand, message: PrivateMessage) -> None:
        """Make this the hand's message. Any other that it had counts as replaced."""
        earlier_messages = list(hand.replaced_messages)
        if hand.message:
            earlier_messages.append(hand.message)
        self._leave_channel(hand)

        hand.message = message
        hand.is_paused = False
        hand.replaced_messages = [
            earlier for earlier in earlier_messages if earlier.id != message.id
        ]

        self._hands_by_channel.setdefault(message.channel_id, set()).add(hand)
        self._schedule_pause(hand, message)

    def _detach_message(self, hand: OpenHand) -> None:
        """Stop keeping the hand's message up to date."""
        self._pauses.pop(hand, None)
        self._leave_channel(hand)
        hand.message = None

    def _leave_channel(self, hand: OpenHand) -> None:
        if hand.message is None:
            return
        hands_in_channel = self._hands_by_channel[hand.message.channel_id]
        hands_in_channel.remove(hand)
        if not hands_in_channel:
            del self._hands_by_channel[hand.message.channel_id]

    # Pausing

    def _schedule_pause(self, hand: OpenHand, message: PrivateMessage) -> None:
        if not self._pauses:
            # `keep_pausing` has nothing to wait for, and is asleep until it is woken.
            self._first_pause_scheduled.set()
        due_at = message.tapped_at + PAUSE_AFTER_SECONDS
        # A hand that has returned to the bottom has its old token, and keeps its place.
        if self._pauses.get(hand) != due_at:
            self._pauses[hand] = due_at
            self._pauses.move_to_end(hand)

    async def keep_pausing(self) -> None:
        """Pause each hand before its token expires, for as long as the bot runs."""
        while True:
            self._first_pause_scheduled.clear()
            self.pause_hands_due_by(self._club.clock())
            seconds = self._next_pause_at() - self._club.clock()
            await self._idle(sleep_for(seconds, self._first_pause_scheduled))

    def pause_hands_due_by(self, moment: float) -> None:
        while self._pauses and self._next_pause_at() <= moment:
            hand, _due_at = self._pauses.popitem(last=False)
            hand.is_paused = True
            hand.is_stale = True
            self._schedule_update(hand)

    def _next_pause_at(self) -> float:
        return next(iter(self._pauses.values()), math.inf)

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

    async def _on_user_barred(self, _guild_id: int, user_id: int) -> None:
        for table_id, hands_at_table in list(self._hands.items()):
            if user_id in hands_at_table:
                self._redraw_hands_at(table_id)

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
                    self._start_deleting_replaced_messages(hand)
            except (*NETWORK_ERRORS, StoreError) as error:
                log.debug(
                    "Table %s: will retry a hand (%s)",
                    hand.table_id,
                    type(error).__name__,
                )
                await self._idle(sleep_for(retry_seconds, wake))
                retry_seconds = min(2 * retry_seconds, MAX_RETRY_SECONDS)

    async def _redraw(self, hand: OpenHand) -> None:
        """Draw the hand from the newest state, and show it if that changes anything."""
        table = await self._club.tables.get(hand.table_id)
        view = view_table(table, hand.user_id)
        message = hand.message
        hand.is_stale = False
        assert message
        bar = access.find_bar_on_playing(self._club, table, hand.user_id)
        if bar:
            await self._replace_with_bar(hand, message, bar)
            return
        is_last_edit = hand.is_paused or view.status.is_over

        round_before = hand.focus.round
        # If the person's turn has come or gone, the hand returns to the round in play.
        hand.turn_to(follow_play(view, hand.focus))
        screen = self._draw(hand, view, message)

        if self._should_return_to_bottom(hand):
            await self._return_to_bottom(hand, message, screen)
            return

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

    async def _replace_with_bar(
        self, hand: OpenHand, message: PrivateMessage, bar: Barred
    ) -> None:
        """Edit a hand one last time, to tell its person why they may not play."""
        with using_language(message.locale), self._api.drawing():
            screen = note(explain(bar))
        with hand.tracking_call():
            await self._edit(message, screen)
        if hand.message is message:
            self._detach_message(hand)

    def _draw(self, hand: OpenHand, view: TableView, message: PrivateMessage) -> Screen:
        """Return the hand's screen, in its reader's language and style."""
        if hand.is_paused and not view.status.is_over:
            draw = self.screens.paused
        else:
            draw = self.screens.hand
        if view.own:
            hand.wants_words = view.own.preferences.cards_as_words
        with using_language(message.locale, hand.wants_words), self._api.drawing():
            screen = draw(view, hand.focus)
            return _as_sent(screen, view, message)

    async def _edit(self, message: PrivateMessage, screen: Screen) -> bool:
        """Edit a message, and return whether it can be edited again.

        It cannot if its token has expired, or if the user has dismissed it.
        """
        if self._has_expired(message):
            return False
        try:
            await send_with_text_fallback(screen, message.edit)
        except discord.HTTPException as error:
            if not _is_refused(error):
                raise
            log.debug("Discord refused to edit a hand (%s)", error.code)
            # A bad request refuses only this content, so the next edit may pass.
            return error.status == HTTPStatus.BAD_REQUEST
        return True

    def _has_expired(self, message: PrivateMessage) -> bool:
        return self._club.clock() >= message.tapped_at + TOKEN_LIFE_SECONDS

    # Keeping a hand in view

    def _on_new_message(self, channel_id: int) -> None:
        for hand in list(self._hands_by_channel.get(channel_id, ())):
            self._check_if_buried(hand)

    def _check_if_buried(self, hand: OpenHand) -> None:
        if self._should_return_to_bottom(hand):
            hand.is_stale = True
            self._schedule_update(hand)

    def _should_return_to_bottom(self, hand: OpenHand) -> bool:
        message = hand.message
        if message is None or not hand.may_return or self._has_expired(message):
            return False
        is_id_known = message.id != 0
        if not is_id_known:
            return False
        if hand.can_wait and self._has_other_business(hand, message):
            return False
        return self._chatter.has_buried_hand(message.channel_id, message.id)

    def _has_other_business(self, hand: OpenHand, message: PrivateMessage) -> bool:
        """Return whether the user has turned away from the hand, or been called away.

        A hand that can wait must not push a live game or a ready check out of sight.
        """
        if self._hand_in_use.get(hand.user_id) is not hand:
            return True
        return self._chatter.calls_user_below(
            message.channel_id, message.id, hand.user_id
        )

    async def _return_to_bottom(
        self, hand: OpenHand, buried: PrivateMessage, screen: Screen
    ) -> None:
        """Send the hand as a new message. The buried one then counts as replaced."""
        hand.returns_this_turn += 1
        fingerprint = screen.fingerprint
        try:
            with hand.tracking_call():
                screen = await prepare_picture(screen, with_picture=True)
                message = await send_with_text_fallback(screen, buried.send_again)
                if hand.message is buried:
                    self._attach_message(hand, message)
                    hand.shown_fingerprint = fingerprint
                else:  # A tap has meanwhile given the hand a newer token.
                    hand.replaced_messages.append(message)
        except discord.HTTPException as error:
            if not _is_refused(error):
                raise
            # The hand is stale now, so it will be edited where it is.
            log.debug("Discord refused to send a hand again (%s)", error.code)
            hand.stay_for_this_turn()

    def _start_deleting_replaced_messages(self, hand: OpenHand) -> None:
        """Delete each in a task of its own, so that no slow call holds up the hand."""
        for message in hand.replaced_messages:
            hand.deleted_ids.append(message.id)
            deleting = self._delete(message)
            self._background.run(deleting, f"An old hand at table {hand.table_id}")
        hand.replaced_messages = []

    async def _delete(self, message: PrivateMessage) -> None:
        """Keep trying until the message is gone, or can no longer be deleted."""
        while not self._has_expired(message):
            try:
                await message.delete()
                return
            except NETWORK_ERRORS as error:
                log.debug("Cannot delete a hand (%s)", type(error).__name__)
                if _is_refused(error):
                    return
            await self._idle(asyncio.sleep(MAX_RETRY_SECONDS))

    # Forgetting

    def _forget(self, hand: OpenHand) -> None:
        hands_at_table = self._hands.get(hand.table_id, {})
        if hands_at_table.get(hand.user_id) is not hand:
            return  # It is forgotten already, and a newer hand may have its place.
        del hands_at_table[hand.user_id]
        if self._hand_in_use.get(hand.user_id) is hand:
            del self._hand_in_use[hand.user_id]
        if not hands_at_table:
            del self._hands[hand.table_id]


def _is_refused(error: BaseException) -> bool:
    """Return whether Discord refused a call, or no longer takes the tap's token."""
    if is_refusal(error):
        return True
    if not isinstance(error, discord.HTTPException):
        return False
    return error.status == HTTPStatus.UNAUTHORIZED


def _as_sent(screen: Screen, view: TableView, message: PrivateMessage) -> Screen:
    """Return the screen as this message shows it, with or without its picture."""
    if message.may_attach and view.own and view.own.preferences.wants_pictures:
        return screen
    return screen.as_text()
