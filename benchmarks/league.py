"""Measures how fast the leaderboard and the statistics answer on a large server.

Made-up results are stored, and a real bot process counts them into its ratings and
statistics. The first game is then voided, which makes the bot rebuild all ratings.
After that, commands are timed from the side of the stand-in for Discord, with their
pictures included. Last, one more start of the bot is timed.

Run: python -m benchmarks.league
"""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec

from benchmarks.process import running_bot
from club.league.profiles import Metric
from club.league.sql import outcomes
from club.league.summaries import BidResult, GameSummary, Performance, format_of
from club.league.timer import timer_due_now
from club.store.database import open_database
from game.rules import Rules
from game.scoring import places
from tests.support.loopback import Discord, Interaction, Posted, stand_in, user

ASKS_PER_QUESTION = 40
REGULARS = 40
"""The number of players with a long history, who have the lowest ids.

One of them sits in every game, and they are the ones who ask.
"""
RIVAL = 77
"""The player with whom the regulars compare their statistics."""
PLAYERS_PER_PAGE = 10

# These are Discord's numbers for a slash command, and for two types of option.
_SLASH_COMMAND = 1
_SUBCOMMAND_OPTION = 1
_USER_OPTION = 6


def main() -> None:
    asyncio.run(measure(games=10_000, players=1_000))
    asyncio.run(measure(games=100_000, players=10_000))


async def measure(games: int, players: int) -> None:
    """Print all the figures for a server of that size."""
    async with stand_in() as discord:
        with tempfile.TemporaryDirectory() as folder_name:
            folder = Path(folder_name)
            database = folder / "skullking.db"
            (guild,) = discord.guilds
            async with open_database(database):  # This creates the schema.
                fill_database(database, guild, games, players)

            async with running_bot(discord, folder, wait_until_quiet=False):
                count_seconds = await time_counting(database)

            void_first_game(database, guild)
            async with running_bot(discord, folder, wait_until_quiet=False):
                rebuild_seconds = await time_counting(database)
                print(
                    f"{games} games, {players} players: "
                    f"counted in {count_seconds:.0f} s, "
                    f"rebuilt in {rebuild_seconds:.0f} s"
                )
                await report_answer_times(discord, guild, players)

            async with running_bot(discord, folder) as bot:
                print(f"  starts in {bot.seconds_to_start:.1f} s")


def fill_database(database: Path, guild: int, games: int, players: int) -> None:
    """Store a season, its players, its uncounted games, and a timer to count them."""
    rng = Random(1)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(
            "INSERT INTO seasons (guild_id, kind, began_at) VALUES (?, 'manual', 0)",
            (guild,),
        )
        connection.execute(
            "INSERT INTO formats VALUES (?, ?)", (guild, format_of(Rules()))
        )
        connection.execute(*timer_due_now(guild).statement)

        for player in range(1, players + 1):
            _add_player(connection, guild, player)
        for game in range(games):
            regular = game % REGULARS + 1
            others = rng.sample(range(REGULARS + 1, players + 1), k=3)
            summary = _make_up_summary([regular] + others, rng)
            _add_game(connection, guild, game, summary)


def _add_player(connection: sqlite3.Connection, guild: int, player: int) -> None:
    connection.execute("INSERT INTO players (id, user_id) VALUES (?1, ?1)", (player,))
    connection.execute(
        "INSERT INTO members VALUES (?, ?, ?)", (guild, player, f"Player {player}")
    )


def _make_up_summary(seated: list[int], rng: Random) -> GameSummary:
    """Return the summary of a rated game of those players, with random results."""
    totals = [10 * rng.randint(-10, 45) for _ in seated]
    rounds = tuple(
        BidResult(cards=size, bid=rng.randint(0, 1), won=rng.randint(0, 1))
        for size in range(1, 11)
    )
    people = tuple(
        Performance(player, place, total, won=place == 1, rounds=rounds)
        for player, place, total in zip(seated, places(totals), totals, strict=True)
    )
    return GameSummary(format=format_of(Rules()), rated=True, season=1, people=people)


def _add_game(
    connection: sqlite3.Connection, guild: int, game: int, summary: GameSummary
) -> None:
    """Store a finished table that holds only placeholders, and its game's summary."""
    connection.execute(
        "INSERT INTO tables VALUES (?, ?, 1, 'finished', '{}', '', '{}', 0, 0, 0)",
        (game, guild),
    )
    connection.execute(
        "INSERT INTO outcomes (table_id, guild_id, summary) VALUES (?, ?, ?)",
        (game, guild, msgspec.json.encode(summary).decode()),
    )


def void_first_game(database: Path, guild: int) -> None:
    """Void the first game, and set the timer on which the bot rebuilds the ratings."""
    with closing(sqlite3.connect(database)) as connection, connection:
        for statement in outcomes.set_void(guild, table_id="0", void=True):
            connection.execute(*statement)
        connection.execute(*timer_due_now(guild).statement)


async def time_counting(database: Path) -> float:
    """Wait until the bot is done with the league's timer, and return the seconds."""
    started_at = time.monotonic()
    query = "SELECT 1 FROM timers WHERE kind = 'league'"
    with closing(sqlite3.connect(database)) as connection:
        while connection.execute(query).fetchall():
            await asyncio.sleep(0.25)
    return time.monotonic() - started_at


async def report_answer_times(discord: Discord, guild: int, players: int) -> None:
    """Ask each of three questions many times, and print how soon the answers came."""
    (channel,) = discord.guilds[guild]
    metrics = list(Metric)
    last_page = players // PLAYERS_PER_PAGE - 1
    ms_by_question: dict[str, list[float]] = defaultdict(list)

    for number in range(ASKS_PER_QUESTION):
        caller = number % REGULARS + 1
        metric = metrics[number % len(metrics)]

        answer = await discord.command(guild, channel, caller, "leaderboard", by=metric)
        ms_by_question["leaderboard"].append(_read_ms_to_picture(answer))

        message = Posted(id=1, channel=channel, body={}, private=True)
        # The id is "board:metric:scope:page:format".
        last_page_button_id = f"board:{metric}:0:{last_page}:"
        answer = await discord.tap(guild, caller, message, last_page_button_id)
        ms_by_question["its last page"].append(_read_ms_to_picture(answer))

        answer = await discord.interact(guild, channel, caller, _build_stats_command())
        ms_by_question["stats with a rival"].append(_read_ms_to_picture(answer))

    for question, milliseconds in ms_by_question.items():
        print(
            f"  {question}: median {statistics.median(milliseconds):.0f} ms, "
            f"most {max(milliseconds):.0f} ms"
        )


def _build_stats_command() -> dict[str, object]:
    """Return what Discord sends for `/skullking stats`, with `RIVAL` as `versus`."""
    versus = {"name": "versus", "type": _USER_OPTION, "value": str(RIVAL)}
    return {
        "id": "1",
        "name": "skullking",
        "type": _SLASH_COMMAND,
        "resolved": {"users": {str(RIVAL): user(RIVAL)}},
        "options": [{"name": "stats", "type": _SUBCOMMAND_OPTION, "options": [versus]}],
    }


def _read_ms_to_picture(answer: Interaction) -> float:
    """Return the milliseconds that the answer took, and fail if it has no picture."""
    assert answer.message is not None
    assert answer.seconds_to_answer is not None
    assert "picture.png" in str(answer.message.body), answer.said
    return answer.seconds_to_answer * 1e3


if __name__ == "__main__":
    main()
