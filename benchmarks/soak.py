"""Measures whether the real process grows or slows down as it plays many games.

Each game is two rounds, for two people and a `hard` computer player. The games are
played in batches, and a batch has one game in each server. After every hundredth game,
the memory in use is printed, with the CPU time per tap in the latest batch. The bot's
start-up is timed before the first game, and again once all the games are stored.

Run: python -m benchmarks.soak [--games 1000]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random

from benchmarks.process import BotProcess, running_bot
from benchmarks.traffic import count_calls_by_kind
from club.servers import sql as guilds
from club.store.database import open_database
from game.rules import Rules
from tests.support.loopback import Discord, Posted, stand_in

GAMES_PER_BATCH = 20
GAMES_PER_REPORT = 100
SHORT_RULES = Rules(hand_sizes=(3, 4))

_MENU = 3
"""Discord's number for a menu, among the types of component."""


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()

    async with stand_in(guilds=GAMES_PER_BATCH) as discord:
        with tempfile.TemporaryDirectory() as folder_name:
            folder = Path(folder_name)
            async with open_database(folder / "skullking.db") as db:
                for guild in discord.guilds:
                    await db.write(guilds.save(guild, rules=SHORT_RULES.to_json()))

            async with running_bot(
                discord, folder, SKULLKING_COMPUTER_DELAY="0"
            ) as bot:
                print(f"Started in {describe_start(bot)}")
                await play_batches(discord, bot, options.games)

            async with running_bot(discord, folder) as bot:
                print(f"Started again in {describe_start(bot)}")


def describe_start(bot: BotProcess) -> str:
    return f"{bot.seconds_to_start:.1f} s, {bot.megabytes():.0f} MB"


def count_taps(discord: Discord) -> int:
    """Return how many taps the bot has answered so far."""
    return count_calls_by_kind(discord)["answer"]


async def play_batches(discord: Discord, bot: BotProcess, game_count: int) -> None:
    """Play that many games in whole batches, and print what the bot uses on the way."""
    rng = Random(1)
    for batch_number in range(1, game_count // GAMES_PER_BATCH + 1):
        taps_before = count_taps(discord)
        cpu_before = bot.cpu_seconds()
        games = [play_game(discord, guild, rng) for guild in discord.guilds]
        await asyncio.gather(*games)

        games_played = batch_number * GAMES_PER_BATCH
        if games_played % GAMES_PER_REPORT == 0:
            taps = count_taps(discord) - taps_before
            cpu_ms_per_tap = (bot.cpu_seconds() - cpu_before) / taps * 1e3
            print(
                f"{games_played} games: {bot.megabytes():.0f} MB, "
                f"{cpu_ms_per_tap:.1f} ms of CPU a tap",
                flush=True,
            )


async def play_game(discord: Discord, guild: int, rng: Random) -> None:
    """Play one game in the server, with random moves."""
    hand_by_user = await start_game(discord, guild)
    while not all("The game is over" in hand.text for hand in hand_by_user.values()):
        await asyncio.sleep(0.3)
        for user, hand in hand_by_user.items():
            button_ids = hand.offered_moves
            if button_ids:
                await discord.tap(guild, user, hand, rng.choice(button_ids), timeout=30)


async def start_game(discord: Discord, guild: int) -> dict[int, Posted]:
    """Start a game of two people and `hard`, and return each person's open hand."""
    (channel,) = discord.guilds[guild]
    # These are user ids. Adding to the server's id gives each server its own users.
    host = guild + 101
    guest = guild + 102
    command = await discord.command(guild, channel, host, "new")
    lobby = command.message
    table_id = lobby.ids("start")[0].removeprefix("start:")

    await discord.tap(guild, guest, lobby, f"join:{table_id}")
    await discord.tap(guild, host, lobby, f"computer:{table_id}")
    choice_of_level = {
        "custom_id": f"level:{table_id}",
        "component_type": _MENU,
        "values": ["Barnacle:hard"],  # This is the computer's name and its new level.
    }
    await discord.interact(guild, channel, host, choice_of_level, lobby)
    await discord.tap(guild, host, lobby, f"start:{table_id}")

    hand_by_user = {}
    for user in (host, guest):
        opening = await discord.tap(guild, user, lobby, f"hand:{table_id}")
        hand_by_user[user] = opening.message
    return hand_by_user


if __name__ == "__main__":
    asyncio.run(main())
