"""A manager voids all of one member's games in a season, and can undo that."""

import json

from tests.support.games import ratings
from tests.support.titles import end_season, win


async def open_games_of(boss, member):
    page = (await boss.admin("member", member=member.actor)).message
    await boss.tap(page, "member_games")
    return page


async def test_only_that_members_games_go_and_the_undo_brings_back_only_those(server):
    ada, ben, cleo = server.crew(3)
    boss = server.member("Boss", manager=True)
    voided_singly = await win(server, ada, cleo)
    question = await boss.admin("void", game=voided_singly)
    await boss.tap(question.message, "void")
    await win(server, ada, ben)
    await win(server, ben, ada)
    await win(server, cleo, ben)
    before = ratings(server)

    page = await open_games_of(boss, ada)
    assert "2 games count" in page.text
    await boss.tap(page, "void_member_games")
    assert "3 games are void" in page.text
    assert ratings(server) == {"Cleo": 1053, "Ben": 947}

    await server.restart()
    page = await open_games_of(boss, ada)
    await boss.tap(page, "void_member_games")
    assert ratings(server) == before
    assert server.sql("SELECT table_id FROM outcomes WHERE void") == [(voided_singly,)]


async def test_voiding_in_a_closed_season_corrects_its_podium_and_spares_the_next(
    server,
):
    ada, ben = server.crew(2)
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=1)
    await win(server, ada, ben)
    await end_season(boss)
    await win(server, ada, ben)
    (podium,) = server.saying("is over")
    assert "Ada" in podium.text

    page = await open_games_of(boss, ada)
    await boss.choose(page, "member_games", "1")
    await boss.tap(page, "void_member_games")

    assert "Ada" not in podium.text
    assert ratings(server, scope=1) == {}
    assert set(ratings(server, scope=2)) == {"Ada", "Ben"}


async def test_only_a_manager_can_void_and_a_stranger_has_nothing_to_void(server):
    ada, ben, stranger = server.crew(3)
    boss = server.member("Boss", manager=True)
    await win(server, ada, ben)
    (void_id,) = (await open_games_of(boss, ada)).ids("void_member_games")

    await ben.forge((await ben.command("help")).message, void_id)
    strangers_page = await open_games_of(boss, stranger)

    assert set(ratings(server)) == {"Ada", "Ben"}
    assert not strangers_page.ids("void_member_games")


async def test_the_download_counts_the_voided_games_and_names_no_opponent(server):
    ada, ben = server.crew(2)
    boss = server.member("Boss", manager=True)
    await win(server, ada, ben)
    await boss.tap(await open_games_of(boss, ada), "void_member_games")
    await win(server, ada, ben)

    page = (await ada.command("privacy")).message
    download = await ada.tap(page, "export")

    (league,) = json.loads(download.message.file)["servers"]
    assert league["games_voided_together"] == 1
    (balance,) = league["statistics"]["1"]["balances"]
    assert balance > 0


async def test_a_game_that_is_void_for_two_members_stays_void_after_one_undo(server):
    ada, ben = server.crew(2)
    boss = server.member("Boss", manager=True)
    await win(server, ada, ben)
    adas_page = await open_games_of(boss, ada)
    await boss.tap(adas_page, "void_member_games")
    bens_page = await open_games_of(boss, ben)
    await boss.tap(bens_page, "void_member_games")

    await boss.tap(adas_page, "void_member_games")
    assert ratings(server) == {}

    await boss.tap(bens_page, "void_member_games")
    assert set(ratings(server)) == {"Ada", "Ben"}
