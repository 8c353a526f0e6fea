"""Telling the caller that something is done, unless they can see it for themselves."""

from cogs.core.tap import Tap


async def confirm(tap: Tap, text: str) -> None:
    """Show the text privately, unless the tapped message will show the effect itself.

    That is so for a message that lasts: a public one, or a DM.
    """
    tapped_lasting_message = tap.source.is_message and not tap.source.is_private_message
    if tapped_lasting_message:
        await tap.answer.acknowledge()
    else:
        await tap.answer.edit_or_send(text)
