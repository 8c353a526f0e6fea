"""Telling the caller that something is done, unless they can see it for themselves."""

from cogs.core.tap import Tap


async def report_done(tap: Tap, text: str) -> None:
    """Show the text privately, unless the tapped message will show the effect itself.

    A message that is not ephemeral, whether it is public or a DM, is kept up to date by
    the bot and so shows the effect.
    """
    tapped_lasting_message = tap.source.is_message and not tap.source.is_ephemeral
    if tapped_lasting_message:
        await tap.answer.acknowledge()
    else:
        await tap.answer.edit_or_send(text)
