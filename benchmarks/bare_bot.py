"""The yardstick for the load benchmark: discord.py alone, making the real bot's calls with fixed content.

TRAFFIC gives, for each kind of call, how many the real bot made for a tap, and how many carried a picture.
"""

import asyncio
import io
import json
import os
from collections import defaultdict
from typing import Any

import discord
import uvloop
from discord import ui

from tests.support.child import use_stand_in

# This is the size of the picture of a hand of ten cards.
PICTURE = bytes(26_000)
BUTTONS_A_ROW = 4


class Quota:
    """Turns a fraction of a call for each tap into whole calls, in the right number over time."""

    def __init__(self, for_each_tap: dict[str, float]) -> None:
        self._for_each_tap = for_each_tap
        self._owed: dict[str, float] = defaultdict(float)

    def add_a_tap(self) -> None:
        for kind, amount in self._for_each_tap.items():
            self._owed[kind] += amount

    def take(self, kind: str) -> bool:
        """Use up one call of that kind, and return whether one was owed."""
        if self._owed[kind] < 1:
            return False
        self._owed[kind] -= 1
        return True


def fixed_screen(button_count: int) -> ui.LayoutView:
    box = ui.Container(
        *(ui.TextDisplay("**Player** · 1/2 · 120\n" * 4) for _ in range(4))
    )
    buttons = [
        ui.Button(
            label="12", custom_id=f"play:0123456789abcdef:7:3:{number}", emoji="🦜"
        )
        for number in range(button_count)
    ]
    for first in range(0, button_count, BUTTONS_A_ROW):
        box.add_item(ui.ActionRow(*buttons[first : first + BUTTONS_A_ROW]))
    view = ui.LayoutView(timeout=None)
    view.add_item(box)
    view.stop()
    return view


class BareBot(discord.AutoShardedClient):
    def __init__(self, traffic: dict[str, dict[str, float]]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True), max_messages=None
        )
        self._calls = Quota(traffic["calls"])
        self._uploads = Quota(traffic["uploads"])

    async def setup_hook(self) -> None:
        self._hand = fixed_screen(8)
        self._board = fixed_screen(2)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._calls.add_a_tap()
        self._uploads.add_a_tap()
        await interaction.response.edit_message(
            view=self._hand, attachments=self._files("answer")
        )

        channel = self.get_partial_messageable(interaction.channel_id)
        board = channel.get_partial_message(interaction.channel_id)
        calls: list[Any] = []
        while self._calls.take("hand"):
            calls.append(
                interaction.edit_original_response(
                    view=self._hand, attachments=self._files("hand")
                )
            )
        while self._calls.take("patch"):
            calls.append(board.edit(view=self._board, attachments=self._files("patch")))
        while self._calls.take("post"):
            calls.append(channel.send(view=self._board, files=self._files("post")))
        while self._calls.take("delete"):
            calls.append(board.delete())
        await asyncio.gather(*calls)

    def _files(self, kind: str) -> list[discord.File]:
        if self._uploads.take(kind):
            return [discord.File(io.BytesIO(PICTURE), "picture.png")]
        return []


if __name__ == "__main__":
    use_stand_in()
    uvloop.install()  # The real bot runs on it too.
    bot = BareBot(json.loads(os.environ["TRAFFIC"]))
    bot.run(os.environ["DISCORD_TOKEN"], log_level="WARNING")
