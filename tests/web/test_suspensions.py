"""A suspension closes the pages of its server, and says why."""

import pytest

from tests.support.moderation import suspend
from tests.support.site import running_site
from web.core.sockets import Closing


@pytest.mark.parametrize("is_seated", [True, False])
async def test_an_open_page_closes_until_the_suspension_is_lifted(
    start_server, is_seated
):
    async with running_site(start_server) as site:
        server = site.server
        ada, ben, olga = server.crew(3)
        boss = server.member("Boss", manager=True)
        await server.start_game([ada, ben], pace="async")
        person = ben if is_seated else olga
        browser = await site.sign_in(person)
        page = await browser.open_page(site.table_path)
        adas_browser = await site.sign_in(ada)
        adas_page = await adas_browser.open_page(site.table_path)

        answer = await suspend(boss, person, reason="<b>Rude</b> & *slow*")

        assert await page.closing_code() == Closing.NO_ACCESS
        assert await adas_page.is_alive()
        refusal = await browser.get(site.table_path)
        assert refusal.status == 403
        assert "&lt;b&gt;Rude&lt;/b&gt; &amp; *slow*" in await refusal.text()

        await boss.tap(answer.message, "lift")
        response = await browser.get(site.table_path)
        assert response.status == 200


async def test_finished_games_are_closed_to_them_too(start_server):
    async with running_site(start_server) as site:
        server = site.server
        _ada, ben = crew = server.crew(2)
        await server.start_game(crew, sizes="1, 2")
        browser = await site.sign_in(ben)
        await server.fast_forward()
        assert server.table_id in await (await browser.get("/")).text()

        await suspend(server.member("Boss", manager=True), ben)

        replay = await browser.get(f"{site.table_path}/replay")
        new_link = await ben.forge(server.lobby, f"open_table:{server.table_id}")
        assert replay.status == 403
        assert "suspended" in new_link.text
        assert server.table_id not in await (await browser.get("/")).text()
