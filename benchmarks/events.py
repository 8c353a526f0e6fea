"""How long it takes to seat a large event, and to get a round going under Discord's rate limits.

Run: python -m benchmarks.events [--entrants 64]
"""

import argparse
import asyncio
import re
import tempfile
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

from club.events.event import MOST
from club.events.seating import seat
from tests.support.loopback import stand_in, until

ORGANISER = 1


def time_seating(entrants: int, rounds: int) -> str:
    earlier: list[tuple[int, ...]] = []
    rng, slowest = Random(1), 0.0
    for _ in range(rounds):
        began = time.perf_counter()
        earlier += seat(range(entrants), earlier, rng)
        slowest = max(slowest, time.perf_counter() - began)
    met = Counter(pair for table in earlier for pair in combinations(sorted(table), 2))
    return f"the slowest took {slowest * 1e3:.0f} ms; {sum(it > 1 for it in met.values())} pairs met again"


async def time_a_round(entrants: int, threads: int) -> str:
    """From the organiser's tap until every entrant has been called, with a button for their hand."""
    with tempfile.TemporaryDirectory() as folder:
        async with stand_in() as discord:
            discord.limited, discord.limits.sizes["threads"] = True, (threads, 300)
            bot = await discord.launch(Path(folder))
            try:
                await asyncio.wait_for(discord.ready.wait(), 30)
                return await _start_round(discord, range(100, 100 + entrants))
            finally:
                bot.kill()
                await bot.wait()


async def _start_round(discord, users: range) -> str:
    ((guild, (channel,)),) = discord.guilds.items()
    await asyncio.sleep(10)  # The emojis are uploaded on a first start only.
    entered = {"name": "Cup", "kind": "night", "start": "in 10m", "rounds": ["3"]}
    await discord.submit(guild, channel, ORGANISER, "new_event:", **entered)
    await until(lambda: discord.public(channel))
    (board,) = discord.public(channel)
    (attend,) = board.ids("attend")
    for user in users:
        await discord.tap(guild, user, board, attend)

    def calls() -> dict:
        posted = (each for each in discord.sends if each.ids("hand"))
        return {
            int(user): each
            for each in posted
            if "sets sail" in each.text
            for user in re.findall(r"<@(\d+)>", each.text)
        }

    began = time.monotonic()
    await discord.tap(guild, ORGANISER, board, f"next_round:{attend.split(':')[1]}:0:1")
    await until(lambda: len(calls()) == len(users), 300)
    called = max(each.sent_at for each in calls().values()) - began
    for user, call in calls().items():
        assert (await discord.tap(guild, user, call, call.ids("hand")[0])).message.ids(
            "bid"
        )
    tables = {each.id: each.channel for each in calls().values()}
    await until(
        lambda: sum(bool(each.ids("more")) for each in discord.sends) >= len(tables),
        300,
    )
    boards = max(each.sent_at for each in discord.sends if each.ids("more")) - began
    return (
        f"everyone is called and can bid after {called:.1f} s, every board is up after {boards:.1f} s; "
        f"{[*tables.values()].count(channel)} of {len(tables)} tables are in the channel, "
        f"and Discord refused {discord.calls['refused', 429]} calls"
    )


async def main(entrants: int) -> None:
    for count, rounds in ((MOST, 12), (MOST - 1, 12), (16, 3), (13, 3)):
        print(
            f"Seating {count} for {rounds} rounds: {time_seating(count, rounds)}",
            flush=True,
        )
    for threads in (50, 5, 0):
        print(
            f"{entrants} entrants, {threads} threads to be had: {await time_a_round(entrants, threads)}",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=64)
    asyncio.run(main(**vars(parser.parse_args())))
