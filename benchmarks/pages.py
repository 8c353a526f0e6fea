"""Measures the real process while live games are played at the table in the browser.

Each table has four people, who think as long as those of `load` do. Each taps Open
table, signs in with its ticket, and holds a WebSocket. They send only commands that
they find in their HTML. A move is timed from when it is sent until the last of the four
sockets has an update with its card or its bid on the felt.

The bot is then killed and started again, and the pages come back as their script would.

The run fails if a move is refused or does not reach a seat, or if a socket is closed.
The people share the machine with the bot, so the lag of their own event loop is among
the figures. If that is high, the machine was too busy for the timings to mean much.

Run: python -m benchmarks.pages [--tables 250] [--seconds 180] [--json]
"""

import argparse
import asyncio
import gc
import socket
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from typing import NamedTuple

import aiohttp
import uvloop

from benchmarks.browsers import Browser, Browsing, TableOnPages
from benchmarks.crowd import TIMEOUT_SECONDS, Crowd
from benchmarks.load import (
    MEASURED_SECONDS,
    WARM_UP_SECONDS,
    Figures,
    at_least_one,
    print_figures,
)
from benchmarks.process import BotProcess, running_bot
from benchmarks.scene import LIVE, SeededScene, seeded_scene
from benchmarks.traffic import count_rate_limited_calls, p99
from cli.tuning import allow_many_open_files
from tests.support.loopback import Discord, until

HOST = "127.0.0.1"
SECONDS_BETWEEN_ARRIVALS = 0.05
"""At the start, the people of one table sit down this long after those of the last."""
LAG_PROBE_SECONDS = 0.02

_MEMBERSHIP_CHECK = ("GET", "/guilds/*/members/*")
# New games cause a few checks of membership, and more than this many in an interval are
# a backlog. The interval is long, because edits of boards can interrupt the checks.
_MAX_USUAL_CHECKS = 100
_CHECKS_INTERVAL_SECONDS = 10


class Usage(NamedTuple):
    """All that the bot and this process had used, up to one moment."""

    at: float
    cpu_seconds: float
    own_cpu_seconds: float
    calls: int

    @classmethod
    def read(cls, discord: Discord, bot: BotProcess) -> "Usage":
        return cls(
            at=time.monotonic(),
            cpu_seconds=bot.cpu_seconds(),
            own_cpu_seconds=time.process_time(),
            calls=discord.calls.total(),
        )


def main() -> None:
    options = parse_options()
    allow_many_open_files()
    figures = uvloop.run(measure(options.tables, options.seconds))
    print_figures(figures, as_json=options.json)


async def measure(table_count: int, seconds: int) -> Figures:
    """Run the whole benchmark, and return its figures."""
    port = _find_free_port()
    url = f"http://{HOST}:{port}"
    settings = {
        "SKULLKING_WEB_URL": url,
        "SKULLKING_WEB_HOST": HOST,
        "SKULLKING_WEB_PORT": str(port),
    }
    figures: Figures = {"live_tables": table_count}

    async with seeded_scene({LIVE: table_count}) as scene, _new_session() as session:
        discord = scene.discord
        browsing = Browsing(url, session)
        gc.disable()  # A pause of this process would count against the bot.

        async with (
            running_bot(discord, scene.folder, **settings) as bot,
            _games_being_played(scene, browsing) as tables,
        ):
            await _wait_for_membership_checks(discord)
            await asyncio.sleep(WARM_UP_SECONDS)
            figures |= await _measure_play(discord, bot, browsing, tables, seconds)

        browsers = [browser for table in tables for browser in table.browsers]
        figures |= await _measure_restart(scene, settings, browsers)
        figures["calls_over_the_limit"] = count_rate_limited_calls(discord)
    return {name: round(value, 2) for name, value in figures.items()}


def _find_free_port() -> int:
    with socket.create_server((HOST, 0)) as listening_socket:
        return listening_socket.getsockname()[1]


def _new_session() -> aiohttp.ClientSession:
    """Return a client for all the browsers, each of which keeps its own cookie."""
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    return aiohttp.ClientSession(
        connector=connector, cookie_jar=aiohttp.DummyCookieJar()
    )


@asynccontextmanager
async def _games_being_played(
    scene: SeededScene, browsing: Browsing
) -> AsyncIterator[list[TableOnPages]]:
    """Open every page, and keep all games going for as long as the block runs."""
    crowd = Crowd(scene.discord)
    async with asyncio.TaskGroup() as group:
        tables = [
            TableOnPages(crowd, seeded, browsing, readers=group)
            for seeded in scene.tables[LIVE]
        ]
        async with asyncio.TaskGroup() as arrivals:
            for table in tables:
                arrivals.create_task(table.sit_down())
                await asyncio.sleep(SECONDS_BETWEEN_ARRIVALS)

        games = [group.create_task(table.keep_playing()) for table in tables]
        yield tables

        for game in games:
            game.cancel()
        await asyncio.wait(games)
        for table in tables:
            for browser in table.browsers:
                browser.stop_reading()


async def _wait_for_membership_checks(discord: Discord) -> None:
    """Wait until the bot has asked Discord about all those who have just connected."""
    while True:
        checks_before = discord.calls[_MEMBERSHIP_CHECK]
        await asyncio.sleep(_CHECKS_INTERVAL_SECONDS)
        new_checks = discord.calls[_MEMBERSHIP_CHECK] - checks_before
        if new_checks <= _MAX_USUAL_CHECKS:
            return


async def _measure_play(
    discord: Discord,
    bot: BotProcess,
    browsing: Browsing,
    tables: list[TableOnPages],
    seconds: int,
) -> Figures:
    """Return how fast the next seconds' moves were shown, and what the bot used."""
    start = Usage.read(discord, bot)
    lags_ms = await _sample_own_lag(seconds)
    end = Usage.read(discord, bot)
    await _wait_for_moves_sent_before(end.at, tables)

    ms_to_last_seat = [
        move.seconds_to_last_seat * 1e3
        for move in browsing.moves
        if start.at <= move.sent_at < end.at
    ]
    update_sizes = [
        update.byte_count
        for update in browsing.updates
        if start.at <= update.at < end.at
    ]
    move_count = len(ms_to_last_seat)
    assert move_count >= 2, "too few moves were made: use more tables or seconds"
    elapsed = end.at - start.at
    cpu_seconds = end.cpu_seconds - start.cpu_seconds
    own_cpu_seconds = end.own_cpu_seconds - start.own_cpu_seconds

    return {
        "moves": move_count,
        "moves_a_second": move_count / elapsed,
        "median_ms": statistics.median(ms_to_last_seat),
        "p99_ms": p99(ms_to_last_seat),
        "slowest_ms": max(ms_to_last_seat),
        "cpu_ms": cpu_seconds / move_count * 1e3,
        "cpu_percent": cpu_seconds / elapsed * 100,
        "resident_mb": bot.megabytes(),
        "peak_mb": bot.peak_megabytes(),
        "updates_a_move": len(update_sizes) / move_count,
        "update_mean_bytes": round(statistics.mean(update_sizes)),
        "update_largest_bytes": max(update_sizes),
        "calls_a_second": (end.calls - start.calls) / elapsed,
        "own_cpu_percent": own_cpu_seconds / elapsed * 100,
        "own_lag_p99_ms": p99(lags_ms),
        "own_lag_worst_ms": max(lags_ms),
    }


async def _sample_own_lag(seconds: int) -> list[float]:
    """Nap for that long, and return by how many milliseconds each nap overran."""
    lags_ms = []
    stop_at = time.monotonic() + seconds
    while time.monotonic() < stop_at:
        due_at = time.monotonic() + LAG_PROBE_SECONDS
        await asyncio.sleep(LAG_PROBE_SECONDS)
        lags_ms.append((time.monotonic() - due_at) * 1e3)
    return lags_ms


async def _wait_for_moves_sent_before(
    moment: float, tables: list[TableOnPages]
) -> None:
    """Let the last moves arrive, since omitting slow ones would flatter the bot."""

    def have_all_arrived() -> bool:
        return all(
            table.moving_since is None or table.moving_since >= moment
            for table in tables
        )

    await until(have_all_arrived, TIMEOUT_SECONDS)


async def _measure_restart(
    scene: SeededScene, settings: dict[str, str], browsers: list[Browser]
) -> Figures:
    """Start the killed bot again, and return how long the pages took to come back."""
    launched_at = time.monotonic()
    rng = Random(0)
    seconds_to_live = []

    async def come_back(browser: Browser) -> None:
        await asyncio.wait_for(browser.reconnect(rng), TIMEOUT_SECONDS)
        seconds_to_live.append(time.monotonic() - launched_at)

    async with asyncio.TaskGroup() as group:
        returns = [group.create_task(come_back(browser)) for browser in browsers]
        async with running_bot(
            scene.discord, scene.folder, wait_until_quiet=False, **settings
        ) as bot:
            await asyncio.wait(returns)
            cpu_seconds = bot.cpu_seconds()

    return {
        "restart_first_page_s": min(seconds_to_live),
        "restart_all_pages_s": max(seconds_to_live),
        "restart_cpu_s": cpu_seconds,
    }


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=at_least_one, default=250, help="live tables")
    parser.add_argument(
        "--seconds",
        type=at_least_one,
        default=MEASURED_SECONDS,
        help="how long to measure",
    )
    parser.add_argument(
        "--json", action="store_true", help="print the figures as one JSON object"
    )
    return parser.parse_args()


if __name__ == "__main__":
    main()
