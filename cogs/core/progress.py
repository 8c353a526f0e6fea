"""Answering a tap whose work is long: first with a note, and then with the result."""

from cogs.core.tap import Tap
from cogs.ui.parts import Screen


async def show_progress(tap: Tap, text: str) -> None:
    """Say that the work has begun, and let the caller's hands follow their games meanwhile."""
    await tap.answer.send_private(text)
    await tap.answer.release_hands()


async def replace_progress(tap: Tap, result: Screen) -> None:
    """Put the result in the note's place. If the note was a follow-up, send the result after it."""
    note_was_follow_up = tap.answer.was_deferred and tap.source.is_message
    if note_was_follow_up:
        await tap.answer.send_private(result)
    else:
        await tap.answer.edit_tapped_message(result)
