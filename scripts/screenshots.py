"""Plays through the real bot and photographs its screens at phone width, printing the height of each.

Usage: .venv/bin/python -m scripts.screenshots FOLDER [SCENE ...]   (needs Chromium on PATH)
"""

import argparse
import asyncio
import functools
import re
import shutil
import tempfile
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import discord
from PIL import Image
from playwright.async_api import BrowserType
from simcord.backend.cdn import CDN_BASE
from simcord.preview import _media

from club.clocks.units import DAY, HOUR, MINUTE
from cogs.delivery.emoji_upload import drawings
from cogs.ui import moments
from game.cards import sort_hand
from game.computer.heuristic import choose
from game.deal import Deal
from game.moves import encode
from game.presets import PRESETS
from game.views import view_turn
from tests.support.cards import cards
from tests.support.events import Event
from tests.support.pad import Pad
from tests.support.server import (
    Answer,
    Member,
    Message,
    Server,
    play_out,
    running_server,
)

IN_README = ("hand-bidding", "hand", "final")
PHONE = (390, 2000)
ZONES = ("Los Angeles", "São Paulo", "Oslo", "Tokyo")


def emoji_assets(server: Server) -> dict[str, tuple[str, bytes]]:
    """The simulator keeps no pictures of emojis, so its page is given ours."""
    images = drawings()
    uploaded = map(
        discord.PartialEmoji.from_str, server.bot.services.post.emojis.values()
    )
    return {
        f"{CDN_BASE}/emojis/{each.id}.png": (f"{each.id}.png", images[each.name][0])
        for each in uploaded
    }


class Camera:
    def __init__(
        self, server: Server, folder: Path, only: Collection[str], suffix: str
    ) -> None:
        self.server, self.folder, self.only, self.suffix = server, folder, only, suffix
        self.assets = emoji_assets(self.server)

    async def __call__(
        self, name: str, viewer: Member, shown: Message | Answer
    ) -> None:
        if self.only and name not in self.only:
            return
        if isinstance(shown, Answer):
            target = shown.result if shown.form else shown.message.handle
            channel_id = shown.result._interaction.channel_id
        else:
            target, channel_id = shown.handle, shown.channel_id
        places = [self.server.channel, *self.server.channel.threads]
        channel = next(place for place in places if place.id == channel_id)
        path = self.folder / f"{name}{self.suffix}.png"
        async with self.server.env.preview(
            channel, viewers=[viewer.actor], assets=self.assets
        ) as preview:
            await preview.screenshot(
                path, target=target, viewport=PHONE, allow_incomplete=True
            )
        with Image.open(path) as shot:
            print(f"{shot.height:5} px  {path.name}", flush=True)


def table_of(server: Server):
    """Return the table without waiting. It has just been played at, so it is in memory."""
    return server.bot.club.tables._kind.cache.get(server.table_id)


def game_of(server: Server):
    return table_of(server).game


def sensible_tap(person: Member) -> str | None:
    """Random bids would make for scores that no real table has."""
    offered = Member.next_tap(person)
    if not offered or offered.startswith("choose"):
        return offered
    table = table_of(person.server)
    kind, payload = encode(
        choose(
            view_turn(table.game, int(offered.split(":")[2]), table.seat_of(person.id))
        )
    )
    # The Wild 15's button has the colour that it joins.
    return next(
        each
        for each in person.hand.ids(kind)
        if re.search(f":{payload}(:[GYP])?$", each)
    )


def sensible_crew(server: Server, count: int) -> list[Member]:
    crew = server.crew(count)
    for person in crew:
        person.next_tap = functools.partial(sensible_tap, person)
    return crew


async def live(server: Server, shoot: Camera, players: int) -> None:
    crew = ada, ben, *_ = sensible_crew(server, max(2, players - 1))
    await server.start_game(
        crew,
        computers=players - len(crew),
        extras=["kraken", "whale", "loot"][: players // 2 - 1],
    )

    def last_round():
        return game_of(server).rounds[-1]

    await server.play_to(crew, "Round 10")
    await ben.move()
    await shoot("table-bidding", ada, server.board)
    await shoot("hand-bidding", ada, ada.hand)
    await shoot("round-result", ada, result := server.saying("Round 9 result")[0])
    await shoot("round-tricks", ada, await ada.tap(result, "tricks"))
    await server.play(crew, until=lambda: last_round().revealed)
    await shoot("reveal", ada, ada.hand)
    await server.play(
        crew,
        until=lambda: (
            last_round().tricks and last_round().trick and ada.hand.ids("play")
        ),
    )
    await shoot("table", ada, server.board)
    await shoot("hand", ada, ada.hand)
    await ben.tap(ben.hand, "card")
    await shoot("hand-waiting", ben, ben.hand)
    await shoot("orders", ben, await ben.tap(ben.hand, "orders"))
    await ben.tap(ben.hand, "wake")
    await ada.command("settings", cards_as_words=True)
    await shoot("hand-in-words", ada, ada.hand)
    await ada.command("settings", cards_as_words=False)
    await server.play(crew)
    await shoot("hand-final", ada, ada.hand)
    await shoot("final", ada, server.public[-1])


async def steady(server: Server, shoot: Camera, players: int) -> None:
    """One hand after each card of the fullest round. Its height may change only when its owner plays."""
    crew = sensible_crew(server, players)
    await server.start_game(
        crew, extras=["kraken", "whale", "loot", "powers"][: players // 2], sizes="10"
    )
    await server.play(crew, until=lambda: game_of(server).rounds[0].revealed)
    while not server.over:
        await shoot(
            f"steady-{server.move_count:02}-holding-{len(crew[0].hand.cards)}",
            crew[0],
            crew[0].hand,
        )
        before = server.move_count
        await server.play(crew, until=lambda before=before: server.move_count > before)


async def rare(server: Server, shoot: Camera, players: int) -> None:
    """Plays until the Skull King falls, or takes two Pirates."""
    crew = server.crew(players)

    def happened():
        return any(map(moments.is_rare, game_of(server).rounds[-1].tricks[-1:]))

    while not server.lobby or server.over:
        await server.start_game(
            crew, extras=["kraken", "whale", "loot", "powers"], sizes="10x10"
        )
        await server.play(crew, until=happened)
    number = len(game_of(server).rounds)
    await shoot("moment-hand", crew[0], crew[0].hand)
    await shoot("moment-table", crew[0], server.board)
    await server.play(crew, until=lambda: game_of(server).round(number).scores)
    await shoot("moment-result", crew[0], server.saying(f"Round {number} result")[-1])


async def days(server: Server, shoot: Camera, players: int) -> None:
    crew = ada, ben, *_ = sensible_crew(server, players)
    for person, zone in zip(crew, ZONES * 2, strict=False):
        await person.command("settings", zone=zone)
    await server.start_game(crew, pace="async")
    for _ in range(4):
        await ada.move()
    await shoot("async-bidding", ada, ada.hand)
    await ada.visit()
    await shoot("async-bids", ada, ada.hand)
    for person in (crew * 4)[1:]:
        await server.wait(HOUR / 2)
        await person.visit()
    await server.wait(6 * HOUR)
    await shoot("async-table", ada, server.board)
    await shoot("async-story", ada, await ada.open_hand())
    await ada.move()
    await shoot("async-next", ada, ada.hand)
    await play_out([ada])
    await shoot("async-rounds", ada, ada.hand)
    await shoot("async-round", ada, await ada.tap(ada.hand, ada.hand.ids("round")[-1]))
    await shoot("async-orders", ada, await ada.tap(ada.hand, "orders"))
    await ada.tap(ada.hand, "plan")
    await server.wait(15 * MINUTE)
    await shoot("paused", ada, ada.hand)
    while not (
        told := [
            each for each in server.saying("time ran out") if each.pings == {ben.id}
        ]
    ):
        await server.wait(4 * HOUR)
        await ada.visit()
    await shoot("timeout", ben, told[0])
    await shoot("games", ben, await ben.command("games"))
    while not server.over:
        for person in crew:
            if not server.over:
                await person.visit()
    await server.wait(DAY)
    await shoot(
        "async-end",
        ada,
        next(each for each in server.saying("has ended") if each.pings == {ada.id}),
    )
    await shoot("async-parent", ada, server.lobby)


async def setting_up(server: Server, shoot: Camera) -> None:
    crew = ada, _, _ = server.crew(3)
    lobby = await server.open_lobby(
        crew, computers=1, extras=["kraken", "loot"], sizes="4, 5"
    )
    await shoot("lobby", ada, lobby)
    await shoot("seats", ada, await ada.tap(lobby, "seats"))
    await shoot("rules-form", ada, await ada.tap(lobby, "setup"))
    await shoot("time-form", ada, await ada.tap(lobby, "time"))
    await shoot("settings", ada, settings := await ada.command("settings", zone="Oslo"))
    await shoot("zone-form", ada, await ada.tap(settings.message, "zone"))
    await ada.tap(lobby, "start")
    await shoot("bid-form", ada, await ada.command("bid"))
    await shoot("more", ada, await ada.tap(server.board, "more"))
    await shoot("away", ada, await ada.command("away"))
    for person in crew:
        await person.open_hand()
    await server.play_to(crew, "Round 2")
    await shoot("standings", ada, await ada.command("standings"))


async def coaching(server: Server, shoot: Camera) -> None:
    (ada,) = server.crew(1)
    await server.start_game([ada], computers=3, sizes="3, 7, 10", table=["casual"])
    await server.play_to([ada], "Round 3")
    await shoot("hint-for-a-bid", ada, await ada.tap(ada.hand, "hint"))
    await ada.tap(ada.hand, sensible_tap(ada))
    for trick in range(1, 4):
        await shoot(f"hint-for-card-{trick}", ada, await ada.tap(ada.hand, "hint"))
        await ada.tap(ada.hand, sensible_tap(ada))
    await server.play([ada])
    await shoot("review", ada, await ada.tap(ada.hand, "review"))


async def options(server: Server, shoot: Camera) -> None:
    crew = ada, _ = server.crew(2)
    extras = ["graybeard", "powers", "rascal", "cannonball"]
    await server.start_game(crew, extras=extras, sizes="20x9", table=["casual"])
    await server.play(crew, until=lambda: bool(ada.hand.ids("choose")))
    await shoot("cannonball", ada, ada.hand)
    await ada.tap(ada.hand, "hint")
    await shoot("hint", ada, ada.hand)
    wanted = {"lead", "discard", "peek", "rebid"}
    while wanted and not server.over:
        for person in crew:
            for decision in wanted & {
                each.split(":")[4] for each in person.hand.ids("choose")
            }:
                wanted.remove(decision)
                await shoot(decision, person, person.hand)
            await person.move()


async def league(server: Server, shoot: Camera) -> None:
    crew, boss = server.crew(5), server.member("Boss", manager=True)
    ada, ben = crew[:2]
    await boss.admin("ratings", title_games=2)
    for game in range(4):
        playing = [ada, ben, crew[2 + game % 3]]
        await server.start_game(playing, schedule=["even"])
        await play_out(playing)
    await shoot("leaderboard", ada, await ada.command("leaderboard"))
    await shoot("stats", ada, await ada.command("stats", versus=ben.actor))
    history = await ada.command("history")
    await shoot("history", ada, history)
    await shoot(
        "replay",
        ada,
        await ada.choose(
            history.message, "replay", history.message.options("replay")[0]
        ),
    )
    ada.hand = (await ada.command("daily")).message
    await play_out([ada])
    await shoot("daily", ada, await ada.tap(ada.hand, "daily"))
    await shoot("privacy", ada, await ada.command("privacy"))
    await shoot("admin", boss, await boss.admin("settings"))
    await shoot("check", boss, await boss.admin("check"))
    server.fail("PATCH", "/channels/*/messages/*", 400, 200000)
    await shoot("check-refused", boss, await boss.admin("check"))
    await boss.tap((await boss.admin("end-season")).message, "season")
    await shoot("podium", ada, server.public[-1])


async def newcomer(server: Server, shoot: Camera) -> None:
    (ada,) = server.crew(1)
    await shoot("help", ada, await ada.command("help"))
    await shoot("rules", ada, await ada.command("rules"))
    page = (await ada.command("learn")).message
    await shoot("lesson-1", ada, page)
    for choice in (-1, 0):
        await ada.tap(page, page.ids("learn")[choice])
    await shoot("lesson-passed", ada, page)
    await ada.tap(page, "learn")
    await shoot("lesson-2", ada, page)


async def typing(server: Server, shoot: Camera) -> None:
    (ada,) = server.crew(1)
    await shoot(
        "judge",
        ada,
        await ada.command("judge", cards="Ada: mermaid, Ben: 💀, scary mary as pirate"),
    )
    await shoot(
        "zone-question", ada, await ada.command("settings", zone="London, Ontario")
    )
    await shoot(
        "zone-unknown", ada, unknown := await ada.command("settings", zone="Timbuktoo")
    )
    await shoot("zone-by-clock", ada, await ada.choose(unknown.message, "clock", "60"))
    await ada.choose(unknown.message, "zones", "Europe/Berlin")
    lobby = await server.open_lobby([ada], computers=1, pace="async")
    await shoot("start-form", ada, form := await ada.tap(lobby, "time"))
    await shoot(
        "start-question",
        ada,
        await ada.submit(form, start="sat 8", turn_hours="90 min"),
    )
    await shoot(
        "start-picker",
        ada,
        picker := await ada.submit(await ada.tap(lobby, "time"), day=["2026-01-03"]),
    )
    await shoot(
        "start-set",
        ada,
        await ada.choose(
            picker.message, "start_at", picker.message.options("start_at")[-1]
        ),
    )
    await shoot("start-lobby", ada, lobby)
    await shoot("start-early", ada, await ada.tap(lobby, "start"))


async def leaving(server: Server, shoot: Camera) -> None:
    long = "Captain Jack Sparrow the "
    *crew, quitter = map(
        server.member, ("Robin", "Robin", long + "First", long + "Last", "Cleo")
    )
    robin, boss = crew[0], server.member("Boss", manager=True)
    await shoot("board-empty", robin, await robin.command("leaderboard"))
    await server.start_game([*crew, quitter], schedule=["even"])
    await shoot("leave", quitter, asked := await quitter.command("leave"))
    await quitter.tap(asked.message, "quit")
    await server.play_to(crew, "Trick 3 of 4")
    await shoot("namesakes", robin, robin.hand)
    await play_out(crew)
    await shoot("forfeit", robin, server.public[-1])
    await shoot("forfeit-history", robin, await robin.command("history"))
    await shoot("board-namesakes", robin, board := await robin.command("leaderboard"))
    await shoot("board-shared", boss, await robin.tap(board.message, "share_board"))
    await shoot("void", boss, await boss.admin("void", game="Robin"))


async def finding(server: Server, shoot: Camera) -> None:
    crew = ada, ben, cleo, dev, *_ = server.crew(6)
    role = server.guild.create_role(
        "Pirates", mentionable=True, permissions=discord.Permissions.none()
    )
    await server.env.settle()
    owner = server.member("", user=server.guild.owner)
    await shoot(
        "alerts-picked", owner, picked := await owner.admin("alerts", role=role)
    )
    await owner.tap(picked.message, "own_alert_role")
    await shoot("alerts-admin", owner, picked)
    await shoot("find-empty", dev, await dev.command("find"))
    await server.start_game([ada, ben, cleo])
    await cleo.tap((await cleo.command("leave")).message, "quit")
    await server.open_lobby(
        [ada, ben], computers=1, pace="async", extras=["kraken", "loot"]
    )
    await server.wait(MINUTE)
    await shoot("alert", dev, server.saying("looking for players")[0])
    await shoot("find", dev, found := (await dev.command("find")).message)
    await dev.choose(found, "wait", "live")
    await dev.tap(found, "fill")
    await shoot("find-waiting", dev, found)
    for person in (cleo, *crew[4:]):
        await person.choose((await person.command("find")).message, "wait", "live")
    await dev.tap(call := server.saying("Are you here?")[0], "here")
    await shoot("queue-call", cleo, call)


async def night(server: Server, shoot: Camera) -> None:
    event = await Event.new(server, 13, sizes="2,3,4")
    boss, (ada, *_, gone) = event.organiser, event.people
    await shoot("event-form", boss, await boss.command("event new"))
    await shoot("event-desk", boss, desk := await event.desk())
    await shoot("event-format", boss, await boss.tap(desk, "event_format"))
    await shoot("event-sign-up", ada, event.board)
    await shoot("event-entered", ada, await ada.tap(event.board, "attend"))
    await server.wait(2 * HOUR - 10 * MINUTE)
    await event.check_in(event.people[:9])
    await shoot("event-check-in-call", ada, server.saying("Check in now")[0])
    await shoot("event-check-in", ada, event.board)
    await event.check_in()
    await server.wait(10 * MINUTE)
    await shoot("event-round-1", ada, event.board)
    await shoot("event-table-call", ada, server.saying("sets sail")[0])
    await event.play_round(keen := event.people[:-1])
    await shoot("event-desk-playing", boss, await event.desk())
    while "is over" not in event.board.text:
        await server.wait(MINUTE)
        await play_out(keen)
    await shoot("event-missed", gone, server.saying("did not finish your game")[0])
    await server.wait(3 * MINUTE)
    await shoot("event-round-2", ada, event.board)
    await shoot(
        "event-question", boss, await boss.tap(await event.desk(), "next_round")
    )
    while not event.podium:
        await event.play_round()
        await server.wait(3 * MINUTE)
    await shoot("event-podium", ada, event.podium)
    await shoot("event-standings", ada, await ada.tap(event.podium, "event"))
    await shoot("event-list", ada, await ada.command("event list"))


async def pack(server: Server, shoot: Camera) -> None:
    """Nine players, with everything on."""
    crew = ada, ben, *_ = sensible_crew(server, 9)
    await server.open_lobby([ada])
    await server.house_rules(
        ada, box=PRESETS["everything"].switches, pack=PRESETS["expansion"].switches
    )
    for person in crew[1:]:
        await person.tap(server.lobby, "join")
    await shoot("pack-lobby", ben, server.lobby)
    await ada.tap(server.lobby, "start")
    for person in crew:
        await person.open_hand()
    wanted = {
        "pack-plank": "which Pirate leaves",
        "pack-plank-told": "the Plank took",
        "pack-locker": "the Locker took",
        "pack-mary": "who must play",
        "pack-drawn": "Mary drew",
        "pack-con": "Con takes the power",
        "pack-volley": "your second card",
        "pack-sits-out": "sits out",
        "pack-bidding": "Round 10 of 10**",
    }
    while not server.over:
        for name, text in [*wanted.items()]:
            if person := next((each for each in crew if text in each.hand.text), None):
                await shoot(name, person, person.hand)
                await shoot(f"{name}-table", ben, server.board)
                del wanted[name]
        before = server.move_count
        await server.play(crew, until=lambda before=before: server.move_count > before)
    await shoot("pack-result", ada, result := server.saying("Round 10 result")[0])
    await shoot("pack-tricks", ada, await ada.tap(result, "tricks"))
    await shoot("pack-final", ada, server.public[-1])


async def declaring(server: Server, shoot: Camera) -> None:
    """The worst hand there is."""
    rules, crew = replace(PRESETS["expansion"], kraken=True), server.crew(9)
    worst = sort_hand(cards("GZ YZ PZ BZ TIG W15 G7X Y8X PIR6 CON", rules))
    rest = [card for card in rules.deck if card not in worst]
    deal = Deal((worst, *(sort_hand(rest[at::8]) for at in range(8))))
    await server.open_lobby(crew[:1], sizes="10", extras=["kraken"])
    await server.house_rules(crew[0], pack=PRESETS["expansion"].switches)
    for person in crew[1:]:
        await person.tap(server.lobby, "join")
    with patch("game.deal.SeededDealer.deal", lambda *_: deal):
        await crew[0].tap(server.lobby, "start")
    first, *others = await server.by_seat(crew)
    await shoot("declaring-bid", first, await first.open_hand())
    for person in (*others, first):
        await person.open_hand()
        await person.bid(1)
    await shoot("declaring", first, first.hand)
    await first.play("G7X")
    await shoot("declaring-orders", first, await first.tap(first.hand, "orders"))


async def house(server: Server, shoot: Camera) -> None:
    boss, ben = server.member("Boss", manager=True), server.member("Ben")
    await server.open_lobby([boss, ben])
    await shoot("house-plain", boss, await server.house_rules(boss))
    page = await server.house_rules(
        boss, box=["loot"], pack=["pack", "con"], house=["tiebreak"]
    )
    await shoot("house-points", boss, form := await boss.tap(page, "house_points"))
    await boss.submit(form, trick="30", miss="lots")
    await shoot("house-refused", boss, page)
    await boss.submit(await boss.tap(page, "save_preset"), name="Friday night")
    await shoot("house", boss, page)
    await shoot("house-guest", ben, await ben.tap(server.lobby, "house"))
    await shoot("house-lobby", ben, server.lobby)
    await shoot("house-topic", ben, await ben.command("rules", topic="bonuses"))
    await shoot("pack-lesson", ben, await ben.command("learn", expansion=True))
    await shoot(
        "pack-judge",
        ben,
        await ben.command("judge", cards="Rosie, plank, Harry, new green 8"),
    )


async def translated(server: Server, shoot: Camera) -> None:
    """The main screens, reached without reading them, so that it works with any --language."""
    crew = ada, ben, *_ = server.crew(4)
    await shoot("help", ada, await ada.command("help"))
    await shoot(
        "lobby",
        ada,
        await server.open_lobby(crew, extras=["kraken", "loot"], sizes="8, 8, 10"),
    )
    await shoot("house", ada, await server.house_rules(ada))
    await ada.tap(server.lobby, "start")
    for person in crew:
        await person.open_hand()
    while not server.over:
        round_ = game_of(server).rounds[-1]
        table = await server.table()
        person = next(
            each for each in crew if table.seat_of(each.id) == round_.owed()[0].seat
        )
        if round_.number == 3 and round_.bids.count(None) == 2:
            await shoot("hand-bidding", person, person.hand)
        if round_.number == 3 and len(round_.tricks) == 1 and len(round_.trick) == 3:
            await shoot("hand", person, person.hand)
            await shoot("table", ada, server.board)
            await shoot(
                "round-result",
                ada,
                [each for each in server.public if each.ids("tricks")][-2],
            )
            other = ben if person is ada else ada
            await shoot("hand-waiting", other, other.hand)
        await person.tap(
            person.hand,
            person.hand.ids("play")[0]
            if round_.revealed
            else person.hand.ids("bid")[2],
        )
    await shoot("final", ada, server.public[-1])
    for command in ("stats", "leaderboard", "settings", "rules", "learn", "find"):
        await shoot(command, ada, await ada.command(command))


async def pad(server: Server, shoot: Camera) -> None:
    """An evening with real cards."""
    crew = ada, ben, _cleo = server.crew(3)
    await shoot("pad-home", ada, home := await ada.command("pad"))
    await shoot("pad-who", ada, await ada.tap(home.message, "new_pad"))
    table = await Pad.new(server, crew, "Grandma Jo, さくら 🌸", start=False)
    await table.set_rules(box=["kraken", "loot", "powers"], sizes="1-5")
    await shoot("pad-setup", ben, table.board)
    await shoot("pad-order", ada, await ada.tap(table.board, "pad_order"))
    await ada.tap(table.board, "start_pad")
    await table.play("1 0 0 0 1", "1 0 0 0 0")
    await table.play("0 1 1 0 0", "0 1 0 1 0")
    await table.bid(ben, 2)
    await shoot("pad-bidding", ada, table.board)
    await shoot("pad-own-bid", ben, await ben.tap(table.board, "pad_bid"))
    await shoot("pad-bids", ada, await ada.tap(table.board, "pad_bids"))
    await table.enter("pad_bids", "1 0 0 1")
    await shoot("pad-revealed", ben, table.board)
    await shoot("pad-tricks", ada, await ada.tap(table.board, "pad_tricks"))
    await shoot("pad-refused", ada, await table.enter("pad_tricks", "1 2 0 0 1"))
    await table.enter("pad_tricks", "1 2 0 0 0")
    await table.add("pirates 2", 1)
    await shoot("pad-round", ada, page := await table.add("loot 1", 2, 0))
    await shoot("pad-who-did", ada, await ada.choose(page, "pad_what", "fourteen 1"))
    await table.enter("pad_tricks", "0 1 1 0 0", await table.round(2))
    await shoot("pad-scored", ben, table.board)
    await shoot("pad-more", ben, await ben.tap(table.board, "pad"))
    await table.play("1 1 0 2 0", "1 0 0 2 0")
    await ben.choose(await table.more(ben), "pad_out", "1")
    await table.play("2 1 1 1", "3 1 0 1")
    await shoot("pad-all-in", ada, table.board)
    await ada.tap(table.board, "finish_pad")
    await shoot("pad-final", ben, table.board)
    await shoot(
        "pad-history",
        ben,
        await ben.tap((await ben.command("pad")).message, "past_pads"),
    )
    await shoot(
        "pad-statistics",
        ben,
        await ben.tap((await ben.command("pad")).message, "pad_stats"),
    )
    await shoot(
        "ruling",
        ben,
        ruling := await ben.command("judge", cards="Ada: green 7, Ben: pirate"),
    )
    await shoot("ruling-shared", ada, await ben.tap(ruling.message, "share_ruling"))


AT_ANY_SIZE = (live, steady, rare, days)
SCENES = {
    scene.__name__: scene
    for scene in (
        *AT_ANY_SIZE,
        setting_up,
        coaching,
        options,
        league,
        newcomer,
        typing,
        leaving,
        finding,
        night,
        pack,
        declaring,
        house,
        pad,
        translated,
    )
}


async def decode_here(
    _worker: object, _key: str, blob: bytes, media_time: float | None
) -> _media.MediaInfo:
    return _media._process_media(blob, media_time)


async def main(
    folder: Path,
    scenes: list[str],
    players: list[int],
    with_emojis: bool,
    only: Collection[str] = (),
    locale: str = "en-US",
) -> None:
    # simcord would launch Playwright's own download of Chromium, and a process for each emoji.
    BrowserType.launch = functools.partialmethod(
        BrowserType.launch, executable_path=shutil.which("chromium")
    )
    _media.MediaWorker._decode = decode_here
    for scene in map(SCENES.get, scenes or SCENES):
        for size in [[each] for each in players] if scene in AT_ANY_SIZE else [[]]:
            suffix = "".join(f"-{each}" for each in size) + "-symbols" * (
                not with_emojis
            )
            with tempfile.TemporaryDirectory() as scratch:
                looks = {"pictures": True, "emojis": with_emojis}
                async with running_server(
                    Path(scratch, "skullking.db"), seed=3, **looks
                ) as server:
                    with server.speaking(locale):
                        await scene(server, Camera(server, folder, only, suffix), *size)


def renew_readme() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), ["live"], [4], True, IN_README))
        for name in IN_README:
            shot = Image.open(Path(folder, f"{name}-4.png")).convert("RGB")
            shot.save(
                Path(__file__).parents[1] / f"docs/screenshots/{name}.png",
                optimize=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("screenshots"))
    parser.add_argument("scenes", nargs="*", help=f"some of {', '.join(SCENES)}")
    parser.add_argument(
        "--players",
        type=int,
        nargs="+",
        default=[2, 4, 8],
        help="for the first four scenes",
    )
    parser.add_argument(
        "--symbols", action="store_true", help="as before the emojis are uploaded"
    )
    parser.add_argument(
        "--only", nargs="+", default=(), metavar="SCREEN", help="such as hand"
    )
    parser.add_argument(
        "--language", default="en-US", help="for translated and pad, such as de"
    )
    parser.add_argument(
        "--readme", action="store_true", help="renew those in docs/screenshots instead"
    )
    asked = parser.parse_args()
    if asked.readme:
        renew_readme()
    else:
        asked.folder.mkdir(parents=True, exist_ok=True)
        asyncio.run(
            main(
                asked.folder,
                asked.scenes,
                asked.players,
                not asked.symbols,
                asked.only,
                asked.language,
            )
        )
