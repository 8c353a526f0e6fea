"""How long the leaderboard and statistics take to answer on a large server, pictures included.

Made-up results are stored uncounted, and the real process counts them. The first game is then voided,
which rebuilds all, and commands are timed from the stand-in's side. Run: python -m benchmarks.league
"""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec

from benchmarks.process import running
from club.league.profiles import Metric
from club.league.sql import outcomes
from club.league.summaries import Bidding, Performance, Summary, format_of
from club.league.timer import soon
from club.store.database import open_database
from game.rules import Rules
from game.scoring import places
from tests.support.loopback import Discord, Posted, stand_in, user

ASKS = 40
REGULARS = 40
"""One of these sits in every game, so each has a long history. They are the ones who ask."""


def fill(path: Path, guild: int, games: int, players: int) -> None:
    rng = Random(1)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            "INSERT INTO seasons (guild_id, kind, began_at) VALUES (?, 'manual', 0)",
            (guild,),
        )
        db.execute("INSERT INTO formats VALUES (?, ?)", (guild, format_of(Rules())))
        db.execute(*soon(guild).statement)
        for player in range(1, players + 1):
            db.execute("INSERT INTO players (id, user_id) VALUES (?1, ?1)", (player,))
            db.execute(
                "INSERT INTO members VALUES (?, ?, ?)",
                (guild, player, f"Player {player}"),
            )
        for game in range(games):
            seated = [
                game % REGULARS + 1,
                *rng.sample(range(REGULARS + 1, players + 1), 3),
            ]
            totals = [10 * rng.randint(-10, 45) for _ in seated]
            rounds = tuple(
                Bidding(size, rng.randint(0, 1), rng.randint(0, 1))
                for size in range(1, 11)
            )
            people = (
                Performance(player, place, total, place == 1, rounds=rounds)
                for player, place, total in zip(
                    seated, places(totals), totals, strict=True
                )
            )
            summary = msgspec.json.encode(
                Summary(format_of(Rules()), True, 1, tuple(people))
            ).decode()
            db.execute(
                "INSERT INTO tables VALUES (?, ?, 1, 'finished', '{}', '', '{}', 0, 0, 0)",
                (game, guild),
            )
            db.execute(
                "INSERT INTO outcomes (table_id, guild_id, summary) VALUES (?, ?, ?)",
                (game, guild, summary),
            )


async def ask_everything(
    discord: Discord, guild: int, players: int
) -> dict[str, list[float]]:
    (channel,), times = discord.guilds[guild], {}
    rival = {"name": "versus", "type": 6, "value": "77"}
    versus = {
        "id": "1",
        "name": "skullking",
        "type": 1,
        "resolved": {"users": {"77": user(77)}},
    }
    versus["options"] = [{"name": "stats", "type": 1, "options": [rival]}]
    for ask in range(ASKS):
        caller, metric = ask % REGULARS + 1, list(Metric)[ask % len(Metric)]
        last_page = f"board:{metric}:0:{players // 10 - 1}:"
        for name, asking in (
            (
                "leaderboard",
                discord.command(guild, channel, caller, "leaderboard", by=metric),
            ),
            (
                "its last page",
                discord.tap(
                    guild, caller, Posted(1, channel, {}, private=True), last_page
                ),
            ),
            ("stats with a rival", discord.interact(guild, channel, caller, versus)),
        ):
            answer = await asking
            assert "picture.png" in str(answer.message.body), answer.said
            times.setdefault(name, []).append(answer.seconds_to_answer * 1e3)
    return times


async def seconds_to_count(path: Path) -> float:
    began = time.monotonic()
    with closing(sqlite3.connect(path)) as db:
        while db.execute("SELECT 1 FROM timers WHERE kind = 'league'").fetchall():
            await asyncio.sleep(0.25)
    return time.monotonic() - began


async def measure(games: int, players: int) -> None:
    async with stand_in() as discord:
        with tempfile.TemporaryDirectory() as name:
            path, (guild,) = Path(name, "skullking.db"), discord.guilds
            async with open_database(path):
                fill(path, guild, games, players)
            async with running(discord, path.parent, until_quiet=False):
                first = await seconds_to_count(path)
            with closing(sqlite3.connect(path)) as db, db:
                for statement in (
                    *outcomes.set_void(guild, "0", True),
                    soon(guild).statement,
                ):
                    db.execute(*statement)
            async with running(discord, path.parent, until_quiet=False):
                again = await seconds_to_count(path)
                print(
                    f"{games} games, {players} players: counted in {first:.0f} s, rebuilt in {again:.0f} s"
                )
                for question, times in (
                    await ask_everything(discord, guild, players)
                ).items():
                    print(
                        f"  {question}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms"
                    )
            async with running(discord, path.parent) as bot:
                print(f"  starts in {bot.seconds_to_start:.1f} s")


if __name__ == "__main__":
    for size in ((10_000, 1_000), (100_000, 10_000)):
        asyncio.run(measure(*size))
