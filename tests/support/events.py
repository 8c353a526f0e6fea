"""An event on the simulated server, driven as its people would drive it.

An event is a game night or a league: several rounds of games, with standings. Its
"desk" is the organiser's private screen. A "verb" is the first part of a button's id.
"""

import csv
import io

from tests.support.server import play_out

_NAMES_TEXT = "Ada Ben Cleo Dev Eir Finn Gus Hana Ivo Juno Kai Lea Milo Nia Otto Pia"
NAMES = _NAMES_TEXT.split()


class Event:
    def __init__(self, server, organiser, people):
        self.server = server
        self.organiser = organiser
        self.people = people
        self.channel = server.channel

    @classmethod
    async def new(
        cls, server, entrants=0, kind="night", start="in 2h", sizes="1,1", **fields
    ):
        """Have a manager called Boss make an event, and `entrants` people enter it.

        `sizes` are the hand sizes of each game. Further arguments go into the form.
        """
        organiser = server.member("Boss", manager=True)
        event = cls(server, organiser, [])
        form = await organiser.command("event new")
        fields = {"name": "Friday Plunder", "kind": kind, "start": start} | fields
        desk = await organiser.submit(form, **fields)

        if sizes:
            await organiser.tap(desk.message, "house")
            sizes_form = await organiser.choose(desk.message, "house_rounds", "custom")
            await organiser.submit(sizes_form, sizes=sizes)
        for name in NAMES[:entrants]:
            await event.enter(name)
        return event

    @classmethod
    async def begun(cls, server, entrants, **options):
        """Make an event as `new` does, and start its first round."""
        event = await cls.new(server, entrants, **options)
        if options.get("kind") != "league":
            await event.confirm("open_check_in")
            await event.check_in()
        await event.confirm("next_round")
        return event

    @classmethod
    async def league_begun(cls, server, entrants, round_days, sizes="3,3"):
        """Make a league whose rounds last that many days, and start its first round."""
        event = await cls.new(server, entrants, kind="league", sizes=sizes)
        await event.set_format(gap=[str(round_days)])
        await event.confirm("next_round")
        return event

    @property
    def board(self):
        """The event's public message."""
        messages = self.server.messages(self.channel.id)
        boards = [message for message in messages if message.text.startswith("## 🏆")]
        return boards[-1]

    @property
    def podium(self):
        """The message with the final standings, or None if there is none yet."""
        for message in self.server.messages(self.channel.id):
            if message.ids("event_csv"):
                return message
        return None

    async def enter(self, name):
        """Have a new member enter the event, and return them."""
        person = self.server.member(name)
        self.people.append(person)
        await person.tap(self.board, "attend")
        return person

    async def check_in(self, people=None):
        # The button that enters the event also checks in, once check-in is open.
        for person in people or self.people:
            await person.tap(self.board, "attend")

    async def desk(self):
        """Open the organiser's screen, and return its message."""
        answer = await self.organiser.command("event manage", channel=self.channel)
        return answer.message

    async def confirm(self, verb, *picked):
        """Use a control on the organiser's screen, and say yes to its question.

        Tap the button with this verb or, given `picked`, choose those in its menu.
        """
        desk = await self.desk()
        if picked:
            answer = await self.organiser.choose(desk, verb, *picked)
        else:
            answer = await self.organiser.tap(desk, verb)
        question = answer.message
        assert "?" in question.text, question.text
        yes_id = question.ids()[-1]
        return await self.organiser.tap(question, yes_id)

    async def set_format(self, **fields):
        """Change these fields in the form for the format, and return the answer."""
        form = await self.organiser.tap(await self.desk(), "event_format")
        return await self.organiser.submit(form, **fields)

    async def postpone(self, start):
        desk = await self.desk()
        form = await self.organiser.tap(desk, "event_time")
        question = await self.organiser.submit(form, start=start)
        return await self.organiser.tap(question.message, "postpone")

    async def repeat(self, cadence, zone="UTC"):
        """Give the organiser that time zone, and have the event repeat."""
        await self.organiser.command("settings", zone=zone)
        answer = await self.organiser.tap(await self.desk(), "event_repeat")
        return await self.organiser.choose(answer.message, "series_cadence", cadence)

    async def sit_down(self, people=None):
        """Have those who have a table open their hands, and return those people."""
        seated = []
        for person in people or self.people:
            my_table = await person.tap(self.board, "event_table")
            if my_table.message.ids("hand"):
                answer = await person.tap(my_table.message, "hand")
                person.hand = answer.message
                seated.append(person)
        return seated

    async def play_round(self, people=None):
        seated = await self.sit_down(people)
        await play_out(seated)

    async def tables(self):
        """Return every table in the database, the oldest first."""
        rows = self.server.sql("SELECT id FROM tables ORDER BY rowid")
        return [await self.server.bot.club.tables.get(table_id) for (table_id,) in rows]

    async def rows(self):
        """Download the final standings, and return the rows of the CSV file."""
        answer = await self.organiser.tap(self.podium, "event_csv")
        text = answer.message.file.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))
