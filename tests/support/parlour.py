"""The real club and the real site with no Discord, on a clock that the test moves.

This is for what a page shows and sends. People are named in the call that deals:

    table = await parlour.deal("Ada", "Ben", computers=2, kraken=True)
    link = await parlour.link("Ada", table)
    page = await parlour.open_page("Ben", table)

The link is for Chromium, and the page is one without a browser.
"""

import socket
from contextlib import asynccontextmanager, suppress
from math import inf
from random import Random

from club.browser.sign_ins import SignIns
from club.learning.coaching import Coach
from club.people.players import Caller
from club.tables import lobby, play
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.table import Author
from club.tables.views import view_table
from game.computer.players import Medium
from game.deal import SeededDealer
from game.errors import UnplayableRules
from game.game import Game
from game.options import OPTIONS
from game.rules import Edition, Rules
from game.views import view_turn
from tests.support.cards import random_move
from tests.support.club import CHANNEL, GUILD, asker, running_club
from tests.support.pages import Page
from tests.support.site import Browser, new_session
from web.core.site import Site
from web.server import serving

CREW = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy")
LANGUAGES = ("en", "de", "es", "fr", "no", "pt-BR")
EVERY_CARD_AND_POWER = dict.fromkeys(
    [
        "kraken",
        "whale",
        "loot",
        "powers",
        "rascal",
        "cannonball",
        "pack",
        "con",
        "stingray",
        "locker",
        "plank",
        "volley",
    ],
    True,
)
"""The options that bring a card or a decision. They can all be on together."""

_FIRST_USER_ID = 8_000_001


@asynccontextmanager
async def running_parlour(path, public_url=None):
    """Run the club and its site. `public_url` is that of a proxy in front of it."""
    async with running_club(path) as scene:
        scene.club.features.add(Coach(scene.club))
        with socket.create_server(("127.0.0.1", 0)) as listening:
            url = f"http://127.0.0.1:{listening.getsockname()[1]}"
            site = Site(scene.club, public_url or url, taps_per_second=inf)
            async with serving(site, listening), new_session(url) as session:
                parlour = Parlour(scene, site, session, url)
                try:
                    yield parlour
                finally:
                    await parlour.close_pages()


def random_options(rng):
    """Return the classic edition, or any options that go together, as fields."""
    if rng.random() < 0.15:
        return {"edition": Edition.CLASSIC}
    options = {}
    for option in rng.sample(OPTIONS, len(OPTIONS)):
        is_on = rng.random() < 0.6
        with suppress(UnplayableRules):
            Rules(**options, **{option.name: is_on})
            options[option.name] = is_on
    return options


class Parlour:
    def __init__(self, scene, site, session, local_url):
        self.scene = scene
        self.club = scene.club
        self.site = site
        self.local_url = local_url
        self._session = session
        self._user_ids = {}
        self._pages = []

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
        rules.setdefault("at_once_from", 1 if pace is Pace.AT_ONCE else None)
        table.rules = Rules(**rules)

        def deal_and_look(change):
            lobby.seat_and_deal(change, people, computers)
            for name in names:
                play.note_hand_shown(change, Caller(self.user_id(name)))

        return await self.club.tables.open(table, deal_and_look)

    async def deal_at_random(self, rng, hand_sizes):
        """Deal a game with any rules, seats and pace. Return it and its people."""
        options = random_options(rng)
        seat_count = rng.randint(2, Rules(**options).max_seats)
        computers = rng.randint(0, seat_count // 2)
        names = CREW[: seat_count - computers]
        pace = rng.choice(list(Pace))
        if pace is Pace.AT_ONCE:
            options["at_once_from"] = rng.choice([1, 1, 2])
        table = await self.deal(
            *names,
            computers=computers,
            pace=pace,
            seed=str(rng.random()),
            hand_sizes=hand_sizes,
            **options,
        )
        return table, names

    async def deal_until(self, decision, names=CREW[:6], **rules):
        """Return a game with every card that waits for that decision from seat 0."""
        rules = {"hand_sizes": (10,)} | EVERY_CARD_AND_POWER | rules
        seed, moves = _find_way_to(decision, Rules(**rules), len(names))
        table = await self.deal(*names, seed=seed, **rules)

        def make_moves(change):
            for move in moves:
                change.move(move, Author.PERSON)

        return await self.club.tables.change(table.id, make_moves)

    async def link(self, name, table, language="en"):
        """Return the link that Open table would give a player, or else an onlooker."""
        somebody = asker(self.user_id(name), sees_channels=True)
        sign_ins = self.club.features[SignIns]
        ticket = await sign_ins.issue_ticket(somebody, table, language)
        return f"{self.site.url}/sign-in?table={table.id}#{ticket}"

    async def open_page(self, name, table, language="en", path=None):
        """Sign a person in, and open the table's page, or else the one at that path."""
        browser = Browser(self._session, self.site.url)
        await browser.follow(await self.link(name, table, language))
        socket = await browser.connect(path or f"/tables/{table.id}")
        page = Page(browser, socket.websocket)
        self._pages.append(page)
        await page.receive()
        return page

    async def open_replay(self, name, table, language="en"):
        return await self.open_page(name, table, language, f"/tables/{table.id}/replay")

    async def close_pages(self):
        while self._pages:
            await self._pages.pop().websocket.close()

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

    async def move_at_random(self, table, rng, move_count=1):
        """Make so many random moves, for any seats, in one change."""

        def make_moves(change):
            for _ in range(move_count):
                if not change.table.game.finished:
                    change.move(random_move(change.table.game, rng), Author.PERSON)

        return await self.club.tables.change(table.id, make_moves)


def _find_way_to(decision, rules, seat_count):
    """Return a seed, and the moves after which seat 0 owes that decision."""
    for seed in map(str, range(1000)):
        game = Game.start(rules, seat_count, SeededDealer(seed))
        rng = Random(seed)
        moves = []
        while not game.finished:
            if (0, decision) in [(owed.seat, owed.decision) for owed in game.owed()]:
                return seed, moves
            moves.append(random_move(game, rng))
            game = game.apply(moves[-1])
    raise AssertionError(f"These rules never ask for {decision}.")
