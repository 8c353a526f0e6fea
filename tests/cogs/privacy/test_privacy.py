"""A person can download and erase their data, and a server's goes with the bot."""

import io
import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from club.clocks.units import DAY, HOUR
from tests.support.games import (
    ratings,
    short_game,
    start_short,
    stored_about_servers,
    totals,
)
from tests.support.server import play_out


async def test_deleting_ones_data_in_the_middle_of_a_game(server):
    crew = ada, ben, cleo = server.crew(3)
    boss = server.member("Boss", manager=True)
    await ada.command("settings", zone="Oslo")
    await short_game(server, crew)
    first = server.table_id
    await start_short(server, crew)
    await server.play_to(crew, "Trick 2")

    overview = (await ada.command("privacy")).message
    answer = await ada.tap(overview, "export")
    exported = json.loads(answer.message.file)
    assert exported["settings"]["zone"] == "Europe/Oslo"
    assert len(exported["tables"]) == 2

    table = await server.table()
    assert table.seed not in str(exported)

    await ada.tap(overview, "erase")
    answer = await ada.tap(overview, "erase")
    assert "deleted" in answer.text
    assert "Anonymous" in server.board.text

    await play_out([ben, cleo])
    rated = ratings(server)
    assert set(rated) == {"Ben", "Cleo"}

    overview = await ada.command("privacy")
    assert "Nothing is stored" in overview.text

    replay = await ben.forge(server.lobby, f"replay:{first}")
    assert "Anonymous" in replay.text

    await boss.forge(server.lobby, f"void:{first}:0")
    assert ratings(server) == rated
    for (name,) in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        everything = str(server.sql(f"SELECT * FROM {name}"))
        for trace in ("Ada", "Oslo", str(ada.id)):
            assert trace not in everything, name


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(server):
    crew = server.crew(2)
    await short_game(server, crew)

    await server.kick_bot()
    await server.wait(30 * DAY - HOUR)
    assert server.move_count

    await server.wait(HOUR)
    assert stored_about_servers(server) == set()


async def test_a_server_that_takes_the_bot_back_keeps_its_data(server):
    await short_game(server, server.crew(2))

    await server.kick_bot()
    await server.restart(down_for=40 * DAY)

    assert len(ratings(server)) == 2


@pytest.mark.parametrize("during_a_backup", [False, True])
async def test_an_erased_name_is_in_no_file(server, during_a_backup):
    def files_with(text):
        files = [path for path in server.path.parent.rglob("*") if path.is_file()]
        return [file.name for file in files if text.encode() in file.read_bytes()]

    crew = [server.member("Zebulon"), server.member("Quenby")]
    await server.start_game(crew, pace="async")
    await server.open_lobby(crew)
    assert files_with("Zebulon")

    with closing(sqlite3.connect(server.path)) as backup:
        if during_a_backup:
            backup.executescript("BEGIN; SELECT * FROM people")
        await crew[0].forge(server.lobby, "erase:1")
    if during_a_backup:
        await server.wait(10)

    assert files_with("Zebulon") == []
    assert files_with("Quenby")


async def download(person):
    """Return the bytes of the file with the person's data."""
    overview = await person.command("privacy")
    answer = await person.tap(overview.message, "export")
    return answer.message.file


async def test_the_download_has_ones_moves_and_scores_and_no_secret_of_an_open_game(
    server,
):
    crew = ada, ben = server.crew(2)
    await short_game(server, crew)
    score = (await totals(server))["Ada"]
    await start_short(server, crew, hand_sizes=(2, 3))
    await server.play_to(crew, "Round 2")
    await ada.bid(3)

    file = await download(ada)
    finished, running = json.loads(file)["tables"]
    assert finished["score"] == score
    assert len(finished["moves"]) == 3 + 25
    assert finished["place"] in (1, 2)
    assert [(move["round"], move["kind"]) for move in running["moves"]] == [
        (1, "bid"),
        (1, "play"),
        (1, "play"),
    ]

    scores = await totals(server)
    assert running["score"] == scores["Ada"]
    assert running["moves_still_secret"] == 1

    await ben.bid(0)
    file = await download(ada)
    running = json.loads(file)["tables"][1]
    assert running["moves"][-1]["payload"] == "3"


async def test_a_download_that_is_too_large_for_discord_is_packed(server, monkeypatch):
    crew = ada, _ = server.crew(2)
    await short_game(server, crew)
    plain = await download(ada)

    monkeypatch.setattr("cogs.privacy.handlers.MAX_UNZIPPED_BYTES", 1000)
    packed = await download(ada)
    assert ZipFile(io.BytesIO(packed)).read("skullking-my-data.json") == plain
