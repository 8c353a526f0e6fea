"""A community whose people use every feature at random, while one mishap after another befalls it."""

import itertools
from contextlib import nullcontext

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from club.clocks.units import HOUR, MINUTE
from tests.support import mishaps

PEOPLE = 7
WAITS = (5, 30, 2 * MINUTE, 2 * MINUTE, 6 * MINUTE, 16 * MINUTE, 2 * HOUR, 26 * HOUR)


class Community:
    def __init__(self, server):
        self.server = server
        self.rng = server.rng
        self.channels = [server.channel, server.guild.create_text_channel("second")]
        self.boss = server.member("Boss", manager=True)
        self._numbers = itertools.count(100)
        self.people = [self._newcomer() for _ in range(PEOPLE)]
        self.erased = []
        self.hidden_channels = set()
        self.server_trouble = None
        """Either "outage" or "removed", while that lasts."""
        self.backups = []
        self.knows_all_its_messages = True
        """This ends with a restore over a ruined database."""

    def _newcomer(self):
        return self.server.member(f"Sailor{next(self._numbers)}")

    def is_out_of_reach(self, channel_id):
        return self.server_trouble is not None or channel_id in self.hidden_channels

    def next_step(self):
        """Return a method to await. Nobody can tap in a server that is down or without the bot."""
        weights = {
            self.wait: 10,
            self.restart: 1,
            self.back_up: 2,
            self.restore: 2,
            self.lose_or_regain_the_server: 6 if self.server_trouble else 1.5,
        }
        if not self.server_trouble:
            weights |= {
                self.lose_or_regain_a_channel: 3,
                self.queue_up: 5,
                self.answer_calls: 5,
                self.open_a_lobby: 3,
                self.join_a_lobby: 4,
                self.keep_a_seat: 1,
                self.play: 5,
                self.hold_an_event: 2,
                self.attend_an_event: 4,
                self.open_a_pad: 1,
                self.write_on_a_pad: 1,
                self.erase: 2,
                self.leave_the_server: 1,
            }
        return self.rng.choices(list(weights), list(weights.values()))[0]

    # What people do.

    def _some_people(self, most=5):
        return self.rng.sample(self.people, self.rng.randint(1, most))

    def _buttons(self, verb):
        messages = (
            message
            for channel in self.channels
            for message in self.server.messages(channel.id)
        )
        return [message for message in messages if message.ids(verb)]

    async def queue_up(self):
        pace = self.rng.choice(["live", "live", "async", "async-rounds"])
        for person in self._some_people():
            screen = (
                await person.command("find", channel=self.rng.choice(self.channels))
            ).message
            await person.forge(screen, f"wait:{pace}")

    async def answer_calls(self):
        for call in self._buttons("here"):
            answer_id = call.ids("here")[0]
            for person in [person for person in self.people if person.id in call.pings]:
                screen = (await person.command("help")).message
                await person.forge(screen, answer_id)

    async def open_a_lobby(self):
        """It starts by itself, so that every deal is the bot's own doing."""
        host = self.rng.choice(self.people)
        pace = self.rng.choice(["live", "live", "async"])
        lobby = (
            await host.command("new", channel=self.rng.choice(self.channels), pace=pace)
        ).message
        if lobby.ids("seats"):
            seats = (await host.tap(lobby, "seats")).message
            await host.choose(seats, "start_with", "3")

    async def join_a_lobby(self):
        for person in self._some_people(most=3):
            if lobbies := self._buttons("join"):
                await person.tap(self.rng.choice(lobbies), "join")

    async def keep_a_seat(self):
        for lobby in self._buttons("seats")[-1:]:
            seats = (await self.boss.tap(lobby, "seats")).message
            if seats.ids("reserve"):
                await self.boss.choose(
                    seats, "reserve", self.rng.choice(self.people).actor
                )

    async def play(self):
        query = """SELECT table_id, user_id FROM people JOIN players ON players.id = player_id
                   JOIN tables ON tables.id = table_id WHERE seated AND status = 'playing' ORDER BY 1, 2"""
        seats = self.server.sql(query)
        by_id = {person.id: person for person in self.people}
        for table_id, user_id in self.rng.sample(seats, min(len(seats), 5)):
            if person := by_id.get(user_id):
                screen = (await person.command("help")).message
                person.hand = (await person.forge(screen, f"hand:{table_id}")).message
                await person.move()

    async def hold_an_event(self):
        asked = await self.boss.command(
            "event new", channel=self.rng.choice(self.channels)
        )
        if asked.form:
            kind = self.rng.choice(["night", "night", "league"])
            desk = (
                await self.boss.submit(asked, name="Cup", kind=kind, start="in 10m")
            ).message
            await self.boss.submit(
                await self.boss.tap(desk, "event_rules"), sizes="1,1"
            )
            await self.attend_an_event()

    async def attend_an_event(self):
        boards = [message for message in self._buttons("attend") if not message.plain]
        for board in boards[-2:]:
            attend_id = board.ids("attend")[0]
            for person in self.rng.sample(self.people, 4):
                await person.forge(board, attend_id)

    async def open_a_pad(self):
        keeper, *others = self.rng.sample(self.people, 3)
        screen = (
            await keeper.command("pad", channel=self.rng.choice(self.channels))
        ).message
        asked = await keeper.tap(screen, "new_pad")
        if asked.form:
            await keeper.submit(
                asked, members=[person.actor for person in (keeper, *others)], guests=""
            )

    async def write_on_a_pad(self):
        for board in self._buttons("pad"):
            for person in [
                person for person in self.people if person.name in board.text
            ][:1]:
                if board.ids("start_pad"):
                    await person.tap(board, "start_pad")
                for verb in ("pad_bids", "pad_tricks"):
                    if (
                        board.ids(verb)
                        and (asked := await person.tap(board, verb)).form
                    ):
                        await person.submit(asked, numbers="1 0 0")

    async def erase(self):
        """They are not seen again, so that nothing of them should ever be stored again."""
        person = self._replace_someone()
        if mishaps.is_stored(self.server, str(person.id)):
            if self.rng.random() < 0.5:
                await self.back_up()
            await mishaps.erase(person)
            self.erased.append(person)

    async def leave_the_server(self):
        await self.server.remove(self._replace_someone())

    def _replace_someone(self):
        self.people.append(self._newcomer())
        return self.people.pop(self.rng.randrange(PEOPLE))

    # What befalls them.

    async def wait(self):
        await self.server.wait(self.rng.choice(WAITS))

    async def lose_or_regain_a_channel(self):
        if self.hidden_channels:
            channel_id = self.hidden_channels.pop()
            denied = discord.Permissions.none()
        else:
            channel_id = self.rng.choice(self.channels).id
            self.hidden_channels.add(channel_id)
            denied = discord.Permissions(view_channel=True)
        overwrite = Overwrite(
            self.server.bot.user.id, OverwriteType.MEMBER, 0, denied.value
        )
        self.server.env.backend.set_overwrite(channel_id, overwrite)
        await self.server.env.settle()

    async def lose_or_regain_the_server(self):
        if self.server_trouble:
            await (
                mishaps.end_outage
                if self.server_trouble == "outage"
                else mishaps.invite_bot
            )(self.server)
            self.server_trouble = None
        else:
            self.server_trouble = self.rng.choice(["outage", "removed"])
            await (
                mishaps.begin_outage
                if self.server_trouble == "outage"
                else mishaps.remove_bot
            )(self.server)

    async def restart(self):
        await self._start_again(
            self.server.restart(down_for=self.rng.choice([0, MINUTE, HOUR]))
        )

    async def back_up(self):
        self.backups.append(mishaps.back_up(self.server, f"{len(self.backups)}.db"))

    async def restore(self):
        if self.backups:
            ruined = self.rng.random() < 0.5
            self.knows_all_its_messages &= not ruined
            await self._start_again(
                mishaps.restore(self.server, self.rng.choice(self.backups), ruined)
            )

    async def _start_again(self, starting):
        with (
            mishaps.server_withheld(self.server)
            if self.server_trouble
            else nullcontext()
        ):
            await starting
        if self.server_trouble == "removed":
            await self.server.kick_bot()
