"""An upgrade moves those who wait for round by round to the one async queue."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from club.finding.service import Queues
from club.tables.pace import Pace
from tests.support.club import CHANNEL, GUILD, START, running_club

OLD_DATABASE = Path(__file__).parents[2] / "stored" / "twelfth.db"


def old_database_with(folder, paces_by_player):
    """Return a copy of a database in format 10, in whose queues these players wait."""
    database = Path(shutil.copy(OLD_DATABASE, folder))
    state = json.dumps({"channel_id": CHANNEL, "language": "en", "since": START})
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("DELETE FROM timers")
        connection.execute("INSERT INTO guilds (id) VALUES (?)", [GUILD])
        connection.execute(
            "INSERT INTO timers (kind, key, due) VALUES ('queue', ?, 9e99)", [GUILD]
        )
        for player_id, paces in paces_by_player.items():
            for pace in paces:
                connection.execute(
                    "INSERT INTO queue VALUES (?, ?, ?, 'Ada', ?)",
                    [GUILD, player_id, pace, state],
                )
    return database


async def test_everyone_keeps_one_async_place(tmp_path):
    database = old_database_with(
        tmp_path, {1: ["async-rounds"], 2: ["async", "async-rounds"]}
    )

    async with running_club(database) as scene:
        queue = await Queues.of(scene.club).get(GUILD)

    places = [waiter.key for waiter in queue.waiters]
    assert places == [(1, Pace.AT_ONCE), (2, Pace.AT_ONCE)]


async def test_four_from_both_queues_get_their_table_at_once(tmp_path):
    database = old_database_with(
        tmp_path, {1: ["async"], 2: ["async"], 3: ["async-rounds"], 4: ["async-rounds"]}
    )

    async with running_club(database) as scene:
        # The usual seed would repeat the id of a stored table.
        scene.club.world.rng.seed("another")
        await scene.wait(1)
        (table,) = await scene.club.tables.in_server(GUILD)

    assert sorted(table.people) == [1, 2, 3, 4]
