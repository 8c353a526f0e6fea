"""The real club with no front end, on a clock that the test moves.

The club is the layer that keeps tables, events, queues and score pads. Nothing of
Discord is imported here. A test gets a `Scene` from the `scene` fixture.
"""

import sqlite3
from contextlib import asynccontextmanager, closing
from random import Random

from club import avoiding, browser, events, finding, moderation, pad, privacy
from club.access import Asker
from club.club import Club
from club.events import entering, organising
from club.events.event import EventFormat
from club.events.service import Events
from club.events.upkeep import Venue
from club.finding.queue import Waiter
from club.finding.service import Queues
from club.pad import service as pads
from club.pad.pad import PadPlace, PadPlayer
from club.people.players import Caller
from club.store.database import open_database
from club.tables import lobby, play
from club.tables.change import World
from club.tables.pace import Pace
from game.rules import Rules

GUILD = 100
CHANNEL = 200
START = 1_800_000_000.0

# These are users' ids.
ADA = 7_000_001
BEN = 7_000_002
CLEO = 7_000_003
DEV = 7_000_004
NAMES = {ADA: "Ada Teach", BEN: "Ben Rackham", CLEO: "Cleo Bonny", DEV: "Dev Kidd"}


def asker(
    user_id, guild_id=GUILD, sees_channels=False, manager=False, is_a_member=True
):
    """Return a user who asks from a server, or from a DM if `guild_id` is None."""

    async def can_see(_channel_id):
        return sees_channels

    async def is_member(_guild_id, _user_id):
        return is_a_member

    return Asker(Caller(user_id, manager=manager), guild_id, can_see, is_member)


class Scene:
    """A running club, with shortcuts for what its people do."""

    def __init__(self, path, db, now):
        self.path = path
        self.now = now
        self.seconds_a_reading = 0
        """How many seconds pass each time that the club reads its clock."""
        self.reach_problem = None
        """Why the bot cannot write to any channel, or None while it can."""
        self.members_gone = set()
        """The users of whom Discord says that they are in no server."""
        self.club = None
        self._db = db
        self._rng = Random(1)

    async def start(self):
        """Start a club afresh. The time since its last heartbeat is an outage."""
        world = World(
            rng=self._rng, find_reach_problem=lambda _location: self.reach_problem
        )
        self.club = Club(self._db, self._read_clock, world)
        privacy.setup(self.club)
        browser.setup(self.club, self._is_member)
        avoiding.setup(self.club)
        moderation.setup(self.club)
        pad.setup(self.club)
        events.setup(self.club, self._look_at_venue)
        finding.setup(
            self.club, _find_every_channel_playable, may_ping_in=lambda *_ids: False
        )
        await self.club.start()

    def _look_at_venue(self, _guild_id, _channel_id):
        """Report an event's channel as usable, or as unknown during a reach problem."""
        return Venue(is_known=self.reach_problem is None)

    async def _is_member(self, _guild_id, user_id):
        return user_id not in self.members_gone

    def _read_clock(self):
        self.now += self.seconds_a_reading
        return self.now

    async def restart(self, down_for=0):
        await self.club.uptime.store_heartbeat()
        self.now += down_for
        await self.start()

    async def wait(self, seconds):
        """Let time pass, and set off each timer at its moment."""
        until = self.now + seconds
        timers = self.club.timers
        while True:
            for kind in timers.handlers:
                await timers._fire_those_due(kind, is_connected=lambda: True)
            next_due = min(self.timer_of_kind(kind) for kind in timers.handlers)
            if next_due > until:
                break
            self.now = max(self.now, next_due)
        self.now = until

    def timer_of_kind(self, kind):
        """Return when the next timer of that kind is due, or else infinity."""
        query = "SELECT coalesce(min(due), 9e999) FROM timers WHERE kind = ?"
        return self.sql(query, kind)[0][0]

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, parameters).fetchall()

    def everything_stored(self):
        with closing(sqlite3.connect(self.path)) as connection:
            return "\n".join(connection.iterdump())

    async def person(self, user_id):
        return await self.club.people.find_or_add_person(user_id, NAMES[user_id])

    async def open_lobby(self, host=ADA, guests=(), pace=Pace.LIVE, origin=None):
        table = self.club.tables.new_lobby(GUILD, CHANNEL, await self.person(host))
        table.terms.pace = pace
        table.rules = Rules(at_once_from=1) if pace is Pace.AT_ONCE else Rules()
        table.origin = origin or table.origin
        people = [await self.person(guest) for guest in guests]

        def seat_guests(change):
            for person in people:
                lobby.join(change, person)

        return await self.club.tables.open(table, seat_guests)

    async def start_game(self, people=(ADA, BEN), looking=True, **options):
        """Deal a game. With `looking`, all open their hands and the clocks start."""
        table = await self.open_lobby(people[0], people[1:], **options)
        table = await self.act(table, lobby.start, people[0])
        if looking:
            for user_id in people:
                table = await self.act(table, play.note_hand_shown, user_id)
        return table

    async def act(self, table, action, user_id, *arguments):
        """Have a user do something at a table, and return the table afterwards."""
        return await self.club.tables.change(
            table.id, lambda change: action(change, Caller(user_id), *arguments)
        )

    async def latest(self, table):
        return await self.club.tables.get(table.id)

    async def open_event(
        self, starts_in, entrants=(), kind=EventFormat.NIGHT, rules=None
    ):
        """Open an event that Ada organises."""
        all_events = Events.of(self.club)
        draft = await all_events.new_draft(
            GUILD, CHANNEL, await self.person(ADA), "Friday", kind
        )
        await all_events.add(draft)
        people = [await self.person(user_id) for user_id in entrants]

        def open_it(event):
            # Giving a draft its start is what opens it for entries.
            organising.set_start(event, self.now + starts_in, self.now)
            if rules:
                organising.set_rules(event, rules)

        def enter_everybody(event):
            for person in people:
                entering.attend(event, person)

        await all_events.change(draft.id, open_it)
        return await all_events.change(draft.id, enter_everybody)

    async def queue(self, person):
        waiter = Waiter(
            person=person,
            pace=Pace.AT_ONCE,
            channel_id=CHANNEL,
            language="en",
            since=self.now,
        )
        await Queues.of(self.club).enter(GUILD, waiter)

    async def open_pad(self):
        """Open a pad that Ada keeps, for herself and a guest."""
        keeper = as_pad_player(await self.person(ADA))
        place = PadPlace(GUILD, CHANNEL, CHANNEL)
        new_pad = pads.new_pad(
            self.club, place, "en", keeper, [keeper, PadPlayer("Gran")], Rules()
        )
        await pads.add(self.club, new_pad)
        return new_pad


def as_pad_player(person):
    return PadPlayer(person.name, person.player.id, person.player.user_id)


async def _find_every_channel_playable(_guild_id, _user_id, channel_ids):
    """Report that the user can get a table, with a thread, in each of the channels."""
    return dict.fromkeys(channel_ids, True)


@asynccontextmanager
async def running_club(path, now=START):
    async with open_database(path) as db:
        scene = Scene(path, db, now)
        await scene.start()
        yield scene
        await scene.club.changes.wait_until_done()
