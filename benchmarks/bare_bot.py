"""The yardstick for the load benchmark: a bot that is discord.py and nothing else.

It answers each tap with the calls that the real bot made on average, but with fixed
content. `benchmarks.load` starts it, with those averages as JSON in the environment
variable TRAFFIC. There, "calls" has the number of calls of each kind for one tap, and
"uploads" has how many of them carried a picture. The kinds are "answer" for the answer
to the tap, "hand" for an edit of a player's private message, and "patch", "post" and
"delete" for messages in a channel.
"""

import asyncio
import io
import json
import logging
import os
from collections import defaultdict
from collections.abc import Awaitable

import discord
import uvloop
from discord import ui

from tests.support.child import use_stand_in

PICTURE = bytes(26_000)
"""As many bytes as the picture of a hand of ten cards has."""
BUTTONS_PER_ROW = 4
TEXTS_PER_SCREEN = 4
TEXT = "**Player** · 1/2 · 120\n" * 4


def main() -> None:
    use_stand_in()
    uvloop.install()  # The real bot runs on uvloop too.
    bot = BareBot(traffic=json.loads(os.environ["TRAFFIC"]))
    bot.run(os.environ["DISCORD_TOKEN"], log_level=logging.WARNING)


class BareBot(discord.AutoShardedClient):
    def __init__(self, traffic: dict[str, dict[str, float]]) -> None:
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(intents=intents, max_messages=None)
        self._calls = Quota(traffic["calls"])
        self._uploads = Quota(traffic["uploads"])

    async def setup_hook(self) -> None:
        self._hand = build_fixed_screen(button_count=8)
        self._board = build_fixed_screen(button_count=2)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Answer the tap, and then make all the other calls that have fallen due."""
        self._calls.add_tap()
        self._uploads.add_tap()
        files = self._take_files("answer")
        await interaction.response.edit_message(view=self._hand, attachments=files)

        # The benchmark has put a message in each channel that has the channel's own id.
        assert interaction.channel_id is not None
        channel = self.get_partial_messageable(interaction.channel_id)
        board = channel.get_partial_message(interaction.channel_id)

        calls: list[Awaitable[object]] = []
        for _ in range(self._calls.take_all("hand")):
            files = self._take_files("hand")
            calls.append(
                interaction.edit_original_response(view=self._hand, attachments=files)
            )
        for _ in range(self._calls.take_all("patch")):
            files = self._take_files("patch")
            calls.append(board.edit(view=self._board, attachments=files))
        for _ in range(self._calls.take_all("post")):
            files = self._take_files("post")
            calls.append(channel.send(view=self._board, files=files))
        for _ in range(self._calls.take_all("delete")):
            calls.append(board.delete())
        await asyncio.gather(*calls)

    def _take_files(self, kind: str) -> list[discord.File]:
        """Return the files for a call of that kind: a picture, if one is due."""
        is_due = self._uploads.take_one(kind)
        if is_due:
            return [discord.File(io.BytesIO(PICTURE), "picture.png")]
        return []


class Quota:
    """A count of calls by kind, to which each tap adds some fraction of a call.

    Only whole calls can be taken, so over time their number comes out right.
    """

    def __init__(self, calls_per_tap: dict[str, float]) -> None:
        self._calls_per_tap = calls_per_tap
        self._due: dict[str, float] = defaultdict(float)

    def add_tap(self) -> None:
        for kind, calls in self._calls_per_tap.items():
            self._due[kind] += calls

    def take_one(self, kind: str) -> bool:
        """Use up one call of that kind if one is due, and return whether one was."""
        if self._due[kind] < 1:
            return False
        self._due[kind] -= 1
        return True

    def take_all(self, kind: str) -> int:
        """Use up every whole call of that kind that is due, and return their number."""
        whole_calls = int(self._due[kind])
        self._due[kind] -= whole_calls
        return whole_calls


def build_fixed_screen(button_count: int) -> ui.LayoutView:
    """Return a screen of about the size of a real one, with that many buttons."""
    box: ui.Container[ui.LayoutView] = ui.Container()
    for _ in range(TEXTS_PER_SCREEN):
        box.add_item(ui.TextDisplay(TEXT))

    buttons: list[ui.Button[ui.LayoutView]] = []
    for number in range(button_count):
        button_id = f"play:0123456789abcdef:7:3:{number}"
        buttons.append(ui.Button(label="12", custom_id=button_id, emoji="🦜"))
    for first in range(0, button_count, BUTTONS_PER_ROW):
        box.add_item(ui.ActionRow(*buttons[first : first + BUTTONS_PER_ROW]))

    view = ui.LayoutView(timeout=None)
    view.add_item(box)
    view.stop()  # discord.py does not keep track of a view that has stopped.
    return view


if __name__ == "__main__":
    main()
