"""Games from the deal to the final scores, in Chromium."""

import asyncio
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import pytest
from aiohttp import ClientError, ClientSession, TCPConnector

from club.tables.pace import Pace
from game.moves import Decision
from tests.support.chromium import DESKTOP, eventually
from tests.support.driving import buttons_for, make_move, play_to_the_end, wait_for_move
from tests.support.parlour import running_parlour
from tests.support.site import running_site

ROOT = Path(__file__).parents[3]
CADDY = shutil.which("caddy")
CADDYFILE = """
{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    storage file_system {folder}
    servers {{
        protocols h1 h2
    }}
}}
{public_url} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy {local_url}
}}
"""


@asynccontextmanager
async def running_process(home, *command, **streams):
    folders = ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
    environment = os.environ | dict.fromkeys(folders, str(home))
    process = await asyncio.create_subprocess_exec(
        *command, env=environment, cwd=home, **streams
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


@asynccontextmanager
async def skullking_play(home):
    """Run the command, and give the address that it prints."""
    command = (sys.executable, ROOT / "bot.py", "play", "--no-browser", "--port", "0")
    async with running_process(home, *command, stdout=subprocess.PIPE) as process:
        line = await process.stdout.readline()
        yield re.search(r"http://127\.0\.0\.1:\S+", line.decode())[0]


async def tap_moves(tab, most):
    """Tap any bid or card until the final scores, and return the number of taps."""
    move = tab.button("Bid|Play")
    for taps in range(most):
        await move.or_(tab.final_scores).first.wait_for()
        if await tab.final_scores.is_visible():
            return taps
        await move.click()
    return most


@pytest.mark.skipif(sys.platform == "win32", reason="HOME is not the data folder.")
async def test_skullking_play_is_played_to_its_end_across_a_restart(open_tab, tmp_path):
    async with skullking_play(tmp_path) as address:
        tab = await open_tab(address, hurried=True, reduced_motion="reduce")
        first_taps = await tap_moves(tab, most=7)
        await tab.button("Bid|Play").wait_for()
        await tab.page.close()

    async with skullking_play(tmp_path) as address:
        tab = await open_tab(address, hurried=True, reduced_motion="reduce")
        later_taps = await tap_moves(tab, most=100)

    assert await tab.final_scores.is_visible()
    ten_bids_and_all_cards = 10 + sum(range(1, 11))
    assert first_taps + later_taps == ten_bids_and_all_cards
    with closing(sqlite3.connect(next(tmp_path.rglob("play.db")))) as database:
        assert database.execute("SELECT count(*) FROM tables").fetchone() == (1,)


async def test_two_play_on_pages_and_one_in_chat_and_one_changes_over(
    open_tab, start_server
):
    async with running_site(start_server) as site:
        server = site.server
        people = server.crew(3)
        await server.start_game(people, sizes="3, 2")
        ada, ben, cleo = people = await server.by_seat(people)
        tabs = {
            person: await open_tab(await site.link_for(person), hurried=True)
            for person in (ada, ben)
        }
        bens_tab = tabs[ben]

        table = await server.table()
        while not table.game.finished:
            owed = table.game.owed()[0]
            person = people[owed.seat]
            is_in_mid_trick = bool(table.game.round(owed.round).trick)
            if person is ben and ben in tabs and is_in_mid_trick:
                await buttons_for(tabs.pop(ben), table.game, owed).first.wait_for()
            if person in tabs:
                await make_move(tabs[person], server.bot.club, table, owed)
                await server.env.settle()
            else:
                has_moved = await person.move()
                assert has_moved, person.hand.text
            table = await server.table()

        assert ben not in tabs
        assert server.over
        for tab in (tabs[ada], bens_tab):
            await tab.final_scores.wait_for()
            standing = tab.page.get_by_role("listitem").filter(has_text=cleo.name)
            total = await standing.locator("b").text_content()
            assert int(total.replace("−", "-")) == table.game.totals[2]


async def test_a_move_that_is_tapped_while_the_bot_restarts_is_made_once(
    open_tab, start_server
):
    async with running_site(start_server) as site:
        server = site.server
        people = server.crew(3)
        await server.start_game(people, sizes="3")
        await server.fast_forward(until=lambda game: game.round(1).trick)
        table = await server.table()
        (owed,) = table.game.owed()
        person = (await server.by_seat(people))[owed.seat]
        tab = await open_tab(await site.link_for(person), hurried=True)
    notice = tab.page.get_by_text("Reconnecting")
    await notice.wait_for()

    await tab.tap("Play")

    async def restart(**_runtime):
        await server.restart(down_for=5)
        return server

    async with running_site(restart, port=site.address[1]):
        await wait_for_move(server.bot.club, table)
        await notice.wait_for(state="hidden")
        await tab.settle()

        assert server.move_count == table.move_count + 1
        assert await tab.page.locator("#stage .played").count() == 2
        assert await tab.page.locator("#hand li:visible").count() == 2
        assert await tab.page.locator("#refusal").is_hidden()
        await server.fast_forward()
        await tab.final_scores.wait_for()


async def test_an_async_visit_leads_through_the_rounds_that_wait(open_tab, parlour):
    table = await parlour.deal(
        "Ada", "Ben", "Cleo", pace=Pace.AT_ONCE, hand_sizes=(2, 3, 4)
    )
    await parlour.play_others(table)
    tab = await open_tab(await parlour.link("Ada", table), hurried=True)
    waiting = tab.page.locator(".small-table.awaits-me")

    await tab.page.get_by_role("link", name="My games").click()
    await tab.page.get_by_role("link", name=table.name).click()
    await tab.page.locator(".table-page[data-live]").wait_for()
    await waiting.first.click()
    for round_number in (1, 2, 3):
        await tab.page.get_by_role("heading", name=f"Round {round_number} ").wait_for()
        await tab.tap("Bid 1")
    await tab.tap("No")
    table = await parlour.play_others(table)
    await waiting.nth(2).click()
    await make_move(tab, parlour.club, table, table.game.round(3).owed()[0])
    await tab.page.reload()

    await tab.page.get_by_role("heading", name="Round 3 ").wait_for()
    view = await parlour.view("Ada", table)
    assert [len(round_.hand) for round_ in view.rounds] == [2, 3, 3]
    assert [round_.my_bid for round_ in view.rounds] == [1, 1, 1]


@asynccontextmanager
async def running_caddy(folder, public_url, local_url):
    config = folder / "Caddyfile"
    config.write_text(
        CADDYFILE.format(folder=folder, public_url=public_url, local_url=local_url)
    )
    command = (CADDY, "run", "--config", config)
    async with (
        running_process(folder, *command),
        ClientSession(connector=TCPConnector(ssl=False)) as session,
    ):

        async def is_up():
            with suppress(ClientError):
                async with session.get(f"{public_url}/sign-in") as response:
                    return response.ok

        await eventually(is_up)
        yield


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


@pytest.mark.skipif(CADDY is None, reason="Caddy is not installed.")
async def test_a_game_is_played_behind_caddy_with_tls(open_tab, tmp_path):
    url = f"https://127.0.0.1:{free_port()}"
    async with (
        running_parlour(tmp_path / "skullking.db", public_url=url) as parlour,
        running_caddy(tmp_path, url, parlour.local_url),
    ):
        table = await parlour.deal("Ada", computers=2, hand_sizes=(2,))
        link = await parlour.link("Ada", table)
        tab = await open_tab(link, size=DESKTOP, hurried=True, ignore_https_errors=True)

        await play_to_the_end(tab, parlour.club, table)

        (cookie,) = await tab.page.context.cookies()
        assert cookie["secure"]
        assert cookie["httpOnly"]
        assert tab.page.url == f"{url}/tables/{table.id}"


async def test_a_game_is_played_by_keyboard_alone(open_tab, parlour):
    table = await parlour.deal("Ada", computers=2, hand_sizes=(3, 2))
    tab = await open_tab(await parlour.link("Ada", table), hurried=True)
    keyboard = tab.page.keyboard
    focused = tab.page.locator(":focus")

    async def tab_to(name):
        for _ in range(20):
            await keyboard.press("Tab")
            if await tab.button(name).and_(focused).count():
                return
        raise AssertionError(f"Tab does not reach {name}.")

    await tab_to("Rules")
    await keyboard.press("Enter")
    await tab.panel.get_by_role("heading").first.wait_for()
    await keyboard.press("Escape")
    await tab.button("Rules").and_(focused).wait_for()
    await tab_to("Bid 0")

    while not table.game.finished:
        (owed,) = table.game.owed()
        await buttons_for(tab, table.game, owed).and_(focused).wait_for()
        if owed.decision is Decision.BID:
            await keyboard.press("ArrowRight")
        await keyboard.press("Enter")
        table = await wait_for_move(parlour.club, table)

    await tab.final_scores.and_(focused).wait_for()
    assert [round_.bids[0] for round_ in table.game.rounds] == [1, 1]
    assert "plays" in await tab.page.get_by_role("log").text_content()
