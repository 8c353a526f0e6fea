"""Everyone in a server plays the same daily deal, which is secret until the day ends.

The simulated clock starts at midnight UTC on 1 January 2026.
"""

import json

from club.clocks.units import DAY, HOUR
from cogs.daily import routes
from tests.support.games import stored_about_servers
from tests.support.screens import all_in_words
from tests.support.server import play_out


async def play_daily(person):
    """Play today's deal. Return the text of the first hand, and the result screen."""
    person.hand = (await person.command("daily")).message
    opening = person.hand.text
    await play_out([person])
    result = await person.tap(person.hand, "daily")
    return opening, result.message


async def test_the_daily_deal_is_the_same_for_all_once_a_day_and_secret_until_it_ends(
    server,
):
    ada, ben = server.crew(2)
    adas_deal, result = await play_daily(ada)
    adas_table = server.table_id
    assert server.public == []

    bens_deal, _ = await play_daily(ben)
    assert bens_deal == adas_deal.replace("Ada", "Ben")

    board = await ada.command("daily")
    assert "**Ben**" in board.text

    refusal = await ada.forge(result, f"record:{adas_table}")
    assert "stays secret" in refusal.text

    refusal = await ben.forge(ben.hand, f"round:{adas_table}", ["1"])
    assert "do not know" in refusal.text

    history = await ada.command("history")
    assert "No finished games" in history.text

    shared = await ada.tap(result, "share")
    assert "Skull King daily 2026-01-01" in shared.text

    privacy = await ben.command("privacy")
    confirmation = await ben.tap(privacy.message, "erase")
    await ben.tap(confirmation.message, "erase")
    refusal = await ben.command("daily")
    assert "already played" in refusal.text

    await server.wait(DAY)
    record = await ada.forge(result, f"record:{adas_table}")
    assert record.message.file

    tomorrow, result = await play_daily(ada)
    assert tomorrow.split("###")[1] != adas_deal.split("###")[1]
    assert "2 days in a row" in result.text

    await server.wait(2 * DAY)
    _, result = await play_daily(ada)
    assert "in a row" not in result.text


async def test_the_tutorial_leads_to_it_and_it_has_no_hints(server):
    (ada,) = server.crew(1)
    tutorial = await ada.command("learn")
    ready = await ada.forge(tutorial.message, "learn:done")
    hand = (await ada.tap(ready.message, "daily")).message
    assert "How many tricks" in hand.text

    refusal = await ada.forge(hand, f"hint:{server.table_id}:1")
    assert "only for casual" in refusal.text


async def test_its_last_hand_and_its_result_both_offer_play_now(server):
    (ada,) = server.crew(1)
    ada.hand = (await ada.command("daily")).message
    assert not ada.hand.ids("play_now")

    await play_out([ada])
    assert ada.hand.ids("play_now")

    result = await ada.command("daily")
    game = await ada.tap(result.message, "play_now")
    assert game.message.ids("bid")


async def test_its_result_can_be_had_in_words(server):
    (ada,) = server.crew(1)
    await ada.command("settings", cards_as_words=True)

    _, result = await play_daily(ada)

    all_in_words(result)


async def test_it_goes_with_the_rest_of_a_servers_data(server):
    await play_daily(server.member("Ada"))
    await server.kick_bot()
    assert {"daily_deals", "daily_runs"} <= stored_about_servers(server)

    await server.wait(30 * DAY)
    assert stored_about_servers(server) == set()


def test_its_ids_keep_their_spelling():
    assert routes.daily() == "daily:"
    assert routes.daily("T") == "daily:T"
    assert routes.share("T") == "share:T"


async def test_commands_find_a_deal_in_progress(server):
    (ada,) = server.crew(1)
    await ada.command("daily")
    games = await ada.command("games")
    assert "The daily deal" in games.text

    hand = await ada.tap(games.message, "hand")
    assert hand.message.ids("bid")

    form = await ada.command("bid")
    await ada.submit(form, bid=["1"])
    cards = await ada.suggestions("play", "card")
    await ada.command("play", card=cards[0]["name"])
    moves = server.sql("SELECT kind FROM moves WHERE author = 'person'")
    assert moves == [("bid",), ("play",)]

    hand = await ada.command("hand")
    assert hand.message.ids("play")


async def test_a_day_keeps_its_end_and_its_deal_never_repeats_if_the_zone_moves_west(
    server,
):
    ada, ben = server.crew(2)
    _, result = await play_daily(ada)
    first = await server.table()
    await server.member("Boss", manager=True).admin("seasons", zone="Los Angeles")
    await server.wait(DAY - HOUR)
    refusal = await ada.forge(result, f"record:{first.id}")
    assert "stays secret" in refusal.text

    await server.wait(HOUR)
    record = await ada.forge(result, f"record:{first.id}")
    assert first.seed.encode() in record.message.file

    await ben.command("daily")
    second = await server.table()
    assert second.name == "2026-01-02"
    assert second.seed != first.seed
    assert second.origin.ends_at - first.origin.ends_at == 32 * HOUR


async def test_a_result_is_shared_once_and_only_where_it_is_allowed(server):
    (ada,) = server.crew(1)
    boss = server.member("Boss", manager=True)
    settings = (await boss.admin("settings")).message
    other = server.guild.create_text_channel("other")
    await boss.choose(settings, "channels", other)
    _, result = await play_daily(ada)
    refusal = await ada.tap(result, "share")
    assert other.mention in refusal.text

    await boss.choose(settings, "channels", server.channel)
    await ada.tap(result, "share")
    reopened = await ada.command("daily")
    refusal = await ada.tap(reopened.message, "share")
    assert "shared already" in refusal.text
    assert len(server.public) == 1


async def test_a_download_keeps_the_deal_secret_and_erasing_takes_one_off_the_board(
    server,
):
    async def download_moves():
        download = await ada.forge(result, "export:")
        return json.loads(download.message.file)["tables"][0]["moves"]

    ada, ben = server.crew(2)
    await play_daily(ben)
    _, result = await play_daily(ada)
    await ben.forge(result, "erase:1")
    board = (await ada.command("daily")).text
    assert "🥇 **Ada**" in board
    assert "Ben" not in board
    assert "Anonymous" not in board

    moves_today = await download_moves()
    assert moves_today == []

    await server.wait(DAY)
    moves_tomorrow = await download_moves()
    assert len(moves_tomorrow) == 3 + 4 + 7 + 10
