"""Each private part of a library that we lean on is still as we expect.

docs/architecture.md says why we lean on them.
"""

import asyncio
import inspect

import discord
import pytest
import simcord
from aiohttp import web
from aiohttp.test_utils import TestServer as Loopback
from discord.http import Route

from club.store.database import open_database
from cogs import client
from cogs.delivery import rate_limits
from cogs.runtime import Runtime


@pytest.fixture
async def wire(tmp_path, monkeypatch):
    """Yield the bot on discord.py's real HTTP client, and its calls to loopback."""
    calls = []
    let_go = asyncio.Event()

    async def answer(request):
        body = await request.text()
        calls.append((request.method, request.path, body))
        if request.path == "/channels/408":
            await let_go.wait()
        return web.Response(body=b'{"id": "1"}', content_type="application/json")

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    async with (
        Loopback(app, host="127.0.0.1") as server,
        open_database(tmp_path / "skullking.db") as db,
    ):
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}")
        async with client.SkullKingBot(db, Runtime(), shard_count=1) as bot:
            await bot.http.static_login("token")
            calls.clear()
            yield bot, calls
            let_go.set()


async def test_the_timeout_that_we_set_on_discord_pys_session_ends_a_hung_call(
    wire, monkeypatch
):
    bot, _calls = wire
    monkeypatch.setattr(rate_limits, "REQUEST_TIMEOUT_SECONDS", 0.05)
    rate_limits.adjust_rate_limits(bot.http)
    call = asyncio.create_task(bot.http.get_channel(408))
    await asyncio.wait([call], timeout=10)

    assert isinstance(call.exception(), TimeoutError)


async def test_discord_pys_calls_by_id_go_where_we_think(wire):
    bot, calls = wire
    api = bot.services.api
    bot._connection.user = discord.Object(9)

    can_reach = await api.can_reach(1)
    await api.delete(1, 2)
    await api.set_role(1, 2, 3, has_it=True)
    await api.set_role(1, 2, 3, has_it=False)
    await api.open_thread(1, 2, "Salty Gull")
    await bot.http.edit_channel(1, archived=False)
    await bot.http.get_global_commands(1)
    is_in_thread = await api.is_in_thread(1)
    await bot.http.delete_channel(1)

    assert can_reach
    assert is_in_thread
    assert [f"{method} {path}" for method, path, _body in calls] == [
        "GET /channels/1",
        "DELETE /channels/1/messages/2",
        "PUT /guilds/1/members/2/roles/3",
        "DELETE /guilds/1/members/2/roles/3",
        "POST /channels/1/messages/2/threads",
        "PATCH /channels/1",
        "GET /applications/1/commands",
        "GET /channels/1/thread-members/9",
        "DELETE /channels/1",
    ]


def test_the_address_of_the_gateway_is_where_the_stand_in_replaces_it():
    from_client = discord.gateway.DiscordWebSocket.from_client.__func__
    assert "DEFAULT_GATEWAY" in from_client.__code__.co_names


def test_the_demo_can_still_restyle_simcords_page():
    from simcord.preview import Preview, _server

    assert "self._server = PreviewServer(self, port)" in inspect.getsource(Preview)
    assert "self._static(request)" in inspect.getsource(_server.PreviewServer._index)


def test_what_the_tests_and_screenshots_replace_in_simcord_is_still_used():
    from simcord.preview import _media

    assert "idle" in inspect.signature(simcord.Env._settle_internal).parameters
    assert "deepcopy(" in inspect.getsource(simcord.components)
    assert "self._decode(" in inspect.getsource(_media.MediaWorker)
    assert len(inspect.signature(_media.MediaWorker._decode).parameters) == 4
    assert len(inspect.signature(_media._process_media).parameters) >= 2
