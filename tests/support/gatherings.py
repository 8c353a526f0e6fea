"""Events and a queue without end, in a server of their own, for `Chaos` to throw its faults at."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from itertools import count

from tests.support.loopback import until

ENTRANTS, ROUNDS = 9, 2


class Gatherings:
    """Each step reads the database for what to do next, so a tap that a kill swallowed is made again."""

    def __init__(self, run, guild):
        self.run, self.discord, self.guild = run, run.discord, guild
        self.channel, self.organiser = run.discord.guilds[guild][0], guild + 100
        self.entrants = range(guild + 201, guild + 201 + ENTRANTS)
        self.newcomers, self.queued, self.anywhere = count(guild + 1000), [], None

    async def keep_going(self):
        while self.run.playing:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.discord.ready.wait(), 1)
                if not self.anywhere:
                    self.anywhere = (
                        await self.discord.command(
                            self.guild, self.channel, self.organiser, "help"
                        )
                    ).message
                await self._queue_up()
                await self._run_event()
            await asyncio.sleep(0.3)

    def events(self):
        rows = self.run.sql(
            "SELECT id, stage, state FROM events WHERE stage != 'draft' ORDER BY rowid"
        )
        return [
            {"id": key, "stage": stage} | json.loads(state)
            for key, stage, state in rows
        ]

    def tables(self, origin):
        """By id: the key of its origin, and its people."""
        rows = self.run.sql(
            """SELECT tables.id, state ->> '$.origin.key', json_group_array(user_id) FROM tables
               JOIN people ON table_id = tables.id JOIN players ON players.id = player_id
               WHERE state ->> '$.origin.kind' = ? GROUP BY tables.id""",
            origin,
        )
        return {table_id: (key, json.loads(users)) for table_id, key, users in rows}

    async def _tap(self, user, tap_id):
        return await self.discord.tap(self.guild, user, self.anywhere, tap_id)

    async def _queue_up(self):
        """Nobody enters twice, so nobody may be seated twice."""
        if len(self.queued) < 8 * (1 + len(self.events())):
            user = next(self.newcomers)
            if "Find a game" in (await self._tap(user, "wait:async")).said:
                self.queued.append(user)

    async def _run_event(self):
        events = self.events()
        if not events or events[-1]["stage"] != "open":
            entered = {
                "name": "Cup",
                "kind": ("night", "league")[len(events) % 2],
                "rounds": [str(ROUNDS)],
            }
            await self.discord.submit(
                self.guild,
                self.channel,
                self.organiser,
                "new_event:",
                start="in 10m",
                **entered,
            )
            return
        event = events[-1]
        key, rounds = event["id"], event["rounds"]
        running = [
            game
            for game in (rounds[-1]["games"] if rounds else ())
            if not game["results"]
        ]
        if not rounds and len(event["entries"]) < ENTRANTS:
            await asyncio.gather(
                *(self._tap(user, f"attend:{key}") for user in self.entrants)
            )
        elif running and self.run.rng.random() < 0.7:
            table_id = self.run.rng.choice(running)["table_id"]
            for user in self.tables("event")[table_id][1]:
                await self.run.move(
                    self.guild,
                    user,
                    (await self._tap(user, f"hand:{table_id}")).message,
                )
        else:  # A finger that bounces.
            await asyncio.gather(
                *(
                    self._tap(self.organiser, f"next_round:{key}:{len(rounds)}:1")
                    for _ in range(2)
                )
            )

    async def audit(self, club):
        events, opened, games = self.events(), self.tables("event"), {}
        for event in events:
            assert len(event["rounds"]) <= ROUNDS + event["has_final"], (
                "a round too many"
            )
            for round_ in event["rounds"]:
                seated = [
                    player for game in round_["games"] for player in game["players"]
                ]
                assert (
                    len(seated)
                    == len(set(seated))
                    == (4 if round_["is_final"] else ENTRANTS)
                )
                games |= {game["table_id"]: game for game in round_["games"]}
        assert games.keys() == opened.keys(), (
            "a round was seated twice, or lost its tables"
        )
        for table_id, game in games.items():
            table = await club.tables.get(table_id)
            totals = {
                str(seat.occupants[0]): total
                for seat, total in zip(table.seats, table.game.totals, strict=True)
            }
            counted = game["results"] and {
                player: each["total"] for player, each in game["results"].items()
            }
            assert counted == (totals if table.status.over else None), (
                "a result is wrong or missing"
            )
        finished = sum(event["stage"] == "finished" for event in events)
        await until(
            lambda: (
                sum("**Cup** is over" in each.text for each in self.discord.sends)
                >= finished
            )
        )
        podiums = [
            each
            for each in self.discord.sends
            if each.ids("event_csv") or "**Cup** is over" in each.text
        ]
        assert len(podiums) == 2 * finished, "an event ended twice"
        threads = Counter(each["name"] for each in self.discord.threads)
        assert not threads - Counter(game["name"] for game in games.values()), (
            "a table got two threads"
        )

        matched = Counter(
            user for _key, users in self.tables("queue").values() for user in users
        )
        waiting = Counter(
            user
            for (user,) in self.run.sql(
                "SELECT user_id FROM queue JOIN players ON id = player_id"
            )
        )
        assert set((matched + waiting).values()) == {1}, "somebody was matched twice"
        assert set(self.queued) <= set(matched + waiting), (
            "a place in the queue was lost"
        )
        assert len(waiting) < 4, "a match was not made"
        rounds = sum(len(event["rounds"]) for event in events)
        return {
            "events": len(events),
            "event rounds": rounds,
            "matched from the queue": len(matched),
        }
