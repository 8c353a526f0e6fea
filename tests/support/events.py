"""An event on the simulator, driven as its people would drive it."""

import csv
import io

from tests.support.server import play_out

NAMES = "Ada Ben Cleo Dev Eir Finn Gus Hana Ivo Juno Kai Lea Milo Nia Otto Pia".split()  # noqa: SIM905


class Event:
    def __init__(self, server, organiser, people):
        self.server, self.organiser, self.people, self.channel = (
            server,
            organiser,
            people,
            server.channel,
        )

    @classmethod
    async def new(
        cls, server, entrants=0, kind="night", start="in 2h", sizes="1,1", **fields
    ):
        event = cls(server, server.member("Boss", manager=True), [])
        form = await event.organiser.command("event new")
        fields = {"name": "Friday Plunder", "kind": kind, "start": start} | fields
        desk = (await event.organiser.submit(form, **fields)).message
        if sizes:
            await event.organiser.submit(
                await event.organiser.tap(desk, "event_rules"), sizes=sizes
            )
        for name in NAMES[:entrants]:
            await event.enter(name)
        return event

    @classmethod
    async def begun(cls, server, entrants, **options):
        event = await cls.new(server, entrants, **options)
        if options.get("kind") != "league":
            await event.confirm("open_check_in")
            await event.check_in()
        await event.confirm("next_round")
        return event

    @property
    def board(self):
        return [
            each
            for each in self.server.messages(self.channel.id)
            if each.text.startswith("## 🏆")
        ][-1]

    @property
    def podium(self):
        return next(
            (
                each
                for each in self.server.messages(self.channel.id)
                if each.ids("event_csv")
            ),
            None,
        )

    async def enter(self, name):
        self.people.append(person := self.server.member(name))
        await person.tap(self.board, "attend")
        return person

    async def check_in(self, people=None):
        for person in people or self.people:
            await person.tap(self.board, "attend")

    async def desk(self):
        return (
            await self.organiser.command("event manage", channel=self.channel)
        ).message

    async def confirm(self, verb, *picked):
        """Taps or picks that on the organiser's screen, and says yes to the question."""
        boss, desk = self.organiser, await self.desk()
        asked = (
            await (boss.choose(desk, verb, *picked) if picked else boss.tap(desk, verb))
        ).message
        assert "?" in asked.text, asked.text
        return await boss.tap(asked, asked.ids()[-1])

    async def postpone(self, start):
        boss = self.organiser
        asked = await boss.submit(
            await boss.tap(await self.desk(), "event_time"), start=start
        )
        return await boss.tap(asked.message, "postpone")

    async def sit_down(self, people=None):
        """Those who have a table open their hands, and are returned."""
        seated = []
        for person in people or self.people:
            mine = (await person.tap(self.board, "event_table")).message
            if mine.ids("hand"):
                person.hand = (await person.tap(mine, "hand")).message
                seated.append(person)
        return seated

    async def play_round(self, people=None):
        await play_out(await self.sit_down(people))

    async def tables(self):
        return [
            await self.server.bot.club.tables.get(key)
            for (key,) in self.server.sql("SELECT id FROM tables ORDER BY rowid")
        ]

    async def rows(self):
        file = (await self.organiser.tap(self.podium, "event_csv")).message.file
        return [*csv.DictReader(io.StringIO(file.decode("utf-8-sig")))]
