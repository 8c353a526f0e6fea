"""Measures the memory that the real process needs for downloads and exports.

Made-up games are stored, each with the 65 moves that one player makes in ten rounds.
That player then taps Download three times at once. In a second measurement, a fresh bot
is asked for three exports of the leaderboard at once. Each figure is how far the bot's
peak of resident memory rises.

Run: python -m benchmarks.downloads
"""

import asyncio
import sqlite3
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.process import running_bot
from club.store.database import open_database
from tests.support.loopback import Discord, Posted, stand_in

GAMES = 5_000
PLAYERS = 10_000
REQUESTS = 3
USER = 1
"""The person who has played every game, and who makes the requests."""

_TABLE_STATE = '{"name": "Midnight Compass", "seats": [{"occupants": [1]}]}'
_FIRST_GAME_AT = 1.7e9
_SECONDS_BETWEEN_GAMES = 3600
_SECONDS_BETWEEN_MOVES = 30

SendRequest = Callable[[Discord, int, int], Awaitable[None]]
"""A function that makes one request, given the ids of a server and a channel."""


def main() -> None:
    asyncio.run(measure(f"Download, {GAMES} games", tap_download))
    asyncio.run(measure(f"export, {PLAYERS} players", ask_for_export))


async def tap_download(discord: Discord, guild: int, channel: int) -> None:
    message = Posted(id=1, channel=channel, body={}, private=True)
    await discord.tap(guild, USER, message, "export", timeout=60)


async def ask_for_export(discord: Discord, guild: int, channel: int) -> None:
    await discord.command(guild, channel, USER, "export", root="skullking-admin")


async def measure(name: str, send_request: SendRequest) -> None:
    """Start a bot, make the request several times at once, and print what it used."""
    async with stand_in() as discord:
        with tempfile.TemporaryDirectory() as folder:
            database = Path(folder, "skullking.db")
            (guild,) = discord.guilds
            (channel,) = discord.guilds[guild]
            async with open_database(database):
                fill_database(database, guild)

            async with running_bot(discord, Path(folder)) as bot:
                megabytes_before = bot.peak_megabytes()
                cpu_before = bot.cpu_seconds()
                requests = [
                    send_request(discord, guild, channel) for _ in range(REQUESTS)
                ]
                await asyncio.gather(*requests)
                await bot.wait_until_quiet()

                megabytes = bot.peak_megabytes() - megabytes_before
                cpu_seconds = bot.cpu_seconds() - cpu_before
                print(f"{name}: {megabytes:.0f} MB more, {cpu_seconds:.1f} s of CPU")


def fill_database(database: Path, guild: int) -> None:
    """Store a season with a rating for every player, and the games of `USER`."""
    rng = Random(1)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(
            "INSERT INTO seasons (guild_id, kind, began_at) VALUES (?, 'manual', 0)",
            (guild,),
        )
        for player in range(1, PLAYERS + 1):
            _add_player(connection, guild, player, rating=rng.randint(700, 1400))
        for game in range(GAMES):
            _add_game(connection, guild, game, rng)


def _add_player(
    connection: sqlite3.Connection, guild: int, player: int, rating: int
) -> None:
    connection.execute("INSERT INTO players (id, user_id) VALUES (?1, ?1)", (player,))
    connection.execute(
        "INSERT INTO members VALUES (?, ?, ?)", (guild, player, f"Player {player}")
    )
    connection.execute(
        """INSERT INTO boards (guild_id, scope, board, player_id, value, games)
           VALUES (?, 1, 'rating', ?, ?, 9)""",
        (guild, player, rating),
    )


def _add_game(
    connection: sqlite3.Connection, guild: int, game: int, rng: Random
) -> None:
    """Store a finished game of `USER`, whose moves need not be legal."""
    began_at = _FIRST_GAME_AT + _SECONDS_BETWEEN_GAMES * game
    connection.execute(
        """INSERT INTO tables (id, guild_id, channel_id, status, rules, seed, state,
                               created_at, started_at, ended_at)
           VALUES (?1, ?2, 1, 'finished', '{}', '', ?3, ?4, ?4, ?4)""",
        (game, guild, _TABLE_STATE, began_at),
    )
    connection.execute(
        "INSERT INTO people (table_id, player_id, name, seated) VALUES (?, ?, ?, 0)",
        (game, USER, "Ada"),
    )
    connection.execute(
        "INSERT INTO results (table_id, seat, total, place) VALUES (?, 0, 120, 1)",
        (game,),
    )

    move_number = 0
    for round_number in range(1, 11):
        # A round has as many cards as its number says.
        for kind in ["bid"] + ["play"] * round_number:
            move_number += 1
            made_at = began_at + _SECONDS_BETWEEN_MOVES * move_number + rng.random()
            value = str(rng.randint(0, 69))
            connection.execute(
                "INSERT INTO moves VALUES (?, ?, ?, 0, ?, ?, ?, 'person', ?)",
                (game, move_number, round_number, kind, value, made_at, USER),
            )


if __name__ == "__main__":
    main()
