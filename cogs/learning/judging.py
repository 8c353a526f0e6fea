"""The handlers of `/skullking judge`, and of the button that shares its ruling."""

import discord
from discord.app_commands import Range

from cogs.core.routes import MalformedId
from cogs.core.sharing import share
from cogs.core.tap import Tap
from cogs.learning import routes
from cogs.learning.rulings import MAX_TRICK_LENGTH, ruling
from cogs.ui.controls import button, row
from cogs.ui.parts import GREY, screen
from game.rules import Edition
from presentation.i18n import _
from presentation.names import escaped_name
from presentation.text import join_lines, small_print

_RULING_PREFIX = "⚖️ "
"""The start of every ruling, by which a message is recognised as one."""


async def judge_command(
    tap: Tap, cards: Range[str, 1, MAX_TRICK_LENGTH], edition: Edition | None = None
) -> None:
    verdict, understood_as = ruling(cards, edition)
    text = join_lines(_RULING_PREFIX + verdict, small_print(understood_as))
    share_button = None
    if tap.interaction.guild_id:
        share_button = button(_("Share here"), routes.share_ruling())
    await tap.answer.send_private(screen(text, row(share_button), colour=GREY))


@routes.share_ruling.handler
async def share_ruling(tap: Tap) -> None:
    """Post a ruling in the caller's channel.

    The trick may not fit in a button's id, so the ruling is read from the message.
    """
    message = tap.interaction.message
    if not message or not tap.source.is_ephemeral:
        raise MalformedId
    texts = _read_texts(message)
    if not any(text.startswith(_RULING_PREFIX) for text in texts):
        raise MalformedId

    shared_by = small_print(
        _("Shared by {name}", name=escaped_name(tap.caller.name or ""))
    )
    public_screen = screen(join_lines(*texts, shared_by))
    # `share` posts only once for each `state`, so a ruling cannot be shared twice.
    await share(tap, "ruling", public_screen, state=str(message.id))


def _read_texts(message: discord.Message) -> list[str]:
    """Return the texts inside a message's containers."""
    texts = []
    for component in message.components:
        if not isinstance(component, discord.Container):
            continue
        for child in component.children:
            if isinstance(child, discord.TextDisplay):
                texts.append(child.content)
    return texts
