"""Getting from Discord to a page, and every way in which that access ends."""

import asyncio
import logging
from urllib.parse import urlsplit

import pytest

from club.clocks.units import DAY, MINUTE
from club.servers import membership
from tests.support.site import PATIENCE_SECONDS, running_site
from web.core.sockets import Closing


@pytest.fixture
async def site(start_server):
    async with running_site(start_server) as running:
        yield running


@pytest.fixture
async def crew(site):
    people = site.server.crew(3)
    await site.server.start_game(people, pace="async", sizes="1, 2")
    return people


@pytest.fixture
def ada(crew):
    return crew[0]


@pytest.fixture
def olga(site, crew):
    """An onlooker."""
    return site.server.member("Olga")


async def status_of(browser, path):
    response = await browser.get(path)
    return response.status


async def test_a_link_signs_a_browser_in_and_leads_to_its_table(site, ada):
    browser = site.new_browser()
    link = await site.link_for(ada)

    response = await browser.follow(link)

    assert await response.text() == site.table_path
    assert await status_of(browser, site.table_path) == 200


async def test_every_page_needs_a_sign_in(site, crew):
    stranger = site.new_browser()

    for path in ("/", site.table_path, f"{site.table_path}/replay", "/tables/none"):
        response = await stranger.get(path)
        page = await stranger.connect(path)

        assert response.status == 401
        assert "Ada" not in await response.text()
        assert await page.closing_code() == Closing.NO_ACCESS


async def test_a_link_preview_does_not_use_the_ticket_up(site, ada):
    link = await site.link_for(ada)
    parts = urlsplit(link)
    previewer = site.new_browser()

    for method in ("GET", "HEAD"):
        # A careless previewer might even send the fragment along.
        path = f"{parts.path}?{parts.query}&{parts.fragment}"
        preview = await previewer.request(method, path)
        assert preview.status == 200
    response = await site.new_browser().follow(link)

    assert previewer.cookie == ""
    assert response.status == 200


async def test_a_used_link_signs_no_other_browser_in_but_still_leads_its_own(site, ada):
    link = await site.link_for(ada)
    own_browser = site.new_browser()
    other_browser = site.new_browser()
    await own_browser.follow(link)

    elsewhere = await other_browser.follow(link)
    again = await own_browser.follow(link)

    assert elsewhere.status == 403
    assert "has been used" in await elsewhere.text()
    assert other_browser.cookie == ""
    assert await again.text() == site.table_path


async def test_a_link_runs_out_after_ten_minutes(site, ada):
    link = await site.link_for(ada)
    browser = site.new_browser()

    await site.server.wait(10 * MINUTE)
    response = await browser.follow(link)

    assert response.status == 403
    assert browser.cookie == ""


async def test_a_new_link_leaves_the_browsers_open_pages_signed_in(site, ada):
    browser = await site.sign_in(ada)
    page = await browser.open_page(site.table_path)

    await browser.follow(await site.link_for(ada))

    assert await page.is_alive()
    assert len(site.server.sql("SELECT * FROM sign_ins")) == 1


@pytest.mark.parametrize("table", ["//elsewhere.example", "..", "%0D%0Ax", "\\x"])
async def test_a_link_cannot_lead_off_the_site(site, ada, table):
    ticket = urlsplit(await site.link_for(ada)).fragment

    response = await site.new_browser().post(f"/sign-in?table={table}", ticket)

    address = await response.text()
    assert address.startswith("/tables/")
    assert address.count("/") == 2


@pytest.mark.parametrize("public_url", [None, "https://cards.example"])
async def test_the_cookie_is_hidden_from_scripts_and_lasts_thirty_days(
    start_server, public_url
):
    async with running_site(start_server, public_url) as site:
        crew = site.server.crew(2)
        await site.server.start_game(crew)

        response = await site.new_browser().follow(await site.link_for(crew[0]))

    ((name, cookie),) = response.cookies.items()
    is_secure = public_url is not None
    assert cookie["httponly"]
    assert cookie["samesite"] == "Lax"
    assert int(cookie["max-age"]) == 30 * DAY
    assert (cookie["path"], cookie["domain"]) == ("/", "")
    assert bool(cookie["secure"]) == is_secure
    assert name.startswith("__Host-") == is_secure


async def test_no_secret_reaches_a_log_or_a_file(site, ada, caplog):
    caplog.set_level(logging.DEBUG)
    link = await site.link_for(ada)
    browser = site.new_browser()
    await browser.follow(link)
    await site.new_browser().follow(link)
    await browser.open_page(site.table_path)
    # aiohttp's own error for a header that is too long quotes its beginning.
    too_long = await browser.get("/", Cookie=browser.cookie + "; x=" + "x" * 10_000)

    # The simulated Discord and discord.py pass the link on, and log it at this level.
    records = [
        record
        for record in caplog.records
        if not record.name.startswith(("discord", "simcord"))
    ]
    log = "\n".join(map(caplog.handler.format, records))
    files = [path for path in site.server.path.parent.rglob("*") if path.is_file()]
    assert too_long.status == 400
    assert "127.0.0.1" not in log
    for secret in (urlsplit(link).fragment, browser.cookie.partition("=")[2]):
        assert secret not in log
        assert not any(secret.encode() in file.read_bytes() for file in files)


async def test_another_tables_address_is_as_if_there_were_no_table(site, ada):
    browser = await site.sign_in(ada)
    await site.server.start_game([site.server.member("Xena")], computers=1)

    other_table = await browser.get(site.table_path)
    no_table = await browser.get("/tables/" + "0" * 16)
    page = await browser.connect(site.table_path)

    assert other_table.status == no_table.status == 404
    assert await other_table.text() == await no_table.text()
    assert await page.closing_code() == Closing.NO_ACCESS


async def test_an_onlooker_has_the_table_and_its_replay_for_a_day(site, olga):
    browser = await site.sign_in(olga)
    replay_path = f"{site.table_path}/replay"
    assert await status_of(browser, replay_path) != 200
    await site.server.fast_forward()

    await site.server.wait(DAY - MINUTE)
    page = await browser.open_page(replay_path)
    await site.server.wait(MINUTE)

    assert not await page.is_alive()
    assert await status_of(browser, site.table_path) == 404
    assert await status_of(browser, replay_path) == 404


async def test_a_move_on_a_page_reaches_the_chat(site):
    ada, ben = site.server.crew(2)
    await site.server.start_game([ada, ben])
    await ben.bid(0)
    browser = await site.sign_in(ada)
    page = await browser.open_page(site.table_path)

    await page.send(do="PlaceBid", round=1, tricks=1)
    await site.server.env.settle()

    assert "Round 1 result" in site.server.board.text
    assert "Round 2" in ben.hand.text


@pytest.mark.parametrize("tap_id", ["erase:1", "sign_out:"])
@pytest.mark.parametrize("is_seated", [True, False])
async def test_erasing_or_signing_out_everywhere_closes_open_pages(
    site, crew, olga, is_seated, tap_id
):
    person = crew[0] if is_seated else olga
    browser = await site.sign_in(person)
    pages = [await browser.open_page(path) for path in ("/", site.table_path)]
    bystander = await site.sign_in(crew[1])
    bystanders_page = await bystander.open_page(site.table_path)

    await person.forge(site.server.board, tap_id)

    for page in pages:
        assert await page.closing_code() == Closing.NO_ACCESS
    assert await status_of(browser, "/") == 401
    assert await bystanders_page.is_alive()


async def test_signing_out_on_a_page_ends_only_that_browser(site, ada):
    phone = await site.sign_in(ada)
    desktop = await site.sign_in(ada)
    phones_page = await phone.open_page(site.table_path)
    desktops_page = await desktop.open_page(site.table_path)
    old_cookie = phone.cookie

    await phone.post("/sign-out")

    replayed = await phone.get("/", Cookie=old_cookie)
    assert replayed.status == 401
    assert await phones_page.closing_code() == Closing.NO_ACCESS
    assert await desktops_page.is_alive()


@pytest.fixture(params=["a player", "an onlooker"])
def member(request, ada, olga):
    return ada if request.param == "a player" else olga


async def test_membership_is_checked_at_sign_in(site, member):
    link = await site.link_for(member)
    browser = site.new_browser()
    await site.server.remove(member)

    response = await browser.follow(link)

    assert response.status == 403
    assert "no longer in" in await response.text()
    assert browser.cookie == ""


@pytest.mark.parametrize("is_finished", [False, True])
async def test_membership_is_checked_at_each_connection(site, member, is_finished):
    browser = await site.sign_in(member)
    if is_finished:
        await site.server.fast_forward()
    await browser.open_page(site.table_path)
    await site.server.remove(member)

    page = await browser.connect(site.table_path)

    assert await page.closing_code() == Closing.NO_ACCESS
    assert await status_of(browser, site.table_path) in (403, 404)


async def test_a_departure_that_is_slow_to_save_still_closes_the_page(
    site, ada, monkeypatch
):
    browser = await site.sign_in(ada)
    await site.server.remove(ada)
    page_is_open = asyncio.Event()
    record_departure = membership._record_departure

    async def record_departure_late(*arguments):
        await page_is_open.wait()
        await record_departure(*arguments)

    monkeypatch.setattr(membership, "_record_departure", record_departure_late)
    monkeypatch.setattr("club.access.MEMBERSHIP_CHECK_TIMEOUT_SECONDS", 0.05)
    page = await browser.open_page(site.table_path)

    page_is_open.set()

    assert await page.closing_code() == Closing.NO_ACCESS


async def test_membership_is_checked_while_a_page_is_open(site, member, monkeypatch):
    monkeypatch.setattr("web.core.sockets.MEMBERSHIP_CHECK_SECONDS", 0.05)
    browser = await site.sign_in(member)
    page = await browser.open_page(site.table_path)

    await site.server.remove(member)

    assert await page.closing_code() == Closing.NO_ACCESS


async def test_the_list_of_games_drops_a_server_that_was_left(site, ada, monkeypatch):
    monkeypatch.setattr("web.core.sockets.MEMBERSHIP_CHECK_SECONDS", 0.05)
    browser = await site.sign_in(ada)
    await site.server.fast_forward()
    page = await browser.connect("/")
    assert site.table_path in str(await page.next_update())

    await site.server.remove(ada)

    async with asyncio.timeout(PATIENCE_SECONDS):
        update = await page.next_update()
        while not update.get("beats"):
            update = await page.next_update()
    assert site.table_path not in str(update)
