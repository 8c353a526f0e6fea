"""Telling the caller that something is done, unless they can see that for themselves."""

from cogs.core.tap import Tap


async def confirm(tap: Tap, text: str) -> None:
    """Show the text privately, unless the tap was on a lasting message, which shows the effect itself."""
    if tap.source.is_message and not tap.source.is_private_message:
        await tap.answer.acknowledge()
    else:
        await tap.answer.edit_or_send(text)
