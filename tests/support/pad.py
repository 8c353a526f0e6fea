"""A score pad, kept through the bot's buttons."""

from club.pad import service


class Pad:
    """The first of its people keeps it."""

    def __init__(self, server, people, board):
        self.server, self.people, self.keeper, self.board = (
            server,
            people,
            people[0],
            board,
        )
        self.id = board.ids("pad")[0].split(":")[1]

    @classmethod
    async def new(cls, server, people, guests="", start=True, **rules):
        keeper = people[0]
        form = await keeper.tap((await keeper.command("pad")).message, "new_pad")
        await keeper.submit(
            form, members=[each.actor for each in people], guests=guests
        )
        pad = cls(server, people, server.public[-1])
        if rules:
            await pad.set_rules(**rules)
        if start:
            await keeper.tap(pad.board, "start_pad")
        return pad

    @property
    def stored(self):
        return service.get(self.server.bot.club, self.id)

    @property
    def totals(self):
        return self.stored.sheet.totals

    async def more(self, person=None):
        return (await (person or self.keeper).tap(self.board, "pad")).message

    async def set_rules(self, sizes="", **groups):
        page = (await self.keeper.tap(await self.more(), "house")).message
        for group, switches in groups.items():
            await self.keeper.choose(
                page, f"house_switches:pad:{self.id}:{group}", *switches
            )
        if sizes:
            await self.keeper.submit(
                await self.keeper.choose(page, "house_rounds", "custom"), sizes=sizes
            )
        return page

    async def bid(self, person, tricks):
        return await person.submit(
            await person.tap(self.board, "pad_bid"), bid=[str(tricks)]
        )

    async def enter(self, verb, numbers, page=None, **fields):
        form = await self.keeper.tap(page or self.board, verb)
        return await self.keeper.submit(form, numbers=numbers, **fields)

    async def play(self, bids, tricks):
        """A round, in its two forms."""
        for verb, numbers in (("pad_bids", bids), ("pad_tricks", tricks)):
            answer = await self.enter(verb, numbers)
            assert "⚠️" not in answer.text, answer.text

    async def round(self, number, person=None):
        person = person or self.keeper
        await person.choose(page := await self.more(person), "pad_round", str(number))
        return page

    async def add(self, what, *seats, page=None):
        """Returns the round's screen."""
        page = (
            page
            or (
                await self.keeper.tap(self.board, self.board.ids("pad_round")[-1])
            ).message
        )
        await self.keeper.choose(page, "pad_what", what)
        for seat in seats:
            await self.keeper.tap(
                page,
                next(each for each in page.ids("pad_who") if each.endswith(str(seat))),
            )
        return page
