"""How much memory the real process needs for three taps on Download at once, and for three exports.

Made-up games are stored, with 65 moves of one player each, as ten rounds have. The figure is how far the
process's peak of resident memory rises. Run: python -m benchmarks.downloads
"""

import asyncio
import sqlite3
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.process import running
from club.store.database import open_database
from tests.support.loopback import Discord, Posted, stand_in

GAMES = 5_000
PLAYERS = 10_000
REQUESTS = 3
USER = 1
_STATE = '{"name": "Midnight Compass", "seats": [{"occupants": [1]}]}'


def fill(path: Path, guild: int) -> None:
    rng = Random(1)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            "INSERT INTO seasons (guild_id, kind, began_at) VALUES (?, 'manual', 0)",
            (guild,),
        )
        for player in range(1, PLAYERS + 1):
            db.execute("INSERT INTO players (id, user_id) VALUES (?1, ?1)", (player,))
            db.execute(
                "INSERT INTO members VALUES (?, ?, ?)",
                (guild, player, f"Player {player}"),
            )
            rating = rng.randint(700, 1400)
            db.execute(
                "INSERT INTO boards VALUES (?, 1, 'rating', ?, ?, 9)",
                (guild, player, rating),
            )
        for game in range(GAMES):
            _add_game(db, guild, game, rng)


def _add_game(db: sqlite3.Connection, guild: int, game: int, rng: Random) -> None:
    began_at = 1.7e9 + 3600 * game
    db.execute(
        "INSERT INTO tables VALUES (?1, ?2, 1, 'finished', '{}', '', ?3, ?4, ?4, ?4)",
        (game, guild, _STATE, began_at),
    )
    db.execute("INSERT INTO people VALUES (?, ?, 'Ada', 0)", (game, USER))
    db.execute("INSERT INTO results VALUES (?, 0, 120, 1)", (game,))
    moves = [
        (size, kind) for size in range(1, 11) for kind in ["bid"] + ["play"] * size
    ]
    for number, (size, kind) in enumerate(moves, start=1):
        made_at = began_at + 30 * number + rng.random()
        db.execute(
            "INSERT INTO moves VALUES (?, ?, ?, 0, ?, ?, ?, 'person', ?)",
            (game, number, size, kind, str(rng.randint(0, 69)), made_at, USER),
        )


async def measure(
    name: str, ask: Callable[[Discord, int, int], Awaitable[object]]
) -> None:
    async with stand_in() as discord:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "skullking.db")
            (guild,) = discord.guilds
            (channel,) = discord.guilds[guild]
            async with open_database(path):
                fill(path, guild)
            async with running(discord, path.parent) as bot:
                before = bot.peak_megabytes()
                cpu_before = bot.cpu_seconds()
                await asyncio.gather(
                    *(ask(discord, guild, channel) for _ in range(REQUESTS))
                )
                await bot.until_quiet()
                more = bot.peak_megabytes() - before
                print(
                    f"{name}: {more:.0f} MB more, {bot.cpu_seconds() - cpu_before:.1f} s of CPU"
                )


async def download(discord: Discord, guild: int, channel: int) -> None:
    await discord.tap(
        guild, USER, Posted(1, channel, {}, private=True), "export", timeout=60
    )


async def export(discord: Discord, guild: int, channel: int) -> None:
    await discord.command(guild, channel, USER, "export", root="skullking-admin")


if __name__ == "__main__":
    asyncio.run(measure(f"Download, {GAMES} games", download))
    asyncio.run(measure(f"export, {PLAYERS} players", export))
