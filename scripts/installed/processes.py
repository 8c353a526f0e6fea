"""Running commands in an installation, and reading what they print."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 120


def copy_launcher(folder: Path) -> None:
    """Make a folder with the launcher in it, which every user may read."""
    folder.mkdir()
    folder.chmod(0o755)
    for file in ("scripts/installed/launcher.py", "tests/support/child.py"):
        copy = shutil.copy(ROOT / file, folder)
        Path(copy).chmod(0o644)


class Process:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.output = ""
        """All that has been printed so far, on either stream."""
        self._process = process
        self._reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        assert self._process.stdout
        while chunk := await self._process.stdout.read(65536):
            self.output += chunk.decode(errors="replace")

    async def printed(self, pattern: str) -> re.Match[str]:
        """Wait until the output has that pattern, and return the match."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                has_ended = self._reading.done()
                if match := re.search(pattern, self.output):
                    return match
                assert not has_ended, f"It has ended without printing {pattern}."
                await asyncio.sleep(0.05)

    def type_line(self, line: str) -> None:
        assert self._process.stdin
        self._process.stdin.write(f"{line}\n".encode())

    async def expect_exit(self, expected_code: int = 0) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._reading
            exit_code = await self._process.wait()
        assert exit_code == expected_code, f"The exit code is {exit_code}."
        assert "Traceback" not in self.output

    async def stop(self) -> None:
        """Stop the bot as Docker and systemd do, and expect a clean end."""
        self._signal(signal.SIGTERM)
        await self.expect_exit(0)

    async def kill(self) -> None:
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._signal(signal.SIGKILL)
            await self._process.wait()

    def _signal(self, number: int) -> None:
        # In the image, our own child is buildah. The launcher prints the bot's id.
        launched = re.search(r"Process (\d+) of user", self.output)
        os.kill(int(launched[1]) if launched else self._process.pid, number)


@asynccontextmanager
async def running(
    command: Sequence[str | Path],
    folder: Path,
    environment: Mapping[str, str] | None = None,
) -> AsyncIterator[Process]:
    """Start a command in that folder. Any failure meanwhile also shows its output."""
    process = Process(
        await asyncio.create_subprocess_exec(
            *command,
            cwd=folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    )
    try:
        yield process
    except Exception as error:
        error.add_note(f"{' '.join(map(str, command))} has printed:\n{process.output}")
        raise
    finally:
        await process.kill()
