"""The yardstick for the load benchmark: discord.py alone, making a given mix of calls with fixed content."""

import json
import os
import random

import discord
import uvloop
from discord import ui

from tests.support.child import use_stand_in

CALLS_A_TAP = json.loads(os.environ["CALLS_A_TAP"])
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)


def fixed(buttons: int) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    row = [
        ui.Button(label="12", custom_id=f"play:0123456789abcdef:7:3:{each}", emoji="🦜")
        for each in range(buttons)
    ]
    texts = [ui.TextDisplay("**Player** · 1/2 · 120\n" * 4) for _ in range(4)]
    view.add_item(ui.Container(*texts, *(ui.ActionRow(*row[at : at + 4]) for at in range(0, buttons, 4))))
    view.stop()
    return view


@client.event
async def setup_hook() -> None:
    client.hand, client.board = fixed(8), fixed(2)


@client.event
async def on_interaction(interaction: discord.Interaction) -> None:
    await interaction.response.edit_message(view=client.hand)
    channel = client.get_partial_messageable(interaction.channel_id)
    board = channel.get_partial_message(interaction.channel_id)
    for kind, call in (
        ("hand", lambda: interaction.edit_original_response(view=client.hand)),
        ("PATCH", lambda: board.edit(view=client.board)),
        ("POST", lambda: channel.send(view=client.board)),
        ("DELETE", board.delete),
    ):
        if random.random() < CALLS_A_TAP[kind]:
            await call()


if __name__ == "__main__":
    use_stand_in()
    uvloop.install()  # As the bot does.
    client.run(os.environ["DISCORD_TOKEN"], log_level="WARNING")
