"""The bot keeps reconnecting through a day of gateway trouble, on a simulated clock."""

import asyncio
import time
from itertools import pairwise
from types import SimpleNamespace

import pytest
from discord import shard

from club.clocks.units import DAY, MINUTE
from cogs.client import SkullKingBot
from cogs.core import reconnecting
from cogs.runtime import Runtime


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=time.monotonic())
    sleep = asyncio.sleep

    async def skip(seconds):
        clock.now += seconds
        await sleep(0)

    monkeypatch.setattr(
        reconnecting, "time", SimpleNamespace(monotonic=lambda: clock.now)
    )
    monkeypatch.setattr(asyncio, "sleep", skip)
    return clock


@pytest.mark.parametrize("error", [OSError("unreachable"), shard.ReconnectWebSocket(0)])
@pytest.mark.parametrize("connects_first", [True, False])
async def test_through_a_day_without_the_gateway_it_tries_every_minute(
    clock, monkeypatch, error, connects_first
):
    attempts = []

    async def connect(*_arguments, **_options):
        attempts.append(clock.now)
        is_let_in = connects_first and len(attempts) == 1
        if not is_let_in and clock.now < attempts[0] + DAY:
            raise error.with_traceback(None)
        return SimpleNamespace(shard_id=0, poll_event=poll)

    async def poll():
        if len(attempts) == 1:
            raise OSError("gone")
        raise EOFError

    monkeypatch.setattr(shard.DiscordWebSocket, "from_client", connect)
    monkeypatch.setattr(shard._log, "disabled", True)
    bot = SkullKingBot(None, Runtime(), shard_count=1)
    await bot._async_setup_hook()
    monkeypatch.setattr(bot, "close", lambda: asyncio.sleep(0))
    with pytest.raises(EOFError):
        await bot.connect()
    assert attempts[-1] - attempts[0] >= DAY
    assert max(later - earlier for earlier, later in pairwise(attempts)) < MINUTE


async def test_a_gateway_that_drops_every_login_gets_well_under_a_thousand_a_day(clock):
    bot = SkullKingBot(None, Runtime(), shard_count=1)
    began = clock.now
    logins = []
    while clock.now < began + DAY:
        await bot.before_identify_hook(0)
        logins.append(clock.now - began)

    assert len(logins) < 650
    assert logins[15] < 2 * MINUTE, "a start with many shards does not wait"
