"""The real process starts, plays and stops, against the stand-in on loopback."""

import asyncio
import re
import socket
import subprocess
import sys

import pytest
from aiohttp import WSCloseCode

from tests.support.loopback import TOKEN, stand_in
from tests.support.site import Browser, new_session


@pytest.mark.parametrize(
    ("token", "cause"),
    [("", "not set"), ("wrong.token", "rejected"), ("a\nb", "characters")],
)
async def test_a_missing_or_rejected_token_gets_one_sentence_and_exit_78(
    tmp_path, token, cause
):
    (tmp_path / ".env").touch()

    async with stand_in() as discord:
        bot = await discord.launch(tmp_path, DISCORD_TOKEN=token)
        exit_code = await bot.wait()
        assert exit_code == 78

    (sentence,) = (tmp_path / "bot.log").read_text().splitlines()
    assert cause in sentence
    assert "wrong.token" not in sentence


async def test_it_starts_prints_the_invite_link_plays_and_stops_on_sigterm(tmp_path):
    async with stand_in() as discord:
        ((guild, (channel,)),) = discord.guilds.items()
        for _ in range(2):
            bot = await discord.launch(tmp_path, SKULLKING_LOG_LEVEL="debug")
            try:
                await asyncio.wait_for(discord.ready.wait(), 20)
                lobby = (await discord.command(guild, channel, 1, "new")).message
                table_id = lobby.ids("start")[0].split(":")[1]
                for verb in ("computer", "start"):
                    await discord.tap(guild, 1, lobby, f"{verb}:{table_id}")
                hand = (await discord.tap(guild, 1, lobby, f"hand:{table_id}")).message
                await discord.tap(guild, 1, hand, hand.ids("bid")[0])
                assert "Round 1" in hand.text
            finally:
                bot.terminate()
            exit_code = await bot.wait()
            assert exit_code == 0
        assert discord.calls["PUT", "/applications/*/commands"] == 1

    log = (tmp_path / "bot.log").read_text()
    assert (
        "client_id=1000&scope=bot+applications.commands&permissions=309237763072" in log
    )
    for secret in (TOKEN, "components", "Traceback"):
        assert secret not in log


async def test_with_the_page_on_open_table_leads_to_it(tmp_path):
    web_port = free_port()
    health_port = free_port()
    url = f"http://127.0.0.1:{web_port}"
    async with (
        stand_in() as discord,
        new_session(url) as session,
        new_session(f"http://127.0.0.1:{health_port}") as probe,
    ):
        ((guild, (channel,)),) = discord.guilds.items()
        bot = await discord.launch(
            tmp_path,
            SKULLKING_WEB_URL=url,
            SKULLKING_HEALTH_PORT=str(health_port),
            SKULLKING_LOG_LEVEL="debug",
        )
        try:
            await asyncio.wait_for(discord.ready.wait(), 20)
            lobby = (await discord.command(guild, channel, 1, "new")).message
            table_id = lobby.ids("start")[0].split(":")[1]
            for verb in ("computer", "start", "open_table"):
                answer = await discord.tap(guild, 1, lobby, f"{verb}:{table_id}")
            link = re.search(r"http://[^']+", str(answer.message.body))[0]

            browser = Browser(session, url)
            await browser.follow(link)
            page = await browser.open_page(f"/tables/{table_id}")
            metrics = await (await probe.get("/metrics")).text()
        finally:
            bot.terminate()
        closing_code = await page.closing_code()
        exit_code = await bot.wait()

    assert "skullking_open_pages 1.0" in metrics
    assert (closing_code, exit_code) == (WSCloseCode.SERVICE_RESTART, 0)
    log = (tmp_path / "bot.log").read_text()
    for secret in (link.partition("#")[2], browser.cookie, "Traceback"):
        assert secret not in log


async def test_a_port_in_use_for_the_page_gets_one_sentence_and_exit_78(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        url = f"http://127.0.0.1:{taken.getsockname()[1]}"
        async with stand_in() as discord:
            bot = await discord.launch(tmp_path, SKULLKING_WEB_URL=url)
            exit_code = await bot.wait()

    (sentence,) = (tmp_path / "bot.log").read_text().splitlines()
    assert exit_code == 78
    assert "SKULLKING_WEB_PORT" in sentence


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def test_numpy_is_loaded_only_when_its_network_is_asked():
    script = "import sys, cli.run; sys.exit('numpy' in sys.modules)"

    result = subprocess.run([sys.executable, "-c", script], check=False)

    assert result.returncode == 0
