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
    exported = json.loads((await ada.tap(overview, "export")).message.file)
    assert (exported["settings"]["zone"], len(exported["tables"])) == ("Europe/Oslo", 2)
    assert (await server.table()).seed not in str(exported)

    await ada.tap(overview, "erase")
    assert "deleted" in (await ada.tap(overview, "erase")).text
    assert "Anonymous" in server.board.text
    await play_out([ben, cleo])
    rated = ratings(server)
    assert set(rated) == {"Ben", "Cleo"}
    assert "Nothing is stored" in (await ada.command("privacy")).text
    assert "Anonymous" in (await ben.forge(server.lobby, f"replay:{first}")).text
    await boss.forge(server.lobby, f"void:{first}:0")
    assert ratings(server) == rated
    for (name,) in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        everything = str(server.sql(f"SELECT * FROM {name}"))
        assert not any(trace in everything for trace in ("Ada", "Oslo", str(ada.id))), (
            name
        )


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
    assert (files_with("Zebulon"), bool(files_with("Quenby"))) == ([], True)


async def download(person):
    return (
        await person.tap((await person.command("privacy")).message, "export")
    ).message.file


async def test_the_download_has_ones_own_moves_and_scores_and_no_secret_of_an_unfinished_game(
    server,
):
    crew = ada, ben = server.crew(2)
    await short_game(server, crew)
    score = (await totals(server))["Ada"]
    await start_short(server, crew, hand_sizes=(2, 3))
    await server.play_to(crew, "Round 2")
    await ada.bid(3)
    finished, running = json.loads(await download(ada))["tables"]
    assert (finished["score"], len(finished["moves"]), finished["place"] in (1, 2)) == (
        score,
        3 + 25,
        True,
    )
    assert [(each["round"], each["kind"]) for each in running["moves"]] == [
        (1, "bid"),
        (1, "play"),
        (1, "play"),
    ]
    assert (running["score"], running["moves_still_secret"]) == (
        (await totals(server))["Ada"],
        1,
    )
    await ben.bid(0)
    assert json.loads(await download(ada))["tables"][1]["moves"][-1]["payload"] == "3"


async def test_a_download_that_is_too_large_for_discord_is_packed(server, monkeypatch):
    crew = ada, _ = server.crew(2)
    await short_game(server, crew)
    plain = await download(ada)
    monkeypatch.setattr("cogs.privacy.handlers.LARGEST_PLAIN_FILE", 1000)
    assert (
        ZipFile(io.BytesIO(await download(ada))).read("skullking-my-data.json") == plain
    )
