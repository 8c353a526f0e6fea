"""Getting a private screen out of the way, so that the pad's message is in view."""

from cogs.core.tap import Tap


async def dismiss(tap: Tap) -> None:
    """Acknowledge the tap, and delete the tapped message if it is private."""
    await tap.answer.acknowledge()
    if tap.source.is_ephemeral:
        await tap.interaction.delete_original_response()
