"""A database in format 4 has each fault that the version which wrote it could store.

Dev won a game of one round. Season 1 was ended. In the next, Ada and Ben began a game
before the first that was counted, in which Cleo left and her seat scored most. Then the
zone moved west, which reopened the daily deal that Ada had played.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from club.clocks.units import DAY
from club.store.database import open_database
from tests.support.games import ratings
from tests.support.stored_faults import StoredFaults

STORED = StoredFaults("format4")
FACTS = STORED.facts


@pytest.fixture
async def upgraded(start_server, tmp_path):
    return await STORED.upgrade(start_server, tmp_path)


async def test_a_phantom_seasons_game_joins_the_real_one(upgraded):
    server, people = upgraded

    assert STORED.query("SELECT id FROM seasons ORDER BY id") == [(1,), (2,), (3,)]
    assert server.sql("SELECT id FROM seasons") == [(1,), (2,)]
    assert set(ratings(server, scope=2)) == set(people)
    assert ratings(server, scope=3) == {}

    board = await people["Ada"].command("leaderboard")
    assert "Season from" in board.text
    assert not server.saying("is over")


async def test_ratings_are_weighed_again_but_closed_seasons_and_badges_stay(upgraded):
    server, people = upgraded
    closed_season = "SELECT * FROM boards WHERE scope = 1"
    badges = "SELECT player_id, outcome_id, achievements FROM participations"

    assert server.sql(closed_season) == STORED.query(closed_season)
    assert server.sql(badges) == STORED.query(badges)

    stats = await people["Dev"].command("stats")
    assert "Maiden Victory" in stats.text

    first_game = "SELECT max(change) FROM participations WHERE outcome_id = 2"
    assert STORED.query(first_game) == [(105,)]
    assert server.sql(first_game) == [(53,)]


async def test_a_quitters_seat_no_longer_tops_a_stored_game(upgraded):
    _server, people = upgraded

    history = await people["Ada"].command("history")
    assert "Dev −110 · Boss −150 · Cleo 0 (forfeit)" in history.text

    ending = await people["Ada"].forge(history.message, f"hand:{FACTS['quit']}")
    assert "**Dev** wins" in ending.text


async def test_a_reopened_deal_is_secret_until_it_really_ends(upgraded):
    server, people = upgraded
    anywhere = (await people["Ada"].command("help")).message
    record_id = f"record:{FACTS['daily']}"

    refusal = await people["Ada"].forge(anywhere, record_id)
    assert "stays secret" in refusal.text

    await server.wait(DAY)
    download = (await people["Ada"].forge(anywhere, record_id)).message
    assert download.file


async def test_a_month_that_a_change_of_zone_renamed_has_its_name_again(
    start_server, tmp_path
):
    stored = Path(__file__).with_name("fifth.db")
    copy = shutil.copy(stored, tmp_path)
    with closing(sqlite3.connect(copy)) as old, old:
        old.execute(
            "UPDATE guilds "
            "SET settings = json_set(settings, '$.zone', 'America/Los_Angeles')"
        )
    server = await start_server()
    server.path = Path(copy)

    await server.restart()

    assert server.sql("SELECT name FROM seasons WHERE id = 1") == [("2026-01",)]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE outcomes SET summary = '{\"form'",
        "UPDATE outcomes SET summary = '{}' WHERE id = 2",
        'UPDATE tables SET state = \'{"seats": ["x", 1]}\' WHERE rowid = 4',
        "UPDATE tables SET state = 'x' WHERE id IN (SELECT table_id FROM daily_runs)",
        (
            "INSERT INTO guilds VALUES (7, 'x', NULL); "
            "UPDATE seasons SET guild_id = 7 WHERE id = 1"
        ),
    ],
)
@pytest.mark.logs_errors
async def test_a_damaged_row_stops_neither_the_upgrade_nor_the_rebuild(
    start_server, tmp_path, damage
):
    copy = shutil.copy(STORED.path, tmp_path)
    with closing(sqlite3.connect(copy)) as old:
        old.executescript(damage)
    server = await start_server(
        guild_id=FACTS["guild"], channel_id=FACTS["channel"], seed=99
    )
    server.path = Path(copy)

    await server.restart()

    assert server.sql("SELECT * FROM meta WHERE key LIKE 'rebuild%'") == []
    assert len(ratings(server)) == 5


async def test_the_last_hours_of_a_quarter_keep_its_name(tmp_path):
    march_31 = 1774969380.5
    april = 1775001600
    copy = shutil.copy(STORED.path, tmp_path)
    set_quarter = (
        "UPDATE seasons SET kind = 'quarterly', began_at = ?, ends_at = ? WHERE id = ?"
    )
    with closing(sqlite3.connect(copy)) as old, old:
        old.execute(set_quarter, (march_31, april, 1))
        old.execute(set_quarter, (april - 9 * 3600, april + 91 * DAY, 2))

    async with open_database(Path(copy)) as db:
        names = await db.column("SELECT name FROM seasons WHERE id < 3 ORDER BY id")

    assert names == ["2026 Q1", "2026 Q2"]
