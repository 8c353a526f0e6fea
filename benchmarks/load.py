"""100 taps a second, spread evenly over open tables, against the real process and then a bare discord.py bot.

Discord's rate limits are told and enforced.
Run: python -m benchmarks.load [--tables 10000] [--slow-disk] [--json]
"""

import argparse
import asyncio
import gc
import json
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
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
    discord: Discord, bot: Running, fleet: list[Seated], seconds: int, rate: int = TAPS_A_SECOND
) -> tuple[list, float, dict]:
    """Returns the interactions, the CPU seconds a tap, and the other calls a tap."""
    gc.collect()
    gc.freeze()  # A pause of this process's would count against the bot.
    calls, cpu, began, taps = Counter(discord.calls), bot.cpu_seconds(), time.monotonic(), []
    for number in range(seconds * rate):
        await asyncio.sleep(began + number / rate - time.monotonic())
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


def p99(values: list[float]) -> float:
    return statistics.quantiles(values, n=100)[98]


async def drain(discord: Discord, answered: list) -> tuple[list[float], list[float]]:
    """Waits for the backlog. Returns how long each ping, and each board, came after its table's first tap."""
    seen = None
    while seen != (seen := discord.calls.total()):
        await asyncio.sleep(3)
    first_tap = {each.channel: each.began for each in reversed(answered)}
    tapped = [each for each in discord.messages.values() if each.channel in first_tap]
    pings = [each.sent_at - first_tap[each.channel] for each in tapped if "is waiting for you" in each.text]
    boards = {each.channel: each.edited_at - first_tap[each.channel] for each in tapped if each.ids("more")}
    assert len(boards) == len(first_tap), "a board was never brought up to date"
    return pings, [*boards.values()]


@asynccontextmanager
async def fleet_of(tables: int) -> AsyncIterator[tuple[Discord, Path, list[Seated]]]:
    servers = tables // TABLES_A_SERVER
    async with stand_in(guilds=servers, channels=30, roles=20, shards=-(-servers // 1000)) as discord:
        with tempfile.TemporaryDirectory() as name:
            discord.limited, fleet = True, await fill(Path(name, "skullking.db"), discord, tables)
            Random(1).shuffle(fleet)
            yield discord, Path(name), fleet


async def pings_before_boards(tables: int = 1000) -> str:
    """One tap at each table owes far more calls than Discord allows. Raises unless pings go first."""
    async with fleet_of(tables) as (discord, folder, fleet), running(discord, folder) as bot:
        answered, _cpu, mix = await tap_away(discord, bot, fleet, tables // TAPS_A_SECOND)
        pings, boards = await drain(discord, answered)
    assert len(pings) < len(boards), "too many pings for their share of the calls to mean anything"
    assert mix["POST"] > 2 * mix["PATCH"], f"while calls were short, they went to {mix}"
    assert statistics.median(pings) < statistics.median(boards) / 2, "pings did not go before boards"
    return (
        f"{len(pings)} pings: {spread(pings, 1, 's')}; {len(boards)} boards: {spread(boards, 1, 's')}; "
        f"{discord.calls['refused', 429]} calls were over the limit"
    )


async def measure(
    tables: int, seconds: int, rate: int, slow_disk: bool, wait_for_backlog: bool
) -> dict[str, object]:
    async with fleet_of(tables) as (discord, folder, fleet):
        module = "benchmarks.slow_disk" if slow_disk else "tests.support.child"
        async with running(discord, folder, module) as bot:
            answered, cpu, mix = await tap_away(discord, bot, fleet, seconds, rate)
            memory, times = bot.megabytes(), [each.seconds_to_answer * 1e3 for each in answered]
            assert not [each.said for each in answered if "⚠️" in each.said], "a tap was refused"
            pings, boards = await drain(discord, answered) if wait_for_backlog else ([], [])
        over_the_limit = discord.calls["refused", 429]
        discord.limited, discord.deletes = False, False
        discord.messages |= {each.channel: Posted(each.channel, each.channel, {}) for each in fleet}
        async with running(discord, folder, "benchmarks.bare_bot", CALLS_A_TAP=json.dumps(mix)) as bare:
            _answered, bare_cpu, _mix = await tap_away(discord, bare, fleet, min(seconds, 20), rate)
            bare_memory = bare.megabytes()
    figures = {
        "tables": tables,
        "start_s": bot.seconds_to_start,
        "median_ms": statistics.median(times),
        "p99_ms": p99(times),
        "slowest_ms": max(times),
        "cpu_ms": cpu * 1e3,
        "bare_cpu_ms": bare_cpu * 1e3,
        "cpu_ratio": cpu / bare_cpu,
        "resident_mb": memory,
        "extra_mb": memory - bare_memory,
        "calls_over_the_limit": over_the_limit,
        **{f"{name.lower()}_calls_a_tap": share for name, share in mix.items()},
    }
    if wait_for_backlog:
        figures |= {"ping_median_s": statistics.median(pings), "board_median_s": statistics.median(boards)}
    return {name: round(value, 2) for name, value in figures.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--rate", type=int, default=TAPS_A_SECOND, help="taps a second")
    parser.add_argument("--slow-disk", action="store_true", help="add 4 ms to every commit")
    parser.add_argument("--wait-for-backlog", action="store_true", help="also time the pings and the edits")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    options = vars(parser.parse_args())
    as_json, figures = options.pop("json"), uvloop.run(measure(**options))
    print(
        json.dumps(figures) if as_json else "\n".join(f"{name:22}{value}" for name, value in figures.items())
    )
