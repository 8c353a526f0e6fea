"""The private hands that people have open: one for each person and table, redrawn at every move.

A private message can be edited only with the token of a tap on it, which lasts 15 minutes.
Tokens live in memory: after a crash the hand still works, and wakes up at its next tap.
"""

import asyncio
import logging
import math
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import discord

from club.clocks.timers import Idle, sleep_for
from club.club import Club
from club.refusals import Refused
from club.store.errors import StoreError
from club.tables.table import Table
from club.tables.views import TableView, view_table
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.post import Post, drawn, or_as_text
from cogs.delivery.private_messages import TOKEN_LIFE, PrivateMessage
from cogs.delivery.slips import Slips
from cogs.i18n import speaking
from cogs.runtime import Background
from cogs.ui.focus import Focus, asked, followed, pinned
from cogs.ui.parts import Screen

log = logging.getLogger(__name__)

PAUSE_AFTER = TOKEN_LIFE - 30
FIRST_RETRY, LAST_RETRY = 0.5, 10


class HandScreens(NamedTuple):
    hand: Callable[[TableView, Focus], Screen]
    paused: Callable[[TableView, Focus], Screen]
    replaced: Callable[[], Screen]


@dataclass(slots=True, eq=False)
class OpenHand:
    table_id: str
    user_id: int
    message: PrivateMessage | None = None
    replaced: list[PrivateMessage] = field(default_factory=list)
    """Older messages that still have their buttons."""
    focus: Focus = field(default_factory=Focus)
    paused: bool = False
    behind: bool = False
    """Whether something has happened since it was drawn."""
    shown: int | None = None
    """The fingerprint of what it shows, if that is known."""
    writers: int = 0
    overlapped: bool = False
    worker: asyncio.Event | None = None
    """While a task brings it up to date. Setting this ends that task's wait to try again."""

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Around each call. Calls that overlap may land in any order, so one more follows them."""
        self.overlapped |= self.writers > 0
        self.writers += 1
        landed = False
        try:
            yield
            landed = True
        finally:
            self.writers -= 1
            if self.overlapped or not landed:
                self.shown, self.behind = None, True
            self.overlapped &= self.writers > 0


class OpenHands:
    screens: HandScreens
    """Set by the feature that draws them."""

    def __init__(
        self, post: Post, club: Club, idle: Idle, background: Background, slips: Slips
    ) -> None:
        self._slips = slips
        self._post, self._club, self._idle, self._background = (
            post,
            club,
            idle,
            background,
        )
        self._hands: dict[str, dict[int, OpenHand]] = {}
        self._pause_at: OrderedDict[int, tuple[float, OpenHand]] = OrderedDict()
        """By message. The soonest comes first, since all tokens live equally long."""
        self._first_opened = asyncio.Event()
        self._taps: Counter[int] = Counter()
        self._put_off: dict[int, set[OpenHand]] = {}
        self._editing = 0
        club.tables.listeners.append(self._changed)

    async def answer(
        self,
        table_id: str,
        user_id: int,
        focus: Focus,
        send: Callable[[Screen], Awaitable[PrivateMessage]],
    ) -> None:
        """Answer a tap with the hand as it is now. The message that `send` returns becomes the open hand."""
        view = view_table(await self._club.tables.get(table_id), user_id)
        hand = self._hands.setdefault(table_id, {}).setdefault(
            user_id, OpenHand(table_id, user_id)
        )
        hand.focus, hand.behind = pinned(view, focus), False
        screen = self.screens.hand(view, hand.focus)
        try:
            with hand.writing():
                self._adopt(hand, message := await send(screen))
                hand.shown = _as_sent(screen, view, message).fingerprint
            if (view.status.over or not view.own) and not hand.behind:
                self._let_go(hand)
        finally:
            self._nudge(hand)

    @asynccontextmanager
    async def tapping(self, user_id: int) -> AsyncIterator[None]:
        """Puts off redrawing this user's hands, because the answer to their tap may well do it."""
        self._taps[user_id] += 1
        try:
            yield
        finally:
            self._taps -= Counter([user_id])
            for hand in self._put_off.pop(user_id, ()):
                self._nudge(hand)

    def focus_of(self, table_id: str, user_id: int) -> Focus:
        hand = self._hands.get(table_id, {}).get(user_id)
        return hand.focus if hand else Focus()

    def is_open(self, message_id: int) -> bool:
        """Whether that message is a hand, which nothing else should be drawn over."""
        return message_id in self._pause_at

    @property
    def editing(self) -> bool:
        return bool(self._editing)

    async def pause_in_time(self) -> None:
        """Runs for as long as the bot does."""
        while True:
            self._first_opened.clear()
            self.pause_until(self._club.clock())
            soonest, _hand = next(iter(self._pause_at.values()), (math.inf, None))
            await self._idle(
                sleep_for(soonest - self._club.clock(), self._first_opened)
            )

    def pause_until(self, moment: float) -> None:
        """Pause the hands that are due by then."""
        while self._pause_at and next(iter(self._pause_at.values()))[0] <= moment:
            _id, (_due, hand) = self._pause_at.popitem(last=False)
            hand.paused = hand.behind = True
            self._nudge(hand)

    def redraw_all(self) -> None:
        for table_id in [*self._hands]:
            self._redraw_at(table_id)

    def _adopt(self, hand: OpenHand, message: PrivateMessage) -> None:
        older = [*hand.replaced, *filter(None, [hand.message])]
        self._let_go(hand)
        hand.message, hand.paused = message, False
        hand.replaced = [each for each in older if each.id != message.id]
        if not self._pause_at:
            self._first_opened.set()
        self._pause_at[message.id] = message.tapped_at + PAUSE_AFTER, hand

    def _let_go(self, hand: OpenHand) -> None:
        """Its message is edited no more."""
        if hand.message:
            self._pause_at.pop(hand.message.id, None)
        hand.message = None

    def _changed(self, table: Table) -> None:
        self._redraw_at(table.id)

    def _redraw_at(self, table_id: str) -> None:
        for hand in [*self._hands.get(table_id, {}).values()]:
            hand.behind = True
            self._nudge(hand)

    def _nudge(self, hand: OpenHand) -> None:
        if hand.user_id in self._taps:
            self._put_off.setdefault(hand.user_id, set()).add(hand)
        elif hand.worker:
            hand.worker.set()
        elif (hand.message and hand.behind) or hand.replaced:
            hand.worker = asyncio.Event()
            self._editing += 1
            self._background.run(
                self._catch_up(hand, hand.worker), f"A hand at table {hand.table_id}"
            )
        elif not (hand.message or hand.writers):
            self._forget(hand)

    async def _catch_up(self, hand: OpenHand, sooner: asyncio.Event) -> None:
        """One edit at a time, each drawn from the newest state."""
        wait = FIRST_RETRY
        try:
            while hand.user_id not in self._taps and (
                (hand.message and hand.behind) or hand.replaced
            ):
                sooner.clear()
                try:
                    await (
                        self._redraw(hand)
                        if hand.message and hand.behind
                        else self._retire(hand)
                    )
                except (*NETWORK_ERRORS, StoreError) as error:
                    log.debug(
                        "Table %s: will retry a hand (%s)",
                        hand.table_id,
                        type(error).__name__,
                    )
                    await self._idle(sleep_for(wait, sooner))
                    wait = min(2 * wait, LAST_RETRY)
        except Refused:
            self._let_go(hand)  # The table has been erased, or set aside.
            hand.replaced = []
        finally:
            hand.worker = None
            self._editing -= 1
        self._nudge(hand)

    async def _redraw(self, hand: OpenHand) -> None:
        view = view_table(await self._club.tables.get(hand.table_id), hand.user_id)
        message, hand.behind = hand.message, False
        assert message
        last = hand.paused or view.status.over or not view.own
        round_before = hand.focus.round
        screen = self._draw(hand, view, message)
        if (fingerprint := screen.fingerprint) != hand.shown:
            with hand.writing():
                last |= not await self._edit(
                    message, await drawn(screen, with_picture=True)
                )
                hand.shown = fingerprint
            if view.side_by_side and hand.focus.round != round_before:
                self._slips.offer(hand.table_id, hand.user_id, asked(view, hand.focus))
        if last and hand.message is message and not hand.behind:
            self._let_go(hand)

    def _draw(self, hand: OpenHand, view: TableView, message: PrivateMessage) -> Screen:
        hand.focus = followed(view, hand.focus)
        draw = (
            self.screens.paused
            if hand.paused and not view.status.over
            else self.screens.hand
        )
        in_words = bool(view.own and view.own.preferences.cards_as_words)
        with speaking(message.locale, in_words), self._post.drawing():
            return _as_sent(draw(view, hand.focus), view, message)

    async def _retire(self, hand: OpenHand) -> None:
        message = hand.replaced[0]
        with speaking(message.locale), hand.writing():
            await self._edit(message, self.screens.replaced())
        hand.replaced = [each for each in hand.replaced if each is not message]

    async def _edit(self, message: PrivateMessage, screen: Screen) -> bool:
        """False if the message is beyond reach: dismissed, most likely."""
        if self._club.clock() >= message.tapped_at + TOKEN_LIFE:
            return False
        try:
            await or_as_text(screen, message.edit)
        except discord.HTTPException as error:
            if error.status not in (400, 401, 403, 404):
                raise
            log.debug("Discord refused to edit a hand (%s)", error.code)
            return (
                error.status == 400
            )  # Only this content was refused, and the next may pass.
        return True

    def _forget(self, hand: OpenHand) -> None:
        at_table = self._hands.get(hand.table_id, {})
        if at_table.get(hand.user_id) is hand:
            del at_table[hand.user_id]
            if not at_table:
                del self._hands[hand.table_id]


def _as_sent(screen: Screen, view: TableView, message: PrivateMessage) -> Screen:
    wanted = message.may_attach and view.own and view.own.preferences.wants_pictures
    return screen if wanted else screen.as_text()
