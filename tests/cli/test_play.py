"""`skullking play` as a real process, with aiohttp's client in place of a browser."""

import asyncio
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cli import play
from club.clocks.units import DAY
from club.tables.status import Status
from game.rules import Rules
from tests.support.site import Browser, new_session

ROOT = Path(__file__).parents[2]


@asynccontextmanager
async def launched(home, port=0):
    """Run the command for a user with that home folder."""
    environment = os.environ | {"HOME": str(home), "XDG_DATA_HOME": str(home)}
    arguments = [ROOT / "bot.py", "play", "--no-browser", "--port", str(port)]
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *arguments,
        env=environment,
        cwd=home,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(60):
            yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def printed_address(process):
    first_line = await process.stdout.readline()
    return re.search(r"http://127\.0\.0\.1:\S+", first_line.decode())[0]


@asynccontextmanager
async def browser_for(address):
    url = f"http://{urlsplit(address).netloc}"
    async with new_session(url) as session:
        yield Browser(session, url)


async def ending_of(process):
    """Wait for the process, and return its exit code and what it wrote to stderr."""
    _output, errors = await process.communicate()
    return process.returncode, errors.decode()


async def test_a_game_is_dealt_stopped_cleanly_and_picked_up_again(tmp_path):
    table_paths = set()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        async with launched(tmp_path) as process:
            address = await printed_address(process)
            async with browser_for(address) as browser:
                response = await browser.follow(address)
                table_path = await response.text()
                page = await browser.open_page(table_path)
                await page.send(do="PlaceBid", round=1, tricks=0)

                process.send_signal(stop_signal)

                assert await ending_of(process) == (0, "")
        table_paths.add(table_path)

    assert len(table_paths) == 1
    assert [path.name for path in tmp_path.rglob("*.db")] == ["play.db"]


async def test_only_the_whole_printed_address_signs_a_browser_in(tmp_path):
    async with launched(tmp_path) as process:
        address = await printed_address(process)
        for _ in range(2):
            async with browser_for(address) as browser:
                without_key = await browser.get("/")
                wrong_key = await browser.follow(address[:-1] + "é")
                right_key = await browser.follow(address)

            statuses = (without_key.status, wrong_key.status, right_key.status)
            assert statuses == (401, 403, 200)


async def test_a_second_copy_says_that_one_is_running(tmp_path):
    async with launched(tmp_path) as first:
        await printed_address(first)

        async with launched(tmp_path) as second:
            exit_code, errors = await ending_of(second)

    assert exit_code == 78
    assert "already running" in errors


async def test_a_port_in_use_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with launched(tmp_path, taken.getsockname()[1]) as process:
            exit_code, errors = await ending_of(process)

    (sentence,) = errors.splitlines()
    assert exit_code == 78
    assert "in use" in sentence
    assert "--port" in sentence


async def test_a_standard_game_still_waits_after_months(tmp_path, monkeypatch):
    async with play.running_club(tmp_path / "play.db") as club:
        dealt = await play.resume_or_deal(club)
    months_later = time.time() + 400 * DAY
    monkeypatch.setattr(time, "time", lambda: months_later)

    async with play.running_club(tmp_path / "play.db") as club:
        await asyncio.sleep(0.2)  # Any timer that is due goes off meanwhile.
        resumed = await play.resume_or_deal(club)

    assert resumed.id == dealt.id
    assert resumed.status is Status.PLAYING
    assert resumed.rules == Rules()


@pytest.mark.parametrize(
    ("module", "unwanted"), [("cli.play", "discord"), ("cli.run", "web")]
)
def test_neither_front_end_is_loaded_without_need(module, unwanted):
    script = f"import sys, bot, {module}; sys.exit({unwanted!r} in sys.modules)"

    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False)

    assert result.returncode == 0
