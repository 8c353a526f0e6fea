"""A manager suspends a member, who is told why wherever they try to play."""

import json

import pytest

from club.clocks.units import DAY, HOUR
from tests.support.games import short_game, stored_about_servers
from tests.support.moderation import REASON, open_member, suspend


@pytest.fixture
def boss(server):
    return server.member("Boss", manager=True)


async def test_their_seat_goes_to_a_stand_in_and_their_hand_says_why(server, boss):
    ada, ben, cleo = crew = server.crew(3)
    await server.start_game(crew)

    answer = await suspend(boss, ben)

    assert REASON in answer.text
    assert REASON in ben.hand.text
    assert ben.hand.ids() == []
    assert "Ben** has left" in server.board.text
    assert not server.saying(REASON)

    await server.play_to([ada, cleo], "Round 2")


async def test_their_lobby_closes_and_they_leave_other_peoples(server, boss):
    ada, ben = server.crew(2)
    await server.open_lobby([ben, ada])
    adas_lobby = await server.open_lobby([ada, ben])

    await suspend(boss, ben)

    assert [message.id for message in server.public] == [adas_lobby.id]
    assert "Ben" not in adas_lobby.text


async def test_every_way_to_play_gives_the_reason(server, boss):
    ada, ben, cleo = crew = server.crew(3)
    result = await short_game(server, crew)
    await server.start_game(crew)
    board = server.board
    lobby = await server.open_lobby([ada])
    found = (await ben.command("find")).message
    await suspend(boss, ben)

    answers = [
        await ben.command(name) for name in ("new", "find", "hand", "daily", "games")
    ]
    answers += [
        await ben.tap(lobby, "join"),
        await ben.tap(result, "rematch"),
        await ben.tap(board, "claim"),
        await ben.tap(board, "watch"),
        await ben.choose(found, "wait", "live"),
        await ben.forge(lobby, "new_table:"),
        await ben.forge(lobby, "play_now:"),
    ]
    await cleo.tap(result, "rematch")
    answers.append(await ben.tap(result, "rematch"))

    for answer in answers:
        assert REASON in answer.text
        assert answer.message.private


async def test_a_daily_deal_under_way_waits_until_it_is_lifted(server, boss):
    (ben,) = server.crew(1)
    ben.hand = (await ben.command("daily")).message
    bid = ben.hand.ids("bid")[0]
    screen = (await suspend(boss, ben)).message

    refusal = await ben.forge(ben.hand, bid)
    assert REASON in refusal.text

    await boss.tap(screen, "lift")
    answer = await ben.command("daily")
    assert bid in answer.message.ids("bid")


async def test_it_holds_in_one_server_and_ends_by_itself(server, boss):
    (ben,) = server.crew(1)
    other_guild = server.env.create_guild()
    other_channel = other_guild.create_text_channel("games")
    ben_elsewhere = server.member("Ben", guild=other_guild, user=ben.actor.user)
    await suspend(boss, ben, seconds=HOUR)

    elsewhere = await ben_elsewhere.command("new", channel=other_channel)
    assert elsewhere.message.ids("join")

    await server.wait(HOUR)
    here = await ben.command("new")
    assert here.message.ids("join")
    assert server.sql("SELECT * FROM suspensions") == []


async def test_once_it_is_lifted_they_can_take_their_seat_back(server, boss):
    _ada, ben = crew = server.crew(2)
    await server.start_game(crew)
    await suspend(boss, ben)

    listing = (await boss.admin("suspended")).message
    assert f"<@{ben.id}>" in listing.text
    lift = listing.ids("lift_listed")[0]
    await boss.tap(listing, lift)
    assert "Nobody is suspended" in listing.text

    again = await boss.forge(listing, lift)
    assert "has ended" in again.text

    answer = await ben.tap(server.board, "claim")
    assert answer.message.ids("bid")


async def test_erasure_keeps_the_suspension_but_not_the_id(server, boss):
    (ben,) = server.crew(1)
    await suspend(boss, ben)
    overview = (await ben.command("privacy")).message
    download = await ben.tap(overview, "export")
    assert json.loads(download.message.file)["suspensions"][0]["reason"] == REASON

    await ben.tap(overview, "erase")
    erased = await ben.tap(overview, "erase")

    assert "does not lift a suspension" in erased.text
    for (name,) in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        assert str(ben.id) not in str(server.sql(f"SELECT * FROM {name}")), name
    assert "does not lift" in (await ben.command("privacy")).text
    assert REASON in (await ben.command("new")).text
    assert "deleted their data" in (await boss.admin("suspended")).text

    screen = await open_member(boss, ben)
    await boss.tap(screen, "lift")
    assert (await ben.command("new")).message.ids("join")


async def test_the_reason_stays_text_and_a_blank_one_is_refused(server, boss):
    (ben,) = server.crew(1)

    refusal = await suspend(boss, ben, reason=" \u200b ")
    assert "needs a reason" in refusal.text

    await suspend(boss, ben, reason="**Rude** {time} @everyone https://discord.gg/x")
    answer = await ben.command("new")
    assert r"\*\*Rude\*\* {time}" in answer.text
    assert "@everyone" not in answer.text
    assert "discord.gg" not in answer.text


async def test_the_slash_command_opens_the_same_screen_with_features_parts(
    server, boss
):
    async def tool(guild_id, user_id):
        return [f"A tool for {user_id} in {guild_id}"]

    (ben,) = server.crew(1)
    server.bot.services.slots.member_tools.append(tool)

    answer = await boss.admin("member", member=ben.actor)
    from_menu = await open_member(boss, ben)

    assert f"A tool for {ben.id} in {server.guild.id}" in answer.text
    assert answer.text == from_menu.text


async def test_only_a_manager_can_use_any_of_it(server, boss):
    ada, ben, cleo = crew = server.crew(3)
    await server.start_game(crew)
    await suspend(boss, cleo)
    table_id = server.table_id

    for tap_id in (
        f"member:{ben.id}",
        f"suspend:{ben.id}",
        "suspended:",
        f"lift:1:{cleo.id}",
        "lift_listed:1:0",
        f"whose_seat:{table_id}",
        f"take_seat:{table_id}:{ben.id}",
        f"take_seat:{table_id}:{ben.id}:1",
    ):
        answer = await ada.forge(server.board, tap_id)
        assert "Manage Server" in answer.text, tap_id


async def test_suspensions_go_with_the_rest_of_a_servers_data(server, boss):
    await suspend(boss, server.member("Ben"), seconds=365 * DAY)

    await server.kick_bot()
    await server.wait(30 * DAY)

    assert stored_about_servers(server) == set()
