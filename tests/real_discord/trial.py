"""The trial's steps: the commands, the emojis, each screen, and a thread."""

import secrets
import time
from http import HTTPStatus

import discord

from cogs.core.registration import CommandsRefused, register_commands
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.emoji_upload import draw_all_emojis
from cogs.delivery.errors import NETWORK_ERRORS, is_refusal
from cogs.ui.parts import note
from presentation import i18n
from tests.real_discord import CannotRun, screens, spare
from tests.real_discord.client import trial_bot, uninterrupted
from tests.real_discord.report import Problem, reason_for
from tests.real_discord.tidying import Tidying

MAX_EMOJI_SECONDS = 45
"""The upload of emojis ends after this long. Their rate limit is not published."""

MAX_FAILURES_IN_A_ROW = 3
"""The trial stops after this many steps that Discord neither took nor refused."""

_THREAD_NAME = "Skull King trial"


class DiscordIsFailing(Exception):
    """Discord has stopped giving proper answers, so there is no point in going on."""


async def run_trial(settings, report, say):
    """Run the trial, fill in the report, and tidy up however the trial ends.

    `say` gets each line of progress. Raise `CannotRun` if the trial cannot begin.
    """
    async with trial_bot() as bot:
        tidying = Tidying(bot, settings.channel_id, report, say)
        try:
            await spare.log_in(bot, settings.token)
            server = await spare.require_spare_application(bot)
            await spare.require_usable_channel(bot, server, settings.channel_id)
            await tidying.note_what_is_there()
        except NETWORK_ERRORS as error:
            raise CannotRun(
                f"Discord could not be reached, or failed: {reason_for(error)}."
            ) from None

        report.needs_tidying = True
        try:
            await Trial(bot, settings.channel_id, report, tidying, say).run()
        except DiscordIsFailing:
            report.stopped_by = "Discord failed several times in a row."
        finally:
            say("Tidying up. Pressing Ctrl+C again may leave things behind.")
            await uninterrupted(tidying.remove_what_is_new())


class Trial:
    def __init__(self, bot, channel_id, report, tidying, say):
        self._bot = bot
        self._api = bot.services.api
        self._channel_id = channel_id
        self._report = report
        self._tidying = tidying
        self._say = say
        self._failures_in_a_row = 0

    async def run(self):
        self._say("Registering the commands.")
        registering = register_commands(self._bot.tree, self._bot.club)
        mentions = await self._attempt("Registering the commands", registering)
        self._api.commands = mentions or {}

        language = screens.longest_language()
        self._report.notes.append(f"The screens' language: {language}.")
        with i18n.using_language(language), self._api.drawing():
            self._say("Finding the emojis that the screens show.")
            await self._upload_emojis(screens.needed_emojis())

            self._say("Drawing the screens.")
            cases = screens.worst_cases()
            for number, case in enumerate(cases, start=1):
                self._say(f"{number}/{len(cases)} {case.name}")
                self._report.screen_count += 1
                await self._try_screen(self._channel_id, case)

            self._say("Opening a thread.")
            await self._try_thread(cases)

    async def _upload_emojis(self, needed):
        """Upload those of the emojis that the application lacks."""
        fetching = self._bot.fetch_application_emojis()
        existing = await self._attempt("Listing the emojis", fetching)
        for emoji in existing or []:
            if emoji.name in needed:
                self._api.emojis[emoji.name] = str(emoji)

        missing = needed - self._api.emojis.keys()
        self._say(f"Uploading {len(missing)} emojis.")
        drawings = draw_all_emojis()
        give_up_at = time.monotonic() + MAX_EMOJI_SECONDS
        for name, drawing in drawings.items():
            if name not in missing:
                continue
            upload = self._upload_emoji(name, drawing.png)
            was_rate_limited = await self._attempt(
                f"Uploading the emoji {name}", upload
            )
            if was_rate_limited or time.monotonic() > give_up_at:
                break

        left_out = needed - self._api.emojis.keys()
        if left_out:
            self._report.notes.append(
                f"Emojis that were refused or took too long: {len(left_out)}. "
                "The screens showed symbols for those, as the bot does."
            )

    async def _upload_emoji(self, name, png):
        """Upload an emoji, and return whether a long rate limit prevented that.

        The bot's own `create_emoji` would wait out such a limit, even for an hour.
        """
        try:
            emoji = await self._bot.create_application_emoji(name=name, image=png)
        except discord.RateLimited as limit:
            self._bot.errors.remove(limit)  # It says nothing about the emoji.
            return True
        self._api.emojis[name] = str(emoji)
        self._report.emoji_count += 1
        return False

    async def _try_screen(self, channel_id, case):
        """Send a screen's longest version, edit it into its fullest, and delete it."""
        message_id = await self._send(channel_id, case.name, case.longest)
        if message_id is None:
            return
        editing = self._api.edit(channel_id, message_id, OutgoingMessage(case.fullest))
        await self._attempt(f"Editing {case.name}", editing)
        deleting = self._api.delete(channel_id, message_id)
        await self._attempt(f"Deleting {case.name}", deleting)

    async def _try_thread(self, cases):
        """Open a thread from a message, and try a screen with a picture in it."""
        channel_id = self._channel_id
        message_id = await self._send(
            channel_id, "a thread's start", note(_THREAD_NAME)
        )
        if message_id is None:
            return

        # A thread has the id of the message that it starts from.
        self._tidying.thread_ids.append(message_id)
        opening = self._api.open_thread(channel_id, message_id, _THREAD_NAME)
        thread_id = await self._attempt("Opening a thread", opening)
        if thread_id is None:
            return

        case = next(case for case in cases if case.longest.picture)
        await self._try_screen(
            thread_id, case._replace(name=f"{case.name} in a thread")
        )

    async def _send(self, channel_id, name, screen):
        nonce = secrets.token_hex(12)
        sending = self._api.send(channel_id, OutgoingMessage(screen), nonce)
        return await self._attempt(f"Sending {name}", sending)

    async def _attempt(self, step, work):
        """Return the work's result, or None if it fails. Report each of its errors."""
        errors = self._bot.errors
        errors.clear()
        result = None
        try:
            result = await uninterrupted(work)
        except (*NETWORK_ERRORS, CommandsRefused):
            if not errors:
                raise  # No request failed, so the fault is not Discord's.
        finally:
            # The bot's second attempt, without a picture, may get the same refusal.
            reasons = dict.fromkeys(reason_for(error) for error in errors)
            self._report.refused += [Problem(step, reason) for reason in reasons]

        if any(_is_failure(error) for error in errors):
            self._failures_in_a_row += 1
        else:
            self._failures_in_a_row = 0
        if self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW:
            raise DiscordIsFailing
        return result


def _is_failure(error):
    """Return whether an error says nothing about what was sent, as in an outage."""
    is_too_large = getattr(error, "status", None) == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    return not is_refusal(error) and not is_too_large
