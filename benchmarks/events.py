"""Measures how long it takes to seat a large event, and to get a round going.

Seating is timed in this process, over several rounds of one event.

A round is started in the real process, under Discord's rate limits, and timed from the
organiser's tap. The first figure ends when every entrant has been pinged with a button
for their hand, and the second when every table has its board. This is done three times,
with Discord allowing plenty of new threads, a few, and none.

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

from benchmarks.traffic import count_rate_limited_calls
from club.events.event import MAX_ENTRANTS
from club.events.seating import seat_players
from tests.support.loopback import Discord, Posted, stand_in, until

ORGANISER = 1
FIRST_ENTRANT = 100
THREAD_LIMITS = (50, 5, 0)
"""For each run, how many threads Discord lets the bot start in one window of time."""
THREAD_WINDOW_SECONDS = 300
EMOJI_UPLOAD_SECONDS = 10
TIMEOUT_SECONDS = 300


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=64)
    options = parser.parse_args()

    report_seating(entrants=MAX_ENTRANTS, rounds=12)
    report_seating(entrants=MAX_ENTRANTS - 1, rounds=12)
    report_seating(entrants=16, rounds=3)
    report_seating(entrants=13, rounds=3)

    for thread_limit in THREAD_LIMITS:
        timings = await time_first_round(options.entrants, thread_limit)
        print(
            f"{options.entrants} entrants, {thread_limit} threads to be had: {timings}",
            flush=True,
        )


def report_seating(entrants: int, rounds: int) -> None:
    """Seat that many rounds, and print the slowest time and the repeated pairs."""
    rng = Random(1)
    lineups: list[tuple[int, ...]] = []
    slowest_seconds = 0.0
    for _ in range(rounds):
        started_at = time.perf_counter()
        lineups += seat_players(range(entrants), lineups, rng)
        slowest_seconds = max(slowest_seconds, time.perf_counter() - started_at)

    meetings: Counter[tuple[int, int]] = Counter()
    for lineup in lineups:
        meetings.update(combinations(sorted(lineup), 2))
    repeated_pairs = [pair for pair, count in meetings.items() if count > 1]
    print(
        f"Seating {entrants} for {rounds} rounds: "
        f"the slowest took {slowest_seconds * 1e3:.0f} ms; "
        f"{len(repeated_pairs)} pairs met again",
        flush=True,
    )


async def time_first_round(entrants: int, thread_limit: int) -> str:
    """Start a bot and an event's first round, and return a line of timings."""
    users = range(FIRST_ENTRANT, FIRST_ENTRANT + entrants)
    with tempfile.TemporaryDirectory() as folder:
        async with stand_in() as discord:
            discord.limited = True
            discord.limits.sizes["threads"] = (thread_limit, THREAD_WINDOW_SECONDS)
            process = await discord.launch(Path(folder))
            try:
                await asyncio.wait_for(discord.ready.wait(), timeout=30)
                # The bot uploads its emojis on its first start only, so that is left
                # out of the timing.
                await asyncio.sleep(EMOJI_UPLOAD_SECONDS)
                event_board = await _open_event(discord, users)
                return await _start_round(discord, event_board, users)
            finally:
                process.kill()
                await process.wait()


async def _open_event(discord: Discord, users: range) -> Posted:
    """Create a game night that all the users attend, and return its public message."""
    (guild,) = discord.guilds
    (channel,) = discord.guilds[guild]
    form = {"name": "Cup", "kind": "night", "start": "in 10m", "rounds": ["3"]}
    await discord.submit(guild, channel, ORGANISER, "new_event:", **form)
    await until(lambda: discord.public(channel))

    event_board: Posted
    (event_board,) = discord.public(channel)
    (attend_id,) = event_board.ids("attend")
    for user in users:
        await discord.tap(guild, user, event_board, attend_id)
    return event_board


async def _start_round(discord: Discord, event_board: Posted, users: range) -> str:
    """Start the event's first round, and return a line that says how long it took."""
    (guild,) = discord.guilds
    (attend_id,) = event_board.ids("attend")
    event_id = attend_id.split(":")[1]  # The id begins with "attend:<event id>".
    rounds_seen = 0
    confirmed = 1
    next_round_id = f"next_round:{event_id}:{rounds_seen}:{confirmed}"

    started_at = time.monotonic()
    await discord.tap(guild, ORGANISER, event_board, next_round_id)
    await until(lambda: len(_find_notices(discord)) == len(users), TIMEOUT_SECONDS)
    notices = _find_notices(discord)
    all_called_at = max(notice.sent_at for notice in notices.values())

    for user, notice in notices.items():
        hand_tap = await discord.tap(guild, user, notice, notice.ids("hand")[0])
        assert hand_tap.message.ids("bid")

    # Each table has one notice, which calls all of its players.
    channel_by_notice = {notice.id: notice.channel for notice in notices.values()}
    table_count = len(channel_by_notice)
    tables_without_thread = list(channel_by_notice.values()).count(event_board.channel)
    await until(lambda: len(_list_boards(discord)) >= table_count, TIMEOUT_SECONDS)
    all_boards_at = max(board.sent_at for board in _list_boards(discord))

    return (
        f"everyone is called and can bid after {all_called_at - started_at:.1f} s, "
        f"every board is up after {all_boards_at - started_at:.1f} s; "
        f"{tables_without_thread} of {table_count} tables are in the channel, "
        f"and Discord refused {count_rate_limited_calls(discord)} calls"
    )


def _find_notices(discord: Discord) -> dict[int, Posted]:
    """Return, by user, the message that has called them to their table."""
    notice_by_user = {}
    for message in discord.sends:
        if message.ids("hand") and "sets sail" in message.text:
            for mentioned_id in re.findall(r"<@(\d+)>", message.text):
                notice_by_user[int(mentioned_id)] = message
    return notice_by_user


def _list_boards(discord: Discord) -> list[Posted]:
    """Return the boards that were sent. A board is known by its More button."""
    return [message for message in discord.sends if message.ids("more")]


if __name__ == "__main__":
    asyncio.run(main())
