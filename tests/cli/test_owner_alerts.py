"""The application's owner gets a DM about trouble, at most once a day."""

import asyncio
import os
import shutil
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path

import discord as discord_py
import pytest

from cli import disk
from cli.owner_alerts import OwnerAlerts
from cli.settings import current_settings
from club.clocks.units import DAY
from club.store.database import open_database
from cogs.client import SkullKingBot
from cogs.runtime import Runtime
from tests.support.loopback import TOKEN, stand_in, until

STORED = Path(__file__).parents[1] / "stored/first.db"
OWNER = 1  # On the stand-in, a DM channel has the id of its user.


@pytest.fixture
async def discord(monkeypatch):
    async with stand_in() as discord:
        monkeypatch.setattr(discord_py.http.Route, "BASE", f"{discord.url}/api")
        yield discord


@asynccontextmanager
async def logged_in(database):
    """Yield a bot that can call the stand-in, but is not on its gateway."""
    async with (
        open_database(database) as db,
        SkullKingBot(db, Runtime(emojis=False)) as bot,
    ):
        await bot.login(TOKEN)
        yield bot


def dms(discord, user_id=OWNER):
    return [message.text for message in discord.public(user_id)]


def let_a_day_pass(database):
    os.utime(f"{database}.alerted", (0, time.time() - DAY - 1))


async def test_all_is_told_in_one_dm_a_day_even_across_restarts(
    discord, database, monkeypatch
):
    async with logged_in(database) as bot:
        alerts = OwnerAlerts(bot, current_settings())
        await alerts.alert_if_due()
        assert not dms(discord)

        monkeypatch.setattr(disk, "MIN_FREE_BYTES", 2**60)
        alerts.note_failed_backup("there is no folder /my_*own*_drive")
        await alerts.alert_if_due()
        await alerts.alert_if_due()
        await OwnerAlerts(bot, current_settings()).alert_if_due()

        (first,) = dms(discord)
        assert "nearly full" in first
        assert r"backup failed: there is no folder /my\_\*own\*\_drive" in first

        let_a_day_pass(database)
        await OwnerAlerts(bot, current_settings()).alert_if_due()

        _first, second = dms(discord)
        assert "nearly full" in second
        assert "backup" not in second


@pytest.mark.logs_errors
async def test_a_table_that_is_set_aside_is_told_of_once(discord, database):
    shutil.copy(STORED, database)
    async with logged_in(database) as bot:
        with closing(sqlite3.connect(database)) as connection, connection:
            damage = "UPDATE tables SET state = '[' WHERE status = 'lobby' RETURNING id"
            table_id = connection.execute(damage).fetchall()[0][0]
    async with logged_in(database) as bot:
        await bot.club.tables.get_many([table_id])

        await OwnerAlerts(bot, current_settings()).alert_if_due()
        let_a_day_pass(database)
        await OwnerAlerts(bot, current_settings()).alert_if_due()

    (dm,) = dms(discord)
    assert table_id in dm


async def test_a_refused_dm_does_not_count_and_a_teams_goes_to_its_owner(
    discord, database
):
    team = {
        "id": "5",
        "name": "crew",
        "icon": None,
        "members": [],
        "owner_user_id": "9",
    }
    discord.application["team"] = team
    async with logged_in(database) as bot:
        alerts = OwnerAlerts(bot, current_settings())
        alerts.note_failed_backup("the disk is on fire")

        discord.forbidden.add(9)
        with pytest.raises(discord_py.Forbidden):
            await alerts.alert_if_due()
        discord.forbidden.clear()
        await alerts.alert_if_due()

    assert len(dms(discord, user_id=9)) == 1
    assert not dms(discord)


async def test_the_real_process_tells_of_a_failed_backup_unless_that_is_off(tmp_path):
    away = {"SKULLKING_BACKUP_FOLDER": str(tmp_path / "away/backups")}
    (tmp_path / "quiet").mkdir()
    async with stand_in() as quiet_discord, stand_in() as discord:
        # The quiet bot has a head start, so its DM would come before the other's.
        bots = [
            await quiet_discord.launch(
                tmp_path / "quiet", SKULLKING_OWNER_ALERTS="off", **away
            )
        ]
        try:
            await asyncio.wait_for(quiet_discord.ready.wait(), 30)
            bots.append(await discord.launch(tmp_path, **away))
            await until(lambda: dms(discord))
        finally:
            for bot in bots:
                bot.terminate()
                await bot.wait()

    assert "The daily backup failed" in dms(discord)[0]
    assert "backup failed" in (tmp_path / "quiet/bot.log").read_text()
    assert not dms(quiet_discord)
