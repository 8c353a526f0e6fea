"""The simulated clock starts at midnight UTC on 1 January 2026."""

from club.clocks.units import DAY
from cogs.daily import verbs
from tests.support.games import stored_about_servers
from tests.support.screens import all_in_words
from tests.support.server import play_out


async def play_daily(person):
    person.hand = (await person.command("daily")).message
    opening = person.hand.text
    await play_out([person])
    return opening, (await person.tap(person.hand, "daily")).message


async def test_the_daily_deal_is_the_same_for_all_once_a_day_and_secret_until_it_ends(server):
    ada, ben = server.crew(2)
    adas_deal, result = await play_daily(ada)
    adas_table = server.table_id
    assert server.public == []
    assert (await play_daily(ben))[0] == adas_deal
    assert "**Ben**" in (await ada.command("daily")).text
    assert "stays secret" in (await ada.forge(result, f"record:{adas_table}")).text
    assert "do not know" in (await ben.forge(ben.hand, f"round:{adas_table}", ["1"])).text
    assert "No finished games" in (await ada.command("history")).text
    assert "Skull King daily 2026-01-01" in (await ada.tap(result, "share")).text

    await ben.tap((await ben.tap((await ben.command("privacy")).message, "erase")).message, "erase")
    assert "already played" in (await ben.command("daily")).text

    await server.wait(DAY)
    assert (await ada.forge(result, f"record:{adas_table}")).message.file
    tomorrow, result = await play_daily(ada)
    assert tomorrow.split("###")[1] != adas_deal.split("###")[1]
    assert "2 days in a row" in result.text
    await server.wait(2 * DAY)
    assert "in a row" not in (await play_daily(ada))[1].text


async def test_the_tutorial_leads_to_it_and_it_has_no_hints(server):
    (ada,) = server.crew(1)
    ready = (await ada.forge((await ada.command("learn")).message, "learn:done")).message
    hand = (await ada.tap(ready, "daily")).message
    assert "How many tricks" in hand.text
    assert "only for casual" in (await ada.forge(hand, f"hint:{server.table_id}:1")).text


async def test_its_result_can_be_had_in_words(server):
    (ada,) = server.crew(1)
    await ada.command("settings", cards_as_words=True)
    all_in_words((await play_daily(ada))[1])


async def test_it_goes_with_the_rest_of_a_servers_data(server):
    await play_daily(server.member("Ada"))
    await server.kick_bot()
    assert {"daily_deals", "daily_runs"} <= stored_about_servers(server)
    await server.wait(30 * DAY)
    assert stored_about_servers(server) == set()


def test_its_ids_keep_their_spelling():
    assert [verbs.daily(), verbs.daily("T"), verbs.share("T")] == ["daily:", "daily:T", "share:T"]
