"""Walking out, or losing on purpose, brings a friend no rating, win, badge or title."""

import json

import pytest

from tests.support.games import ratings, start_short, totals
from tests.support.titles import end_season, play_on, walk_out, win


def in_round(number):
    return lambda game: len(game.rounds) == number


def result(server):
    return server.saying("👑")[-1].text


async def test_a_friend_who_leaves_before_bidding_gives_nothing(server):
    crew = ada, ben = server.crew(2)
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=1)

    for _ in range(2):
        await start_short(server, crew)
        await walk_out(ben)
        await server.fast_forward()
    await end_season(boss)

    assert "Ada gets no rating, win or badge, because nobody else" in result(server)
    assert not server.saying("earned")
    assert set(ratings(server)) == set(ratings(server, scope=1)) == {"Ben"}
    assert ratings(server)["Ben"] < 947
    assert "Nobody has won the title" in server.saying("is over")[0].text
    assert "**Ada** wins by forfeit" in result(server)
    stats = await ada.command("stats", versus=ben.actor)
    assert "2 games · 0 wins" in stats.text
    assert "2 ahead" not in stats.text


async def test_a_game_in_which_no_person_moved_gives_nothing(server):
    crew = ada, ben = server.crew(2)
    await start_short(server, crew)

    away_screen = (await ada.command("away")).message
    await ada.tap(away_screen, "standin")
    await walk_out(ben)

    assert server.over
    assert ratings(server) == {"Ben": 947}
    stats = await ada.command("stats")
    assert "0 wins" in stats.text


@pytest.mark.parametrize(("last_round", "counts"), [(3, False), (5, True)])
async def test_quitting_while_behind_denies_a_win_only_in_the_first_third(
    server, last_round, counts
):
    crew = _, ben = server.crew(2)
    await start_short(server, crew, hand_sizes=tuple(range(1, 11)))
    await play_on(server, throwing=[ben], until=in_round(last_round + 1))
    scores = await totals(server)
    assert scores["Ben"] < scores["Ada"]

    await walk_out(ben)
    await server.fast_forward()

    assert ratings(server).get("Ada") == (1053 if counts else None)
    assert ("Maiden Victory" in result(server)) is counts
    assert ratings(server)["Ben"] == 947


async def test_a_leader_who_leaves_late_is_not_beaten_by_somebody_far_behind(server):
    crew = ada, ben = server.crew(2)
    await start_short(server, crew)
    await play_on(server, throwing=[ada], until=in_round(3))

    await walk_out(ben)
    await play_on(server, throwing=[ada])

    assert ratings(server) == {"Ben": 947}
    assert "nobody who played a third of the game was behind them" in result(server)


async def test_a_title_takes_three_opponents_and_the_board_says_so(server):
    ada, ben, cleo, dev, eve = server.crew(5)
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=1)
    for _ in range(3):
        await win(server, ada, ben)
    await win(server, cleo, dev, eve, ben)

    board = await ada.command("leaderboard")
    await end_season(boss)

    assert ratings(server, scope=1)["Ada"] == 1015
    assert "A title takes 1 game and 3 different opponents." in board.text
    assert "You have 1 game and 1 opponent." in board.text
    (podium,) = server.saying("is over")
    assert "🥇 **Cleo**" in podium.text
    assert "Ada" not in podium.text


async def test_in_a_season_of_three_a_title_takes_both_others(server):
    ada, ben, cleo = server.crew(3)
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=1)
    await win(server, ada, ben)
    await win(server, cleo, ben)

    await end_season(boss)

    (podium,) = server.saying("is over")
    assert "🥇 **Ben**" in podium.text
    assert "Ada" not in podium.text


async def test_one_friend_cannot_supply_the_games_that_a_title_takes(server):
    ada, ben, cleo, dev, eve = server.crew(5)
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=3)
    await win(server, ada, cleo, dev, eve)
    for _ in range(3):
        await win(server, ada, ben)
        await win(server, cleo, dev, eve)

    board = await ada.command("leaderboard")
    await end_season(boss)

    assert "You have 2 games and 4 different opponents" in board.text
    assert "most frequent opponent count as one" in board.text
    (podium,) = server.saying("is over")
    assert "🥇 **Cleo**" in podium.text


async def test_a_friend_who_keeps_erasing_their_data_is_not_a_new_opponent_each_time(
    server,
):
    ada, ben = server.crew(2)

    for _ in range(4):
        await server.wait(60)
        await win(server, ada, ben)
        page = (await ben.command("privacy")).message
        await ben.tap(page, "erase")
        await ben.tap(page, "erase")

    assert ratings(server, scope=1) == {"Ada": 1028}


async def test_the_download_counts_the_games_that_are_marked_after_an_erasure(server):
    async def marked_games_of(person):
        page = (await person.command("privacy")).message
        download = await person.tap(page, "export")
        (league,) = json.loads(download.message.file)["servers"]
        return league["games_marked_after_erasure"]

    ada, ben = server.crew(2)
    await win(server, ada, ben)
    await server.wait(60)
    page = (await ben.command("privacy")).message
    await ben.tap(page, "erase")
    await ben.tap(page, "erase")

    await win(server, ada, ben)

    assert await marked_games_of(ben) == 1
    assert await marked_games_of(ada) == 0
