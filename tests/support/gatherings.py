"""Keeps events and a queue busy while `Chaos` injects faults, then audits them."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from itertools import count

from tests.support.loopback import until

ENTRANTS = 9
ROUNDS = 2
FINALISTS = 4
QUEUED_PER_EVENT = 8
PLAYERS_PER_MATCH = 4


class Gatherings:
    """The people of one server, who hold one event after another and keep queueing.

    Each step reads from the database what to do next, so a tap that was lost when the
    bot was killed is simply made again. `run` is the `Chaos` that these people are in.
    """

    def __init__(self, run, guild):
        self.run = run
        self.discord = run.discord
        self.guild = guild
        self.channel = run.discord.guilds[guild][0]

        # These are users' ids.
        self.organiser = guild + 100
        self.entrants = range(guild + 201, guild + 201 + ENTRANTS)
        self.newcomers = count(guild + 1000)
        self.queued = []

        self._any_message = None
        """A message to tap on. Any will do, since the bot goes by the tapped id."""

    async def keep_going(self):
        while self.run.playing:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.discord.ready.wait(), 1)
                if self._any_message is None:
                    answer = await self.discord.command(
                        self.guild, self.channel, self.organiser, "help"
                    )
                    self._any_message = answer.message
                await self._queue_up()
                await self._move_the_event_on()
            await asyncio.sleep(0.3)

    def events(self):
        """Return each stored event as a dict, the oldest first."""
        rows = self.run.sql(
            "SELECT id, stage, state FROM events WHERE stage != 'draft' ORDER BY rowid"
        )
        return [
            {"id": event_id, "stage": stage} | json.loads(state)
            for event_id, stage, state in rows
        ]

    def users_by_table(self, origin):
        """Return the users at each table that an "event" or the "queue" has opened."""
        rows = self.run.sql(
            """SELECT tables.id, json_group_array(user_id)
               FROM tables
               JOIN people ON table_id = tables.id
               JOIN players ON players.id = player_id
               WHERE state ->> '$.origin.kind' = ?
               GROUP BY tables.id""",
            origin,
        )
        return {table_id: json.loads(users) for table_id, users in rows}

    async def _tap(self, user, tap_id):
        return await self.discord.tap(self.guild, user, self._any_message, tap_id)

    async def _queue_up(self):
        """Have a new user join the queue.

        No user joins twice, so the audit can require that nobody is seated twice.
        """
        if len(self.queued) >= QUEUED_PER_EVENT * (1 + len(self.events())):
            return
        user = next(self.newcomers)
        answer = await self._tap(user, "wait:async")
        if "Find a game" in answer.said:
            self.queued.append(user)

    async def _move_the_event_on(self):
        events = self.events()
        if not events or events[-1]["stage"] != "open":
            await self._make_event("night" if len(events) % 2 == 0 else "league")
            return

        event = events[-1]
        rounds = event["rounds"]
        if not rounds and len(event["entries"]) < ENTRANTS:
            taps = [self._tap(user, f"attend:{event['id']}") for user in self.entrants]
            await asyncio.gather(*taps)
            return

        games = rounds[-1]["games"] if rounds else []
        running_games = [game for game in games if not game["results"]]
        if running_games and self.run.rng.random() < 0.7:
            await self._move_at(self.run.rng.choice(running_games)["table_id"])
            return

        # The organiser taps twice at once, so that both taps ask for the same round.
        # The id has the number of rounds so far, and a 1 for "confirmed".
        tap_id = f"next_round:{event['id']}:{len(rounds)}:1"
        await asyncio.gather(
            self._tap(self.organiser, tap_id), self._tap(self.organiser, tap_id)
        )

    async def _make_event(self, kind):
        await self.discord.submit(
            self.guild,
            self.channel,
            self.organiser,
            "new_event:",
            start="in 10m",
            name="Cup",
            kind=kind,
            rounds=[str(ROUNDS)],
        )

    async def _move_at(self, table_id):
        for user in self.users_by_table("event")[table_id]:
            answer = await self._tap(user, f"hand:{table_id}")
            await self.run.move(self.guild, user, answer.message)

    async def audit(self, club):
        """Check that nothing was lost or done twice. Return how much was checked."""
        # A bot that is killed every few seconds falls behind with its queue.
        await until(lambda: len(self._waiting_users()) < PLAYERS_PER_MATCH, 120)
        # Stand-ins may still be playing, and a timer copies a result after its game.
        await until(self._no_result_is_missing)
        events = self.events()
        games = self._check_seating(events)
        for game in games:
            if game["results"]:
                await self._check_result(club, game)
        await self._check_messages(games)
        matched_count = self._check_queue()
        return {
            "events": len(events),
            "event rounds": sum(len(event["rounds"]) for event in events),
            "matched from the queue": matched_count,
        }

    def _check_seating(self, events):
        """Check that each round has seated everyone once, and return all the games."""
        games = []
        for event in events:
            max_rounds = ROUNDS + 1 if event["has_final"] else ROUNDS
            assert len(event["rounds"]) <= max_rounds, "a round too many"
            for round_ in event["rounds"]:
                seated = [seat for game in round_["games"] for seat in game["players"]]
                assert len(set(seated)) == len(seated)
                assert len(seated) == (FINALISTS if round_["is_final"] else ENTRANTS)
                games += round_["games"]

        table_ids = {game["table_id"] for game in games}
        opened_ids = set(self.users_by_table("event"))
        assert table_ids == opened_ids, "a round was seated twice, or lost its tables"
        return games

    def _no_result_is_missing(self):
        rows = self.run.sql("SELECT id FROM tables WHERE ended_at")
        ended_ids = {table_id for (table_id,) in rows}
        for event in self.events():
            for round_ in event["rounds"]:
                for game in round_["games"]:
                    if game["table_id"] in ended_ids and not game["results"]:
                        return False
        return True

    async def _check_result(self, club, game):
        table = await club.tables.get(game["table_id"])
        assert table.status.is_over, "a game in play has a result"

        counted = {
            player: result["total"] for player, result in game["results"].items()
        }
        played = {
            str(seat.occupants[0]): total
            for seat, total in zip(table.seats, table.game.totals, strict=True)
        }
        assert counted == played, "a result is wrong"

    async def _check_messages(self, games):
        """Check that each finished event has one notice and one podium."""
        sends = self.discord.sends

        def count_finished():
            return sum(event["stage"] == "finished" for event in self.events())

        def is_a_notice(message):
            return "**Cup** is over" in message.text

        def is_a_podium(message):
            return bool(message.ids("event_csv"))

        await until(lambda: sum(map(is_a_notice, sends)) >= count_finished())
        endings = [sent for sent in sends if is_a_notice(sent) or is_a_podium(sent)]
        assert len(endings) == 2 * count_finished(), "an event ended twice"

        thread_names = Counter(thread["name"] for thread in self.discord.threads)
        table_names = Counter(game["name"] for game in games)
        extra_names = thread_names - table_names
        extra = [
            thread for thread in self.discord.threads if thread["name"] in extra_names
        ]
        assert not extra, f"a table got two threads: {extra}"

    def _check_queue(self):
        """Check that each newcomer is seated or waits. Return how many are seated."""
        matched = Counter()
        for users in self.users_by_table("queue").values():
            matched.update(users)
        waiting = Counter(self._waiting_users())

        everyone = matched + waiting
        assert set(everyone.values()) == {1}, "somebody was matched twice"
        assert set(self.queued) <= set(everyone), "a place in the queue was lost"
        return len(matched)

    def _waiting_users(self):
        rows = self.run.sql("SELECT user_id FROM queue JOIN players ON id = player_id")
        return [user for (user,) in rows]
