"""Slows a crash loop down. Discord resets a bot's token after 1,000 gateway logins in a day."""

import time
from contextlib import suppress
from pathlib import Path

from club.clocks.units import HOUR, MINUTE

FREE_STARTS = 3
REMEMBERED = 6 * HOUR
LONGEST_WAIT = 15 * MINUTE


class Restarts:
    """Keeps the times of the starts that have not ended cleanly, one a line."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def begin(self) -> int:
        """Notes a start, and returns the seconds that it should wait."""
        now, recent = time.time(), []
        with suppress(OSError, ValueError):
            recent = [
                line
                for line in self.path.read_text().split()
                if 0 <= now - float(line) < REMEMBERED
            ]
        with suppress(OSError):
            self.path.write_text("\n".join([*recent, str(now)]))
        return (
            min(LONGEST_WAIT, 5 << (len(recent) - FREE_STARTS))
            if len(recent) >= FREE_STARTS
            else 0
        )

    def forgive(self) -> None:
        self.path.unlink(missing_ok=True)
