"""The league can be trusted with names, voiding, sharing, badges and empty boards."""

import csv

import pytest

from club.clocks.units import DAY
from cogs.league import voiding
from tests.support.games import ratings, short_game


async def test_namesakes_are_told_apart_at_the_table_and_on_every_board(server):
    long = "Captain Jack Sparrow the "
    crew = [
        server.member(name)
        for name in ("Robin", "robin", long + "First", long + "Last", "\u3164")
    ]
    boss = server.member("Boss", manager=True)
    final = await short_game(server, crew, hand_sizes=(9, 8, 8))

    export = await boss.admin("export")
    board = await boss.command("leaderboard")

    rows = csv.reader(export.message.file.decode("utf-8-sig").splitlines())
    apart = ["Robin", "robin (2)", long + "First", long + "Last"]
    cells = {f"'{name}" for name in apart}
    assert {row[1] for row in rows} == cells | {"name", "'"}
    for name in (*apart, "Anonymous"):
        assert f"**{name}**" in final.text
        assert f"**{name}**" in board.text


async def test_a_new_nickname_reaches_the_board_when_its_owner_next_uses_the_bot(
    server,
):
    crew = ada, ben = server.crew(2)
    await short_game(server, crew)

    await server.rename(ada, "discord.gg/abc")
    await server.rename(ben, "Benjamin")
    await ada.command("help")
    await ada.command("settings")
    assert set(ratings(server)) == {"discord.gg/abc", "Ben"}

    await server.rename(ben, "\u3164")
    board = (await ben.command("leaderboard")).text
    assert "discord.\u200bgg/abc" in board
    assert "**Ben** (you)" in board


@pytest.mark.parametrize("separator", ",;")
async def test_a_name_is_one_text_cell_whatever_the_separator(server, separator):
    await short_game(server, [server.member("x;=1+1;y"), server.member("a,=2;@b")])
    boss = server.member("Boss", manager=True)

    export = await boss.admin("export")

    sheet = export.message.file.decode("utf-8-sig")
    rows = [*csv.reader(sheet.splitlines(), delimiter=separator)]
    column_count = 5 if separator == "," else 1
    assert {len(row) for row in rows} == {column_count}
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "@"))]


async def test_void_asks_first_and_can_be_undone_at_any_later_time(server, monkeypatch):
    crew = server.crew(2)
    boss = server.member("Boss", manager=True)
    await short_game(server, crew)
    (game,) = await boss.suggestions("void", "game", root="skullking-admin")

    asked = (await boss.admin("void", game=game["name"])).message
    assert len(ratings(server)) == 2

    await boss.tap(asked, "void")
    assert ratings(server) == {}

    monkeypatch.setattr(voiding, "_GAMES_SEARCHED", 1)
    await short_game(server, crew)
    await server.restart(down_for=100 * DAY)
    which = (await boss.admin("void", game="Ada")).message
    question = await boss.choose(which, "void", game["value"])
    assert "is void. Make it count again?" in question.text

    await boss.tap(which, "void")
    board = await boss.command("leaderboard", all_time=True)
    assert "2 games" in board.text


async def test_the_leaderboard_is_shared_once_and_only_where_it_is_allowed(server):
    crew = ada, ben = server.crew(2)
    boss = server.member("Boss", manager=True)
    lounge = server.guild.create_text_channel("lounge")
    settings = (await boss.admin("settings")).message
    await boss.choose(settings, "channels", server.channel)
    await short_game(server, crew)

    elsewhere = (await ada.command("leaderboard", channel=lounge)).message
    refusal = await ada.tap(elsewhere, "share_board")
    assert server.channel.mention in refusal.text
    assert server.messages(lounge.id) == []

    board = (await ada.command("leaderboard")).message
    share = (ada, board, board.ids("share_board")[0])
    await server.at_once(share, share)
    await server.restart()
    bens_board = (await ben.command("leaderboard")).message
    refusal = await ben.tap(bens_board, "share_board")
    assert "shared already" in refusal.text
    (shared,) = server.saying("Shared by Ada")
    assert "Season 2026-01" in shared.text
    assert "(you)" not in shared.text

    await short_game(server, crew)
    await ada.tap(board, "share_board")
    assert len(server.saying("Shared by Ada")) == 2


async def test_a_share_that_discord_refuses_can_be_tried_again(start_server):
    server = await start_server(pictures=True)
    crew = ada, _ = server.crew(2)
    await short_game(server, crew)
    board = (await ada.command("leaderboard")).message
    server.fail("POST", "/interactions/*", 503)

    with pytest.raises(AssertionError, match="no answer"):
        await ada.tap(board, "share_board")
    await ada.tap(board, "share_board")

    assert server.saying("Shared by Ada")[0].file.startswith(b"\x89PNG")


async def test_a_deleted_channel_drops_out_of_the_allowed_ones(server):
    (ada,) = server.crew(1)
    boss = server.member("Boss", manager=True)
    first = server.guild.create_text_channel("first")
    second = server.guild.create_text_channel("second")
    settings = (await boss.admin("settings")).message
    await boss.choose(settings, "channels", first, second)

    server.delete_channel(first)
    refused = (await ada.command("new")).text
    assert str(first.id) not in refused
    assert second.mention in refused

    server.delete_channel(second)
    lobby = (await ada.command("new")).message
    assert lobby.ids("join")


async def test_an_empty_board_or_history_says_the_true_reason(server):
    ada, ben, cleo = server.crew(3)
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", min_people=4, default_rules_only=True)
    await short_game(server, [ada, ben])

    board = (await ada.command("leaderboard")).text
    assert "takes 4 people" in board
    assert "only its default rules" in board

    history = await ada.command("history", player=cleo.actor)
    assert "for this player" in history.text

    stats = await ada.command("stats", versus=cleo.actor)
    assert "No games together" in stats.text


async def test_short_games_earn_no_badge_and_bring_none_nearer(server):
    crew = server.crew(2)
    for _ in range(5):
        await short_game(server, crew, hand_sizes=(1,))
    assert not server.saying("earned")

    final = await short_game(server, crew)
    assert "Maiden Victory" in final.text
    assert "Hat Trick" not in final.text


async def test_a_namesake_keeps_one_number_in_the_history_and_the_statistics(server):
    first, second, ben = (server.member(name) for name in ("Robin", "Robin", "Ben"))
    await short_game(server, [first, ben])
    await short_game(server, [second, ben])

    history = await ben.command("history")
    _title, _name, latest, _name, earlier = history.text.splitlines()
    assert "Robin (2)" in latest
    assert "Robin (2)" not in earlier

    stats = await first.command("stats", versus=second.actor)
    assert "with **Robin (2)**" in stats.text
