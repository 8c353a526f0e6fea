"""When a season begins and ends, what it is called, and how it is chosen.

The simulated clock starts at midnight UTC on 1 January 2026.
"""

import csv
from typing import NamedTuple

import pytest

from club.clocks.units import DAY, HOUR
from tests.support.games import ratings, short_game, start_short
from tests.support.server import play_out


async def end_season(boss):
    await boss.server.wait(HOUR)
    question = (await boss.admin("end-season")).message
    await boss.tap(question, "season")


class Export(NamedTuple):
    text: str
    filename: str
    rows: list
    """The rows of the file, without its header."""


async def export_board(boss, **options):
    answer = await boss.admin("export", **options)
    filename = answer.message.stored.attachments[0]["filename"]
    rows = list(csv.reader(answer.message.file.decode("utf-8-sig").splitlines()))
    return Export(answer.text, filename, rows[1:])


@pytest.mark.parametrize(
    ("length", "new"),
    [("monthly", "Season from 2026-01-11"), ("quarterly", "2026 Q1 (2)")],
)
async def test_after_a_seasons_end_the_next_is_shown_empty_and_any_can_be_chosen(
    server, length, new
):
    crew = server.crew(2)
    boss = server.member("Boss", manager=True)
    await boss.admin("seasons", length=length)
    await short_game(server, crew)
    await server.wait(10 * DAY)

    await end_season(boss)

    board = (await boss.command("leaderboard")).text
    assert new in board
    assert "No rated games in this season" in board

    export = await export_board(boss)
    assert new in export.text
    assert export.rows == []

    refusal = await boss.admin("end-season")
    assert "nothing to end" in refusal.text

    _this, all_time, last = await boss.suggestions("leaderboard", "season")
    for typed in (last["value"], last["name"].upper(), "last", "anterior"):
        chosen = await boss.command("leaderboard", season=typed)
        assert f"{last['name']} · over" in chosen.text

    export = await export_board(boss, season=last["value"])
    assert export.filename == f"skullking-rating-{last['value'].replace(' ', '-')}.csv"
    assert [row[-1] for row in export.rows] == [last["name"]] * 2

    export = await export_board(boss, season=all_time["name"])
    assert export.filename == "skullking-rating-all-time.csv"

    refusal = await boss.command("leaderboard", season="2026")
    assert "cannot tell which season" in refusal.text


async def test_every_rating_says_which_it_is(server):
    crew = ada, _ = server.crew(2)
    final = await short_game(server, crew)
    assert "Ratings · All time" in final.text

    stats = (await ada.command("stats")).text
    lines = [line for line in stats.splitlines() if line.startswith("Rating")]
    scopes = [line.partition(" · ")[2] for line in lines]
    assert scopes == ["All time", "Season 2026-01"]


@pytest.mark.parametrize(
    "when", ["first season", "after an end", "begun before the switch"]
)
async def test_a_game_begun_before_the_first_counted_one_is_in_the_same_manual_season(
    server, when
):
    *slow, cleo, dev = server.crew(4)
    boss = server.member("Boss", manager=True)
    if when != "begun before the switch":
        await boss.admin("seasons", length="manual")
    if when == "after an end":
        await short_game(server, [cleo, dev])
        await end_season(boss)
    podiums = len(server.saying("is over"))

    await server.wait(31 * DAY - 3 * HOUR)
    await start_short(server, slow, pace="async-rounds")
    early = server.table_id
    await server.wait(4 * HOUR)
    await boss.admin("seasons", length="manual")
    await short_game(server, [cleo, dev])
    for person in slow:
        person.hand = (await person.forge(server.lobby, f"hand:{early}")).message
    await play_out(slow)
    await server.wait(8 * DAY)

    assert len(server.saying("is over")) == podiums

    board = await boss.command("leaderboard")
    assert board.text.count("1 game") == 4


@pytest.mark.parametrize("zone", ["Los Angeles", "Kiritimati"])
async def test_a_season_that_has_begun_keeps_its_name_and_its_end_when_the_zone_moves(
    server, zone
):
    crew = server.crew(2)
    boss = server.member("Boss", manager=True)
    await short_game(server, crew)
    before = (await boss.command("leaderboard")).text

    await boss.admin("seasons", zone=zone)
    after = (await boss.command("leaderboard")).text
    assert after == before

    await server.wait(31 * DAY - HOUR)
    assert not server.saying("is over")

    await server.wait(2 * HOUR)
    await short_game(server, crew)
    await server.wait(3 * DAY)
    assert len(server.saying("is over")) == 1
    assert len(server.saying("Season 2026-01 is over")) == 1

    board = await boss.command("leaderboard")
    assert "Season 2026-02" in board.text
    assert len(ratings(server, scope=2)) == 2


async def test_a_podium_whose_channel_was_deleted_goes_where_the_last_game_was(server):
    boss = server.member("Boss", manager=True)
    hall = server.guild.create_text_channel("hall")
    await boss.admin("seasons", podium_channel=hall)
    await short_game(server, server.crew(2))
    server.delete_channel(hall)

    await end_season(boss)
    assert server.saying("is over")


async def test_a_new_length_on_a_months_last_day_skips_no_month(server):
    boss = server.member("Boss", manager=True)
    await short_game(server, server.crew(2))
    await server.wait(30 * DAY + 12 * HOUR)

    for length in ("manual", "monthly"):
        await boss.admin("seasons", length=length)
    await server.wait(DAY)

    board = await boss.command("leaderboard")
    assert "Season 2026-02" in board.text


async def test_someone_who_left_an_hour_ago_is_not_crowned(server):
    crew = server.crew(2)
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=1)
    await short_game(server, crew)
    loser, winner = sorted(crew, key=lambda person: ratings(server)[person.name])
    await server.remove(winner)

    await end_season(boss)

    assert f"🥇 **{loser.name}**" in server.saying("is over")[0].text

    by_number = await boss.command("leaderboard", season="2026-01")
    assert "Season 2026-01 · over" in by_number.text

    by_name = await boss.command("leaderboard", season="January")
    assert "Season 2026-01 · over" in by_name.text
