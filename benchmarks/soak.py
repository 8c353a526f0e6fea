"""Memory of the real process over many whole games, with CPU a tap and start-up time as stored games pile up.

Each is two rounds, for two people and a hard computer player. Run: python -m benchmarks.soak [--games 1000]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random

from benchmarks.process import running
from club.servers import sql as guilds
from club.store.database import open_database
from game.rules import Rules
from tests.support.loopback import Discord, stand_in

AT_A_TIME = 20
ANSWERS = ("POST", "/interactions/*/*/callback")


async def play_game(discord: Discord, guild: int, rng: Random) -> None:
    (channel,), people = discord.guilds[guild], (guild + 101, guild + 102)
    lobby = (await discord.command(guild, channel, people[0], "new")).message
    table = lobby.ids("start")[0].partition(":")[2]
    await discord.tap(guild, people[1], lobby, f"join:{table}")
    await discord.tap(guild, people[0], lobby, f"computer:{table}")
    hard = {
        "custom_id": f"level:{table}",
        "component_type": 3,
        "values": ["Barnacle:hard"],
    }
    await discord.interact(guild, channel, people[0], hard, lobby)
    await discord.tap(guild, people[0], lobby, f"start:{table}")
    hands = [
        (await discord.tap(guild, person, lobby, f"hand:{table}")).message
        for person in people
    ]
    while not all("The game is over" in hand.text for hand in hands):
        await asyncio.sleep(0.3)
        for person, hand in zip(people, hands, strict=True):
            if asked := hand.ids("play") or (
                hand.ids("bid") if "How many tricks" in hand.text else []
            ):
                await discord.tap(guild, person, hand, rng.choice(asked), 30)


async def main(games: int) -> None:
    async with stand_in(guilds=AT_A_TIME) as discord:
        with tempfile.TemporaryDirectory() as name:
            folder, rng = Path(name), Random(1)
            async with open_database(folder / "skullking.db") as db:
                for guild in discord.guilds:
                    await db.write(
                        guilds.save(guild, rules=Rules(hand_sizes=(3, 4)).to_json())
                    )
            async with running(discord, folder, SKULLKING_COMPUTER_DELAY="0") as bot:
                print(
                    f"Started in {bot.seconds_to_start:.1f} s, {bot.megabytes():.0f} MB"
                )
                for played in range(AT_A_TIME, games + 1, AT_A_TIME):
                    taps, cpu = discord.calls[ANSWERS], bot.cpu_seconds()
                    await asyncio.gather(
                        *(play_game(discord, guild, rng) for guild in discord.guilds)
                    )
                    if played % 100 == 0:
                        a_tap = (bot.cpu_seconds() - cpu) / (
                            discord.calls[ANSWERS] - taps
                        )
                        print(
                            f"{played} games: {bot.megabytes():.0f} MB, {a_tap * 1e3:.1f} ms of CPU a tap",
                            flush=True,
                        )
            async with running(discord, folder) as bot:
                print(
                    f"Started again in {bot.seconds_to_start:.1f} s, {bot.megabytes():.0f} MB"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    asyncio.run(main(parser.parse_args().games))
