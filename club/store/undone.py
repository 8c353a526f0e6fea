"""What a restore carries over from the database that it replaces.

The replaced database knows what has happened since the backup: which messages were sent
or edited, who was erased, and which games have finished and so made the seed of their
shuffle public. In the SQL here it is called `old`, and the backup that takes its place
is `main`. The ledger is a separate file, for facts that no restore may undo.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from club.store.files import read_only_uri
from club.store.ledger import Ledger, seed_was_shown
from club.store.library import DURABILITY_PRAGMAS

LEFTOVER = "leftover"
"""The kind of owner, and the topic, of a message that is waiting to be deleted.

The owner's key is `SERVER:CHANNEL`.
"""
ERASED_SINCE_BACKUP = "erased since the backup"
"""A key in `meta` that holds a JSON list of player ids, until the next start."""
EVER_RESTORED = "ever restored"
"""A key in `meta` that is set by a restore, and never deleted."""

# A message that has been edited since the backup shows a state that the backup lacks.
# Its `wanted` column counts the redraws asked for, so adding one has it redrawn.
_REDRAW_EDITED_MESSAGES = """
    UPDATE main.messages SET wanted = wanted + 1
    WHERE message_id NOTNULL
    AND EXISTS (
        SELECT 1
        FROM old.messages AS later
        WHERE later.kind = messages.kind
        AND later.key = messages.key
        AND later.topic = messages.topic
        AND later.number = messages.number
        AND later.player_id = messages.player_id
        AND later.by_dm = messages.by_dm
        AND (later.wanted != messages.wanted
             OR later.message_id IS NOT messages.message_id))
"""

# A message's `kind` and `key` name its owner, which is the thing that it belongs to.
# For any kind that is not listed here, the key starts with the server's id.
_SERVER_OF_MESSAGE = """
    coalesce(CASE kind
        WHEN 'table' THEN (SELECT guild_id FROM old.tables WHERE id = key)
        WHEN 'event' THEN (SELECT guild_id FROM old.events WHERE id = key)
        WHEN 'pad' THEN (SELECT guild_id FROM old.pads WHERE id = key)
        WHEN 'season' THEN (SELECT guild_id FROM old.seasons WHERE id = key)
        ELSE CAST(key AS INTEGER)
    END, 0)
"""

# Messages that the backup does not know are to be deleted. But a table, an event or a
# score pad that both began and ended since the backup keeps its messages, since they
# are all that is left of it.
_QUEUE_LATER_MESSAGES_FOR_DELETION = f"""
    INSERT OR IGNORE INTO main.messages
        (kind, key, topic, number, channel_id, message_id)
    SELECT '{LEFTOVER}', {_SERVER_OF_MESSAGE} || ':' || channel_id,
        '{LEFTOVER}', message_id, channel_id, message_id
    FROM old.messages
    WHERE message_id NOTNULL
    AND message_id NOT IN (SELECT message_id
                           FROM main.messages
                           WHERE message_id NOTNULL)
    AND (kind NOT IN ('table', 'event', 'pad') OR (kind, key) IN (
        SELECT kind, key FROM main.messages
        UNION SELECT 'table', id FROM old.tables WHERE ended_at ISNULL
        UNION SELECT 'event', id FROM old.events WHERE stage = 'open'
        UNION SELECT 'pad', id FROM old.pads WHERE stage != 'finished'))
"""

# Earlier releases of the bot did not note erasures in the ledger, so they are read
# from the old file. That relies on a player id meaning the same person in both files.
# A restore lets ids be reused, so this is skipped if the old file has been restored.
_NOTE_PLAYERS_ERASED_SINCE = f"""
    INSERT OR REPLACE INTO main.meta
    SELECT '{ERASED_SINCE_BACKUP}', json_group_array(DISTINCT player_id)
    FROM main.people
    JOIN old.people USING (table_id, player_id)
    WHERE player_id IN (SELECT id FROM old.players WHERE user_id ISNULL)
    AND NOT EXISTS (SELECT 1 FROM old.meta WHERE key = '{EVER_RESTORED}')
"""

_SEEDS_OF_GAMES_FINISHED_SINCE = """
    SELECT seed
    FROM old.tables
    WHERE status = 'finished'
    AND id IN (SELECT id FROM main.tables WHERE ended_at ISNULL)
"""


def carry_over(replaced: Path, restored: Path, ledger: Ledger) -> None:
    """Write what the replaced database knows into the restored one and the ledger.

    Each step is skipped if the replaced file is too damaged for it, or if the backup's
    schema is too old.
    """
    with closing(sqlite3.connect(restored.resolve().as_uri(), uri=True)) as connection:
        connection.executescript(DURABILITY_PRAGMAS)
        try:
            connection.execute("ATTACH ? AS old", (read_only_uri(replaced),))
        except sqlite3.DatabaseError:
            return

        for statement in (
            _REDRAW_EDITED_MESSAGES,
            _QUEUE_LATER_MESSAGES_FOR_DELETION,
            _NOTE_PLAYERS_ERASED_SINCE,
        ):
            with suppress(sqlite3.DatabaseError), connection:
                connection.execute(statement)

        with suppress(sqlite3.DatabaseError):
            rows = connection.execute(_SEEDS_OF_GAMES_FINISHED_SINCE)
            facts = [seed_was_shown(seed) for (seed,) in rows]
            if facts:
                ledger.note(facts, time.time())
