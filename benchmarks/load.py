"""Live and async games as people play them, against the real process and then a bare discord.py bot.

Each live table has four people whose hands are open and follow the game. A decision takes 3 to 9 seconds,
and a game that ends is followed by a new one. Beside them, async tables are visited at their real rate.
The games start spread evenly over all stages. Discord's rate limits are told and enforced.

Run: python -m benchmarks.load [--live 150] [--tables 10000] [--slow-disk] [--json]
"""

import argparse
import asyncio
import gc
import json
import statistics
import time
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

import uvloop

from benchmarks.crowd import MEAN_MOVE, PATIENCE, Crowd, LiveTable, keep_visiting
from benchmarks.process import Running, running
from benchmarks.scene import AT_ONCE, LIVE, Scene, seeded_scene
from benchmarks.traffic import calls_by_kind, p99, uploads_by_kind, wait_for_backlog
from tests.support.loopback import Discord, Interaction, Posted

# Four people make 40 bids and play 220 cards. With all rounds at once, `pace` finds that this takes 4.5 days.
ASYNC_MOVES_A_SECOND_A_TABLE = 260 / (4.5 * 24 * 3600)
WARM_UP_SECONDS = 6
# A shorter run would hold no full garbage collection, and would flatter both the p99 and the memory.
MEASURED_SECONDS = 180
BARE_BOT_SECONDS = 20

Figures = dict[str, float]


class Counters(NamedTuple):
    """What the bot had used, and sent, at one moment."""

    at: float
    cpu_seconds: float
    calls: Counter[str]
    uploads: Counter[str]

    @classmethod
    def read(cls, discord: Discord, bot: Running) -> "Counters":
        return cls(
            time.monotonic(),
            bot.cpu_seconds(),
            calls_by_kind(discord),
            uploads_by_kind(discord),
        )


class Period(NamedTuple):
    """The part of a run that is measured."""

    start: Counters
    end: Counters

    def holds(self, tap: Interaction) -> bool:
        return self.start.at <= tap.began < self.end.at

    @property
    def seconds(self) -> float:
        return self.end.at - self.start.at

    @property
    def cpu_seconds(self) -> float:
        return self.end.cpu_seconds - self.start.cpu_seconds

    def calls_a_tap(self, taps: int) -> dict[str, float]:
        return {
            kind: (count - self.start.calls[kind]) / taps
            for kind, count in self.end.calls.items()
        }

    def uploads_a_tap(self, taps: int) -> dict[str, float]:
        return {
            kind: (count - self.start.uploads[kind]) / taps
            for kind, count in self.end.uploads.items()
        }


async def measure(options: argparse.Namespace) -> Figures:
    counts = {LIVE: options.live, AT_ONCE: options.tables}
    module = "benchmarks.slow_disk" if options.slow_disk else "tests.support.child"
    figures: Figures = {"live_tables": options.live, "tables": options.tables}
    async with seeded_scene(counts, options.cache) as scene:
        crowd = Crowd(scene.discord)
        public_writes = _record_public_writes(scene.discord)
        gc.disable()  # A pause of this process would count against the bot.
        async with running(scene.discord, scene.folder, module) as bot:
            async with _playing(crowd, scene, options.rate):
                await asyncio.sleep(WARM_UP_SECONDS)
                start = Counters.read(scene.discord, bot)
                await asyncio.sleep(options.seconds)
                period = Period(start, Counters.read(scene.discord, bot))
                await _wait_for_answers(scene.discord, period)
            figures |= _figures_of_the_run(crowd, bot, period)
            if options.wait_for_backlog:
                await wait_for_backlog(scene.discord)
                figures |= _figures_of_the_backlog(crowd, period, public_writes)
        if not options.no_bare_bot:
            bare_cpu_ms, bare_megabytes = await _measure_the_bare_bot(
                scene, crowd, period
            )
            figures["bare_cpu_ms"] = bare_cpu_ms
            figures["cpu_ratio"] = figures["cpu_ms"] / bare_cpu_ms
            figures["extra_mb"] = figures["resident_mb"] - bare_megabytes
    return {name: round(value, 2) for name, value in figures.items()}


@asynccontextmanager
async def _playing(
    crowd: Crowd, scene: Scene, async_rate: float | None
) -> AsyncIterator[None]:
    """Open every live hand, and then keep all the games going for as long as the block runs."""
    live_tables = [LiveTable(crowd, seeded) for seeded in scene.tables[LIVE]]
    for table in live_tables:
        await table.open_hands()
    if async_rate is None:
        async_rate = len(scene.tables[AT_ONCE]) * ASYNC_MOVES_A_SECOND_A_TABLE
    visitors = round(async_rate * MEAN_MOVE)
    unvisited = iter(scene.tables[AT_ONCE])
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(table.keep_playing()) for table in live_tables]
        for number in range(visitors):
            tasks.append(
                group.create_task(keep_visiting(crowd, unvisited, Random(number)))
            )
        yield
        for task in tasks:
            task.cancel()


async def _wait_for_answers(discord: Discord, period: Period) -> None:
    """Let the last taps of the period finish, since leaving out the slow ones would flatter the bot."""
    answers = [
        tap.answered for tap in discord.interactions.values() if period.holds(tap)
    ]
    await asyncio.wait_for(asyncio.gather(*answers), PATIENCE)
    slowest = max(
        tap.seconds_to_answer
        for tap in discord.interactions.values()
        if period.holds(tap)
    )
    await asyncio.sleep(1 + 2 * slowest)  # The other hands follow after the answer.


def _figures_of_the_run(crowd: Crowd, bot: Running, period: Period) -> Figures:
    to_answer = [tap.seconds_to_answer * 1e3 for tap in crowd.taps if period.holds(tap)]
    to_all_hands = [
        move.seconds_to_all_hands * 1e3
        for move in crowd.live_moves
        if period.holds(move.tap)
    ]
    taps = len(to_answer)
    figures = {
        "start_s": bot.seconds_to_start,
        "taps_a_second": taps / period.seconds,
        "live_games_ended": crowd.live_games_ended,
        "median_ms": statistics.median(to_answer),
        "p99_ms": p99(to_answer),
        "slowest_ms": max(to_answer),
        "to_all_hands_median_ms": statistics.median(to_all_hands),
        "to_all_hands_p99_ms": p99(to_all_hands),
        "cpu_ms": period.cpu_seconds / taps * 1e3,
        "cpu_percent": period.cpu_seconds / period.seconds * 100,
        "resident_mb": bot.megabytes(),
        "peak_mb": bot.peak_megabytes(),
        "calls_over_the_limit": crowd.discord.calls["refused", 429],
    }
    for kind, calls in period.calls_a_tap(taps).items():
        if kind != "answer":
            figures[f"{kind}_calls_a_tap"] = calls
    figures["pictures_a_tap"] = sum(period.uploads_a_tap(taps).values())
    return figures


def _record_public_writes(discord: Discord) -> dict[int, list[float]]:
    """Return a record, by channel, that from now on gets the time of each message sent or edited there."""
    times: dict[int, list[float]] = defaultdict(list)

    async def record(method: str, path: str) -> None:
        if method in ("POST", "PATCH") and path.startswith("/channels/"):
            channel = int(path.split("/")[2])
            times[channel].append(time.monotonic())

    discord.fault_after = record
    return times


def _figures_of_the_backlog(
    crowd: Crowd, period: Period, public_writes: dict[int, list[float]]
) -> Figures:
    """Return how long a live table's board, and an async table's ping, came after the move."""
    to_board = []
    for move in crowd.live_moves:
        if period.holds(move.tap):
            writes = public_writes[move.tap.channel]
            next_write = writes[bisect(writes, move.tap.began)]
            to_board.append(next_write - move.tap.began)
    figures = {
        "board_median_s": statistics.median(to_board),
        "board_p99_s": p99(to_board),
    }

    moves_by_channel = defaultdict(list)
    for tap in crowd.async_moves:
        moves_by_channel[tap.channel].append(tap)
    to_ping = []
    for message in crowd.discord.sends:
        earlier_moves = [
            tap
            for tap in moves_by_channel[message.channel]
            if tap.began < message.sent_at
        ]
        if (
            "is waiting for you" in message.text
            and earlier_moves
            and period.holds(earlier_moves[-1])
        ):
            to_ping.append(message.sent_at - earlier_moves[-1].began)
    if to_ping:
        figures["ping_median_s"] = statistics.median(to_ping)
    return figures


async def _measure_the_bare_bot(
    scene: Scene, crowd: Crowd, period: Period
) -> tuple[float, float]:
    """Repeat the period's first taps to the bare bot. Return its ms of CPU a tap, and its megabytes."""
    discord = scene.discord
    taps = sorted(filter(period.holds, crowd.taps), key=lambda tap: tap.began)
    traffic = {
        "calls": period.calls_a_tap(len(taps)),
        "uploads": period.uploads_a_tap(len(taps)),
    }
    repeated = [tap for tap in taps if tap.began < period.start.at + BARE_BOT_SECONDS]

    # The bare bot has no pacer, and in each channel it edits and deletes one message again and again.
    discord.limited = False
    discord.deletes = False
    for tap in repeated:
        discord.messages[tap.channel] = Posted(tap.channel, tap.channel, {})

    async with running(
        discord, scene.folder, "benchmarks.bare_bot", TRAFFIC=json.dumps(traffic)
    ) as bot:
        cpu_before = bot.cpu_seconds()
        delay = time.monotonic() - period.start.at
        async with asyncio.TaskGroup() as group:
            for tap in repeated:
                await asyncio.sleep(tap.began + delay - time.monotonic())
                guild = discord.guild_of[tap.channel]
                group.create_task(discord.tap(guild, 1, tap.message, "play", PATIENCE))
        await wait_for_backlog(discord)
        return (bot.cpu_seconds() - cpu_before) / len(repeated) * 1e3, bot.megabytes()


def _at_least_one(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--live", type=_at_least_one, default=150, help="live tables")
    parser.add_argument("--tables", type=int, default=10_000, help="async tables")
    parser.add_argument(
        "--seconds",
        type=_at_least_one,
        default=MEASURED_SECONDS,
        help="how long to measure",
    )
    parser.add_argument(
        "--rate", type=float, help="async moves a second, in place of their real rate"
    )
    parser.add_argument(
        "--slow-disk", action="store_true", help="add 4 ms to every commit"
    )
    parser.add_argument(
        "--wait-for-backlog",
        action="store_true",
        help="also time the boards and the pings",
    )
    parser.add_argument(
        "--no-bare-bot",
        action="store_true",
        help="skip the comparison with the bare bot",
    )
    parser.add_argument(
        "--cache",
        type=Path,
        metavar="FOLDER",
        help="keep the seeded database here, for runs on the same day",
    )
    parser.add_argument(
        "--json", action="store_true", help="print the figures as one JSON object"
    )
    options = parser.parse_args()
    figures = uvloop.run(measure(options))
    if options.json:
        print(json.dumps(figures))
        return
    for name, value in figures.items():
        print(f"{name:24}{value}")


if __name__ == "__main__":
    main()
