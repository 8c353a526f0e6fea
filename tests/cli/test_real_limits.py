"""The real process meets Discord's limits, through discord.py's own client.

Only its HTTP client and gateway meet what is tested here.
"""

import asyncio
import signal
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from tests.support.loopback import ENTRY_POINT, Posted, Refusal, stand_in, until


class Table:
    """A table on the stand-in. By default its host taps, on the lobby's message."""

    def __init__(self, discord, host, lobby):
        self.discord = discord
        self.host = host
        self.lobby = lobby
        (self.guild,) = discord.guilds
        self.id = lobby.ids("join")[0].split(":")[1]

    async def tap(self, verb, user=None, message=None):
        tap_id = verb if ":" in verb else f"{verb}:{self.id}"
        answer = await self.discord.tap(
            self.guild, user or self.host, message or self.lobby, tap_id
        )
        return answer.message

    @property
    def boards(self):
        return [
            message
            for message in self.discord.messages.values()
            if f"more:{self.id}" in message.ids("more")
        ]


async def open_lobby(discord, host, **options):
    ((guild, (channel,)),) = discord.guilds.items()
    answer = await discord.command(guild, channel, host, "new", **options)
    return Table(discord, host, answer.message)


async def start_game(discord, host, pace="live"):
    """Start a game of the host and a guest, whose id is 100 more than the host's."""
    table = await open_lobby(discord, host, pace=pace)
    await table.tap("join", host + 100)
    await table.tap("start")
    await until(lambda: table.boards, 10)
    return table


@asynccontextmanager
async def bot_on(discord, folder, **environment):
    """Run the bot with the stand-in's limits on, and check its log afterwards."""
    bot = await discord.launch(folder, SKULLKING_COMPUTER_DELAY="0", **environment)
    discord.limited = True
    try:
        await asyncio.wait_for(discord.ready.wait(), 30)
        await asyncio.sleep(0.2)
        yield bot
    finally:
        if bot.returncode is None:
            bot.kill()
        await bot.wait()
    assert "Traceback" not in (folder / "bot.log").read_text()


async def test_no_game_waits_for_the_long_window_of_new_threads(tmp_path):
    async with stand_in() as discord:
        discord.limits.sizes["threads"] = 2, 300
        async with bot_on(discord, tmp_path):
            first, second, third = [
                await start_game(discord, host, "async") for host in (1, 2, 3)
            ]

            assert first.boards[0].channel == first.lobby.id
            assert second.boards[0].channel == second.lobby.id
            assert third.boards[0].channel == third.lobby.channel, (
                "with no thread to be had, it stays"
            )
            # The window for uploading emojis is long too.
            await until(lambda: len(discord.emojis) > 20, 10)


async def test_a_refused_picture_becomes_text(tmp_path):
    async with stand_in() as discord, bot_on(discord, tmp_path):
        table = await start_game(discord, 1)
        discord.refuses_files = True

        hand = await table.tap("hand")

        assert "How many tricks" in hand.text
        assert "picture.png" not in str(hand.body)


async def test_an_old_live_board_is_replaced_and_the_new_one_follows_the_game(tmp_path):
    # This seed deals no Tigress in round 1, so that round plays itself.
    async with stand_in() as discord, bot_on(discord, tmp_path, SEED="1"):
        table = await start_game(discord, 1)
        discord.refuses_files = True
        (old,) = table.boards
        old.sent_at -= 3700
        for _ in range(3):
            discord.limits.edit_old_message(old.channel)

        # The new board may come at any moment, and then moves the hands below itself.
        # So the id of a bid is not read from a hand, which may be gone by then.
        for user in (1, 101):
            hand = await table.tap("hand", user)
            await table.tap(f"bid:{table.id}:1:0", user, hand)

        await until(lambda: table.boards not in ([], [old]), 4)
        (board,) = table.boards
        await until(lambda: "Round 2" in board.text, 10)


async def test_a_frozen_process_counts_as_an_outage_and_sigterm_ends_a_review(tmp_path):
    def sql(query):
        with closing(sqlite3.connect(tmp_path / "skullking.db")) as db:
            return db.execute(query).fetchall()

    async with stand_in() as discord, bot_on(discord, tmp_path) as bot:
        discord.limited = False
        table = await start_game(discord, 1)
        bot.send_signal(signal.SIGSTOP)
        await asyncio.sleep(6.5)
        bot.send_signal(signal.SIGCONT)
        await until(
            lambda: sql("SELECT 1 FROM outages WHERE ended_at - began_at > 6"), 5
        )

        hands = {user: await table.tap("hand", user) for user in (1, 101)}
        while not sql("SELECT 1 FROM results"):
            for user, hand in hands.items():
                tap_ids = hand.offered_moves
                if tap_ids:
                    await table.tap(tap_ids[-1], user, hand)
            await asyncio.sleep(0.1)

        # A fast machine plays at the limit on taps, which would refuse the next one.
        await asyncio.sleep(1)
        review = await table.tap("review", message=Posted(1, table.lobby.channel, {}))
        bot.terminate()
        exit_code = await bot.wait()
        assert exit_code == 0
        assert "I am restarting" in review.text


@pytest.mark.parametrize("registered", [False, True])
async def test_a_refused_sync_gives_discords_reason(tmp_path, registered):
    async def refuse(method, _path):
        if method == "PUT":
            raise Refusal(400, 50035, message="Command exceeds maximum size")

    async with stand_in() as discord:
        discord.fault = refuse
        if registered:
            discord.commands = [
                {"name": name, "id": "7"} for name in ("skullking", "skullking-admin")
            ]
            async with bot_on(discord, tmp_path):
                table = await start_game(discord, 1)
                assert table.boards, "games go on with the old commands"
        else:
            bot = await discord.launch(tmp_path)
            exit_code = await bot.wait()
            assert exit_code == 78

    log = (tmp_path / "bot.log").read_text()
    assert "Command exceeds maximum size (50035)" in log
    assert "network" not in log


async def test_a_first_start_keeps_the_entry_point_that_discord_added(tmp_path):
    async with stand_in() as discord:
        discord.commands = [
            {"id": "4", "name": "launch", "type": ENTRY_POINT, "handler": 2}
        ]

        async with bot_on(discord, tmp_path):
            names = {command["name"] for command in discord.commands}

    assert names > {"launch", "skullking", "skullking-admin"}


async def test_a_start_during_an_outage_does_not_count_against_the_next(tmp_path):
    async with stand_in() as discord:
        discord.accepting = False
        bot = await discord.launch(tmp_path)
        exit_code = await bot.wait()
        assert exit_code == 69
    assert not (tmp_path / "skullking.db.starts").exists()


async def test_one_hosts_many_games_do_not_crowd_out_anothers(tmp_path):
    # The host needs seven lobbies, so that all their games can start at one moment.
    async with stand_in() as discord, bot_on(discord, tmp_path, LOBBIES_PER_HOST="7"):
        discord.limits.sizes["edit"] = 2, 0.7
        crowd = [await open_lobby(discord, 1) for _ in range(7)]
        other = await open_lobby(discord, 2)
        tables = [*crowd, other]
        await asyncio.gather(*(table.tap("computer") for table in tables))
        await until(lambda: all("🤖" in table.lobby.text for table in tables), 20)

        await asyncio.gather(*(table.tap("start") for table in crowd))
        await other.tap("start")
        await until(lambda: other.boards, 10)

        assert sum(bool(table.boards) for table in crowd) <= 5
