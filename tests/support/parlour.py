"""The real club and the real site with no Discord, on a clock that the test moves.

This is for what a page shows and sends. People are named in the call that deals:

    table = await parlour.deal("Ada", "Ben", computers=2, kraken=True)
    link = await parlour.link("Ada", table)
"""

import socket
from contextlib import asynccontextmanager
from math import inf

from club import browser
from club.browser.sign_ins import SignIns
from club.learning.coaching import Coach
from club.people.players import Caller
from club.tables import lobby, play
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.table import Author
from club.tables.views import view_table
from game.computer.players import Medium
from game.rules import Rules
from game.views import view_turn
from tests.support.club import CHANNEL, GUILD, asker, running_club
from web.core.site import Site
from web.server import serving

_FIRST_USER_ID = 8_000_001


@asynccontextmanager
async def running_parlour(path):
    async with running_club(path) as scene:
        browser.setup(scene.club, _everybody_is_a_member)
        scene.club.features.add(Coach(scene.club))
        with socket.create_server(("127.0.0.1", 0)) as listening:
            url = f"http://127.0.0.1:{listening.getsockname()[1]}"
            site = Site(scene.club, url, taps_per_second=inf)
            async with serving(site, listening):
                yield Parlour(scene, site)


async def _everybody_is_a_member(_guild_id, _user_id):
    return True


class Parlour:
    def __init__(self, scene, site):
        self.scene = scene
        self.club = scene.club
        self.site = site
        self._user_ids = {}

    def user_id(self, name):
        return self._user_ids.setdefault(name, _FIRST_USER_ID + len(self._user_ids))

    async def deal(self, *names, computers=0, pace=Pace.LIVE, seed="1", **rules):
        """Deal a casual game, with the people in this order and then the computers."""
        people = [
            await self.club.people.find_or_add_person(self.user_id(name), name)
            for name in names
        ]
        table = self.club.tables.new_lobby(GUILD, CHANNEL, people[0])
        table.seed = seed
        table.origin = Origin(draws_seats=False)
        table.terms.pace = pace
        table.terms.casual = True
        table.rules = Rules(at_once_from=1 if pace is Pace.AT_ONCE else None, **rules)

        def deal_and_look(change):
            lobby.seat_and_deal(change, people, computers)
            for name in names:
                play.note_hand_shown(change, Caller(self.user_id(name)))

        return await self.club.tables.open(table, deal_and_look)

    async def link(self, name, table, language="en"):
        """Return the link that Open table would give a player, or else an onlooker."""
        somebody = asker(self.user_id(name), sees_channels=True)
        sign_ins = self.club.features[SignIns]
        ticket = await sign_ins.issue_ticket(somebody, table, language)
        return f"{self.site.url}/sign-in?table={table.id}#{ticket}"

    async def view(self, name, table):
        return view_table(await self.scene.latest(table), self.user_id(name))

    async def act(self, name, table, action, *arguments):
        """Have a person do something, as a tap in the chat would."""
        return await self.scene.act(table, action, self.user_id(name), *arguments)

    async def play_until(self, table, is_done, but_for=None):
        """Make sound moves for everybody, until `is_done` is true of the game.

        With `but_for`, that seat is left alone, and play also stops when it waits only
        for that seat. All the moves are one change, so pages get them in one update.
        """

        def make_moves(change):
            while not change.table.game.finished and not is_done(change.table.game):
                game = change.table.game
                owed = [owed for owed in game.owed() if owed.seat != but_for]
                if not owed:
                    return
                turn = view_turn(game, owed[0].round, owed[0].seat)
                change.move(Medium("").choose(turn), Author.PERSON)

        return await self.club.tables.change(table.id, make_moves)

    async def play_others(self, table, seat=0):
        return await self.play_until(table, lambda _game: False, but_for=seat)

    async def play_out(self, table):
        return await self.play_until(table, lambda _game: False)
