"""An operator backs up, restores, upgrades and checks. The bot is the real process."""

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
from club.store.backups import automatic_backups
from club.store.daily_backups import back_up_daily
from club.store.database import open_database
from club.store.errors import StoreError
from club.store.files import check_database, load_migrations
from tests.support.chaos import chaos
from tests.support.loopback import stand_in, until

STORED = Path(__file__).parents[1] / "stored/first.db"


def sql(path, query):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(query).fetchall()


async def command(*arguments):
    """Run a command of the command line, and return its exit code."""
    return await asyncio.to_thread(main, [str(argument) for argument in arguments])


async def test_a_backup_taken_during_play_is_restored_over_a_ruined_database(
    database, tmp_path, capsys
):
    async with chaos(tmp_path) as run:
        await run.progress(10)
        saved = list(run.answered)

        first_backup_code = await command("backup", "copy.db")
        assert first_backup_code == 0
        second_backup_code = await command("backup", "copy.db")
        assert second_backup_code == 2
        restore_code = await command("restore", "copy.db")
        assert restore_code == 1
        assert "another skullking is running" in capsys.readouterr().err

        second = await run.discord.launch(tmp_path)
        exit_code = await second.wait()
        assert exit_code == 78
        run.discord.ready.set()
        assert "another skullking is running" in (tmp_path / "bot.log").read_text()

        await run.progress()
        run.playing = False
        run.bot.kill()
        await run.bot.wait()
        await until(lambda: all(crew.done() for crew in run.crews))
        database.write_bytes(b"ruined" * 1000)
        restore_code = await command("restore", "copy.db")
        assert restore_code == 0
        replaced = next(tmp_path.glob("*.replaced-*Z"))
        assert replaced.read_bytes().startswith(b"ruined")

        run.answered = saved
        await run.start()
        tables_behind = await run.tables_behind(30)
        assert not tables_behind
        run.play()
        await run.progress(30)
        tables_behind = await run.tables_behind(30)
        assert not tables_behind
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
        bot = await discord.launch(tmp_path)
        exit_code = await bot.wait()
    assert exit_code == 78
    (sentence,) = (tmp_path / "bot.log").read_text().splitlines()
    assert cause in sentence

    for arguments in (["doctor"], ["backup", "copy.db"], ["restore", database]):
        exit_code = await command(*arguments)
        assert exit_code == 1
    assert cause in capsys.readouterr().out
    assert database.read_bytes() == before


async def test_a_migration_is_preceded_by_a_backup_and_the_doctor_finds_a_broken_table(
    database, capsys
):
    shutil.copy(STORED, database)

    exit_code = await command("doctor")
    assert exit_code == 0
    assert "earlier version" in capsys.readouterr().out
    async with open_database(database):
        ((_time, _reason, backup),) = automatic_backups(database)
        assert backup.stat().st_mode & 0o077 == 0
        backups_version = check_database(backup)
        upgraded_version = check_database(database)
        assert backups_version == 1
        assert upgraded_version == len(load_migrations())
    exit_code = await command("doctor")
    assert exit_code == 0

    damage_lobbies = "UPDATE tables SET state = '[' WHERE status = 'lobby' RETURNING id"
    broken = sql(database, damage_lobbies)[0][0]
    exit_code = await command("doctor")
    assert exit_code == 1
    assert f"FIX  Table {broken} cannot be loaded" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("DISCORD_TOKEN", "secret", "client secret"),
        ("SKULLKING_BACKUPS", "1.5", "whole"),
        ("SKULLKING_WEB_URL", "http://192.168.1.20:8470", "WEB_HOST=0.0.0.0"),
        ("SKULLKING_DOMAIN", "cards.example.org", "set SKULLKING_WEB_URL"),
    ],
)
async def test_the_doctor_says_what_to_do_about_a_setting(
    database, monkeypatch, capsys, name, value, advice
):
    monkeypatch.setenv(name, value)

    exit_code = await command("doctor")
    assert exit_code == 1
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
        seconds_until_next = back_up_daily(database, 2)
        assert seconds_until_next == pytest.approx(DAY, abs=60)

    older, newest = automatic_backups(database)
    newest_version = check_database(newest.path)
    assert older.path.name[:8] == "20200102"
    assert newest_version == 1
    assert (folder / "mine.db").exists()


def test_failed_starts_back_off_until_one_ends_well(tmp_path):
    restarts = Restarts(tmp_path / "starts")

    delays = [restarts.note_start() for _ in range(13)]
    assert delays == [0, 0, 0, 5, 10, 20, 40, 80, 160, 320, 640, 900, 900]

    restarts.note_clean_stop()
    delay = restarts.note_start()
    assert delay == 0


async def test_health_and_metrics_and_sigterm_finishing_a_tap_in_flight(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with (
        stand_in() as discord,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as probe,
    ):

        async def await_health(seconds, status):
            """Wait at most that long for the health check to give that status."""
            async with asyncio.timeout(seconds):
                while True:
                    response = await probe.get("/health")
                    if response.status == status:
                        return
                    await asyncio.sleep(0.1)

        async def terminate_during_a_tap(_method, path):
            if path.startswith("/interactions"):
                bot.terminate()
                await asyncio.sleep(1)

        ((guild, (channel,)),) = discord.guilds.items()
        bot = await discord.launch(tmp_path, SKULLKING_HEALTH_PORT=str(port))
        try:
            await asyncio.wait_for(discord.ready.wait(), 30)
            await await_health(20, 200)
            lobby = (await discord.command(guild, channel, 1, "new")).message
            await discord.tap(guild, 1, lobby, lobby.ids("computer")[0])
            response = await probe.get("/metrics")
            metrics = await response.text()
            assert "skullking_open_tables 1.0" in metrics
            assert 'skullking_taps_total{outcome="failed"} 0.0' in metrics

            discord.accepting = False
            await discord.drop_gateway()
            await await_health(5, 503)
            discord.accepting = True
            await await_health(30, 200)

            discord.fault = terminate_during_a_tap
            await discord.tap(guild, 1, lobby, lobby.ids("start")[0])
            exit_code = await bot.wait()
            assert exit_code == 0
            assert "Round 1" in discord.public(channel)[-1].text
            assert not (tmp_path / "skullking.db.starts").exists()
            log = (tmp_path / "bot.log").read_text()
            assert log.index("The bot is ready") < log.index("The bot has stopped")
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
        bot = await discord.launch(tmp_path)
        exit_code = await bot.wait()
    assert exit_code == 78

    doctor_code = await command("doctor")
    backup_code = await command("backup", "copy.db")
    said = capsys.readouterr()
    assert doctor_code == 1
    assert backup_code == 1
    assert "the `restore` command" in (tmp_path / "bot.log").read_text()
    assert "the `restore` command" in said.out
    assert "the `restore` command" in said.err

    restore_code = await command("restore", automatic_backups(database)[0].path)
    assert restore_code == 0
    warning, _done = capsys.readouterr().out.split("is restored")
    assert "seed" in warning
    assert "erased" in warning

    doctor_code = await command("doctor")
    assert doctor_code == 0


def test_a_name_that_is_too_long_gets_one_sentence(database, monkeypatch, capsys):
    shutil.copy(STORED, database)

    for arguments in (
        ["backup", "x" * 300],
        ["restore", "x" * 300],
        ["backup", "x" * 252],
    ):
        exit_code = main(arguments)
        assert exit_code == 1
        (sentence,) = capsys.readouterr().err.splitlines()
        assert "too long" in sentence

    monkeypatch.setenv("SKULLKING_DB", "x" * 300)
    for arguments in (["doctor"], ["backup", "copy.db"], ["restore", str(STORED)]):
        exit_code = main(arguments)
        assert exit_code == 1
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

    exit_code = main(["doctor"])

    said = capsys.readouterr().out
    to_fix = {line.split()[1] for line in said.splitlines() if line.startswith("FIX")}
    assert exit_code == 1
    assert to_fix == bad.keys()
    assert "no database" in said


def test_a_stop_ends_a_backup_and_leaves_no_part_of_it(database):
    shutil.copy(STORED, database)
    stop = threading.Event()
    stop.set()

    with pytest.raises(StoreError):
        back_up_daily(database, 1, stop)

    assert not list(Path(f"{database}.backups").iterdir())


def test_a_backup_made_by_hand_counts_as_one_beside_an_emptied_database(
    database, capsys
):
    shutil.copy(STORED, database)
    backup_code = main(["backup", "friday.db"])
    assert backup_code == 0
    os.truncate(database, 0)

    doctor_code = main(["doctor"])

    assert doctor_code == 1
    assert "friday.db, so use the `restore` command" in capsys.readouterr().out
