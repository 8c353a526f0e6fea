"""The limits on the size and rate of messages, and on connections."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress

import pytest
from aiohttp import WSCloseCode

from club.tables.limits import TAP_BURST, TAPS_PER_SECOND
from tests.support.loopback import until
from tests.support.site import PATIENCE_SECONDS, running_site
from web.core import connections, guards, open_sockets, sockets
from web.core.pages import Beat, Update
from web.core.site import PAGE_LOAD_BURST
from web.core.sockets import Closing


@pytest.fixture
async def site(start_server):
    async with running_site(start_server, taps_per_second=TAPS_PER_SECOND) as running:
        yield running


@pytest.fixture
async def crew(site):
    people = site.server.crew(2)
    await site.server.start_game(people)
    return people


@pytest.fixture
async def browser(site, crew):
    return await site.sign_in(crew[0])


@pytest.fixture
async def page(site, browser):
    return await browser.open_page(site.table_path)


@asynccontextmanager
async def bare_connection(site):
    reader, writer = await asyncio.open_connection(*site.address)
    try:
        yield reader, writer
    finally:
        writer.close()


async def wait_until_cut(reader):
    with suppress(ConnectionError):
        await asyncio.wait_for(reader.read(), PATIENCE_SECONDS)


async def test_a_message_that_is_too_large_closes_its_socket(page):
    await page.websocket.send_str(" " * sockets.MAX_MESSAGE_BYTES + "{}")

    assert await page.closing_code() == WSCloseCode.MESSAGE_TOO_BIG


async def test_a_body_that_is_too_large_is_refused(browser):
    response = await browser.post("/sign-in", "x" * (guards.MAX_BODY_BYTES + 1))

    assert response.status == 413


@pytest.mark.parametrize(
    "message",
    ["", "[]", '{"number": "one"}', '{"command":' + "[" * 1000, b"{}"],
    ids=["empty", "a list", "a wrong type", "nested deeply", "binary"],
)
async def test_a_message_that_no_page_would_send_closes_its_socket(page, message):
    if isinstance(message, bytes):
        await page.websocket.send_bytes(message)
    else:
        await page.websocket.send_str(message)

    assert await page.closing_code() == WSCloseCode.POLICY_VIOLATION


async def test_a_command_that_makes_no_sense_is_refused_on_an_open_socket(site, page):
    commands = [
        {"do": "Unheard"},
        {"do": "PlaceBid", "round": 1},
        {"do": "PlaceBid", "round": 10**30, "tricks": -1},
        {"do": "PlayCard", "round": 1, "trick": 1, "card": "<img src=x>"},
    ]

    for command in commands:
        update = await page.send(**command)
        assert update["refusal"]
        assert "<img" not in update["refusal"]

    assert site.server.move_count == 0


async def test_taps_are_limited_for_a_person_across_their_pages(site, browser, page):
    other_page = await browser.open_page(site.table_path)
    for _ in range(TAP_BURST):
        await page.send(do="ClosePanel")

    too_fast = await other_page.send(do="PlaceBid", round=1, tricks=0)
    moves_while_too_fast = site.server.move_count
    await site.server.wait(1)
    await other_page.send(do="PlaceBid", round=1, tricks=0)

    assert "Too many taps" in too_fast["refusal"]
    assert (moves_while_too_fast, site.server.move_count) == (0, 1)


@pytest.mark.parametrize("kind", ["messages", "pings"])
async def test_a_flood_closes_its_socket(site, page, kind):
    with suppress(ConnectionError):
        for _ in range(2 * sockets.FLOOD_BURST):
            if kind == "pings":
                await page.websocket.ping()
            else:
                await page.websocket.send_str("{}")

    await until(lambda: site.sockets.count == 0)


async def test_page_loads_are_limited_before_they_cost_a_call_to_discord(site, browser):
    for _ in range(PAGE_LOAD_BURST):
        await browser.get(site.table_path)
    calls_before = len(site.server.calls)

    response = await browser.get(site.table_path)
    page = await browser.connect(site.table_path)

    assert response.status == 429
    assert await page.closing_code() == Closing.TOO_MANY
    assert len(site.server.calls) == calls_before


async def test_a_person_has_a_limited_number_of_pages(site, crew, browser):
    limit = open_sockets.MAX_SOCKETS_PER_PERSON
    bens_browser = await site.sign_in(crew[1])

    attempts = [browser.connect(site.table_path) for _ in range(limit + 2)]
    pages = await asyncio.gather(*attempts)
    first_messages = [await page.websocket.receive() for page in pages]
    await bens_browser.open_page(site.table_path)

    refused = [
        message for message in first_messages if message.data == Closing.TOO_MANY
    ]
    assert len(refused) == 2
    assert site.sockets.count == limit + 1


async def test_the_site_has_a_limited_number_of_pages(site, crew, page, monkeypatch):
    monkeypatch.setattr(open_sockets, "MAX_SOCKETS", 1)
    bens_browser = await site.sign_in(crew[1])

    one_too_many = await bens_browser.connect(site.table_path)
    assert await one_too_many.closing_code() == Closing.TOO_MANY

    await page.websocket.close()
    await until(lambda: site.sockets.count == 0)
    await bens_browser.open_page(site.table_path)


async def test_connections_past_the_limit_are_cut(site, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 1)

    async with (
        bare_connection(site) as (_, first),
        bare_connection(site) as (second, _),
    ):
        await wait_until_cut(second)
        first.close()
        await asyncio.sleep(0.05)
        response = await site.new_browser().get("/sign-in")

    assert response.status == 200


@pytest.mark.parametrize(
    "beginning",
    [
        "",
        "GET / HTTP/1.1\r\nHost: 127",
        "POST /sign-in HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: {url}\r\n"
        "Content-Length: 9\r\n\r\nhalf",
    ],
    ids=["nothing", "half a header", "half a body"],
)
async def test_a_request_that_never_ends_is_cut_but_a_page_stays(
    site, browser, monkeypatch, beginning
):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.5)
    page = await browser.open_page(site.table_path)

    async with bare_connection(site) as (reader, writer):
        writer.write(beginning.format(url=site.url).encode())
        await wait_until_cut(reader)

    assert await page.is_alive()


async def test_a_page_that_answers_no_ping_is_dropped(site, browser, monkeypatch):
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.2)
    page = await browser.open_page(site.table_path)

    # aiohttp's client answers pings only while it is being read.
    await until(lambda: site.sockets.count == 0)

    assert not page.websocket.closed


async def test_a_page_that_answers_pings_stays(site, browser, monkeypatch):
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.4)
    page = await browser.open_page(site.table_path)

    with pytest.raises(TimeoutError):
        await asyncio.wait_for(page.websocket.receive(), 1.5)

    assert site.sockets.count == 1


async def test_a_page_that_stops_reading_is_dropped_and_holds_up_nobody(
    site, crew, page, monkeypatch
):
    monkeypatch.setattr(sockets, "SEND_TIMEOUT_SECONDS", 0.5)
    (stuck,) = site.sockets.about(site.server.table_id)
    bens_browser = await site.sign_in(crew[1])
    bens_page = await bens_browser.open_page(site.table_path)
    # Real updates would take very long to fill the system's buffers.
    huge_update = Update(beats=[Beat({}, kind="huge", say="x" * 1_000_000)])
    monkeypatch.setattr(stuck.page, "draw", lambda: huge_update)
    servers_socket = stuck.websocket.get_extra_info("socket")
    client_socket = page.websocket.get_extra_info("socket")
    client_socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)

    async with asyncio.timeout(PATIENCE_SECONDS):
        while site.sockets.count == 2:
            stuck.wake()
            assert await bens_page.is_alive()
            await asyncio.sleep(0.06)

    assert await bens_page.is_alive()
    assert site.sockets.count == 1
    await until(lambda: servers_socket.fileno() == -1)
