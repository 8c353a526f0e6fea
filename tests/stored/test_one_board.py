"""A game that was stored with a board for each round goes on with its newest one."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from club.tables.messages import board_purpose
from tests.support.club import running_club

NEWEST_BOARDS = """
    SELECT key, message_id, max(number)
    FROM messages JOIN tables ON tables.id = key
    WHERE topic IN ('round', 'all_rounds') AND ended_at ISNULL
    GROUP BY key
"""
MESSAGE_ID = "SELECT message_id FROM messages WHERE key = ? AND topic = ?"


def query(database, statement, *values):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(statement, values).fetchall()


# Between them, these have games in channels, in threads and at events.
@pytest.mark.parametrize("name", ["sixth.db", "seventh.db", "eleventh.db"])
async def test_a_running_games_newest_board_becomes_its_only_one(tmp_path, name):
    database = Path(shutil.copy(Path(__file__).with_name(name), tmp_path))
    newest_boards = query(database, NEWEST_BOARDS)
    assert newest_boards

    async with running_club(database) as scene:
        for table_id, message_id, _round_number in newest_boards:
            table = await scene.club.tables.get(table_id)
            topic = board_purpose(table).topic
            assert query(database, MESSAGE_ID, table_id, topic) == [(message_id,)]

    assert query(database, NEWEST_BOARDS) == []
