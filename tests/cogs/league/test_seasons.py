"""The simulated clock starts at midnight UTC on 1 January 2026."""

import csv

import pytest

from club.clocks.units import DAY, HOUR
from tests.support.games import ratings, short_game, start_short
from tests.support.server import play_out


async def end_season(boss):
    await boss.server.wait(HOUR)
    await boss.tap((await boss.admin("end-season")).message, "season")


async def exported(boss, **options):
    answer = await boss.admin("export", **options)
    rows = [*csv.reader(answer.message.file.decode("utf-8-sig").splitlines())]
    return answer.text, answer.message.stored.attachments[0]["filename"], rows[1:]


@pytest.mark.parametrize(
    ("length", "new"),
    [("monthly", "Season from 2026-01-11"), ("quarterly", "2026 Q1 (2)")],
)
async def test_after_a_seasons_end_the_next_is_shown_empty_and_any_can_be_chosen(
    server, length, new
):
    crew, boss = server.crew(2), server.member("Boss", manager=True)
    await boss.admin("seasons", length=length)
    await short_game(server, crew)
    await server.wait(10 * DAY)
    await end_season(boss)
    board = (await boss.command("leaderboard")).text
    assert new in board
    assert "No rated games in this season" in board
    text, _name, rows = await exported(boss)
    assert (new in text, rows) == (True, [])
    assert "nothing to end" in (await boss.admin("end-season")).text

    _this, all_time, last = await boss.suggestions("leaderboard", "season")
    for typed in (last["value"], last["name"].upper(), "last", "anterior"):
        assert (
            f"{last['name']} · over"
            in (await boss.command("leaderboard", season=typed)).text
        )
    text, name, rows = await exported(boss, season=last["value"])
    assert name == f"skullking-rating-{last['value'].replace(' ', '-')}.csv"
    assert [row[-1] for row in rows] == [last["name"]] * 2
    assert (await exported(boss, season=all_time["name"]))[
        1
    ] == "skullking-rating-all-time.csv"
    assert (
        "cannot tell which season"
        in (await boss.command("leaderboard", season="2026")).text
    )


async def test_every_rating_says_which_it_is(server):
    crew = ada, _ = server.crew(2)
    assert "Ratings · All time" in (await short_game(server, crew)).text
    stats = (await ada.command("stats")).text
    assert [
        line.partition(" · ")[2]
        for line in stats.splitlines()
        if line.startswith("Rating")
    ] == [
        "All time",
        "Season 2026-01",
    ]


@pytest.mark.parametrize(
    "when", ["first season", "after an end", "begun before the switch"]
)
async def test_a_game_that_began_before_the_first_counted_one_is_in_the_same_manual_season(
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
    assert (await boss.command("leaderboard")).text.count("1 game") == 4


@pytest.mark.parametrize("zone", ["Los Angeles", "Kiritimati"])
async def test_a_season_that_has_begun_keeps_its_name_and_its_end_when_the_zone_moves(
    server, zone
):
    crew, boss = server.crew(2), server.member("Boss", manager=True)
    await short_game(server, crew)
    before = (await boss.command("leaderboard")).text
    await boss.admin("seasons", zone=zone)
    assert (await boss.command("leaderboard")).text == before
    await server.wait(31 * DAY - HOUR)
    assert not server.saying("is over")
    await server.wait(2 * HOUR)
    await short_game(server, crew)
    await server.wait(3 * DAY)
    assert (
        len(server.saying("is over"))
        == len(server.saying("Season 2026-01 is over"))
        == 1
    )
    assert "Season 2026-02" in (await boss.command("leaderboard")).text
    assert len(ratings(server, scope=2)) == 2


async def test_a_podium_whose_channel_was_deleted_goes_where_the_last_game_was(server):
    boss, hall = (
        server.member("Boss", manager=True),
        server.guild.create_text_channel("hall"),
    )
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
    assert "Season 2026-02" in (await boss.command("leaderboard")).text


async def test_someone_who_left_an_hour_ago_is_not_crowned(server):
    crew, boss = server.crew(2), server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=1)
    await short_game(server, crew)
    loser, winner = sorted(crew, key=lambda person: ratings(server)[person.name])
    await server.remove(winner)
    await end_season(boss)
    assert f"🥇 **{loser.name}**" in server.saying("is over")[0].text
    assert (
        "Season 2026-01 · over"
        in (await boss.command("leaderboard", season="2026-01")).text
    )
    assert (
        "Season 2026-01 · over"
        in (await boss.command("leaderboard", season="January")).text
    )
