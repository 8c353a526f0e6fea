"""`/skullking-admin check`: tries in one channel each thing that a game needs, and tidies up."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from cogs.admin import routes
from cogs.admin.screens import check as screens
from cogs.admin.screens.check import CheckStep, Finding
from cogs.core import permissions
from cogs.core.progress import replace_progress, show_progress
from cogs.core.tap import Tap
from cogs.delivery.errors import NETWORK_ERRORS, Code, discords_reason
from cogs.delivery.post import Letter, drawn
from cogs.i18n import _
from cogs.ui import emojis
from cogs.ui.parts import Screen

_NEEDS = {
    CheckStep.PICTURE: ("attach_files",),
    CheckStep.THREAD: (
        "create_public_threads",
        "send_messages_in_threads",
        "read_message_history",
    ),
    CheckStep.HISTORY: ("read_message_history",),
}


@routes.check.handler
async def check(tap: Tap) -> None:
    guild_id = tap.managed_guild_id
    tap.services.reposts.admit(tap.caller.user_id)
    await show_progress(tap, _("Trying each thing that a game needs here…"))
    trials = Trials(tap, guild_id)
    try:
        findings = await trials.run()
    finally:
        left_behind = await trials.tidy_up()
    not_here = permissions.why_not_this_channel(tap.interaction, await tap.settings())
    if all(each.works is not False for each in findings.values()):
        # Whatever `/skullking new` would still complain of.
        lacking = permissions.missing(tap.interaction)
        not_here = not_here or (
            permissions.missing_permissions(lacking) if lacking else None
        )
    await replace_progress(tap, screens.report(findings, not_here, left_behind))


class Trials:
    """Each returns a finding if it has more to say than that it worked. None has a way round a refusal."""

    def __init__(self, tap: Tap, guild_id: int) -> None:
        self._tap, self._post = tap, tap.services.post
        self._channel = self._post.client.get_partial_messageable(
            tap.channel_id, guild_id=guild_id
        )
        self._sent: list[tuple[int, int]] = []
        self._thread_id: int | None = None

    async def run(self) -> dict[CheckStep, Finding]:
        findings = {CheckStep.SEND: await self._attempt(CheckStep.SEND, self._send)}
        rest = {
            CheckStep.PING: self._ping,
            CheckStep.EDIT: lambda: self._edit(screens.sample(edited=True)),
            CheckStep.PICTURE: self._picture,
            CheckStep.EMOJI: self._emoji,
            CheckStep.HISTORY: self._read_back,
            CheckStep.THREAD: self._thread,
        }
        could_send = bool(self._sent)
        for trial, step in rest.items():
            findings[trial] = (
                await self._attempt(trial, step) if could_send else Finding(None)
            )
        return findings

    async def tidy_up(self) -> str:
        """Returns what could not be removed, in words."""
        http, left = self._post.client.http, ""
        for channel_id, message_id in reversed(self._sent):
            await self._post.pacer.wait()
            try:
                await http.delete_message(channel_id, message_id)
            except NETWORK_ERRORS as error:
                if not isinstance(error, discord.NotFound):
                    left = _("I could not delete my test messages, so please do.")
        return left or (
            await self._remove_thread(self._thread_id) if self._thread_id else ""
        )

    async def _remove_thread(self, thread_id: int) -> str:
        http = self._post.client.http
        await self._post.pacer.wait()
        with suppress(*NETWORK_ERRORS):
            if self._tap.interaction.app_permissions.manage_threads:
                await http.delete_channel(thread_id)
                return ""
            await http.edit_channel(thread_id, archived=True)
        return _("I may not delete threads, so the empty test thread is only closed.")

    async def _attempt(
        self, trial: CheckStep, step: Callable[[], Awaitable[Finding | None]]
    ) -> Finding:
        await self._post.pacer.wait()
        try:
            return await step() or Finding(True)
        except NETWORK_ERRORS as error:
            return Finding(
                False, await self._remedy(trial, error), discords_reason(error)
            )

    async def _remedy(self, trial: CheckStep, error: BaseException) -> str:
        code, interaction = getattr(error, "code", 0), self._tap.interaction
        if code in (Code.NO_ACCESS, Code.MISSING_PERMISSION):
            if lacking := permissions.missing(interaction, _NEEDS.get(trial, ())):
                return permissions.missing_permissions(lacking)
            if problem := await permissions.why_no_posting(interaction, self._post):
                return problem
        return screens.remedy(error)

    async def _send(
        self, channel_id: int | None = None, letter: Letter | None = None
    ) -> None:
        channel_id, nonce = (
            channel_id or self._channel.id,
            f"{self._tap.interaction.id}-{len(self._sent)}",
        )
        message_id = await self._post.send(
            channel_id, letter or Letter(screens.sample()), nonce
        )
        self._sent.append((channel_id, message_id))

    async def _ping(self) -> None:
        user_id = self._tap.caller.user_id
        await self._send(letter=Letter(screens.sample_ping(user_id), (user_id,)))

    async def _edit(self, shown: Screen) -> None:
        await self._channel.get_partial_message(self._sent[0][1]).edit(
            **shown.as_edit()
        )

    async def _picture(self) -> None:
        await self._edit(await drawn(screens.sample_picture(), with_picture=True))

    async def _emoji(self) -> Finding | None:
        uploaded, trouble = self._post.emojis, self._post.emoji_trouble
        if uploaded:
            await self._edit(
                screens.sample(edited=True, emoji=next(iter(uploaded.values())))
            )
        if trouble:
            return Finding(
                False, _("Symbols serve meanwhile, and I try again by myself."), trouble
            )
        if len(uploaded) == len(emojis.EVERY):
            return None
        told = _(
            "{done} of {all} are uploaded so far.",
            done=len(uploaded),
            all=len(emojis.EVERY),
        )
        return Finding(True if uploaded else None, told)

    async def _read_back(self) -> None:
        await self._post.client.http.get_message(*self._sent[0])

    async def _thread(self) -> Finding | None:
        if not isinstance(self._tap.interaction.channel, discord.TextChannel):
            return Finding(
                None,
                _("This place has no threads, so async games are played right here."),
            )
        self._thread_id = await self._post.open_thread(
            *self._sent[0], _("Skull King check")
        )
        await self._post.pacer.wait()
        await self._send(self._thread_id)
        return None
