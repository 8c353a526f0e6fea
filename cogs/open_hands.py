"""The private hands that people have open, kept current so that a card is one tap.

A private message can be edited only with the token of a tap on it, which lasts 15 minutes.
Tokens live in memory: after a restart the hand still works, and wakes up at its next tap.
"""

import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from club.notices import Purpose
from club.pace import MINUTE
from club.service import Club
from club.table import Table
from club.views import view_table
from cogs.drawing import drawn
from cogs.i18n import speaking
from cogs.post import NETWORK_ERRORS
from cogs.runtime import Background
from cogs.screens.hand import hand
from cogs.screens.parts import Screen

log = logging.getLogger(__name__)

TOKEN_LIFE = 14.5 * MINUTE
UNKNOWN = object()


@dataclass(slots=True)
class OpenHand:
    token: str = ""
    expires: float = 0.0
    locale: str = ""
    may_attach: bool = False
    cue: object = UNKNOWN
    """That of the state on the screen."""
    writers: int = 0
    overlapped: bool = False
    offered: tuple[float, object] | None = None
    """When a tap's answer put buttons for a new decision under the thumb, and which."""


class OpenHands:
    def __init__(self, client: discord.Client, club: Club, background: Background) -> None:
        self._client, self._club, self._background = client, club, background
        self._hands: dict[str, dict[int, OpenHand]] = {}
        self._taps: Counter[int] = Counter()
        self._put_off: dict[int, set[str]] = {}
        self._next_sweep = 0.0
        club.listeners.append(self._changed)

    @asynccontextmanager
    async def answering(self, table_id: str, user_id: int, cue: object) -> AsyncIterator[OpenHand]:
        """Wraps a call that draws the hand. Calls that overlap may land in any order, so one more follows."""
        self._sweep()
        open_hand = self._hands.setdefault(table_id, {}).setdefault(user_id, OpenHand())
        open_hand.overlapped |= open_hand.writers > 0
        open_hand.writers += 1
        try:
            yield open_hand
        except NETWORK_ERRORS:
            cue = UNKNOWN
            raise
        finally:
            open_hand.writers -= 1
            open_hand.cue = UNKNOWN if open_hand.overlapped else cue
            open_hand.overlapped &= open_hand.writers > 0
            self._refresh_if_behind(await self._club.table(table_id), user_id, open_hand)

    @asynccontextmanager
    async def tapping(self, user_id: int) -> AsyncIterator[None]:
        """Puts off refreshing this user's hands, because the answer to their tap may well do it."""
        self._taps[user_id] += 1
        try:
            yield
        finally:
            self._taps -= Counter([user_id])
            for table_id in self._put_off.pop(user_id, ()):
                self._changed(await self._club.table(table_id), [])

    @property
    def busy(self) -> bool:
        return bool(self._taps)

    def is_slip(self, table_id: str, user_id: int, decision: object, window: float) -> bool:
        """Whether this is the second half of a double tap, landing on the next screen. A third tap counts."""
        open_hand = self._hands.get(table_id, {}).get(user_id)
        if not open_hand or not open_hand.offered:
            return False
        (when, offered), open_hand.offered = open_hand.offered, None
        return offered == decision and self._club.clock() - when < window

    def _changed(self, table: Table, _owed: list[Purpose]) -> None:
        for user_id, open_hand in self._hands.get(table.id, {}).items():
            self._refresh_if_behind(table, user_id, open_hand)

    def _refresh_if_behind(self, table: Table, user_id: int, open_hand: OpenHand) -> None:
        alive = open_hand.expires > self._club.clock()
        if user_id in self._taps:
            self._put_off.setdefault(user_id, set()).add(table.id)
        elif alive and not open_hand.writers and view_table(table, user_id).cue != open_hand.cue:
            open_hand.writers += 1  # Claimed now, so that the next change does not start a second one.
            self._background.run(self._refresh(table.id, user_id, open_hand), f"A hand at table {table.id}")

    async def _refresh(self, table_id: str, user_id: int, open_hand: OpenHand) -> None:
        try:
            view = view_table(await self._club.table(table_id), user_id)
        finally:
            open_hand.writers -= 1
        token = open_hand.token
        async with self.answering(table_id, user_id, view.cue):
            try:
                with speaking(open_hand.locale):
                    wanted = open_hand.may_attach and view.own is not None and view.own.preferences.pictures
                    await self._edit(token, await drawn(hand(view), wanted))
            except NETWORK_ERRORS as error:
                # Dismissed, most likely. My hand opens it again.
                log.debug("Table %s: a hand could not be refreshed (%s)", table_id, type(error).__name__)
                if open_hand.token == token:
                    open_hand.expires = 0

    async def _edit(self, token: str, screen: Screen) -> None:
        """What `Interaction.edit_original_response` does, without keeping the whole interaction."""
        application_id = self._client.application_id or 0
        session = discord.Webhook.partial(application_id, token, client=self._client).session
        with handle_message_parameters(
            view=screen, attachments=screen.files(), allowed_mentions=discord.AllowedMentions.none()
        ) as body:
            await async_context.get().edit_original_interaction_response(
                application_id,
                token,
                session=session,
                payload=body.payload,
                multipart=body.multipart,
                files=body.files,
            )

    def _sweep(self) -> None:
        now = self._club.clock()
        if now >= self._next_sweep:
            self._next_sweep = now + TOKEN_LIFE
            self._hands = {
                table_id: hands
                for table_id, hands in self._hands.items()
                if any(each.expires > now or each.writers for each in hands.values())
            }
