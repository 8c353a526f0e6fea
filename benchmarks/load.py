"""Measures the real process under the load of games that are played as people play.

Each live table has four people, whose hands are open and follow the game. A decision
takes 3 to 9 seconds, and a game that ends is followed by a new one. Beside them, async
tables are visited at their real rate. The games start spread evenly over all stages.
The stand-in for Discord sends its rate-limit headers, and refuses calls over a limit.

For comparison, the first taps are then repeated to a bot that is only discord.py.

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
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

import uvloop

from benchmarks.crowd import (
    MEAN_THINKING_SECONDS,
    TIMEOUT_SECONDS,
    Crowd,
    LiveTable,
    keep_visiting,
)
from benchmarks.process import REAL_BOT_MODULE, BotProcess, running_bot
from benchmarks.scene import AT_ONCE, LIVE, SeededScene, seeded_scene
from benchmarks.traffic import (
    count_calls_by_kind,
    count_rate_limited_calls,
    count_uploads_by_kind,
    is_ping,
    list_ms_to_answer,
    p99,
    wait_for_backlog,
)
from tests.support.loopback import Discord, Interaction, Posted, until

MOVES_PER_SECOND_AT_AN_ASYNC_TABLE = 260 / (4.5 * 24 * 3600)
"""Four people make 40 bids and play 220 cards.

With all rounds at once, `benchmarks.pace` finds that this takes them 4.5 days.
"""
WARM_UP_SECONDS = 6
MEASURED_SECONDS = 180
"""The default length of a run.

A shorter run would hold no full garbage collection, and so would flatter both the p99
and the memory.
"""
BARE_BOT_SECONDS = 20
MAX_BACKLOG_SECONDS = 300

Figures = dict[str, float]
"""The results, by the names that they are printed under."""


class Reading(NamedTuple):
    """All that the bot had used and sent, up to one moment."""

    at: float
    cpu_seconds: float
    calls: Counter[str]
    uploads: Counter[str]

    @classmethod
    def take(cls, discord: Discord, bot: BotProcess) -> "Reading":
        return cls(
            at=time.monotonic(),
            cpu_seconds=bot.cpu_seconds(),
            calls=count_calls_by_kind(discord),
            uploads=count_uploads_by_kind(discord),
        )


class MeasuredPeriod(NamedTuple):
    """The part of a run that the figures are taken from."""

    start: Reading
    end: Reading

    @property
    def seconds(self) -> float:
        return self.end.at - self.start.at

    @property
    def cpu_seconds(self) -> float:
        return self.end.cpu_seconds - self.start.cpu_seconds

    def includes(self, tap: Interaction) -> bool:
        """Return whether the tap began in this period."""
        return self.start.at <= tap.began < self.end.at

    def select(self, taps: Iterable[Interaction]) -> list[Interaction]:
        """Return those of the taps that began in this period."""
        return [tap for tap in taps if self.includes(tap)]

    def calls_per_tap(self, tap_count: int) -> dict[str, float]:
        """Return the number of calls of each kind, divided by the number of taps."""
        return {
            kind: (count - self.start.calls[kind]) / tap_count
            for kind, count in self.end.calls.items()
        }

    def uploads_per_tap(self, tap_count: int) -> dict[str, float]:
        """Return the same as `calls_per_tap`, for the calls that carried a picture."""
        return {
            kind: (count - self.start.uploads[kind]) / tap_count
            for kind, count in self.end.uploads.items()
        }


class BareBotCost(NamedTuple):
    cpu_ms_per_tap: float
    megabytes: float


def main() -> None:
    options = parse_options()
    figures = uvloop.run(measure(options))
    print_figures(figures, as_json=options.json)


def print_figures(figures: Figures, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(figures))
        return
    for name, value in figures.items():
        print(f"{name:24}{value}")


async def measure(options: argparse.Namespace) -> Figures:
    """Run the whole benchmark, and return its figures."""
    figures: Figures = {"live_tables": options.live, "tables": options.tables}
    table_counts = {LIVE: options.live, AT_ONCE: options.tables}
    module = "benchmarks.slow_disk" if options.slow_disk else REAL_BOT_MODULE

    async with seeded_scene(table_counts, options.cache) as scene:
        discord = scene.discord
        crowd = Crowd(discord)
        write_times = _record_public_writes(discord)
        gc.disable()  # A pause of this process would count against the bot.

        async with running_bot(discord, scene.folder, module) as bot:
            async with _games_being_played(crowd, scene, options.rate):
                await asyncio.sleep(WARM_UP_SECONDS)
                start = Reading.take(discord, bot)
                await asyncio.sleep(options.seconds)
                period = MeasuredPeriod(start, end=Reading.take(discord, bot))
                await _wait_for_answers(discord, period)
            figures |= _compute_main_figures(crowd, bot, period)
            if options.wait_for_backlog:
                await _wait_for_boards(crowd, period, write_times)
                figures |= _compute_backlog_figures(crowd, period, write_times)

        if not options.no_bare_bot:
            bare_bot = await _measure_bare_bot(scene, crowd, period)
            figures["bare_cpu_ms"] = bare_bot.cpu_ms_per_tap
            figures["cpu_ratio"] = figures["cpu_ms"] / bare_bot.cpu_ms_per_tap
            figures["extra_mb"] = figures["resident_mb"] - bare_bot.megabytes
    return {name: round(value, 2) for name, value in figures.items()}


@asynccontextmanager
async def _games_being_played(
    crowd: Crowd, scene: SeededScene, async_moves_per_second: float | None
) -> AsyncIterator[None]:
    """Open every live hand, and keep all games going for as long as the block runs.

    If no rate of async moves is given, it is the real one for the number of tables.
    """
    live_tables = [LiveTable(crowd, seeded) for seeded in scene.tables[LIVE]]
    for table in live_tables:
        await table.sit_down()

    async_tables = scene.tables[AT_ONCE]
    if async_moves_per_second is None:
        async_moves_per_second = len(async_tables) * MOVES_PER_SECOND_AT_AN_ASYNC_TABLE
    # Each visitor makes one move in the time that it takes to think about one.
    visitor_count = round(async_moves_per_second * MEAN_THINKING_SECONDS)
    unvisited = iter(async_tables)

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(table.keep_playing()) for table in live_tables]
        for seed in range(visitor_count):
            visiting = keep_visiting(crowd, unvisited, Random(seed))
            tasks.append(group.create_task(visiting))
        yield
        for task in tasks:
            task.cancel()


async def _wait_for_answers(discord: Discord, period: MeasuredPeriod) -> None:
    """Let the period's last taps finish, since omitting slow ones flatters the bot."""
    taps = period.select(discord.interactions.values())
    answers = [tap.answered for tap in taps]
    await asyncio.wait_for(asyncio.gather(*answers), TIMEOUT_SECONDS)

    # The other hands at a table are edited only after the tap has been answered.
    slowest_seconds = max(list_ms_to_answer(taps)) / 1e3
    await asyncio.sleep(1 + 2 * slowest_seconds)


def _compute_main_figures(
    crowd: Crowd, bot: BotProcess, period: MeasuredPeriod
) -> Figures:
    """Return how fast the bot answered in the period, and what it used and sent."""
    ms_to_answer = list_ms_to_answer(period.select(crowd.taps))
    ms_to_all_hands = [
        move.seconds_to_all_hands * 1e3
        for move in crowd.live_moves
        if period.includes(move.tap)
    ]
    tap_count = len(ms_to_answer)

    figures = {
        "start_s": bot.seconds_to_start,
        "taps_a_second": tap_count / period.seconds,
        "live_games_ended": crowd.live_games_ended,
        "median_ms": statistics.median(ms_to_answer),
        "p99_ms": p99(ms_to_answer),
        "slowest_ms": max(ms_to_answer),
        "to_all_hands_median_ms": statistics.median(ms_to_all_hands),
        "to_all_hands_p99_ms": p99(ms_to_all_hands),
        "cpu_ms": period.cpu_seconds / tap_count * 1e3,
        "cpu_percent": period.cpu_seconds / period.seconds * 100,
        "resident_mb": bot.megabytes(),
        "peak_mb": bot.peak_megabytes(),
        "calls_over_the_limit": count_rate_limited_calls(crowd.discord),
    }
    for kind, calls in period.calls_per_tap(tap_count).items():
        if kind != "answer":
            figures[f"{kind}_calls_a_tap"] = calls
    figures["pictures_a_tap"] = sum(period.uploads_per_tap(tap_count).values())
    return figures


def _record_public_writes(discord: Discord) -> dict[int, list[float]]:
    """Start to record when a message is sent or edited in each channel.

    Return the times by channel. That dict keeps growing as the run goes on.
    """
    write_times: dict[int, list[float]] = defaultdict(list)

    async def record(method: str, path: str) -> None:
        if method in ("POST", "PATCH") and path.startswith("/channels/"):
            channel = int(path.split("/")[2])
            write_times[channel].append(time.monotonic())

    # This hook is meant for faults, but it is called after every request.
    discord.fault_after = record
    return write_times


async def _wait_for_boards(
    crowd: Crowd, period: MeasuredPeriod, write_times: dict[int, list[float]]
) -> None:
    """Wait until each live board has followed its last change of the period.

    The bot does not fall silent by then, because the clocks of the live tables run on.
    """
    taps = _list_taps_that_change_a_board(crowd, period)

    def have_all_followed() -> bool:
        return all(max(write_times[tap.channel], default=0) > tap.began for tap in taps)

    await until(have_all_followed, MAX_BACKLOG_SECONDS)


def _list_taps_that_change_a_board(
    crowd: Crowd, period: MeasuredPeriod
) -> list[Interaction]:
    return period.select(move.tap for move in crowd.live_moves if move.changes_board)


def _compute_backlog_figures(
    crowd: Crowd, period: MeasuredPeriod, write_times: dict[int, list[float]]
) -> Figures:
    """Return how long after a move a live table's board or an async ping followed."""
    board_delays = _list_board_delays(crowd, period, write_times)
    figures = {
        "board_median_s": statistics.median(board_delays),
        "board_p99_s": p99(board_delays),
    }
    ping_delays = _list_ping_delays(crowd, period)
    if ping_delays:
        figures["ping_median_s"] = statistics.median(ping_delays)
    return figures


def _list_board_delays(
    crowd: Crowd, period: MeasuredPeriod, write_times: dict[int, list[float]]
) -> list[float]:
    """Return the seconds from each change of a board to its channel's next write."""
    delays = []
    for tap in _list_taps_that_change_a_board(crowd, period):
        times_in_channel = write_times[tap.channel]
        next_write_at = times_in_channel[bisect(times_in_channel, tap.began)]
        delays.append(next_write_at - tap.began)
    return delays


def _list_ping_delays(crowd: Crowd, period: MeasuredPeriod) -> list[float]:
    """Return the seconds to each ping from the latest async move in its channel."""
    moves_by_channel = defaultdict(list)
    for tap in crowd.async_moves:
        moves_by_channel[tap.channel].append(tap)

    delays = []
    for ping in filter(is_ping, crowd.discord.sends):
        moves = moves_by_channel[ping.channel]
        earlier_moves = [tap for tap in moves if tap.began < ping.sent_at]
        if earlier_moves and period.includes(earlier_moves[-1]):
            delays.append(ping.sent_at - earlier_moves[-1].began)
    return delays


async def _measure_bare_bot(
    scene: SeededScene, crowd: Crowd, period: MeasuredPeriod
) -> BareBotCost:
    """Repeat the period's first taps to the bare bot, and return what it used."""
    discord = scene.discord
    taps = sorted(period.select(crowd.taps), key=lambda tap: tap.began)
    first_taps = [tap for tap in taps if tap.began < period.start.at + BARE_BOT_SECONDS]
    traffic = {
        "calls": period.calls_per_tap(len(taps)),
        "uploads": period.uploads_per_tap(len(taps)),
    }

    # The bare bot does not pace its calls. In each channel it edits and deletes one
    # message again and again, so the stand-in has to keep that message. Its id is the
    # channel's.
    discord.limited = False
    discord.deletes = False
    for tap in first_taps:
        message = Posted(id=tap.channel, channel=tap.channel, body={})
        discord.messages[message.id] = message

    async with running_bot(
        discord, scene.folder, "benchmarks.bare_bot", TRAFFIC=json.dumps(traffic)
    ) as bot:
        cpu_before = bot.cpu_seconds()
        seconds_since_period_began = time.monotonic() - period.start.at
        await _repeat_taps(discord, first_taps, delay=seconds_since_period_began)
        await wait_for_backlog(discord)

        cpu_seconds = bot.cpu_seconds() - cpu_before
        return BareBotCost(
            cpu_ms_per_tap=cpu_seconds / len(first_taps) * 1e3,
            megabytes=bot.megabytes(),
        )


async def _repeat_taps(discord: Discord, taps: list[Interaction], delay: float) -> None:
    """Repeat each tap on its message, `delay` seconds after the original tap."""
    any_user = 1  # The bare bot looks at neither the user nor the button.
    async with asyncio.TaskGroup() as group:
        for tap in taps:
            await asyncio.sleep(tap.began + delay - time.monotonic())
            guild = discord.guild_of[tap.channel]
            group.create_task(
                discord.tap(guild, any_user, tap.message, "play", TIMEOUT_SECONDS)
            )


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--live", type=at_least_one, default=150, help="live tables")
    parser.add_argument("--tables", type=int, default=10_000, help="async tables")
    parser.add_argument(
        "--seconds",
        type=at_least_one,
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
    return parser.parse_args()


def at_least_one(text: str) -> int:
    """Read an option's value as a whole number, and refuse any below 1."""
    number = int(text)
    if number < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


if __name__ == "__main__":
    main()
