"""The ways to answer a tap, which is one use of a button, a menu, a form or a command.

Discord takes one response to an interaction, within three seconds. If the handler is
slow, the tap is deferred, which uses up that response. Later answers are then edits or
follow-up messages.

A "private" message is an ephemeral one. An "open hand" is a private message with a
player's cards, which the bot redraws at every move.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

import discord
from discord import ui

from cogs.core.services import Services
from cogs.core.source import TapSource
from cogs.delivery.attachments import prepare_picture, send_with_text_fallback
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.private_messages import PrivateMessage
from cogs.ui.forms import id_for_opening
from cogs.ui.parts import Screen, note
from presentation.i18n import _

DEFER_AFTER_SECONDS = 2.0
"""The seconds that a handler has to answer before its tap is deferred."""

_PING_NOBODY = discord.AllowedMentions.none()


class Answer:
    """The replies to one tap. A handler has this as `tap.answer`."""

    def __init__(
        self, interaction: discord.Interaction, services: Services, source: TapSource
    ) -> None:
        self.wants_pictures = True
        """Whether the caller wants pictures in private messages. The router sets it."""
        self._interaction = interaction
        self._services = services
        self._source = source
        self._tapped_at = services.club.clock()
        self._has_answered = False
        self._hold_on_hands = AsyncExitStack()
        """The hold on redraws. It is in a stack so that it can be released early."""
        self._deferral_timer: asyncio.TimerHandle | None = None
        self._deferral: asyncio.Task[None] | None = None

    async def send_private(self, content: Screen | str) -> PrivateMessage:
        """Send a new message that only the caller sees."""
        screen = await self._prepare_for_caller(content)
        # `_has_answered` is read only once, here, because the fallback may call `send`
        # a second time, after the first call has set it.
        send = partial(self._send_private, is_first_answer=not self._has_answered)
        return await send_with_text_fallback(screen, send)

    async def edit_tapped_message(self, content: Screen | str) -> PrivateMessage:
        """Edit the message that was tapped. After a command, edit its first answer."""
        screen = await self._prepare_for_caller(content)
        return await send_with_text_fallback(screen, self._edit_tapped_message)

    async def edit_or_send(self, content: Screen | str) -> None:
        """Edit the tapped message if it is private, and otherwise send a private one.

        If the tapped message is an open hand, leave it as it is and send a new one.
        """
        if self._source.is_ephemeral and not self._source.is_open_hand:
            await self.edit_tapped_message(content)
        else:
            await self.send_private(content)

    async def send_public(self, screen: Screen) -> int | None:
        """Send a message that the channel sees, and return its id.

        Return None, and send nothing, if the tap has already been deferred or answered.
        """
        screen = await prepare_picture(screen, with_picture=self._may_attach)
        await self._settle_deferral()
        if self._interaction.response.is_done():
            return None
        self._has_answered = True
        return await send_with_text_fallback(screen, self._send_public)

    async def open_form(self, form: ui.Modal) -> None:
        """Open a form, or ask the caller to try again if it is too late for that.

        A form can only be a tap's one response, so it cannot follow a deferral.
        """
        await self._settle_deferral()
        if self._interaction.response.is_done():
            await self.send_private(_("That took me too long. Please try again."))
            return
        self._has_answered = True
        # With an id that it has seen before, a phone may show the form's old values.
        form.custom_id = id_for_opening(form.custom_id, self._interaction.id)
        await self._interaction.response.send_modal(form)

    async def acknowledge(self) -> None:
        """Accept the tap and show nothing, because a public message shows its effect.

        A command cannot go without an answer, so it gets a short note.
        """
        if not self._source.is_message:  # No message was tapped, as with a command.
            await self.send_private(_("Done."))
            return
        await self._settle_deferral()
        if not self._interaction.response.is_done():
            await self._interaction.response.defer()

    @asynccontextmanager
    async def while_handling(self) -> AsyncIterator[None]:
        """Within the block, defer the tap if its answer is slow to come.

        The caller's open hands are also held back from being redrawn, because the
        answer may well redraw them.
        """
        loop = asyncio.get_running_loop()
        timer = loop.call_later(DEFER_AFTER_SECONDS, self._start_deferral)
        self._deferral_timer = timer
        try:
            async with self._hold_on_hands:
                hold = self._services.hands.holding_redraws(self._interaction.user.id)
                await self._hold_on_hands.enter_async_context(hold)
                yield
        finally:
            timer.cancel()

    async def release_hands(self) -> None:
        """Let the caller's open hands be redrawn again. Call this before long work."""
        await self._hold_on_hands.aclose()

    @property
    def was_deferred(self) -> bool:
        return self._deferral is not None

    # Pictures

    @property
    def _may_attach(self) -> bool:
        in_dm = self._interaction.guild_id is None
        is_permitted = in_dm or self._interaction.app_permissions.attach_files
        return is_permitted and self._services.runtime.pictures

    async def _prepare_for_caller(self, content: Screen | str) -> Screen:
        """Return the screen for a private message, with or without its picture."""
        if isinstance(content, str):
            return note(content)
        with_picture = self._may_attach and self.wants_pictures
        return await prepare_picture(content, with_picture=with_picture)

    # The calls to Discord

    async def _send_private(
        self, screen: Screen, *, is_first_answer: bool
    ) -> PrivateMessage:
        await self._settle_deferral()
        self._has_answered = True

        if not self._interaction.response.is_done():
            response = await self._interaction.response.send_message(
                view=screen,
                files=screen.files(),
                ephemeral=True,
                allowed_mentions=_PING_NOBODY,
            )
            return self._private_message(response.message_id or 0)

        if is_first_answer and not self._source.is_message:
            # A deferred command shows "thinking…", and its first answer replaces that.
            return await self._edit_original_response(screen)

        message = await self._interaction.followup.send(
            view=screen,
            files=screen.files(),
            ephemeral=True,
            allowed_mentions=_PING_NOBODY,
            wait=True,
        )
        return self._private_message(message.id, is_follow_up=True)

    async def _edit_tapped_message(self, screen: Screen) -> PrivateMessage:
        await self._settle_deferral()
        self._has_answered = True

        if self._interaction.response.is_done():
            return await self._edit_original_response(screen)

        await self._interaction.response.edit_message(**screen.as_edit())
        tapped_message = self._interaction.message
        return self._private_message(tapped_message.id if tapped_message else 0)

    async def _edit_original_response(self, screen: Screen) -> PrivateMessage:
        message = await self._interaction.edit_original_response(**screen.as_edit())
        return self._private_message(message.id)

    async def _send_public(self, screen: Screen) -> int | None:
        # It is sent silently, because a phone would show an empty notification for a
        # message that has only components and no plain text.
        response = await self._interaction.response.send_message(
            view=screen,
            files=screen.files(),
            allowed_mentions=_PING_NOBODY,
            silent=True,
        )
        return response.message_id

    def _private_message(
        self, message_id: int, *, is_follow_up: bool = False
    ) -> PrivateMessage:
        """Return a handle for editing the message. An id of 0 stands for unknown."""
        return PrivateMessage(
            id=message_id,
            interaction=self._interaction,
            is_follow_up=is_follow_up,
            tapped_at=self._tapped_at,
            locale=self._interaction.locale.value,
            may_attach=self._may_attach,
        )

    # Deferring

    def _start_deferral(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        with suppress(*NETWORK_ERRORS):
            await self._interaction.response.defer(
                ephemeral=True, thinking=not self._source.is_message
            )

    async def _settle_deferral(self) -> None:
        """Call off a deferral that has not begun, and wait for one that has."""
        if self._deferral_timer:
            self._deferral_timer.cancel()
        if self._deferral:
            await self._deferral
