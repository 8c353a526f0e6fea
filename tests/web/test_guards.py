"""Requests from another origin or for another host, and the headers of every answer."""

import pytest
from aiohttp import WSServerHandshakeError

from club.store.errors import StoreError
from tests.support.site import running_site
from web.core import assets

URL = "https://cards.example"
FOREIGN_ORIGINS = [
    None,
    "null",
    "https://elsewhere.example",
    "http://cards.example",
    "https://cards.example:8443",
    "https://cards.example.elsewhere.example",
    "https://www.cards.example",
]


@pytest.fixture
async def site(start_server):
    async with running_site(start_server, URL) as running:
        yield running


@pytest.fixture
async def ada(site):
    crew = site.server.crew(2)
    await site.server.start_game(crew)
    return crew[0]


async def test_a_socket_from_a_foreign_origin_is_refused(site, ada):
    browser = await site.sign_in(ada)

    for origin in FOREIGN_ORIGINS:
        with pytest.raises(WSServerHandshakeError) as refusal:
            await browser.connect(site.table_path, Origin=origin)
        assert refusal.value.status == 403


async def test_a_post_from_a_foreign_origin_changes_nothing(site, ada):
    browser = await site.sign_in(ada)
    link = await site.link_for(ada)
    ticket = link.partition("#")[2]

    for origin in FOREIGN_ORIGINS:
        for path in ("/sign-in", "/sign-out", "/deal"):
            response = await browser.post(path, ticket, Origin=origin)
            assert response.status == 403

    still_signed_in = await browser.get("/")
    ticket_still_works = await site.new_browser().follow(link)
    assert still_signed_in.status == ticket_still_works.status == 200


async def test_a_get_signs_nobody_out(site, ada):
    browser = await site.sign_in(ada)

    response = await browser.get("/sign-out")

    assert response.status == 405
    assert (await browser.get("/")).status == 200


async def test_a_request_for_another_host_is_told_the_right_address(site, ada):
    browser = await site.sign_in(ada)

    for host in (
        "elsewhere.example",
        "127.0.0.1:8470",
        "cards.example.org",
        "[",
        "a:b",
    ):
        response = await browser.get(site.table_path, Host=host)
        assert response.status == 421
        assert URL in await response.text()
    with pytest.raises(WSServerHandshakeError):
        await browser.connect(site.table_path, Host="elsewhere.example")


async def test_a_proxy_may_change_the_hosts_port_and_letter_case(site):
    response = await site.new_browser().get("/sign-in", Host="Cards.Example:443")

    assert response.status == 200


async def test_an_offer_to_upgrade_to_http_2_is_no_socket(site):
    response = await site.new_browser().get("/sign-in", Upgrade="h2c")

    assert response.status == 200


async def test_every_answer_has_a_strict_policy_and_no_page_may_be_cached(site, ada):
    browser = await site.sign_in(ada)

    for path in ("/", "/sign-in", site.table_path, "/tables/none", "/nothing"):
        headers = (await browser.get(path)).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert not any(opening in policy for opening in ("unsafe", "*", "http"))
        assert headers["Cache-Control"] == "no-store"
        assert headers["X-Content-Type-Options"] == "nosniff"


async def test_only_the_static_files_are_served_from_their_folder(site):
    browser = site.new_browser()

    styles = await browser.get(assets.address_of("styles.css"))
    source = await browser.get(assets.address_of("..%2Fserver.py"))

    assert (styles.status, source.status) == (200, 404)


@pytest.mark.logs_errors
async def test_a_failing_database_gets_an_answer_that_is_tried_again(
    site, ada, monkeypatch
):
    async def fail(_statements):
        raise StoreError("the disk is full")

    link = await site.link_for(ada)
    browser = site.new_browser()

    with monkeypatch.context() as patch:
        patch.setattr(site.server.bot.club.db, "write", fail)
        during = await browser.follow(link)
    afterwards = await browser.follow(link)

    assert (during.status, afterwards.status) == (503, 200)
