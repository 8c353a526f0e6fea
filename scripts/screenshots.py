"""Plays through the real bot and photographs its screens at phone and desktop width.

Usage: .venv/bin/python -m scripts.screenshots FOLDER [SCENE ...]   (needs Chromium on PATH)
"""

import argparse
import asyncio
import functools
import shutil
import tempfile
from collections.abc import Collection
from pathlib import Path

import discord
from PIL import Image
from playwright.async_api import BrowserType
from simcord.backend.cdn import CDN_BASE

from club.pace import HOUR
from cogs.emoji_upload import drawings
from cogs.screens import emojis
from game.computer.heuristic import choose
from game.moves import encode
from game.views import view_turn
from tests.support.server import Answer, Member, Message, Server, play_out, running_server

IN_README = ("hand-bidding", "hand", "final")
WIDTHS = {"phone": 390, "desktop": 900}


def emoji_assets() -> dict[str, tuple[str, bytes]]:
    """The simulator keeps no pictures of emojis, so its page is given ours."""
    images = drawings()
    uploaded = map(discord.PartialEmoji.from_str, emojis.ready.values())
    return {f"{CDN_BASE}/emojis/{each.id}.png": (f"{each.id}.png", images[each.name]) for each in uploaded}


class Camera:
    def __init__(self, server: Server, folder: Path, only: Collection[str]) -> None:
        self.server, self.folder, self.only, self.assets = server, folder, only, emoji_assets()

    async def __call__(self, name: str, viewer: Member, shown: Message | Answer) -> None:
        if self.only and name not in self.only:
            return
        if isinstance(shown, Answer):
            target = shown.result if shown.form else shown.message.handle
            channel_id = shown.result._interaction.channel_id
        else:
            target, channel_id = shown.handle, shown.channel_id
        places = [self.server.channel, *self.server.channel.threads]
        channel = next(place for place in places if place.id == channel_id)
        async with self.server.env.preview(channel, viewers=[viewer.actor], assets=self.assets) as preview:
            for device, width in WIDTHS.items():
                path = self.folder / f"{name}-{device}.png"
                await preview.screenshot(path, target=target, viewport=(width, 1400), allow_incomplete=True)


def sensible_tap(person: Member) -> str | None:
    """Random bids would make for scores that no real table has."""
    table = person.server.bot.club._cache[person.server.table_id]
    view = view_turn(table.game, len(table.game.rounds), table.seat_of(person.id))
    if not view.my_decision:
        return None
    kind, payload = encode(choose(view))
    return next(each for each in person.hand.ids(kind) if each.endswith(f":{payload}"))


async def live(server: Server, shoot: Camera) -> None:
    crew = ada, ben, _ = server.crew(3)
    lobby = await server.open_lobby(crew, computers=1, extras=["kraken", "loot"])
    await shoot("lobby", ada, lobby)
    await shoot("seats", ada, await ada.tap(lobby, "seats"))
    await shoot("rules-form", ada, await ada.tap(lobby, "setup"))
    await shoot("time-form", ada, await ada.tap(lobby, "time"))
    await ada.tap(lobby, "start")
    for person in crew:
        await person.open_hand()
        person.next_tap = functools.partial(sensible_tap, person)
    await server.play_to(crew, "Round 7")
    await ben.move()
    await shoot("table-bidding", ada, server.board)
    await shoot("hand-bidding", ada, ada.hand)
    await shoot("bid-form", ada, await ada.command("bid"))
    await server.play(crew, until=lambda: "so you must" in ada.hand.text and "Last trick" in ada.hand.text)
    await shoot("table", ada, server.board)
    await shoot("hand", ada, ada.hand)
    await shoot("more", ada, await ada.tap(ada.hand, "more"))
    await server.play(crew)
    await shoot("round-result", ada, server.saying("Round 7 result")[0])
    await shoot("final", ada, server.public[-1])
    await shoot("review", ada, await ada.tap(server.public[-1], "review"))


async def days(server: Server, shoot: Camera) -> None:
    crew = ada, ben, cleo = server.crew(3)
    for person, zone in zip(crew, ("Los Angeles", "São Paulo", "Tokyo"), strict=True):
        settings = await person.command("settings", zone=zone)
    await shoot("settings", cleo, settings)
    await shoot("zone-form", cleo, await cleo.tap(settings.message, "zone"))
    await server.start_game(crew, pace="async")
    for _ in range(4):
        await ada.move()
    await shoot("async-bidding", ada, ada.hand)
    await ada.visit()
    await shoot("async-bids", ada, ada.hand)
    for person in (crew * 4)[1:]:
        await server.wait(HOUR)
        await person.visit()
    await server.wait(6 * HOUR)
    await shoot("async-table", ada, server.board)
    await shoot("ping", ada, server.saying("waiting for you")[0])
    await shoot("async-hand", ada, await ada.open_hand())
    await ada.visit()
    await shoot("async-rounds", ada, ada.hand)
    await shoot("orders", ada, await ada.tap(ada.hand, "orders"))
    await shoot("games", ben, await ben.command("games"))
    await shoot("away", ben, await ben.command("away"))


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
            for decision in wanted & {each.split(":")[4] for each in person.hand.ids("choose")}:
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
        "replay", ada, await ada.choose(history.message, "replay", history.message.options("replay")[0])
    )
    ada.hand = (await ada.command("daily")).message
    await play_out([ada])
    await shoot("daily", ada, await ada.tap(ada.hand, "daily"))
    await shoot("privacy", ada, await ada.command("privacy"))
    await shoot("admin", boss, await boss.admin("settings"))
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


SCENES = {scene.__name__: scene for scene in (live, days, options, league, newcomer)}


async def main(folder: Path, scenes: list[str], only: Collection[str] = ()) -> None:
    # simcord would launch Playwright's own download of Chromium.
    BrowserType.launch = functools.partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    for name in scenes or SCENES:
        with tempfile.TemporaryDirectory() as scratch:
            # The simulator takes most of a second over each emoji, and gives up on a screen with forty.
            looks = {"pictures": True, "emojis": name in ("live", "newcomer")}
            async with running_server(Path(scratch, "skullking.db"), seed=3, **looks) as server:
                await SCENES[name](server, Camera(server, folder, only))


def renew_readme() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), ["live"], IN_README))
        for name in IN_README:
            shot = Image.open(Path(folder, f"{name}-phone.png")).convert("RGB")
            shot.save(Path(__file__).parents[1] / f"docs/screenshots/{name}.png", optimize=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("screenshots"))
    parser.add_argument("scenes", nargs="*", help=f"some of {', '.join(SCENES)}")
    parser.add_argument("--readme", action="store_true", help="renew those in docs/screenshots instead")
    asked = parser.parse_args()
    if asked.readme:
        renew_readme()
    else:
        asked.folder.mkdir(parents=True, exist_ok=True)
        asyncio.run(main(asked.folder, asked.scenes))
