"""Ratings, boards, statistics and seasons, as the players and managers see them.

The simulated clock starts at midnight UTC on 1 January 2026.
"""

import csv
from dataclasses import replace

import discord
import pytest

from club.clocks.units import DAY, HOUR
from club.club import Club
from club.league import rebuilding
from club.league.counting import count_batch
from club.league.sql import outcomes
from club.store.errors import StoreError
from club.tables.change import World
from club.tables.origin import Origin
from club.tables.rating_policy import RatingVerdict
from tests.support.games import ratings, short_game, start_short, totals
from tests.support.server import play_out
from tests.support.titles import win


async def leave_game(person):
    question = await person.command("leave")
    await person.tap(question.message, "quit")


async def end_season(manager):
    question = await manager.admin("end-season")
    await manager.tap(question.message, "season")


def with_minus_signs(text):
    return text.replace("-", "−")


async def test_a_rated_game_moves_ratings_and_fills_every_board(server):
    *crew, watcher = ada, ben, _, _ = server.crew(4)
    empty_board = await ada.command("leaderboard")
    assert "No rated games" in empty_board.text

    final = await short_game(server, crew, computers=1)
    scores = await totals(server)
    rated = ratings(server)
    assert sorted(rated, key=rated.get) == sorted(scores, key=scores.get)
    in_season = ratings(server, scope=1)
    assert sorted(in_season, key=in_season.get) == sorted(rated, key=rated.get)
    line = f"**Ada** {rated['Ada']:.0f} ({rated['Ada'] - 1000:+.0f})"
    assert with_minus_signs(line).replace("+0", "0") in final.text

    board = (await ada.command("leaderboard")).message
    assert f"**Ada** (you) · {in_season['Ada']:.0f}? · 1 game" in board.text
    assert "Season 2026-01" in board.text

    for metric in ("wins", "accuracy", "average", "best"):
        await ada.choose(board, "board", metric)
    assert with_minus_signs(f"(you) · {scores['Ada']}") in board.text

    watchers_board = await watcher.command("leaderboard", all_time=True)
    assert "not on this board" in watchers_board.text

    stats = (await ada.command("stats", versus=ben.actor)).text
    head_to_head = "1 ahead" if scores["Ada"] > scores["Ben"] else "1 behind"
    assert head_to_head in stats
    assert "by hand size: `5`" in stats

    watchers_stats = await ada.command("stats", player=watcher.actor)
    assert "No finished games" in watchers_stats.text


async def test_the_lobby_says_whether_the_game_counts_and_why(server):
    ada, ben = server.crew(2)
    boss = server.member("Boss", manager=True)
    lobby = await server.open_lobby([ada], computers=2)
    assert "takes 2 people" in lobby.text

    await ben.tap(lobby, "join")
    assert "⭐ Rated" in lobby.text

    await boss.admin("ratings", min_people=3, default_rules_only=True)
    assert "takes 3 people" in lobby.text

    await server.choose_rules(ada, extras=["loot"])
    assert "only its default rules" in lobby.text

    await boss.admin("ratings", min_people=2, default_rules_only=False)
    await server.set_rules(hand_sizes=(10, 10, 4))
    assert "25 cards" in lobby.text


async def test_casual_and_solo_games_feed_statistics_but_no_rating(server):
    crew = ada, _ = server.crew(2)
    final = await short_game(server, crew, table=["casual"])
    assert "Ratings" not in final.text

    await short_game(server, [ada], computers=1)
    assert ratings(server) == {}

    stats = await ada.command("stats")
    assert "2 games" in stats.text
    assert server.saying("earned 🏅 Maiden Victory")


async def test_a_quitter_ranks_last_and_a_substitute_is_not_rated(server):
    ada, ben, cleo, dev = server.crew(4)
    await start_short(server, [ada, ben, cleo])

    await leave_game(cleo)
    dev.hand = (await dev.tap(server.board, "claim")).message
    await play_out([ada, ben, dev])

    rated = ratings(server)
    assert set(rated) == {"Ada", "Ben", "Cleo"}
    assert rated["Cleo"] < min(rated["Ada"], rated["Ben"])


async def test_someone_whose_stand_in_played_over_a_third_ranks_last(server):
    ada, ben = server.crew(2)
    await start_short(server, [ada, ben])

    away_screen = (await ben.command("away")).message
    await ben.tap(away_screen, "standin")
    await server.play_to([ada], "Round 3")
    hand = await ben.open_hand()
    await ben.tap(hand, "back")
    await play_out([ada, ben])

    scores = await totals(server)
    assert scores["Ben"] > scores["Ada"]
    assert "**Ada** wins" in server.saying("👑")[-1].text
    assert ratings(server) == {"Ben": 947}


async def test_a_tie_shares_the_win_and_the_place(server):
    crew = ada, _ = server.crew(2)
    await start_short(server, crew, hand_sizes=(9, 9, 9))

    # Both bid zero in every round, and two zero bids that both fail cost the same.
    while not server.over:
        for person in crew:
            if "How many tricks" in person.hand.text:
                await person.tap(person.hand, "bid")
            await person.move()

    assert "share the win" in server.public[-1].text
    assert ratings(server) == {"Ada": 1000, "Ben": 1000}

    board = await ada.command("leaderboard", by="wins")
    assert board.text.count("🥇") == 2


@pytest.mark.logs_errors
async def test_a_result_counts_exactly_once_through_a_crash(server, monkeypatch):
    def crash(*_):
        raise StoreError("power cut")

    with monkeypatch.context() as patch:
        patch.setattr("club.league.sql.outcomes.save_count", crash)
        final = await short_game(server, server.crew(2))

    assert ratings(server) == {}

    for _ in range(2):
        await server.restart()
        games_counted = server.sql("SELECT games FROM boards WHERE board = 'rating'")
        assert games_counted == [(1,)] * 4
    assert "Ratings" in final.text


async def test_voiding_a_game_rebuilds_the_ratings_and_can_be_undone(server):
    crew = server.crew(2)
    boss = server.member("Boss", manager=True)
    await short_game(server, crew)
    after_one = ratings(server)
    await short_game(server, crew)
    after_two = server.sql("SELECT * FROM profiles")
    latest = (await boss.suggestions("void", "game", root="skullking-admin"))[0]

    voided = await boss.admin("void", game=latest["value"])
    await boss.tap(voided.message, "void")
    assert ratings(server) == after_one

    history = await boss.command("history")
    assert "void" in history.text

    refusal = await crew[0].forge(server.lobby, voided.message.ids("void")[0])
    assert "Manage Server" in refusal.text

    await boss.tap(voided.message, "void")
    assert server.sql("SELECT * FROM profiles") == after_two

    refusal = await boss.admin("void", game="Ada")
    assert "cannot tell which" in refusal.text


async def test_a_season_waits_for_its_games_then_posts_a_podium_and_moves_the_role(
    server,
):
    crew = ada, ben = server.crew(2)
    owner = server.member("", user=server.guild.owner)
    role = server.guild.create_role("Champion")
    await server.env.settle()
    await owner.admin("ratings", title_games=1)
    answer = await owner.admin("seasons", zone="Tokyo", champion_role=role)
    assert "Champion role" in answer.text

    await short_game(server, crew)
    await server.wait(30 * DAY + 14 * HOUR)  # 23:00 on 31 January in Tokyo.
    await start_short(server, crew, pace="async")
    await server.wait(20 * HOUR)
    assert not server.saying("is over")

    someone_has_moved = True
    while someone_has_moved:
        someone_has_moved = False
        for person in crew:
            if server.saying("🏆"):
                break
            move_count = await person.visit()
            if move_count:
                someone_has_moved = True

    (podium,) = server.saying("Season 2026-01 is over")
    assert "2 games" in podium.text
    january = ratings(server, scope=1)
    champions = [person for person in crew if role.id in server.roles_of(person)]
    assert [person.name for person in champions] == [max(january, key=january.get)]

    loser = ben if champions == [ada] else ada
    await win(server, loser, champions[0])
    february = await ada.command("leaderboard")
    assert "1 game" in february.text

    await end_season(owner)
    await server.restart()
    assert len(server.saying("is over")) == 2
    assert [person for person in crew if role.id in server.roles_of(person)] == [loser]

    board = (await ada.command("leaderboard")).message
    first_season = await ada.choose(board, board.ids("board")[1], "1")
    assert "2 games" in first_season.text


async def test_a_season_waits_a_week_at_most_and_a_title_takes_five_games(server):
    crew = ada, ben = server.crew(2)
    await short_game(server, crew)
    await server.wait(30 * DAY)
    lobby = await server.open_lobby(crew, pace="async")
    setup = await server.setup(ada)
    form = await ada.tap(setup, "time")
    await ada.submit(form, turn_hours="72", reserve_hours="168")
    await ada.tap(lobby, "start")
    await server.wait(8 * DAY - HOUR)
    assert not server.saying("is over")

    await server.wait(HOUR)
    assert "A title takes 5 games" in server.saying("is over")[0].text

    while not server.over:
        adas_move_count = await ada.visit()
        if not adas_move_count:
            await ben.visit()
    counted = server.sql(
        "SELECT DISTINCT scope, games FROM boards WHERE board = 'wins'"
    )
    assert counted == [(0, 2), (1, 1)]


async def test_the_champion_role_is_checked_when_it_is_set(server):
    owner = server.member("", user=server.guild.owner)
    boss = server.member("Boss", manager=True)
    low = server.guild.create_role("Low")
    high = server.guild.create_role("High", position=99)
    await server.env.settle()

    refusal = await owner.admin("seasons", champion_role=high)
    assert "not below mine" in refusal.text

    refusal = await boss.admin("seasons", champion_role=low)
    assert "hand out yourself" in refusal.text

    managing_roles = discord.Permissions(manage_roles=True, administrator=True)
    for role in server.bot.get_guild(server.guild.id).me.roles:
        role._permissions &= ~managing_roles.value
    refusal = await owner.admin("seasons", champion_role=low)
    assert "permissions=309506198528" in refusal.text

    refusal = await owner.admin("seasons", zone="IST")
    assert "several time zones" in refusal.text


async def test_the_csv_keeps_names_as_text_and_the_board_pages(server):
    crew = [server.member(name) for name in ('=HYPERLINK("x"), Å', "007")]
    boss = server.member("Boss", manager=True)
    await short_game(server, crew)

    export = await boss.admin("export")
    rows = list(csv.reader(export.message.file.decode("utf-8-sig").splitlines()))
    assert {row[1] for row in rows[1:]} == {'\'=HYPERLINK("x"), Å', "'007"}

    for extra in range(100, 115):
        server.sql("INSERT INTO members VALUES (?, ?, 'Extra')", server.guild.id, extra)
        server.sql(
            "INSERT INTO boards VALUES (?, 1, 'rating', ?, 2000, 9)",
            server.guild.id,
            extra,
        )
    board = (await crew[1].command("leaderboard")).message
    assert board.text.count("🥇") == 10
    assert board.text.count("(you)") == 1

    await crew[1].tap(board, board.ids("board")[-1])
    assert board.text.count("🥇") == 5
    assert board.text.count("(you)") == 1
    assert board.text.count("`16`") == 1


async def test_no_server_sees_anothers_data(server):
    crew = ada, _ = server.crew(2)
    final = await short_game(server, crew)
    elsewhere = server.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("games")
    abroad = server.member("", guild=elsewhere, user=ada.actor.user)

    for command in ("leaderboard", "stats", "history"):
        answer = await abroad.command(command, channel=channel)
        assert "No " in answer.text
    board = await abroad.forge(answer.message, "board:rating:1")
    assert "Ben" not in board.text

    refusal = await abroad.forge(answer.message, final.ids("replay")[0])
    assert "do not know" in refusal.text


async def test_a_podium_that_is_owed_during_a_rebuild_waits_for_the_true_boards(server):
    owner = server.member("", user=server.guild.owner)
    await owner.admin("ratings", title_games=1)
    await short_game(server, server.crew(2))

    server.fail("POST", f"/channels/{server.channel.id}/messages", 503, times=None)
    await end_season(owner)
    for name in ("boards", "profiles", "participations"):
        server.sql(f"DELETE FROM {name}")
    server.sql("UPDATE outcomes SET counted = 0")
    server.heal()
    await server.restart()

    (podium,) = server.saying("is over")
    assert "🥇" in podium.text


async def test_a_table_whose_origin_is_not_rated_says_so(server):
    await server.open_lobby(server.crew(2))
    table = await server.table()
    assert table.verdict_if_dealt_now is RatingVerdict.RATED

    unrated = replace(table, origin=Origin("event", rated=False))
    assert unrated.verdict_if_dealt_now is not RatingVerdict.RATED


async def test_a_late_retry_does_not_give_the_role_back_to_an_earlier_champion(server):
    crew = ada, ben = server.crew(2)
    owner = server.member("", user=server.guild.owner)
    role = server.guild.create_role("Champion")
    await server.env.settle()
    await owner.admin("ratings", title_games=1)
    await owner.admin("seasons", champion_role=role)
    server.fail(
        "PUT", f"/guilds/{server.guild.id}/members/{ada.id}/roles/{role.id}", 503
    )

    for winner, loser in ((ada, ben), (ben, ada)):
        await win(server, winner, loser)
        await server.wait(1)
        await end_season(owner)
    await server.wait(HOUR)

    assert [person for person in crew if role.id in server.roles_of(person)] == [ben]


@pytest.mark.parametrize("meanwhile", ["a crash", "another void"])
async def test_a_rebuild_that_is_interrupted_at_any_step_ends_with_the_same_figures(
    server, monkeypatch, meanwhile
):
    def figures():
        return [
            server.sql(f"SELECT * FROM {name}")
            for name in ("profiles", "boards", "participations")
        ]

    crew = server.crew(2)
    guild_id = server.guild.id
    for _ in range(3):
        await short_game(server, crew)
    true_figures = figures()
    club = Club(server.bot.club.db, lambda: server.now, World())
    club.features.add(rebuilding.Rebuilds(club))
    monkeypatch.setattr(rebuilding, "GAMES_PER_STEP", 1)
    monkeypatch.setattr(rebuilding, "PROFILES_PER_STEP", 2)
    first_game = server.sql("SELECT table_id FROM outcomes ORDER BY id")[0][0]
    starts_void = meanwhile == "another void"

    for steps in range(1, 10):
        await club.commit(outcomes.set_void(guild_id, first_game, starts_void))
        for _ in range(steps):
            await count_batch(club, guild_id)
        if meanwhile == "a crash":
            club.features.add(rebuilding.Rebuilds(club))
        else:
            await club.commit(outcomes.set_void(guild_id, first_game, False))
        has_more = True
        while has_more:
            has_more = await count_batch(club, guild_id)
        assert figures() == true_figures
