"""Slowing down a crash loop.

Discord resets a bot's token after 1,000 gateway logins in a day. So after a few starts
that have ended badly, each further start waits twice as long as the one before.
"""

import time
from contextlib import suppress
from pathlib import Path

from club.clocks.units import HOUR, MINUTE
from club.store.ownership import create_private_file

STARTS_WITHOUT_WAIT = 3
FIRST_WAIT_SECONDS = 5
MAX_WAIT_SECONDS = 15 * MINUTE
REMEMBERED_SECONDS = 6 * HOUR


class Restarts:
    """A file with the time of each recent start that has not ended cleanly."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def note_start(self) -> int:
        """Note a start, and return the seconds that it should wait."""
        now = time.time()
        earlier_starts = self._read_recent_starts(now)
        with suppress(OSError):
            create_private_file(self.path)
            self.path.write_text("\n".join(earlier_starts + [str(now)]))

        if len(earlier_starts) < STARTS_WITHOUT_WAIT:
            return 0
        doublings = len(earlier_starts) - STARTS_WITHOUT_WAIT
        wait_seconds: int = FIRST_WAIT_SECONDS * 2**doublings
        return min(wait_seconds, MAX_WAIT_SECONDS)

    def note_clean_stop(self) -> None:
        """Forget all the starts, because the bot is stopping cleanly."""
        self.path.unlink(missing_ok=True)

    def _read_recent_starts(self, now: float) -> list[str]:
        """Return the file's recent lines, or none if it is missing or damaged."""
        try:
            lines = self.path.read_text().split()
            return [
                line for line in lines if 0 <= now - float(line) < REMEMBERED_SECONDS
            ]
        except (OSError, ValueError):
            return []
