"""Starting a bot against the stand-in, and reading what it uses. Linux only."""

import asyncio
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.loopback import Discord


class Running:
    def __init__(self, pid: int, seconds_to_start: float) -> None:
        self._proc, self.seconds_to_start = Path(f"/proc/{pid}"), seconds_to_start

    def cpu_seconds(self) -> float:
        user, system = (self._proc / "stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        return (
            int((self._proc / "statm").read_text().split()[1])
            * os.sysconf("SC_PAGE_SIZE")
            / 1e6
        )

    def peak_megabytes(self) -> float:
        status = dict(
            line.split(":", 1)
            for line in (self._proc / "status").read_text().splitlines()
        )
        kibibytes = int(status["VmHWM"].split()[0])
        return kibibytes * 1024 / 1e6

    async def until_quiet(self) -> None:
        used = -1.0
        while self.cpu_seconds() - used > 0.05:
            used = self.cpu_seconds()
            await asyncio.sleep(2.5)


@asynccontextmanager
async def running(
    discord: Discord,
    folder: Path,
    module: str = "tests.support.child",
    until_quiet: bool = True,
    **environment: str,
) -> AsyncIterator[Running]:
    """Yields once the bot has connected every shard, and has gone quiet."""
    began = time.monotonic()
    process = await discord.launch(
        folder, module=module, SKULLKING_BACKUPS="0", **environment
    )
    try:
        while not discord.sockets:
            assert process.returncode is None, (folder / "bot.log").read_text()
            await asyncio.sleep(0.01)
        bot = Running(process.pid, time.monotonic() - began)
        await discord.ready.wait()
        if until_quiet:
            await bot.until_quiet()
        yield bot
    finally:
        process.kill()
        await process.wait()
