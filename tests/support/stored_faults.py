"""The databases in `tests/stored/faults`, which hold what a release got wrong."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "stored" / "faults"


class StoredFaults:
    def __init__(self, name):
        self.path = _FOLDER / f"{name}.db"
        self.facts = json.loads(self.path.with_suffix(".json").read_text())

    def query(self, sql):
        """Return the rows as the release stored them."""
        uri = f"{self.path.as_uri()}?immutable=1"
        with closing(sqlite3.connect(uri, uri=True)) as old:
            return old.execute(sql).fetchall()

    async def upgrade(self, start_server, folder):
        """Start the bot on a copy, and return the server and its people by name."""
        facts = self.facts
        server = await start_server(
            guild_id=facts["guild"], channel_id=facts["channel"], seed=99
        )
        people = {
            name: server.member(name, user=server.user_with_id(name, user_id))
            for name, user_id in facts["people"].items()
        }
        server.path = Path(shutil.copy(self.path, folder))
        await server.restart(down_for=facts["now"] - server.now + 60)
        return server, people
