"""The button Open table: where it is, and the private link that it gives."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from club.browser.sign_ins import SignIns
from club.clocks.units import HOUR
from club.refusals import Refused

URL = "https://cards.example"


@pytest.fixture
async def server(start_server):
    return await start_server(web_url=URL)


async def follow(server, answer):
    """Return the visitor whom the link in an answer signs in."""
    sign_ins = server.bot.club.features[SignIns]
    with server.env.time_context():
        secret = await sign_ins.redeem(urlsplit(answer.message.links[0]).fragment)
        return await sign_ins.visitor(secret)


async def may_see_table(server, visitor):
    sign_ins = server.bot.club.features[SignIns]
    with server.env.time_context():
        try:
            await sign_ins.load_table(visitor, server.table_id)
        except Refused:
            return False
    return True


async def test_the_hand_gives_a_private_link_and_stays_as_it_is(server):
    crew = ada, _ = server.crew(2)
    await server.start_game(crew)
    hand_before = ada.hand.text

    answer = await ada.tap(ada.hand, "open_table")

    (link,) = answer.message.links
    assert link.startswith(f"{URL}/sign-in?table={server.table_id}#")
    assert answer.message.private
    assert "10 minutes" in answer.text
    assert ada.hand.text == hand_before
    visitor = await follow(server, answer)
    assert (visitor.user_id, visitor.language) == (ada.id, "en")


async def test_it_is_the_hands_last_button_from_the_deal_to_the_end(server):
    crew = ada, _ = server.crew(2)
    await server.start_game(crew, sizes="1, 2")
    last_ids = set()

    def note_last_button():
        last_ids.add(ada.hand.ids()[-1])
        return False

    await server.play(crew, until=note_last_button)

    assert last_ids == {f"open_table:{server.table_id}"}
    assert "The game is over" in ada.hand.text


async def test_pings_and_the_result_have_it_and_hold_no_link(server):
    crew = ada, _ = server.crew(2)
    await server.start_game(crew, pace="async", open_hands=False)
    await server.wait(12 * HOUR)
    pings = [message for message in server.public if message.plain]
    assert pings
    assert all(ping.ids("open_table") for ping in pings)

    await server.fast_forward()
    result = server.public[-1]
    answer = await ada.tap(result, "open_table")

    assert answer.message.private
    assert not any(message.links for message in server.public)


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_an_onlooker_finds_it_under_more(server, pace):
    await server.start_game(server.crew(2), pace=pace)
    olga = server.member("Olga")

    more = await olga.tap(server.board, "more")
    answer = await olga.tap(more.message, "open_table")

    visitor = await follow(server, answer)
    assert await may_see_table(server, visitor)


async def test_an_onlookers_view_has_it_too(server):
    await server.start_game(server.crew(2))

    watching = await server.member("Olga").tap(server.board, "watch")

    assert watching.message.ids("open_table")


async def test_privacy_signs_out_everywhere(server):
    crew = ada, _ = server.crew(2)
    await server.start_game(crew)
    visitor = await follow(server, await ada.tap(ada.hand, "open_table"))

    overview = await ada.command("privacy")
    answer = await ada.tap(overview.message, "sign_out")

    assert "signed out" in answer.text
    assert not await may_see_table(server, visitor)


async def test_with_the_page_off_nothing_leads_to_it(server):
    crew = ada, _ = server.crew(2)
    await server.start_game(crew)
    old_hand = ada.hand
    server.runtime = replace(server.runtime, web_url="")
    await server.restart()

    stale_tap = await ada.tap(old_hand, "open_table")
    hand = await ada.open_hand()
    more = await ada.tap(server.board, "more")
    privacy = await ada.command("privacy")

    assert "switched off" in stale_tap.text
    assert server.sql("SELECT * FROM tickets") == []
    assert not hand.ids("open_table")
    assert not more.message.ids("open_table")
    assert not privacy.message.ids("sign_out")
