"""The real bot on a simulated Discord, with a real SQLite file.

A test gets a `Server` from the `server` fixture, adds people, and has them play:

    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    await ada.bid(1)
    assert "Ben" in server.board.text

This module has what concerns the bot and its games. A `Server` inherits the Discord
side from `simulator.py`. People are in `members.py`, and what they see in
`messages.py`. Tests need not know simcord, which these modules hide.
"""

import asyncio
import math
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import replace
from random import Random

import discord
import simcord

from club.clocks.units import DAY
from club.store.database import open_database
from club.tables.autoplay import computer_move, make_automatic_moves
from club.tables.pacing import MAX_RESULT_SECONDS
from club.tables.table import Author
from cogs.client import SkullKingBot
from cogs.runtime import Runtime
from tests.support.cards import random_move
from tests.support.members import PICKERS, RADIO_GROUP, Member, play_out
from tests.support.messages import Answer, Message, text_of
from tests.support.simulator import (
    COMPONENT,
    SUBCOMMAND,
    SUBCOMMAND_GROUP,
    THREAD_CREATED,
    Simulator,
)

__all__ = [
    "COMPONENT",
    "PICKERS",
    "RADIO_GROUP",
    "SUBCOMMAND",
    "SUBCOMMAND_GROUP",
    "THREAD_CREATED",
    "Answer",
    "Member",
    "Message",
    "Server",
    "play_out",
    "running_server",
    "text_of",
]


@asynccontextmanager
async def running_server(path, seed=1, guild_id=None, channel_id=None, **runtime):
    """Start the bot on that database, in a server with one channel.

    Any further arguments replace the tests' usual fields of `Runtime`.
    """
    server = Server(path, seed, runtime)
    server.env = simcord.Env(await server.new_bot(), settle_timeout=60)
    try:
        await server.env.start()
        server.guild = server.env.create_guild(id=guild_id)
        with server.next_id(channel_id):
            server.channel = server.guild.create_text_channel("games")
        yield server
        server.env.raise_errors()
    finally:
        await server.env.shutdown()
        await asyncio.sleep(0)
        await server.files.aclose()


class Server(Simulator):
    """A simulated server with the bot in it. "The table" is always the newest one."""

    def __init__(self, path, seed, runtime):
        super().__init__()
        self.path = path
        self.rng = Random(seed)
        self.files = AsyncExitStack()
        """This holds the running bot's database open."""
        self.lobby = None
        """The message of the lobby that `open_lobby` opened last."""

        # The bot gets no delays and no rate limits, and its periodic jobs hardly ever
        # run. Most tests read only text, and are quicker without pictures and emojis.
        usual_runtime = Runtime(
            computer_delay=0,
            double_tap=0,
            calls_per_second=math.inf,
            taps_per_second=math.inf,
            heartbeat=DAY,
            patrol=365 * DAY,
            pictures=False,
            emojis=False,
            idle=self._idle,
            rng=Random(seed),
        )
        self.runtime = replace(usual_runtime, **runtime)

    async def _idle(self, awaitable):
        """Wait for something, and tell simcord that the bot is quiet meanwhile."""
        return await self.env.external_wait(awaitable, reason="idle")

    # Starting and stopping.

    async def new_bot(self):
        db = await self.files.enter_async_context(open_database(self.path))
        self.bot = SkullKingBot(db, self.runtime, shard_count=1)
        return self.bot

    async def stop_bot(self):
        """Stop the bot cleanly, and leave a client that does nothing in its place."""
        with self.env.time_context():
            await self.bot.stop_working()
        idle_client = discord.AutoShardedClient(intents=self.bot.intents, shard_count=1)
        await self.env.restart_bot(idle_client)

    async def restart(self, down_for=0):
        """Restart the bot, after it has been stopped for that many seconds.

        With no downtime this is like a crash: the old bot gets no chance to tidy up.
        """
        if down_for:
            await self.stop_bot()
            await self.env.advance_time(down_for)
        old_files = self.files
        self.files = AsyncExitStack()
        await self.env.restart_bot(await self.new_bot())
        await old_files.aclose()

    # Looking at the table.

    @property
    def board(self):
        """The newest board, which is the public message that shows a game in play."""
        # Only a board has the button More.
        boards = [message for message in self.public if message.ids("more")]
        return boards[-1]

    @property
    def over(self):
        """Whether a game has just ended, and no board has come below its result."""
        for message in reversed(self.public[-3:]):
            if message.ids("rematch"):
                return True
            if message.ids("more"):
                return False
        return False

    @property
    def table_id(self):
        return self.sql("SELECT id FROM tables ORDER BY rowid DESC")[0][0]

    async def table(self):
        return await self.bot.club.tables.get(self.table_id)

    async def by_seat(self, people):
        """Return the people in the order of their seats."""
        table = await self.table()
        return sorted(people, key=lambda person: table.seat_of(person.id))

    @property
    def move_count(self):
        return self.sql("SELECT count(*) FROM moves")[0][0]

    def sql(self, query, *parameters):
        """Run a statement on the bot's database, and return its rows."""
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, parameters).fetchall()

    # Playing.

    async def open_lobby(self, people, computers=0, pace=None, **rules):
        """Have the first person open a lobby and the others join. Return its message.

        Any further arguments are chosen in Setup, as `choose_rules` describes.
        """
        host, *guests = people
        options = {"pace": pace} if pace else {}
        answer = await host.command("new", **options)
        self.lobby = answer.message

        if rules:
            answer = await self.choose_rules(host, **rules)
            assert "⚠️" not in answer.text, answer.text
        for guest in guests:
            await guest.tap(self.lobby, "join")
        for _ in range(computers):
            await host.tap(self.lobby, "computer")
        return self.lobby

    async def setup(self, person, lobby=None):
        """Open Setup on that lobby, or else on the last one, and return its message."""
        answer = await person.tap(lobby or self.lobby, "setup")
        return answer.message

    async def choose_rules(
        self, host, edition=None, extras=None, schedule=None, sizes=None, table=None
    ):
        """Make choices in the lobby's Setup, and return the answer to the last one.

        `extras` lists the options of the base game that are on, and `table` those of
        "casual" and "thread". `schedule` lists one name of hand sizes, and `sizes` is
        what is typed as one's own. A choice that is refused is the last one.
        """
        page = await self.setup(host)
        if table is not None:
            answer = await host.choose(page, "table_switches", *table)

        menus = {
            "house_edition": [edition] if edition else None,
            "house_switches": extras,  # The first such menu is that of the base game.
            "house_rounds": ["custom"] if sizes else schedule,
        }
        for verb, values in menus.items():
            if values is None:
                continue
            if not page.ids(verb):
                await host.tap(page, "house")
            answer = await host.choose(page, verb, *values)
            if answer.form:
                answer = await host.submit(answer, sizes=sizes)
            if "⚠️" in answer.text:
                break
        return answer

    async def house_rules(self, host, **groups):
        """Tick each group's switches on the lobby's rules screen, and return that."""
        answer = await host.tap(await self.setup(host), "house")
        for group, switches in groups.items():
            menu_id = f"house_switches:lobby:{self.table_id}:{group}"
            await host.choose(answer.message, menu_id, *switches)
        return answer.message

    async def start_game(
        self, people, computers=0, pace=None, open_hands=True, **rules
    ):
        lobby = await self.open_lobby(people, computers, pace, **rules)
        await people[0].tap(lobby, "start")
        if open_hands:
            for person in people:
                await person.open_hand()

    async def play(self, people, until=lambda: False):
        """Make random moves until the condition holds or the game is over.

        Each move is one tap on a hand that is already open.
        """
        while not until() and not self.over:
            await self._make_one_move(people)

    async def play_to(self, people, text):
        """Play until the board shows that text."""
        await self.play(people, until=lambda: self.over or text in self.board.text)
        assert text in self.board.text

    async def _make_one_move(self, people):
        for person in people:
            has_moved = await person.move()
            if has_moved:
                return
        # In a paced game, the bot may be about to play a card or to ask for bids.
        table = await self.table()
        wake_at = table.times.wake_at or math.inf
        if self.runtime.computer_delay and wake_at <= self.now + MAX_RESULT_SECONDS:
            await self.wait(wake_at - self.now)
            return
        raise AssertionError(f"nobody's hand asks for a move:\n{self.board.text}")

    # Shortcuts that no player has.

    async def set_rules(self, **changes):
        """Change the table's rules directly. This is only for making a test quicker."""

        def change_rules(change):
            change.table.rules = replace(change.table.rules, **changes)

        await self._change(self.table_id, change_rules)

    async def finish_by_stand_ins(self, table_id):
        """Make all remaining moves in one change, which is far quicker than taps."""

        def make_all_moves(change):
            while not change.table.status.is_over:
                computer_move(change, change.table.game.owed()[0])

        await self._change(table_id, make_all_moves)

    async def fast_forward(self, until=lambda game: False):
        """Make everybody's moves at random in one change, as if they had tapped them.

        This stops at the end of the game, or once the condition holds for the game.
        """

        def make_moves(change):
            table = change.table
            while not table.status.is_over and not until(table.game):
                change.move(random_move(table.game, self.rng), Author.PERSON)
                make_automatic_moves(change)

        await self._change(self.table_id, make_moves)

    async def _change(self, table_id, action):
        # Inside the bot's scope, simcord waits for all that follows from the change.
        with self.env._bot_scope():
            task = asyncio.ensure_future(self.bot.club.tables.change(table_id, action))
        await self.env.settle()
        await task
