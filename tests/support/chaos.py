"""Games at every pace against the real process, and the faults to throw at them.

A pace is how fast a game goes: live, or one of the two async paces that take days. The
bot's process talks to the fake Discord in `loopback`, which is called `discord` here.
`chaos_audit.py` checks afterwards that no fault has done any harm.
"""

import asyncio
import signal
import sqlite3
import time
from contextlib import asynccontextmanager, closing, suppress
from itertools import cycle
from random import Random

from club.servers import sql as servers_sql
from club.store.database import open_database
from club.tables.pace import Pace
from game.presets import PRESETS
from tests.support import chaos_audit
from tests.support.chaos_audit import AnsweredMove
from tests.support.gatherings import Gatherings
from tests.support.loopback import Refusal, stand_in, until

_EDIT_OF_TAPPED_MESSAGE = 7
"""Discord's number for the kind of answer that the bot gives to a move."""


@asynccontextmanager
async def chaos(folder, tables=3, seed=1, gatherings=False):
    """Start the bot and its players. With `gatherings`, another server holds events."""
    guild_count = tables + 1 if gatherings else tables
    async with stand_in(guilds=guild_count, channels=30) as discord:
        async with open_database(folder / "skullking.db") as db:
            for guild in discord.guilds:
                quick_rules = PRESETS["quick"].to_json()
                await db.write(servers_sql.save(guild, rules=quick_rules))

        run = Chaos(discord, folder, seed)
        try:
            await run.start()
            if gatherings:
                run.gather(max(discord.guilds))
            run.play()
            yield run
            for crew in run.crews:
                if crew.done():
                    # This raises whatever has ended the task.
                    crew.result()
        finally:
            for crew in run.crews:
                crew.cancel()
            with suppress(ProcessLookupError):
                run.bot.kill()
            await run.bot.wait()


class Chaos:
    """Several servers, in each of which two people and a computer play without end."""

    def __init__(self, discord, folder, seed):
        self.discord = discord
        self.folder = folder
        self.path = folder / "skullking.db"
        self.rng = Random(seed)
        self.bot = None
        """The bot's process."""
        self.places = {guild: channels[0] for guild, channels in discord.guilds.items()}
        """The channel in which each server plays."""
        self.gatherings = None
        self.playing = True
        self.crews = []
        """The task that plays for the people of each server."""
        self.answered: list[AnsweredMove] = []
        self.told_unsaved = 0
        """How often somebody was told that the bot could not save."""

    async def start(self):
        """Start the bot's process, and wait until it has connected."""
        # The bot lists its recent starts in this file, and waits before it logs in if
        # there are many. The file is deleted so that each restart is quick.
        (self.folder / "skullking.db.starts").unlink(missing_ok=True)
        # With QUICK_REPLACEMENTS, a board that keeps being deleted is reposted within
        # seconds instead of minutes.
        self.bot = await self.discord.launch(
            self.folder, SKULLKING_COMPUTER_DELAY="0.05", QUICK_REPLACEMENTS="1"
        )
        await asyncio.wait_for(self.discord.ready.wait(), 60)

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(query, parameters).fetchall()

    async def progress(self, moves=5, seconds=60):
        """Wait until the bot has answered that many more moves."""
        goal = len(self.answered) + moves
        await until(lambda: len(self.answered) >= goal, seconds)

    # Playing.

    def play(self):
        """Have the people of every server play, each server at the next pace."""
        self.playing = True
        for guild, pace in zip(self.places, cycle(Pace)):
            self.crews.append(
                asyncio.create_task(self._keep_playing(guild, pace.value))
            )

    def gather(self, guild):
        """Have that server hold events and use the queue, instead of plain games."""
        del self.places[guild]
        self.gatherings = Gatherings(self, guild)
        self.crews.append(asyncio.create_task(self.gatherings.keep_going()))

    async def _keep_playing(self, guild, pace):
        while self.playing:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.discord.ready.wait(), 1)
                await self._take_next_step(guild, pace)
            await asyncio.sleep(0.1)

    async def _take_next_step(self, guild, pace):
        """Do what the database shows to be next, so that a lost tap is made again."""
        host, guest = _people_of(guild)
        open_tables = self.sql(
            """SELECT id, status, json_array_length(state, '$.seats') FROM tables
               WHERE guild_id = ? AND ended_at IS NULL""",
            guild,
        )
        if not open_tables:
            await self._command(guild, host, "new", pace=pace)
            return

        assert len(open_tables) == 1
        table_id, status, seat_count = open_tables[0]
        if status == "lobby":
            await self._fill_lobby(guild, table_id, seat_count)
            return
        await self._visit_hand(guild, host)
        await self._visit_hand(guild, guest)

    async def _command(self, guild, person, name, **options):
        """Use a command where the server plays, and return the answer's message."""
        channel = self.places[guild]
        answer = await self.discord.command(guild, channel, person, name, **options)
        return answer.message

    async def _fill_lobby(self, guild, table_id, seat_count):
        host, guest = _people_of(guild)
        # The bot goes only by the id that is tapped, so any message will do.
        message = await self._command(guild, host, "help")
        if seat_count == 1:
            await self.discord.tap(guild, guest, message, f"join:{table_id}")
        elif seat_count == 2:
            await self.discord.tap(guild, host, message, f"computer:{table_id}")
        else:
            await self.discord.tap(guild, host, message, f"start:{table_id}")

    async def _visit_hand(self, guild, person):
        hand = await self._command(guild, person, "hand")
        if "could not save" in hand.text:
            self.told_unsaved += 1
        while self.playing:
            has_moved = await self.move(guild, person, hand)
            if not has_moved:
                break
            await asyncio.sleep(0.1)
        await asyncio.sleep(0.1)

    async def move(self, guild, person, hand):
        """Tap a random move on the hand, and return whether the bot accepted one."""
        if hand.offered_answers:
            answer_id = self.rng.choice(hand.offered_answers)
            with suppress(TimeoutError):
                await self.discord.tap(guild, person, hand, answer_id)
        tap_ids = hand.offered_moves
        if not tap_ids:
            return False
        tap_id = self.rng.choice(tap_ids)

        # Now and then a finger bounces, and two taps are on their way at once.
        tap_count = 2 if self.rng.random() < 0.1 else 1
        taps = [self.discord.tap(guild, person, hand, tap_id) for _ in range(tap_count)]
        results = await asyncio.gather(*taps, return_exceptions=True)
        answers = [result for result in results if not isinstance(result, TimeoutError)]

        if any("could not save" in answer.message.text for answer in answers):
            self.told_unsaved += 1
        is_accepted = any(_accepts_the_move(answer) for answer in answers)
        if is_accepted:
            self.answered.append(AnsweredMove.of_tap(person, tap_id))
        return is_accepted

    # The faults.

    async def kill(self, at_once=False):
        """Kill the process, by default at a random moment, and start it again."""
        await asyncio.sleep(0 if at_once else self.rng.uniform(0, 1))
        self.bot.kill()
        await self.bot.wait()
        await self.start()

    async def frozen(self, seconds=8):
        self.bot.send_signal(signal.SIGSTOP)
        await asyncio.sleep(seconds)
        self.bot.send_signal(signal.SIGCONT)

    async def bad_answers(self, seconds=3):
        async def fail_some(_method, _path):
            if self.rng.random() < 0.15:
                status = self.rng.choice([429, 500, 503])
                is_global = self.rng.random() < 0.3
                raise Refusal(status, retry_after=0.3, **{"global": is_global})

        self.discord.fault = fail_some
        # A request can also fail after its effect, which is when a repeat would do
        # harm.
        self.discord.fault_after = fail_some
        await asyncio.sleep(seconds)
        self.discord.fault = None
        self.discord.fault_after = None

    async def hung_requests(self, seconds=2):
        async def hang_some(_method, _path):
            if self.rng.random() < 0.3:
                await asyncio.sleep(3600)

        self.discord.fault_after = hang_some
        await asyncio.sleep(seconds)
        self.discord.fault_after = None

    async def dropped_gateway(self):
        await self.discord.drop_gateway()
        await asyncio.wait_for(self.discord.ready.wait(), 60)

    async def outage(self, seconds=3):
        """Take Discord down, and return how long after that the bot was back."""
        self.discord.accepting = False
        await self.discord.drop_gateway()
        await asyncio.sleep(seconds)

        self.discord.accepting = True
        ended_at = time.monotonic()
        await asyncio.wait_for(self.discord.ready.wait(), 120)
        return time.monotonic() - ended_at

    async def deleted_boards(self):
        for message in list(self.discord.messages.values()):
            is_board = bool(message.ids("more"))  # A board has a "More" button.
            if is_board:
                self.discord.delete(message)

    async def archived_and_deleted_threads(self):
        rows = self.sql(
            "SELECT state ->> 'thread_id' FROM tables WHERE ended_at IS NULL"
        )
        thread_ids = [thread_id for (thread_id,) in rows if thread_id]
        # Every other thread is archived, and the rest are deleted.
        self.discord.archived.update(thread_ids[0::2])
        self.discord.gone.update(thread_ids[1::2])

    async def deleted_channel(self):
        """Delete one server's channel, and have its people move to the next."""
        guild = self.rng.choice(list(self.places))
        rows = self.sql(
            "SELECT state ->> 'thread_id' FROM tables WHERE guild_id = ?", guild
        )
        self.discord.gone.add(self.places[guild])
        self.discord.gone.update(thread_id for (thread_id,) in rows)
        self.places[guild] += 1  # A server's channels have consecutive ids.
        await self.progress()

        host, _guest = _people_of(guild)
        stranded_tables = """
            SELECT 1 FROM tables
            WHERE guild_id = ? AND channel_id != ? AND ended_at IS NULL"""
        while self.sql(stranded_tables, guild, self.places[guild]):
            # This command brings the table's board to the channel where it is used.
            await self._command(guild, host, "table")
            await asyncio.sleep(0.5)

    async def lost_permissions(self):
        self.discord.forbidden.update(self.places.values())
        await self.progress(10)

        self.discord.forbidden.clear()
        for guild in self.places:
            channel = self.discord.guild_payload(guild)["channels"][0]
            update = channel | {"guild_id": str(guild)}
            await self.discord.emit(guild, "CHANNEL_UPDATE", update)

    async def removed_from_a_server(self):
        guild = self.rng.choice(list(self.places))
        self.discord.forbidden.add(self.places[guild])
        await self.discord.emit(guild, "GUILD_DELETE", {"id": str(guild)})
        await self.progress(10)

        self.discord.forbidden.clear()
        payload = self.discord.guild_payload(guild)
        await self.discord.emit(guild, "GUILD_CREATE", payload)

    async def full_disk(self):
        """Keep the bot from writing to any file, until somebody is told of it."""
        # Windows has no such module, and only Linux has `prlimit`.
        import resource

        told_before = self.told_unsaved
        unlimited = resource.RLIM_INFINITY
        resource.prlimit(self.bot.pid, resource.RLIMIT_FSIZE, (1, unlimited))
        await until(lambda: self.told_unsaved > told_before)
        resource.prlimit(self.bot.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    async def locked_database(self):
        """Hold the database's write lock, until somebody is told of it."""
        told_before = self.told_unsaved
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            await until(lambda: self.told_unsaved > told_before)

    # Checking.

    async def audit(self, seconds=90):
        """Stop the players, run every check, and return how much was checked."""
        behind = await self.tables_behind(seconds)
        assert not behind, f"tables that do not show their true state: {behind}"
        self.check_moves()
        return await chaos_audit.check_results_and_pings(self)

    def check_moves(self):
        chaos_audit.check_moves(self)

    async def tables_behind(self, seconds):
        """Stop the players, and return the boards that are stale after that long."""
        self.playing = False
        give_up_at = time.monotonic() + seconds
        while True:
            behind = await chaos_audit.tables_with_a_stale_board(self)
            if not behind or time.monotonic() >= give_up_at:
                return behind
            await asyncio.sleep(0.3)


def _people_of(guild):
    """Return the users' ids of a server's host and guest."""
    return guild + 101, guild + 102


def _accepts_the_move(answer):
    is_hand_redrawn = answer.answered.result() == _EDIT_OF_TAPPED_MESSAGE
    is_refusal = "⚠️" in answer.said
    return is_hand_redrawn and not is_refusal
