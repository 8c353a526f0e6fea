"""What an operator does: backing up, restoring, upgrading and checking. The bot here is the real process."""

import asyncio
import os
import shutil
import socket
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest

from bot import main
from cli.restarts import Restarts
from club.clocks.units import DAY
from club.store.backups import automatic_backups, back_up_daily
from club.store.database import open_database
from club.store.errors import StoreError
from club.store.files import check, migrations
from tests.support.chaos import chaos
from tests.support.loopback import stand_in, until

STORED = Path(__file__).parents[1] / "stored/first.db"


def sql(path, query):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(query).fetchall()


async def command(*arguments):
    return await asyncio.to_thread(main, [*map(str, arguments)])


async def test_a_backup_taken_during_play_is_restored_over_a_ruined_database(
    database, tmp_path, capsys
):
    async with chaos(tmp_path) as run:
        await run.progress(10)
        saved = list(run.answered)
        assert await command("backup", "copy.db") == 0
        assert await command("backup", "copy.db") == 2
        assert await command("restore", "copy.db") == 1
        assert "another skullking is running" in capsys.readouterr().err

        second = await run.discord.launch(tmp_path)
        assert await second.wait() == 78
        run.discord.ready.set()
        assert "another skullking is running" in (tmp_path / "bot.log").read_text()

        await run.progress()
        run.playing = False
        run.bot.kill()
        await run.bot.wait()
        await until(lambda: all(crew.done() for crew in run.crews))
        database.write_bytes(b"ruined" * 1000)
        assert await command("restore", "copy.db") == 0
        assert next(tmp_path.glob("*.replaced-*Z")).read_bytes().startswith(b"ruined")

        run.answered = saved
        await run.start()
        assert not await run.tables_behind(30)
        run.play()
        await run.progress(30)
        assert not await run.tables_behind(30)
        run.check_moves()


def damage(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 8192 * 4096)
        file.write(b"\xff" * 8192)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer version"),
        (damage, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_text("a letter\n" * 99), "no database"),
        (
            lambda path: (path.unlink(), sql(path, "CREATE TABLE recipes (name)")),
            "another program",
        ),
    ],
)
async def test_a_database_that_cannot_be_used_is_refused_and_left_untouched(
    database, tmp_path, capsys, spoil, cause
):
    shutil.copy(STORED, database)
    spoil(database)
    before = database.read_bytes()
    async with stand_in() as discord:
        assert await (await discord.launch(tmp_path)).wait() == 78
    (sentence,) = (tmp_path / "bot.log").read_text().splitlines()
    assert cause in sentence
    assert [
        await command(*each)
        for each in (["doctor"], ["backup", "copy.db"], ["restore", database])
    ] == [1] * 3
    assert cause in capsys.readouterr().out
    assert database.read_bytes() == before


async def test_a_migration_is_preceded_by_a_backup_and_the_doctor_finds_a_broken_table(
    database, capsys
):
    shutil.copy(STORED, database)
    assert await command("doctor") == 0
    assert "earlier version" in capsys.readouterr().out
    async with open_database(database):
        (backup,) = automatic_backups(database)
        assert backup.stat().st_mode & 0o077 == 0
        assert (check(backup), check(database)) == (1, len(migrations()))
    assert await command("doctor") == 0
    ((broken,), *_) = sql(
        database, "UPDATE tables SET state = '[' WHERE status = 'lobby' RETURNING id"
    )
    assert await command("doctor") == 1
    assert f"FIX  Table {broken} cannot be loaded" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("DISCORD_TOKEN", "secret", "client secret"),
        ("SKULLKING_BACKUPS", "1.5", "whole"),
    ],
)
async def test_the_doctor_says_what_to_do_about_a_setting(
    database, monkeypatch, capsys, name, value, advice
):
    monkeypatch.setenv(name, value)
    assert await command("doctor") == 1
    assert advice in capsys.readouterr().out
    assert not database.exists()


def test_daily_backups_rotate(database):
    shutil.copy(STORED, database)
    folder = Path(f"{database}.backups")
    folder.mkdir()
    for name in (
        "20200101T000000Z-daily",
        "20200102T000000Z-daily",
        "20200101T000000Z-before-v2",
        "mine",
    ):
        (folder / f"{name}.db").touch()
        os.utime(folder / f"{name}.db", (0, time.time() - 40 * DAY))
    for _ in range(2):
        assert back_up_daily(database, 2) == pytest.approx(DAY, abs=60)
    older, newest = automatic_backups(database)
    assert (older.name[:8], check(newest), (folder / "mine.db").exists()) == (
        "20200102",
        1,
        True,
    )


def test_failed_starts_back_off_until_one_ends_well(tmp_path):
    restarts = Restarts(tmp_path / "starts")
    assert [restarts.begin() for _ in range(13)] == [
        0,
        0,
        0,
        5,
        10,
        20,
        40,
        80,
        160,
        320,
        640,
        900,
        900,
    ]
    restarts.forgive()
    assert restarts.begin() == 0


async def test_health_and_metrics_and_sigterm_finishing_a_tap_in_flight(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with (
        stand_in() as discord,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as probe,
    ):

        async def healthy_within(seconds, status):
            async with asyncio.timeout(seconds):
                while (await probe.get("/health")).status != status:
                    await asyncio.sleep(0.1)

        async def slowly(_method, path):
            if path.startswith("/interactions"):
                bot.terminate()
                await asyncio.sleep(1)

        ((guild, (channel,)),) = discord.guilds.items()
        bot = await discord.launch(tmp_path, SKULLKING_HEALTH_PORT=str(port))
        try:
            await asyncio.wait_for(discord.ready.wait(), 30)
            await healthy_within(20, 200)
            lobby = (await discord.command(guild, channel, 1, "new")).message
            await discord.tap(guild, 1, lobby, lobby.ids("computer")[0])
            metrics = await (await probe.get("/metrics")).text()
            assert "skullking_open_tables 1.0" in metrics
            assert 'skullking_taps_total{outcome="failed"} 0.0' in metrics
            discord.accepting = False
            await discord.drop_gateway()
            await healthy_within(5, 503)
            discord.accepting = True
            await healthy_within(30, 200)

            discord.fault = slowly
            await discord.tap(guild, 1, lobby, lobby.ids("start")[0])
            assert await bot.wait() == 0
            assert "Round 1" in discord.public(channel)[-1].text
            assert not (tmp_path / "skullking.db.starts").exists()
        finally:
            if bot.returncode is None:
                bot.kill()


@pytest.mark.parametrize("lose", [lambda path: os.truncate(path, 0), Path.unlink])
async def test_a_lost_database_with_backups_beside_it_is_refused(
    database, tmp_path, capsys, lose
):
    shutil.copy(STORED, database)
    back_up_daily(database, 1)
    lose(database)
    async with stand_in() as discord:
        assert await (await discord.launch(tmp_path)).wait() == 78
    assert [await command("doctor"), await command("backup", "copy.db")] == [1, 1]
    said = (tmp_path / "bot.log").read_text(), *capsys.readouterr()
    assert ["skullking restore" in each for each in said] == [True] * 3
    assert await command("restore", *automatic_backups(database)) == 0
    warning, _done = capsys.readouterr().out.split("is restored")
    assert ("seed" in warning, "erased" in warning, await command("doctor")) == (
        True,
        True,
        0,
    )


def test_a_name_that_is_too_long_gets_one_sentence(database, monkeypatch, capsys):
    shutil.copy(STORED, database)
    for arguments in (
        ["backup", "x" * 300],
        ["restore", "x" * 300],
        ["backup", "x" * 252],
    ):
        assert main(arguments) == 1
        (sentence,) = capsys.readouterr().err.splitlines()
        assert "too long" in sentence
    monkeypatch.setenv("SKULLKING_DB", "x" * 300)
    for arguments in (["doctor"], ["backup", "copy.db"], ["restore", str(STORED)]):
        assert main(arguments) == 1
        assert "too long" in "".join(capsys.readouterr())


def test_the_doctor_lists_every_bad_setting_and_goes_on(database, monkeypatch, capsys):
    bad = {
        "DISCORD_TOKEN": "é",
        "SKULLKING_BACKUPS": "x",
        "SKULLKING_LOG_LEVEL": "x",
        "SKULLKING_HEALTH_PORT": "-1",
    }
    for name, value in bad.items():
        monkeypatch.setenv(name, value)
    assert main(["doctor"]) == 1
    said = capsys.readouterr().out
    assert {
        line.split()[1] for line in said.splitlines() if line.startswith("FIX")
    } == bad.keys()
    assert "no database" in said


def test_a_stop_ends_a_backup_and_leaves_no_part_of_it(database):
    shutil.copy(STORED, database)
    (stop := threading.Event()).set()
    with pytest.raises(StoreError):
        back_up_daily(database, 1, stop)
    assert not [*Path(f"{database}.backups").iterdir()]


def test_a_backup_made_by_hand_counts_as_one_beside_an_emptied_database(
    database, capsys
):
    shutil.copy(STORED, database)
    assert main(["backup", "friday.db"]) == 0
    os.truncate(database, 0)
    assert main(["doctor"]) == 1
    assert "friday.db, so use `skullking restore`" in capsys.readouterr().out
