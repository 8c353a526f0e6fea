"""The image's health check finds `/health` wherever the settings put it."""

import asyncio
import socket

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from cli import health_check


@pytest.fixture(autouse=True)
def empty_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").touch()


@pytest.mark.parametrize(("status", "exit_code"), [(200, 0), (503, 1)])
async def test_it_passes_on_what_the_bot_says(monkeypatch, capsys, status, exit_code):
    async def serve_health(_request):
        return web.Response(text="how it is\n", status=status)

    app = web.Application()
    app.router.add_get("/health", serve_health)
    async with TestServer(app, host="127.0.0.1") as server:
        monkeypatch.setenv("SKULLKING_HEALTH_PORT", f' "{server.port:,}" ')
        monkeypatch.setenv("SKULLKING_HEALTH_HOST", "0.0.0.0")

        result = await asyncio.to_thread(health_check.main)

    assert result == exit_code
    assert capsys.readouterr().out == "how it is\n"


def test_a_bot_that_does_not_listen_is_unhealthy(monkeypatch, capsys):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        monkeypatch.setenv("SKULLKING_HEALTH_PORT", str(silent.getsockname()[1]))

        result = health_check.main()

    assert result == 1
    assert "does not answer" in capsys.readouterr().out


@pytest.mark.parametrize(("port", "exit_code"), [("", 0), ("0", 0), ("eighty", 1)])
def test_without_a_port_it_names_the_setting(monkeypatch, capsys, port, exit_code):
    monkeypatch.setenv("SKULLKING_HEALTH_PORT", port)

    result = health_check.main()

    assert result == exit_code
    assert "SKULLKING_HEALTH_PORT" in capsys.readouterr().out
