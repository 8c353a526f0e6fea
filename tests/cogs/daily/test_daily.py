"""The simulated clock starts at midnight UTC on 1 January 2026."""

import json

from club.clocks.units import DAY, HOUR
from cogs.daily import routes
from tests.support.games import stored_about_servers
from tests.support.screens import all_in_words
from tests.support.server import play_out


async def play_daily(person):
    person.hand = (await person.command("daily")).message
    opening = person.hand.text
    await play_out([person])
    return opening, (await person.tap(person.hand, "daily")).message


async def test_the_daily_deal_is_the_same_for_all_once_a_day_and_secret_until_it_ends(
    server,
):
    ada, ben = server.crew(2)
    adas_deal, result = await play_daily(ada)
    adas_table = server.table_id
    assert server.public == []
    assert (await play_daily(ben))[0] == adas_deal
    assert "**Ben**" in (await ada.command("daily")).text
    assert "stays secret" in (await ada.forge(result, f"record:{adas_table}")).text
    assert (
        "do not know" in (await ben.forge(ben.hand, f"round:{adas_table}", ["1"])).text
    )
    assert "No finished games" in (await ada.command("history")).text
    assert "Skull King daily 2026-01-01" in (await ada.tap(result, "share")).text

    await ben.tap(
        (await ben.tap((await ben.command("privacy")).message, "erase")).message,
        "erase",
    )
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
    ready = (
        await ada.forge((await ada.command("learn")).message, "learn:done")
    ).message
    hand = (await ada.tap(ready, "daily")).message
    assert "How many tricks" in hand.text
    assert (
        "only for casual" in (await ada.forge(hand, f"hint:{server.table_id}:1")).text
    )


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
    assert [routes.daily(), routes.daily("T"), routes.share("T")] == [
        "daily:",
        "daily:T",
        "share:T",
    ]


async def test_commands_find_a_deal_in_progress(server):
    (ada,) = server.crew(1)
    await ada.command("daily")
    games = await ada.command("games")
    assert "The daily deal" in games.text
    assert (await ada.tap(games.message, "hand")).message.ids("bid")
    await ada.submit(await ada.command("bid"), bid=["1"])
    card = (await ada.suggestions("play", "card"))[0]
    await ada.command("play", card=card["name"])
    assert server.sql("SELECT kind FROM moves WHERE author = 'person'") == [
        ("bid",),
        ("play",),
    ]
    assert (await ada.command("hand")).message.ids("play")


async def test_a_day_keeps_its_end_when_the_zone_moves_west_and_its_deal_never_comes_again(
    server,
):
    ada, ben = server.crew(2)
    _, result = await play_daily(ada)
    first = await server.table()
    await server.member("Boss", manager=True).admin("seasons", zone="Los Angeles")
    await server.wait(DAY - HOUR)
    assert "stays secret" in (await ada.forge(result, f"record:{first.id}")).text
    await server.wait(HOUR)
    assert (
        first.seed.encode()
        in (await ada.forge(result, f"record:{first.id}")).message.file
    )
    await ben.command("daily")
    second = await server.table()
    assert (second.name, second.seed != first.seed) == ("2026-01-02", True)
    assert second.origin.ends_at - first.origin.ends_at == 32 * HOUR


async def test_a_result_is_shared_once_and_only_where_it_is_allowed(server):
    (ada,), boss = server.crew(1), server.member("Boss", manager=True)
    settings, other = (
        (await boss.admin("settings")).message,
        server.guild.create_text_channel("other"),
    )
    await boss.choose(settings, "channels", other)
    _, result = await play_daily(ada)
    assert other.mention in (await ada.tap(result, "share")).text
    await boss.choose(settings, "channels", server.channel)
    await ada.tap(result, "share")
    assert (
        "shared already"
        in (await ada.tap((await ada.command("daily")).message, "share")).text
    )
    assert len(server.public) == 1


async def test_a_download_keeps_the_deal_secret_and_erasing_takes_one_off_the_board(
    server,
):
    async def moves():
        return json.loads((await ada.forge(result, "export:")).message.file)["tables"][
            0
        ]["moves"]

    ada, ben = server.crew(2)
    await play_daily(ben)
    _, result = await play_daily(ada)
    await ben.forge(result, "erase:1")
    board = (await ada.command("daily")).text
    assert ("🥇 **Ada**" in board, "Ben" in board, "Anonymous" in board) == (
        True,
        False,
        False,
    )
    assert await moves() == []
    await server.wait(DAY)
    assert len(await moves()) == 3 + 4 + 7 + 10
