"""Sending a file that can be large.

Each person gets one file at a time, so that repeated requests cannot use up the memory.
"""

from collections.abc import Awaitable, Callable

from cogs.core.tap import Tap
from cogs.ui.parts import Screen
from presentation.i18n import _


async def send_download(tap: Tap, build: Callable[[], Awaitable[Screen]]) -> None:
    """Build a file and answer with it, unless the caller is still waiting for one.

    A file over Discord's limit is left out with a note, so that the others arrive.
    """
    # Nothing ever waits for this lock. It only marks a download that is under way.
    under_way = tap.club.locks[f"download of {tap.caller.user_id}"]
    if under_way.locked():
        await tap.answer.send_private(
            _("I am still preparing your last download. Try again when it has arrived.")
        )
        return

    async with under_way:
        # The build may take long, and the caller's games must be redrawn meanwhile.
        await tap.answer.release_hands()
        with_files = await build()
        max_bytes = tap.interaction.filesize_limit
        await tap.answer.send_private(with_files.without_files_over(max_bytes))
