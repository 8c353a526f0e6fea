"""Eight people tap Review together, while others play on, against the real process.

Run: python -m benchmarks.reviews
"""

import asyncio
import time
from random import Random

import uvloop

from benchmarks.bursts import move_once_at_each, scene_of_every_pace, shuffled_tables
from benchmarks.process import running
from benchmarks.traffic import spread
from tests.support.loopback import Discord, Posted, until

TAPS_A_SECOND, SECONDS = 20, 10


async def finished_game(discord: Discord, guild: int, channel: int, crew: range) -> str:
    """Ten rounds, played at random, which gives the coach the most to do. Returns the table's id."""
    lobby, rng = (
        (await discord.command(guild, channel, crew[0], "new", pace="live")).message,
        Random(crew[0]),
    )
    table = lobby.ids("join")[0].split(":")[1]
    for user, verb in (*((user, "join") for user in crew[1:]), (crew[0], "start")):
        await discord.tap(guild, user, lobby, f"{verb}:{table}")
    hands = {
        user: (await discord.tap(guild, user, lobby, f"hand:{table}")).message
        for user in crew
    }
    while not hands[crew[0]].ids("review"):
        for user, hand in hands.items():
            if asked := hand.ids("play") or (
                hand.ids("bid") if "How many tricks" in hand.text else []
            ):
                await discord.tap(guild, user, hand, rng.choice(asked))
        await asyncio.sleep(0.01)
    return table


async def main() -> None:
    async with (
        scene_of_every_pace(2 * TAPS_A_SECOND * SECONDS) as scene,
        running(scene.discord, scene.folder),
    ):
        discord = scene.discord
        fleet = shuffled_tables(scene)
        discord.limited, guild = False, next(iter(discord.guilds))
        crews = dict(
            zip(
                discord.guilds[guild][-2:],
                (range(9001, 9005), range(9005, 9009)),
                strict=True,
            )
        )
        tables = await asyncio.gather(
            *(finished_game(discord, guild, *each) for each in crews.items())
        )

        async def review(table: str, channel: int, user: int) -> float:
            began = time.monotonic()
            reply = (
                await discord.tap(
                    guild, user, Posted(1, channel, {}), f"review:{table}"
                )
            ).message
            await until(lambda: "A habit" in reply.text, 60)
            return time.monotonic() - began

        async def taps(tables: list) -> str:
            answered = await move_once_at_each(discord, tables, TAPS_A_SECOND)
            return spread([tap.seconds_to_answer * 1e3 for tap in answered], "ms")

        print(f"Other taps, with no review: {await taps(fleet[::2])}")
        asked = (
            review(table, channel, user)
            for table, channel in zip(tables, crews, strict=True)
            for user in crews[channel]
        )
        meanwhile, *waits = await asyncio.gather(taps(fleet[1::2]), *asked)
        print(f"Other taps meanwhile: {meanwhile}")
        print(
            f"The first review came after {min(waits):.1f} s, and the eighth after {max(waits):.1f} s"
        )


if __name__ == "__main__":
    uvloop.run(main())
