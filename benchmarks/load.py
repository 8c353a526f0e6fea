"""100 taps a second, spread evenly over open tables, against the real process and then a bare discord.py bot.

Discord's 50 requests a second are enforced. Run: python -m benchmarks.load [--tables 10000] [--slow-disk]
"""

import argparse
import asyncio
import gc
import json
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import uvloop

from benchmarks.fleet import Seated, fill
from benchmarks.process import Running, running
from tests.support.loopback import Discord, Posted, stand_in

TAPS_A_SECOND = 100
TABLES_A_SERVER = 4
_CALLS = {
    "hand": ("PATCH", "/webhooks/*/*/messages/@original"),
    "PATCH": ("PATCH", "/channels/*/messages/*"),
    "POST": ("POST", "/channels/*/messages"),
    "DELETE": ("DELETE", "/channels/*/messages/*"),
}


async def tap_away(
    discord: Discord, bot: Running, fleet: list[Seated], seconds: int
) -> tuple[list, float, dict]:
    """Returns the interactions, the CPU seconds a tap, and the other calls a tap."""
    gc.collect()
    gc.freeze()  # A pause of this process's would count against the bot.
    calls, cpu, began, taps = Counter(discord.calls), bot.cpu_seconds(), time.monotonic(), []
    for number in range(seconds * TAPS_A_SECOND):
        await asyncio.sleep(began + number / TAPS_A_SECOND - time.monotonic())
        turn, index = divmod(number, len(fleet))
        guild, channel, upcoming = fleet[index]
        hand = Posted(next(discord.ids), channel, {}, private=True)
        taps.append(asyncio.create_task(discord.tap(guild, upcoming[turn][0], hand, upcoming[turn][1], 30)))
    answered = await asyncio.gather(*taps)
    mix = {name: (discord.calls[key] - calls[key]) / len(taps) for name, key in _CALLS.items()}
    return answered, (bot.cpu_seconds() - cpu) / len(taps), mix


def spread(seconds: list[float], unit: float, name: str) -> str:
    cuts = statistics.quantiles(seconds, n=100)
    return f"median {cuts[49] / unit:.1f}, p99 {cuts[98] / unit:.1f}, most {max(seconds) / unit:.1f} {name}"


async def drain(discord: Discord, answered: list) -> None:
    """Waits for the backlog, and says how long pings and boards were behind their taps."""
    seen = None
    while seen != (seen := discord.calls[_CALLS["PATCH"]] + len(discord.sends)):
        await asyncio.sleep(3)
    first_tap = {each.channel: each.began for each in reversed(answered)}
    pings = [
        each.sent_at - first_tap[each.channel]
        for each in discord.sends
        if "waiting" in each.text and each.channel in first_tap
    ]
    updated = {}
    for message in discord.messages.values():
        if message.channel in first_tap and message.ids("more"):
            updated[message.channel] = message.edited_at - first_tap[message.channel]
    print(f"  {len(pings)} pings, after the table's first tap: {spread(pings, 1, 's')}")
    print(f"  {len(updated)} of {len(first_tap)} boards updated: {spread(list(updated.values()), 1, 's')}")
    print(f"  {discord.calls['refused', 429]} calls were over the limit")


async def main(tables: int, seconds: int, slow_disk: bool, wait_for_backlog: bool) -> None:
    servers = tables // TABLES_A_SERVER
    async with stand_in(guilds=servers, channels=30, roles=20, shards=-(-servers // 1000)) as discord:
        with tempfile.TemporaryDirectory() as name:
            folder, discord.limited = Path(name), True
            fleet = await fill(folder / "skullking.db", discord, tables)
            Random(1).shuffle(fleet)
            async with running(
                discord, folder, "benchmarks.slow_disk" if slow_disk else "tests.support.child"
            ) as bot:
                answered, cpu, mix = await tap_away(discord, bot, fleet, seconds)
                memory = bot.megabytes()
                assert not [each.said for each in answered if "⚠️" in each.said], "a tap was refused"
                print(f"{tables} tables in {servers} servers; started in {bot.seconds_to_start:.1f} s")
                print(f"  answered in: {spread([each.seconds_to_answer for each in answered], 1e-3, 'ms')}")
                print("  other calls a tap:", {name: round(share, 2) for name, share in mix.items()})
                if wait_for_backlog:
                    await drain(discord, answered)
            discord.limited, discord.deletes = False, False
            discord.messages |= {each.channel: Posted(each.channel, each.channel, {}) for each in fleet}
            async with running(discord, folder, "benchmarks.bare_bot", CALLS_A_TAP=json.dumps(mix)) as bare:
                _answered, bare_cpu, _mix = await tap_away(discord, bare, fleet, min(seconds, 20))
                print(f"  CPU a tap: {cpu * 1e3:.2f} ms, bare {bare_cpu * 1e3:.2f} (×{cpu / bare_cpu:.1f})")
                print(f"  resident: {memory:.0f} MB, bare {bare.megabytes():.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--slow-disk", action="store_true", help="add 4 ms to every commit")
    parser.add_argument("--wait-for-backlog", action="store_true", help="also time the pings and the edits")
    uvloop.run(main(**vars(parser.parse_args())))
