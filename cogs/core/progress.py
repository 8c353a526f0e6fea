"""Answering a tap whose work is long: first with a note, and then with the result."""

from cogs.core.tap import Tap
from cogs.ui.parts import Screen


async def show_progress(tap: Tap, text: str) -> None:
    """Say that the work has begun, and let the caller's hands be redrawn meanwhile."""
    await tap.answer.send_private(text)
    await tap.answer.release_hands()


async def replace_progress(tap: Tap, result: Screen) -> None:
    """Put the result in the place of the note that `show_progress` sent.

    If that note had to be a follow-up message, send the result after it instead.
    """
    # Deferring a tap on a message uses up its one response, so the note came after it.
    # A deferred command is different: the note took the place of its "thinking…".
    note_was_follow_up = tap.answer.was_deferred and tap.source.is_message
    if note_was_follow_up:
        await tap.answer.send_private(result)
    else:
        # This edits the tap's response, and the response is the note.
        await tap.answer.edit_tapped_message(result)
