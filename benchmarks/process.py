"""Starts a bot against the stand-in for Discord, and reads what its process uses.

The readings come from `/proc`, so this works on Linux only.
"""

import asyncio
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.loopback import Discord

REAL_BOT_MODULE = "tests.support.child"
"""The module that runs the bot's real entry point against the stand-in."""

# A bot is quiet once it has used no more than this much CPU in one such interval.
_MAX_QUIET_CPU_SECONDS = 0.05
_QUIET_INTERVAL_SECONDS = 2.5


class BotProcess:
    """A running bot, as the operating system sees it."""

    def __init__(self, pid: int, seconds_to_start: float) -> None:
        self._proc_folder = Path(f"/proc/{pid}")
        self.seconds_to_start = seconds_to_start
        """The time from the launch until the first shard had connected."""

    def cpu_seconds(self) -> float:
        """Return the CPU time that the process has used so far."""
        fields = (self._proc_folder / "stat").read_text().split()
        user_ticks = int(fields[13])
        system_ticks = int(fields[14])
        return (user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """Return the resident memory that the process has now."""
        fields = (self._proc_folder / "statm").read_text().split()
        resident_pages = int(fields[1])
        return resident_pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def peak_megabytes(self) -> float:
        """Return the most resident memory that the process has had so far."""
        lines = (self._proc_folder / "status").read_text().splitlines()
        value_by_name = dict(line.split(":", maxsplit=1) for line in lines)
        kibibytes, _unit = value_by_name["VmHWM"].split()
        return int(kibibytes) * 1024 / 1e6

    async def wait_until_quiet(self) -> None:
        """Wait until the process has used next to no CPU for a few seconds."""
        while True:
            cpu_before = self.cpu_seconds()
            await asyncio.sleep(_QUIET_INTERVAL_SECONDS)
            if self.cpu_seconds() - cpu_before <= _MAX_QUIET_CPU_SECONDS:
                return


@asynccontextmanager
async def running_bot(
    discord: Discord,
    folder: Path,
    module: str = REAL_BOT_MODULE,
    *,
    wait_until_quiet: bool = True,
    **environment: str,
) -> AsyncIterator[BotProcess]:
    """Run the module as a bot for as long as the block lasts, and then kill it.

    The bot's database and log are in the folder. The block begins once the bot has
    connected every shard and, by default, has gone quiet.
    """
    launched_at = time.monotonic()
    process = await discord.launch(
        folder, module=module, SKULLKING_BACKUPS="0", **environment
    )
    try:
        while not discord.sockets:  # Each shard that connects adds a socket.
            is_running = process.returncode is None
            assert is_running, (folder / "bot.log").read_text()
            await asyncio.sleep(0.01)
        bot = BotProcess(process.pid, seconds_to_start=time.monotonic() - launched_at)

        await discord.ready.wait()
        if wait_until_quiet:
            await bot.wait_until_quiet()
        yield bot
    finally:
        process.kill()
        await process.wait()
