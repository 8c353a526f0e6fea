"""A score pad on the simulated server, kept through the bot's buttons.

A pad keeps the score of a game that is played with real cards. Its "board" is its
public message. A "verb" is the first part of a button's id.
"""

from club.pad import service


class Pad:
    """A pad whose keeper is the first of its people. The keeper acts by default."""

    def __init__(self, server, people, board):
        self.server = server
        self.people = people
        self.keeper = people[0]
        self.board = board
        self.id = board.ids("pad")[0].split(":")[1]

    @classmethod
    async def new(cls, server, people, guests="", start=True, **rules):
        """Open a pad for those people. Any further arguments go to `set_rules`."""
        keeper = people[0]
        pad_list = await keeper.command("pad")
        form = await keeper.tap(pad_list.message, "new_pad")
        members = [person.actor for person in people]
        await keeper.submit(form, members=members, guests=guests)

        pad = cls(server, people, server.public[-1])
        if rules:
            await pad.set_rules(**rules)
        if start:
            await keeper.tap(pad.board, "start_pad")
        return pad

    @property
    def stored(self):
        """The pad as the club holds it."""
        return service.get(self.server.bot.club, self.id)

    @property
    def totals(self):
        return self.stored.sheet.totals

    async def more(self, person=None):
        """Tap More, and return the message with its menu."""
        person = person or self.keeper
        answer = await person.tap(self.board, "pad")
        return answer.message

    async def set_rules(self, sizes="", **groups):
        """Set the hand sizes and the optional rules, and return the rules screen.

        A keyword names a group of rules, and lists those to turn on: `box=["loot"]`.
        """
        answer = await self.keeper.tap(await self.more(), "house")
        page = answer.message
        for group, switches in groups.items():
            menu_id = f"house_switches:pad:{self.id}:{group}"
            await self.keeper.choose(page, menu_id, *switches)
        if sizes:
            form = await self.keeper.choose(page, "house_rounds", "custom")
            await self.keeper.submit(form, sizes=sizes)
        return page

    async def bid(self, person, tricks):
        """Have a member bid in secret."""
        form = await person.tap(self.board, "pad_bid")
        return await person.submit(form, bid=[str(tricks)])

    async def enter(self, verb, numbers, page=None, **fields):
        """Type the numbers into the form that the button with that verb opens."""
        form = await self.keeper.tap(page or self.board, verb)
        return await self.keeper.submit(form, numbers=numbers, **fields)

    async def play(self, bids, tricks):
        """Enter a whole round, which must not be refused."""
        answer = await self.enter("pad_bids", bids)
        assert "⚠️" not in answer.text, answer.text
        answer = await self.enter("pad_tricks", tricks)
        assert "⚠️" not in answer.text, answer.text

    async def round(self, number, person=None):
        """Open the screen of that round, and return its message."""
        person = person or self.keeper
        page = await self.more(person)
        await person.choose(page, "pad_round", str(number))
        return page

    async def guest(self, seat, person=None):
        """Open the screen of the guest in that seat, and return its message."""
        person = person or self.keeper
        page = await self.more(person)
        await person.choose(page, "pad_guest_in", str(seat))
        return page

    async def add(self, what, *seats, page=None):
        """Add a bonus for those seats, by default to the latest round.

        `what` is the kind of bonus and its amount, such as "pirates 2". Loot takes two
        seats: the one that played it, and the one that took the trick. Return the
        message with the round's screen.
        """
        if page is None:
            latest_round_id = self.board.ids("pad_round")[-1]
            answer = await self.keeper.tap(self.board, latest_round_id)
            page = answer.message

        await self.keeper.choose(page, "pad_what", what)
        for seat in seats:
            seat_ids = page.ids("pad_who")
            seat_id = next(tap_id for tap_id in seat_ids if tap_id.endswith(str(seat)))
            await self.keeper.tap(page, seat_id)
        return page
