"""Games at every pace against the real process, the faults to throw at them, and the audit afterwards."""

import asyncio
import resource
import signal
import sqlite3
import time
from collections import Counter
from contextlib import asynccontextmanager, closing, suppress
from itertools import cycle
from random import Random

from club.club import Club
from club.servers import sql as guilds
from club.store.database import open_database, open_to_read
from club.tables.change import World
from club.tables.messages import board
from club.tables.pace import Pace
from cogs.table.letters import compose
from cogs.ui import emojis
from game.presets import PRESETS
from tests.support.gatherings import Gatherings
from tests.support.loopback import Refusal, stand_in, text_of, until

UPDATED = 7


class Chaos:
    """One server for each table. Each has two people and a computer, who play quick games without end."""

    def __init__(self, discord, folder, seed):
        self.discord, self.folder, self.rng = discord, folder, Random(seed)
        self.path, self.bot = folder / "skullking.db", None
        self.places = {guild: channels[0] for guild, channels in discord.guilds.items()}
        self.gatherings = None
        self.answered, self.told_unsaved, self.playing, self.crews = [], 0, True, []

    async def start(self):
        # The crash loop's brake has a test of its own.
        (self.folder / "skullking.db.starts").unlink(missing_ok=True)
        self.bot = await self.discord.launch(
            self.folder, SKULLKING_COMPUTER_DELAY="0.05", QUICK_REPLACEMENTS="1"
        )
        await asyncio.wait_for(self.discord.ready.wait(), 60)

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(query, parameters).fetchall()

    async def progress(self, moves=5, seconds=60):
        goal = len(self.answered) + moves
        await until(lambda: len(self.answered) >= goal, seconds)

    def play(self):
        self.playing, paces = True, cycle(pace.value for pace in Pace)
        self.crews += [
            asyncio.create_task(self._crew(guild, next(paces))) for guild in self.places
        ]

    def gather(self, guild):
        """Instead of plain games in that server."""
        del self.places[guild]
        self.gatherings = Gatherings(self, guild)
        self.crews.append(asyncio.create_task(self.gatherings.keep_going()))

    async def _crew(self, guild, pace):
        while self.playing:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.discord.ready.wait(), 1)
                await self._next_step(guild, pace)
            await asyncio.sleep(0.1)

    async def _next_step(self, guild, pace):
        discord, people = self.discord, (guild + 101, guild + 102)
        seats = "json_array_length(state, '$.seats')"
        rows = self.sql(
            f"SELECT id, status, {seats} FROM tables WHERE guild_id = ? AND ended_at IS NULL",
            guild,
        )
        if not rows:
            await discord.command(
                guild, self.places[guild], people[0], "new", pace=pace
            )
            return
        ((table, status, seated),) = rows
        if status == "lobby":
            anywhere = (
                await discord.command(guild, self.places[guild], people[0], "help")
            ).message
            verb = {1: "join", 2: "computer"}.get(seated, "start")
            await discord.tap(
                guild, people[verb == "join"], anywhere, f"{verb}:{table}"
            )
            return
        for person in people:
            hand = (
                await discord.command(guild, self.places[guild], person, "hand")
            ).message
            self.told_unsaved += "could not save" in hand.text
            while self.playing and await self.move(guild, person, hand):
                await asyncio.sleep(0.1)
            await asyncio.sleep(0.1)

    async def move(self, guild, person, hand):
        asked = hand.ids("play") or (
            hand.ids("bid") if "How many tricks" in hand.text else []
        )
        if not asked:
            return False
        tap_id = self.rng.choice(asked)
        # Now and then a finger bounces, and both taps are on their way at once.
        taps = [
            self.discord.tap(guild, person, hand, tap_id)
            for _ in range(1 + (self.rng.random() < 0.1))
        ]
        answers = await asyncio.gather(*taps, return_exceptions=True)
        answers = [each for each in answers if not isinstance(each, TimeoutError)]
        self.told_unsaved += any(
            "could not save" in each.message.text for each in answers
        )
        if made := [
            each
            for each in answers
            if each.answered.result() == UPDATED and "⚠️" not in each.said
        ]:
            self.answered.append((person, *tap_id.split(":", 4)))
        return bool(made)

    async def kill(self, at_once=False):
        await asyncio.sleep(0 if at_once else self.rng.uniform(0, 1))
        self.bot.kill()
        await self.bot.wait()
        await self.start()

    async def frozen(self, seconds=8):
        self.bot.send_signal(signal.SIGSTOP)
        await asyncio.sleep(seconds)
        self.bot.send_signal(signal.SIGCONT)

    async def bad_answers(self, seconds=3):
        async def fail(_method, _path):
            if self.rng.random() < 0.15:
                status = self.rng.choice([429, 500, 503])
                raise Refusal(
                    status, retry_after=0.3, **{"global": self.rng.random() < 0.3}
                )

        # Also after the request has had its effect, which is when a repeat would do harm.
        self.discord.fault = self.discord.fault_after = fail
        await asyncio.sleep(seconds)
        self.discord.fault = self.discord.fault_after = None

    async def hung_requests(self, seconds=2):
        async def hang(_method, _path):
            if self.rng.random() < 0.3:
                await asyncio.sleep(3600)

        self.discord.fault_after = hang
        await asyncio.sleep(seconds)
        self.discord.fault_after = None

    async def dropped_gateway(self):
        await self.discord.drop_gateway()
        await asyncio.wait_for(self.discord.ready.wait(), 60)

    async def outage(self, seconds=3):
        """Returns how long after its end the bot was back."""
        self.discord.accepting = False
        await self.discord.drop_gateway()
        await asyncio.sleep(seconds)
        self.discord.accepting, ended = True, time.monotonic()
        await asyncio.wait_for(self.discord.ready.wait(), 120)
        return time.monotonic() - ended

    async def deleted_boards(self):
        for message in list(self.discord.messages.values()):
            if message.ids("more"):
                self.discord.delete(message)

    async def archived_and_deleted_threads(self):
        threads = self.sql(
            "SELECT state ->> 'thread_id' FROM tables WHERE ended_at IS NULL"
        )
        for index, thread in enumerate(thread for (thread,) in threads if thread):
            (self.discord.gone if index % 2 else self.discord.archived).add(thread)

    async def deleted_channel(self):
        guild = self.rng.choice(list(self.places))
        threads = self.sql(
            "SELECT state ->> 'thread_id' FROM tables WHERE guild_id = ?", guild
        )
        self.discord.gone |= {self.places[guild], *(thread for (thread,) in threads)}
        self.places[guild] += 1
        stranded = "SELECT 1 FROM tables WHERE guild_id = ? AND channel_id != ? AND ended_at IS NULL"
        await self.progress()
        while self.sql(stranded, guild, self.places[guild]):
            await self.discord.command(guild, self.places[guild], guild + 101, "table")
            await asyncio.sleep(0.5)

    async def lost_permissions(self):
        self.discord.forbidden |= set(self.places.values())
        await self.progress(10)
        self.discord.forbidden.clear()
        for guild in self.places:
            channel = self.discord.guild_payload(guild)["channels"][0]
            await self.discord.emit(
                guild, "CHANNEL_UPDATE", {**channel, "guild_id": str(guild)}
            )

    async def removed_from_a_server(self):
        guild = self.rng.choice(list(self.places))
        self.discord.forbidden.add(self.places[guild])
        await self.discord.emit(guild, "GUILD_DELETE", {"id": str(guild)})
        await self.progress(10)
        self.discord.forbidden.clear()
        await self.discord.emit(
            guild, "GUILD_CREATE", self.discord.guild_payload(guild)
        )

    async def full_disk(self):
        """No file of the bot's may be written past its first byte."""
        told = self.told_unsaved
        resource.prlimit(
            self.bot.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY)
        )
        await until(lambda: self.told_unsaved > told)
        resource.prlimit(
            self.bot.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2
        )

    async def locked_database(self):
        told = self.told_unsaved
        with closing(sqlite3.connect(self.path, isolation_level=None)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            await until(lambda: self.told_unsaved > told)

    async def audit(self, seconds=90):
        """Stops the players, and checks every promise. Returns what there was to check."""
        behind = await self.tables_behind(seconds)
        assert not behind, f"tables that do not show their true state: {behind}"
        self.check_moves()

        await until(lambda: not self.sql("SELECT 1 FROM outcomes WHERE NOT counted"))
        ((results, games),) = self.sql(
            "SELECT total(json_array_length(summary, '$.people')), count(*) FROM outcomes"
        )
        assert self.sql(
            "SELECT total(profile ->> 'games') FROM profiles WHERE scope = -1"
        ) == [(results,)]
        assert self.sql("SELECT count(*) FROM participations") == [(results,)]

        pings = [
            each for each in self.discord.sends if "is waiting for you" in each.text
        ]
        sent = Counter(
            (each.channel, each.ids("hand")[0], each.text.split()[0]) for each in pings
        )
        raised = {
            (f"hand:{table}", f"<@{user}>"): count
            for table, user, count in self.sql(
                """SELECT tables.id, user_id, value ->> 'pings_sent' FROM tables, json_each(state, '$.seats')
                   JOIN players ON players.id = value ->> '$.occupants[0]'"""
            )
        }
        assert all(count <= raised[key[1:]] for key, count in sent.items()), (
            "a ping was repeated"
        )
        checked = {
            "answered moves": len(self.answered),
            "finished games": games,
            "pings": len(pings),
        }
        async with open_to_read(self.path) as db:
            return checked | (
                await self.gatherings.audit(Club(db, time.time, World()))
                if self.gatherings
                else {}
            )

    def check_moves(self):
        stored = Counter(
            self.sql(
                """SELECT user_id, kind, table_id, round, payload FROM moves JOIN players ON id = player_id
                   WHERE author = 'person'"""
            )
        )
        lost = [
            each
            for each in self.answered
            if (*each[:3], int(each[3]), each[-1]) not in stored
        ]
        assert not lost, f"answered moves that were lost: {lost}"
        assert max(stored.values(), default=1) == 1, "a move was made twice"

    async def tables_behind(self, seconds):
        """Stops the players, and gives the bot this long to catch up."""
        self.playing, give_up = False, time.monotonic() + seconds
        while (behind := await self._tables_behind()) and time.monotonic() < give_up:
            await asyncio.sleep(0.3)
        return behind

    async def _tables_behind(self):
        def without_ids(text):
            return emojis.IN_TEXT.sub(r"<:\1:0>", text)

        def truth(table, uploaded):
            with emojis.using(uploaded):
                return text_of(
                    compose(table, board(table), time.time()).screen.to_components()
                )

        # A board may have been drawn at any point of the emojis' upload.
        names = [each["name"] for each in self.discord.emojis]
        looks = [
            {name: f"<:{name}:0>" for name in names[:count]}
            for count in range(len(names), -1, -1)
        ]
        behind = []
        async with open_to_read(self.path) as db:
            club = Club(db, time.time, World())
            for (table_id,) in self.sql("SELECT id FROM tables"):
                table = await club.tables.get(table_id)
                place = table.place.id if table.game else table.place.channel_id
                shown = {without_ids(each.text) for each in self.discord.public(place)}
                is_true = any(truth(table, uploaded) in shown for uploaded in looks)
                if not (is_true or (table.status.over and place in self.discord.gone)):
                    behind.append(table_id)
        return behind


@asynccontextmanager
async def chaos(folder, tables=3, seed=1, gatherings=False):
    async with stand_in(guilds=tables + gatherings, channels=30) as discord:
        async with open_database(folder / "skullking.db") as db:
            for guild in discord.guilds:
                await db.write(guilds.save(guild, rules=PRESETS["quick"].to_json()))
        run = Chaos(discord, folder, seed)
        try:
            await run.start()
            if gatherings:
                run.gather(max(discord.guilds))
            run.play()
            yield run
            assert not [
                crew.exception()
                for crew in run.crews
                if crew.done() and crew.exception()
            ]
        finally:
            for crew in run.crews:
                crew.cancel()
            with suppress(ProcessLookupError):
                run.bot.kill()
            await run.bot.wait()
