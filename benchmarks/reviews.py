"""Measures how long reviews take in the real process, and how they delay other taps.

Two crews of four each finish a game. Other tables are then tapped at a steady rate, in
two bursts. The first burst runs alone. As the second begins, all eight people tap
Review together.

Run: python -m benchmarks.reviews
"""

import asyncio
import time
from random import Random
from typing import NamedTuple

import uvloop

from benchmarks.bursts import move_once_at_each, scene_of_every_pace, shuffle_tables
from benchmarks.process import running_bot
from benchmarks.seeding import GuildChannel, SeededTable
from benchmarks.traffic import describe_timings, list_ms_to_answer
from tests.support.loopback import Discord, Posted, until

TAPS_PER_SECOND = 20
BURST_SECONDS = 10
CREWS = (range(9001, 9005), range(9005, 9009))
"""The users at each of the two tables that are reviewed."""


class GameToReview(NamedTuple):
    table_id: str
    place: GuildChannel
    crew: range


async def main() -> None:
    tables_per_burst = TAPS_PER_SECOND * BURST_SECONDS
    async with (
        scene_of_every_pace(2 * tables_per_burst) as scene,
        running_bot(scene.discord, scene.folder),
    ):
        discord = scene.discord
        other_tables = shuffle_tables(scene)
        discord.limited = False  # The fake Discord enforces no rate limits.
        games = await play_games_to_review(discord)

        timings_alone = await time_burst(discord, other_tables[0::2])
        print(f"Other taps, with no review: {timings_alone}")

        reviews = []
        for game in games:
            reviews += [time_review(discord, game, user) for user in game.crew]
        second_burst = asyncio.create_task(time_burst(discord, other_tables[1::2]))
        review_seconds = await asyncio.gather(*reviews)
        timings_meanwhile = await second_burst
        print(f"Other taps meanwhile: {timings_meanwhile}")
        print(
            f"The first review came after {min(review_seconds):.1f} s, "
            f"and the eighth after {max(review_seconds):.1f} s"
        )


async def play_games_to_review(discord: Discord) -> list[GameToReview]:
    """Have each crew play a game, in the first server's channels that are free."""
    guild = next(iter(discord.guilds))
    free_channels = discord.guilds[guild][-len(CREWS) :]
    games = [
        play_game(discord, GuildChannel(guild, channel), crew)
        for channel, crew in zip(free_channels, CREWS, strict=True)
    ]
    return await asyncio.gather(*games)


async def play_game(discord: Discord, place: GuildChannel, crew: range) -> GameToReview:
    """Play ten rounds at random, which gives the coach the most to do."""
    guild, channel = place
    host, *guests = crew
    command = await discord.command(guild, channel, host, "new", pace="live")
    lobby = command.message
    join_button_id = lobby.ids("join")[0]
    table_id = join_button_id.split(":")[1]
    for guest in guests:
        await discord.tap(guild, guest, lobby, f"join:{table_id}")
    await discord.tap(guild, host, lobby, f"start:{table_id}")

    hands = {}
    for user in crew:
        opening = await discord.tap(guild, user, lobby, f"hand:{table_id}")
        hands[user] = opening.message

    rng = Random(host)
    while not hands[host].ids("review"):
        for user, hand in hands.items():
            button_ids = hand.offered_moves
            if button_ids:
                await discord.tap(guild, user, hand, rng.choice(button_ids))
        await asyncio.sleep(0.01)
    return GameToReview(table_id, place, crew)


async def time_burst(discord: Discord, tables: list[SeededTable]) -> str:
    """Make a move at each table, and return a line on how soon they were answered."""
    taps = await move_once_at_each(discord, tables, TAPS_PER_SECOND)
    return describe_timings(list_ms_to_answer(taps), "ms")


async def time_review(discord: Discord, game: GameToReview, user: int) -> float:
    """Tap Review, and return the seconds until its first page is shown."""
    started_at = time.monotonic()
    # A tap needs a message to be on, but any message will do.
    message = Posted(id=1, channel=game.place.channel, body={})
    tap = await discord.tap(game.place.guild, user, message, f"review:{game.table_id}")
    reply = tap.message
    # Only the finished review has the number of a page.
    await until(lambda: "Page 1 of" in reply.text, seconds=60)
    return time.monotonic() - started_at


if __name__ == "__main__":
    uvloop.run(main())
