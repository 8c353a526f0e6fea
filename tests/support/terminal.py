"""The real process on a pseudo-terminal, pointed at the stand-in for Discord."""

import asyncio
import fcntl
import os
import signal
import sys
import termios
from contextlib import asynccontextmanager, suppress

from tests.support.loopback import until
from tests.support.loopback.discord_state import ROOT

CTRL_C = "\x03"
CTRL_D = "\x04"


class Terminal:
    """The person's side of a terminal: what they see, and their keyboard."""

    def __init__(self, descriptor, process):
        self._descriptor = descriptor
        self._output = b""
        self._read_up_to = 0
        self.process = process

    @property
    def screen(self):
        """Return all that has been shown, with one space for any white space."""
        with suppress(OSError):  # There is nothing more for now, or for good.
            while chunk := os.read(self._descriptor, 4096):
                self._output += chunk
        return " ".join(self._output.decode(errors="replace").split())

    @property
    def shows_typing(self):
        local_modes = termios.tcgetattr(self._descriptor)[3]
        return bool(local_modes & termios.ECHO)

    async def wait_for(self, text):
        """Wait until the text is shown after the last one that was waited for."""
        try:
            await until(lambda: text in self.screen[self._read_up_to :])
        except AssertionError:
            raise AssertionError(f"{text!r} is not in: {self.screen}") from None
        self._read_up_to = self.screen.index(text, self._read_up_to) + len(text)

    async def answer(self, question, keys):
        await self.wait_for(question)
        self.press(keys)

    def press(self, keys):
        os.write(self._descriptor, keys.encode())

    async def exit_code(self):
        # On macOS, a process ends only once its output has been read.
        await until(lambda: self.screen and self.process.returncode is not None)
        return self.process.returncode


@asynccontextmanager
async def at_a_terminal(discord, folder, *arguments, **environment):
    """Run `skullking` in that folder, with no token unless one is given."""
    # Without a .env of its own, the process would use the one in the checkout.
    (folder / ".env").touch()
    defaults = {
        "DISCORD_TOKEN": "",
        "SKULLKING_DB": str(folder / "skullking.db"),
        "STAND_IN": discord.url,
        "PYTHONPATH": str(ROOT),
        "HOME": str(folder),
        "XDG_DATA_HOME": str(folder),
        "BROWSER": "true",
    }
    persons_side, programs_side = os.openpty()
    os.set_blocking(persons_side, False)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.support.child", *arguments),
        env=os.environ | defaults | environment,
        cwd=folder,
        stdin=programs_side,
        stdout=programs_side,
        stderr=programs_side,
        start_new_session=True,
        preexec_fn=_take_the_terminal,
    )
    try:
        yield Terminal(persons_side, process)
    finally:
        if process.returncode is None:
            process.kill()
        os.close(persons_side)
        os.close(programs_side)
        await process.wait()


def _take_the_terminal():
    """Have Ctrl+C reach this process, as it does a command that a shell starts."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
