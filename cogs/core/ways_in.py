"""Answering with a note, and below it the buttons for starting to play."""

from cogs.core.tap import Tap
from cogs.ui.controls import packed_rows
from cogs.ui.parts import GREY, screen


async def offer_ways_in(tap: Tap, text: str) -> None:
    in_server = tap.interaction.guild_id is not None
    buttons = tap.services.slots.ways_in_buttons(in_server=in_server)
    await tap.answer.send_private(screen(text, below=packed_rows(buttons), colour=GREY))
