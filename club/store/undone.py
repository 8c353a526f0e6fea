"""What a restore learns from the database that it replaces, if that can still be read."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from club.store.files import read_only
from club.store.ledger import Ledger, seed_was_shown
from club.store.library import DURABLE

LEFTOVER = "leftover"
"""The kind of owner, and the topic, of messages that are only to be deleted. The key is `SERVER:CHANNEL`."""
ERASED_SINCE = "erased since the backup"
"""A key in `meta` until the next start: a list of player ids, as JSON."""
EVER_RESTORED = "ever restored"
"""A key in `meta` that stays."""

# Messages that have been edited since the backup now say something that it does not.
_REDRAW = """
    UPDATE main.messages SET wanted = wanted + 1 WHERE message_id NOTNULL AND EXISTS (
        SELECT 1 FROM old.messages AS later
        WHERE later.kind = messages.kind AND later.key = messages.key AND later.topic = messages.topic
        AND later.number = messages.number AND later.player_id = messages.player_id
        AND later.by_dm = messages.by_dm
        AND (later.wanted != messages.wanted OR later.message_id IS NOT messages.message_id))"""
# The key of any other kind of owner starts with its server's id.
_SERVER = """coalesce(CASE kind
    WHEN 'table' THEN (SELECT guild_id FROM old.tables WHERE id = key)
    WHEN 'event' THEN (SELECT guild_id FROM old.events WHERE id = key)
    WHEN 'pad' THEN (SELECT guild_id FROM old.pads WHERE id = key)
    WHEN 'season' THEN (SELECT guild_id FROM old.seasons WHERE id = key)
    ELSE CAST(key AS INTEGER) END, 0)"""
# What both began and ended since the backup keeps its messages, which are all that is left of it.
_LEFTOVERS = f"""
    INSERT OR IGNORE INTO main.messages (kind, key, topic, number, channel_id, message_id)
    SELECT '{LEFTOVER}', {_SERVER} || ':' || channel_id, '{LEFTOVER}', message_id, channel_id, message_id
    FROM old.messages
    WHERE message_id NOTNULL
    AND message_id NOT IN (SELECT message_id FROM main.messages WHERE message_id NOTNULL)
    AND (kind NOT IN ('table', 'event', 'pad') OR (kind, key) IN (
        SELECT kind, key FROM main.messages
        UNION SELECT 'table', id FROM old.tables WHERE ended_at ISNULL
        UNION SELECT 'event', id FROM old.events WHERE stage = 'open'
        UNION SELECT 'pad', id FROM old.pads WHERE stage != 'finished'))"""
# The ledger does not know of erasures by earlier versions, so they are read from the old file. That takes
# a player id to mean one person in both files, which no longer holds once a restore has let ids be reused.
_ERASED = f"""
    INSERT OR REPLACE INTO main.meta SELECT '{ERASED_SINCE}', json_group_array(DISTINCT player_id)
    FROM main.people JOIN old.people USING (table_id, player_id)
    WHERE player_id IN (SELECT id FROM old.players WHERE user_id ISNULL)
    AND NOT EXISTS (SELECT 1 FROM old.meta WHERE key = '{EVER_RESTORED}')"""
_FINISHED = """
    SELECT seed FROM old.tables WHERE status = 'finished'
    AND id IN (SELECT id FROM main.tables WHERE ended_at ISNULL)"""


def learn_from(replaced: Path, restored: Path, ledger: Ledger) -> None:
    """Each step is left out if the old file is too damaged for it, or the backup's format too old."""
    with closing(sqlite3.connect(restored.resolve().as_uri(), uri=True)) as connection:
        connection.executescript(DURABLE)
        try:
            connection.execute("ATTACH ? AS old", (read_only(replaced),))
        except sqlite3.DatabaseError:
            return
        for statement in (_REDRAW, _LEFTOVERS, _ERASED):
            with suppress(sqlite3.DatabaseError), connection:
                connection.execute(statement)
        with suppress(sqlite3.DatabaseError):
            if facts := [
                seed_was_shown(seed) for (seed,) in connection.execute(_FINISHED)
            ]:
                ledger.note(facts, time.time())
