"""`/skullking-admin check`, which tries each thing that a game needs in a channel."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

import discord

from cogs.admin import routes
from cogs.admin.screens import check as screens
from cogs.admin.screens.check import CheckStep, Finding
from cogs.core import permissions
from cogs.core.progress import replace_progress, show_progress
from cogs.core.tap import Tap
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.attachments import prepare_picture
from cogs.delivery.errors import NETWORK_ERRORS, ErrorCode, discords_reason
from cogs.ui.parts import Screen
from presentation import emojis
from presentation.i18n import _

# These are the permissions that a step needs, beyond those for writing in the channel.
_EXTRA_PERMISSIONS = {
    CheckStep.PICTURE: ("attach_files",),
    CheckStep.THREAD: (
        "create_public_threads",
        "send_messages_in_threads",
        "read_message_history",
    ),
    CheckStep.HISTORY: ("read_message_history",),
}


@routes.check.handler
async def check_channel(tap: Tap) -> None:
    """Try out the caller's channel, and answer with a report."""
    guild_id = tap.managed_guild_id  # This refuses anyone without Manage Server.
    tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    await show_progress(tap, _("Trying each thing that a game needs here…"))

    check = ChannelCheck(tap, guild_id)
    try:
        findings = await check.run()
    finally:
        left_behind = await check.tidy_up()

    other_problem = await _find_other_problem(tap, findings)
    await replace_progress(tap, screens.report(findings, other_problem, left_behind))


async def _find_other_problem(
    tap: Tap, findings: dict[CheckStep, Finding]
) -> str | None:
    """Return what `/skullking new` would complain of, beyond what the steps found."""
    settings = await tap.settings()
    problem = permissions.why_channel_is_not_allowed(tap.interaction, settings)
    if problem:
        return problem
    if any(finding.failed for finding in findings.values()):
        return None  # A step that has failed brings its own advice.
    missing = permissions.missing_permission_labels(tap.interaction)
    return permissions.ask_for_permissions(missing) if missing else None


class _SentMessage(NamedTuple):
    channel_id: int
    message_id: int


class ChannelCheck:
    """One run of the check: its steps, and the messages and thread that they make.

    A step raises an error if it fails, and returns a `Finding` only if it has more to
    say than that it worked. Unlike a game, no step falls back on another way when
    Discord refuses it.
    """

    def __init__(self, tap: Tap, guild_id: int) -> None:
        self._tap = tap
        self._api = tap.services.api
        self._http = self._api.client.http
        self._channel = self._api.client.get_partial_messageable(
            tap.channel_id, guild_id=guild_id
        )
        self._sent: list[_SentMessage] = []
        self._thread_id: int | None = None

    async def run(self) -> dict[CheckStep, Finding]:
        """Try each step in turn. If no message can be sent, skip the other steps."""
        findings = {}
        findings[CheckStep.SEND] = await self._attempt(CheckStep.SEND, self._try_send)
        could_send = bool(self._sent)

        later_steps = {
            CheckStep.PING: self._try_ping,
            CheckStep.EDIT: self._try_edit,
            CheckStep.PICTURE: self._try_picture,
            CheckStep.EMOJI: self._try_emoji,
            CheckStep.HISTORY: self._try_history,
            CheckStep.THREAD: self._try_thread,
        }
        for step, try_step in later_steps.items():
            if could_send:
                findings[step] = await self._attempt(step, try_step)
            else:
                findings[step] = Finding(works=None)  # None means not tried.
        return findings

    async def _attempt(
        self, step: CheckStep, try_step: Callable[[], Awaitable[Finding | None]]
    ) -> Finding:
        """Wait for the bot's rate limiter, run a step, and return how it went."""
        await self._api.pacer.wait()
        try:
            finding = await try_step()
        except NETWORK_ERRORS as error:
            advice = await self._advice_for(step, error)
            return Finding(
                works=False, advice=advice, discords_reason=discords_reason(error)
            )
        return finding or Finding(works=True)

    async def _advice_for(self, step: CheckStep, error: BaseException) -> str:
        """Say what a manager can do about an error, naming any missing permission."""
        interaction = self._tap.interaction
        code = getattr(error, "code", 0)  # An error of the connection has no code.
        if code in (ErrorCode.NO_ACCESS, ErrorCode.MISSING_PERMISSION):
            missing = permissions.missing_permission_labels(
                interaction, _EXTRA_PERMISSIONS.get(step, ())
            )
            if missing:
                return permissions.ask_for_permissions(missing)
            problem = await permissions.why_bot_cannot_post(interaction, self._api)
            if problem:
                return problem
        return screens.advice_for_error(error)

    # The steps

    async def _try_send(self) -> None:
        await self._send(self._channel.id, OutgoingMessage(screens.sample()))

    async def _try_ping(self) -> None:
        user_id = self._tap.caller.user_id
        outgoing = OutgoingMessage(screens.sample_ping(user_id), mentions=(user_id,))
        await self._send(self._channel.id, outgoing)

    async def _try_edit(self) -> None:
        await self._edit_first_message(screens.sample(edited=True))

    async def _try_picture(self) -> None:
        screen = await prepare_picture(screens.sample_picture(), with_picture=True)
        await self._edit_first_message(screen)

    async def _try_emoji(self) -> Finding | None:
        """Show one of the card emojis, and report on how far their upload has got."""
        uploaded = self._api.emojis
        upload_error = self._api.emoji_upload_error
        if uploaded:
            any_emoji = next(iter(uploaded.values()))
            await self._edit_first_message(screens.sample(edited=True, emoji=any_emoji))

        if upload_error:
            advice = _("Symbols serve meanwhile, and I try again by myself.")
            return Finding(works=False, advice=advice, discords_reason=upload_error)
        if len(uploaded) == len(emojis.EMOJIS_BY_NAME):
            return None
        progress = _(
            "{done} of {all} are uploaded so far.",
            done=len(uploaded),
            all=len(emojis.EMOJIS_BY_NAME),
        )
        # With no emoji uploaded yet, there was nothing to try.
        return Finding(works=True if uploaded else None, advice=progress)

    async def _try_history(self) -> None:
        first = self._sent[0]
        await self._http.get_message(first.channel_id, first.message_id)

    async def _try_thread(self) -> Finding | None:
        if not isinstance(self._tap.interaction.channel, discord.TextChannel):
            note = _("This place has no threads, so async games are played right here.")
            return Finding(works=None, advice=note)

        first = self._sent[0]
        self._thread_id = await self._api.open_thread(
            first.channel_id, first.message_id, _("Skull King check")
        )
        await self._api.pacer.wait()
        await self._send(self._thread_id, OutgoingMessage(screens.sample()))
        return None

    async def _send(self, channel_id: int, outgoing: OutgoingMessage) -> None:
        # Discord drops a message with a repeated nonce, so each needs its own.
        nonce = f"{self._tap.interaction.id}-{len(self._sent)}"
        message_id = await self._api.send(channel_id, outgoing, nonce)
        self._sent.append(_SentMessage(channel_id, message_id))

    async def _edit_first_message(self, screen: Screen) -> None:
        message = self._channel.get_partial_message(self._sent[0].message_id)
        await message.edit(**screen.as_edit())

    # Tidying up

    async def tidy_up(self) -> str:
        """Remove what the steps made. Return a note on anything that is left, or ""."""
        all_deleted = await self._delete_messages()
        if not all_deleted:
            return _("I could not delete my test messages, so please do.")
        if self._thread_id:
            return await self._remove_thread(self._thread_id)
        return ""

    async def _delete_messages(self) -> bool:
        """Delete the test messages, and return whether all of them are gone."""
        all_deleted = True
        for sent in reversed(self._sent):
            await self._api.pacer.wait()
            try:
                await self._http.delete_message(sent.channel_id, sent.message_id)
            except discord.NotFound:
                pass  # Somebody else has deleted it.
            except NETWORK_ERRORS:
                all_deleted = False
        return all_deleted

    async def _remove_thread(self, thread_id: int) -> str:
        """Delete the test thread if allowed. Otherwise close it, and return a note."""
        await self._api.pacer.wait()
        with suppress(*NETWORK_ERRORS):
            if self._tap.interaction.app_permissions.manage_threads:
                await self._http.delete_channel(thread_id)
                return ""
            await self._http.edit_channel(thread_id, archived=True)
        return _("I may not delete threads, so the empty test thread is only closed.")
