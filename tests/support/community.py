"""A community whose people use every feature at random, among all kinds of mishap.

A test keeps asking `Community.next_step` for something to do. A "verb" is the first
part of a button's id, and to `forge` is to send an id without looking for its button.
"""

import itertools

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
        """This is "outage" or "removed" while the bot has no access to the server."""
        self.backups = []
        self.knows_all_its_messages = True
        """Whether the bot still has a record of every message that it has posted.

        Restoring a backup over a ruined database loses the latest of those records.
        """

    def _newcomer(self):
        return self.server.member(f"Sailor{next(self._numbers)}")

    def is_out_of_reach(self, channel_id):
        return self.server_trouble is not None or channel_id in self.hidden_channels

    def next_step(self):
        """Pick what happens next, and return it as a method to await."""
        weights = {
            self.wait: 10,
            self.restart: 1,
            self.back_up: 2,
            self.restore: 2,
            self.lose_or_regain_the_server: 6 if self.server_trouble else 1.5,
        }
        # Nobody can tap in a server that is down or is without the bot.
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

    def _messages_with(self, verb):
        """Return the public messages that have an enabled control with that verb."""
        messages = []
        for channel in self.channels:
            messages += self.server.messages(channel.id)
        return [message for message in messages if message.ids(verb)]

    async def _command_anywhere(self, person, name, **options):
        channel = self.rng.choice(self.channels)
        return await person.command(name, channel=channel, **options)

    async def _tap_id(self, person, tap_id):
        """Send that id from a help screen, as its own message may be out of reach."""
        help_screen = await person.command("help")
        return await person.forge(help_screen.message, tap_id)

    async def queue_up(self):
        pace = self.rng.choice(["live", "live", "async", "async-rounds"])
        for person in self._some_people():
            answer = await self._command_anywhere(person, "find")
            await person.forge(answer.message, f"wait:{pace}")

    async def answer_calls(self):
        """Have those whom the queue has matched confirm that they are here."""
        for ready_check in self._messages_with("here"):
            here_id = ready_check.ids("here")[0]
            called_people = [
                person for person in self.people if person.id in ready_check.pings
            ]
            for person in called_people:
                await self._tap_id(person, here_id)

    async def open_a_lobby(self):
        """Open a lobby that starts by itself as soon as it has three players."""
        host = self.rng.choice(self.people)
        pace = self.rng.choice(["live", "live", "async"])
        lobby = await self._command_anywhere(host, "new", pace=pace)
        if lobby.message.ids("setup"):
            seats = await host.tap(lobby.message, "setup")
            await host.choose(seats.message, "start_with", "3")

    async def join_a_lobby(self):
        for person in self._some_people(most=3):
            lobbies = self._messages_with("join")
            if lobbies:
                await person.tap(self.rng.choice(lobbies), "join")

    async def keep_a_seat(self):
        """Have the manager reserve a seat for someone in the newest lobby."""
        lobbies = self._messages_with("setup")
        if not lobbies:
            return
        seats = await self.boss.tap(lobbies[-1], "setup")
        if seats.message.ids("reserve"):
            guest = self.rng.choice(self.people)
            await self.boss.choose(seats.message, "reserve", guest.actor)

    async def play(self):
        """Have up to five of the people who sit in a game make a move there."""
        seats = self.server.sql(
            """SELECT table_id, user_id
               FROM people
               JOIN players ON players.id = player_id
               JOIN tables ON tables.id = table_id
               WHERE seated AND status = 'playing'
               ORDER BY 1, 2"""
        )
        people_by_id = {person.id: person for person in self.people}
        for table_id, user_id in self.rng.sample(seats, min(len(seats), 5)):
            if user_id in people_by_id:
                person = people_by_id[user_id]
                answer = await self._tap_id(person, f"hand:{table_id}")
                person.hand = answer.message
                await person.move()

    async def hold_an_event(self):
        asked = await self._command_anywhere(self.boss, "event new")
        if not asked.form:
            return
        kind = self.rng.choice(["night", "night", "league"])
        panel = await self.boss.submit(asked, name="Cup", kind=kind, start="in 10m")
        await self.boss.tap(panel.message, "house")
        sizes_form = await self.boss.choose(panel.message, "house_rounds", "custom")
        await self.boss.submit(sizes_form, sizes="1,1")
        await self.attend_an_event()

    async def attend_an_event(self):
        # An event's notices have the same button as its board, but are plain text.
        messages = self._messages_with("attend")
        boards = [message for message in messages if not message.plain]
        for board in boards[-2:]:
            attend_id = board.ids("attend")[0]
            for person in self.rng.sample(self.people, 4):
                await person.forge(board, attend_id)

    async def open_a_pad(self):
        players = self.rng.sample(self.people, 3)
        keeper = players[0]
        pad_list = await self._command_anywhere(keeper, "pad")
        asked = await keeper.tap(pad_list.message, "new_pad")
        if asked.form:
            members = [person.actor for person in players]
            await keeper.submit(asked, members=members, guests="")

    async def write_on_a_pad(self):
        for board in self._messages_with("pad"):
            players = [person for person in self.people if person.name in board.text]
            if players:
                await self._enter_a_round(players[0], board)

    async def _enter_a_round(self, person, board):
        if board.ids("start_pad"):
            await person.tap(board, "start_pad")
        for verb in ("pad_bids", "pad_tricks"):
            if board.ids(verb):
                asked = await person.tap(board, verb)
                if asked.form:
                    await person.submit(asked, numbers="1 0 0")

    async def erase(self):
        """Have someone erase their data and never return to store any more of it."""
        person = self._replace_someone()
        if mishaps.is_stored(self.server, str(person.id)):
            if self.rng.random() < 0.5:
                await self.back_up()
            await mishaps.erase(person)
            self.erased.append(person)

    async def leave_the_server(self):
        await self.server.remove(self._replace_someone())

    def _replace_someone(self):
        """Let a newcomer take a random person's place, and return that person."""
        self.people.append(self._newcomer())
        return self.people.pop(self.rng.randrange(PEOPLE))

    # What befalls them.

    async def wait(self):
        await self.server.wait(self.rng.choice(WAITS))

    async def lose_or_regain_a_channel(self):
        bot_id = self.server.bot.user.id
        if self.hidden_channels:
            # Denying nothing takes the earlier denial away.
            await self.server.deny_in(self.hidden_channels.pop(), bot_id)
        else:
            channel_id = self.rng.choice(self.channels).id
            self.hidden_channels.add(channel_id)
            await self.server.deny_in(channel_id, bot_id, "view_channel")

    async def lose_or_regain_the_server(self):
        if self.server_trouble:
            await self._regain_the_server()
        else:
            await self._lose_the_server()

    async def _lose_the_server(self):
        self.server_trouble = self.rng.choice(["outage", "removed"])
        if self.server_trouble == "outage":
            await mishaps.begin_outage(self.server)
        else:
            await mishaps.remove_bot(self.server)

    async def _regain_the_server(self):
        if self.server_trouble == "outage":
            await mishaps.end_outage(self.server)
        else:
            await mishaps.invite_bot(self.server)
        self.server_trouble = None

    async def restart(self):
        down_for = self.rng.choice([0, MINUTE, HOUR])
        await self._start_again(self.server.restart(down_for))

    async def back_up(self):
        self.backups.append(mishaps.back_up(self.server, f"{len(self.backups)}.db"))

    async def restore(self):
        if not self.backups:
            return
        ruined = self.rng.random() < 0.5
        if ruined:
            self.knows_all_its_messages = False
        backup = self.rng.choice(self.backups)
        await self._start_again(mishaps.restore(self.server, backup, ruined))

    async def _start_again(self, starting):
        """Await a start of the bot. Any trouble with the server goes on across it."""
        if not self.server_trouble:
            await starting
            return
        with mishaps.server_withheld(self.server):
            await starting
        if self.server_trouble == "removed":
            # To the new bot, a withheld server looks like no more than an outage.
            await self.server.kick_bot()
