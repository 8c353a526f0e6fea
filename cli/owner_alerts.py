"""Telling the application's owner by DM when something needs mending.

The owner gets at most one DM a day, with all that is wrong at that moment. Like the
log, it is in English.
"""

import asyncio
import json
import logging
import secrets
import time
from contextlib import suppress
from pathlib import Path

import discord

from cli.disk import measure_room
from cli.invocation import command_for
from cli.settings import Settings
from club.clocks.units import DAY, HOUR, MINUTE
from club.store.ownership import create_private_file
from cogs.client import SkullKingBot
from cogs.delivery.errors import NETWORK_ERRORS, discords_reason, is_refusal

log = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = MINUTE
RETRY_REFUSED_SECONDS = HOUR

_MAX_TABLES_NAMED = 10
_MAX_TROUBLE_LENGTH = 400  # Four of these fit into one message.
_HEADING = "**Your Skull King bot needs you.**"
_FOOTER = (
    "-# You get this as the application's owner, at most once a day. "
    "`SKULLKING_OWNER_ALERTS=off` stops it."
)


class LastAlert:
    """When the owner was last told, and of which tables, even across restarts.

    It is a file of its own, since the database may be what cannot be written. The time
    is that of the file, which can be set on a full disk too.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.sent_at = 0.0
        self.table_ids: set[str] = set()
        with suppress(OSError, ValueError):
            self.sent_at = path.stat().st_mtime
            self.table_ids = set(json.loads(path.read_bytes()))

    def note(self, table_ids: set[str]) -> None:
        self.sent_at = time.time()
        self.table_ids |= table_ids
        with suppress(OSError):
            create_private_file(self._path)
            self._path.write_text(json.dumps(sorted(self.table_ids)), encoding="utf-8")


class OwnerAlerts:
    """The watch on the backups, the disk and the tables."""

    def __init__(self, bot: SkullKingBot, settings: Settings) -> None:
        self._bot = bot
        self._settings = settings
        self._last_alert = LastAlert(Path(f"{settings.database}.alerted"))
        self._backup_problem = ""
        self._has_news = asyncio.Event()
        # Discord may have taken a message whose call seemed to fail. It drops a second
        # one with the same nonce.
        self._nonce = secrets.token_hex(8)

    def note_failed_backup(self, problem: str) -> None:
        self._backup_problem = problem
        self._has_news.set()

    def note_good_backup(self) -> None:
        self._backup_problem = ""

    async def keep_watching(self) -> None:
        await self._bot.wait_until_ready()
        while True:
            self._has_news.clear()
            try:
                await self.alert_if_due()
            except NETWORK_ERRORS as error:
                log.warning(
                    "The application's owner could not be sent a DM: %s",
                    discords_reason(error),
                )
                is_refused = is_refusal(error)
                await asyncio.sleep(RETRY_REFUSED_SECONDS if is_refused else MINUTE)
                continue
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_news.wait(), LOOK_EVERY_SECONDS)

    async def alert_if_due(self) -> None:
        """Send the DM if anything is wrong, unless there was one in the last day."""
        # The last one seems to lie ahead if the system's clock has been set back.
        if abs(time.time() - self._last_alert.sent_at) < DAY:
            return
        troubles = await asyncio.to_thread(self._describe_full_disks)
        if self._backup_problem:
            troubles.append(f"The daily backup failed: {self._backup_problem}.")
        # A table may stay set aside for good, so the owner hears of each only once.
        new_table_ids = self._bot.club.tables.set_aside - self._last_alert.table_ids
        if new_table_ids:
            troubles.append(_describe_tables(new_table_ids))
        if not troubles:
            return

        await self._send(_write_message(troubles))
        self._last_alert.note(new_table_ids)
        self._nonce = secrets.token_hex(8)

    def _describe_full_disks(self) -> list[str]:
        try:
            rooms = measure_room(self._settings)
        except OSError as error:
            return [f"The disk of {error.filename} fails: {error.strerror}."]
        return [room.describe() for room in rooms if not room.is_enough]

    async def _send(self, text: str) -> None:
        api = self._bot.services.api
        await api.pacer.wait()
        application = await self._bot.application_info()
        # The owner of a team's application is a stand-in for the team, and takes no DM.
        owner_id = application.team.owner_id if application.team else None
        channel_id = await api.dm_channel(owner_id or application.owner.id)
        await api.pacer.wait()
        channel = self._bot.get_partial_messageable(channel_id)
        await channel.send(text, nonce=self._nonce, suppress_embeds=True)


def _describe_tables(table_ids: set[str]) -> str:
    names = ", ".join(sorted(table_ids)[:_MAX_TABLES_NAMED])
    if len(table_ids) == 1:
        return f"Table {names} cannot be loaded, and is set aside. The others play on."
    return (
        f"{len(table_ids)} tables cannot be loaded, and are set aside, among them "
        f"{names}. The others play on."
    )


def _write_message(troubles: list[str]) -> str:
    lines = [_HEADING]
    for trouble in troubles:
        escaped = discord.utils.escape_markdown(trouble)
        lines.append(f"- {escaped[:_MAX_TROUBLE_LENGTH]}")
    lines.append(f"Run `{command_for('doctor')}` on its machine to learn more.")
    lines.append(_FOOTER)
    return "\n".join(lines)
