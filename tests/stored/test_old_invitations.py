"""An upgrade withdraws the invitations that called one guest each."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.club import running_club

INVITE = """
    INSERT INTO messages (kind, key, topic, player_id, sent, channel_id, message_id)
    VALUES ('table', 'a lobby', 'invite', 1, 1, 2, 3)
"""
IS_PENDING = "SELECT wanted > sent FROM messages WHERE topic = 'invite'"


async def test_an_invitation_for_one_guest_is_handed_to_delivery_to_delete(tmp_path):
    # No stored database has an invitation, so one is added to a copy in format 7.
    database = Path(shutil.copy(Path(__file__).with_name("eleventh.db"), tmp_path))
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(INVITE)
        assert connection.execute(IS_PENDING).fetchall() == [(0,)]

    async with running_club(database) as scene:
        pending = [tuple(row) for row in scene.sql(IS_PENDING)]

    assert pending == [(1,)]
