"""Keeping each person to a few lobbies as their host, also while changes race."""

from collections.abc import Container, Iterator
from contextlib import contextmanager

from club.changes.commits import StaleChange
from club.store.database import Database
from club.tables import limits, sql
from club.tables.status import Status
from club.tables.table import Table


def _is_newly_hosted(before: Table | None, table: Table) -> bool:
    """Return whether a change opens a lobby, or gives a lobby another host."""
    if table.status is not Status.LOBBY:
        return False
    return before is None or before.host != table.host


class HostedLobbies:
    def __init__(self, db: Database, broken_table_ids: Container[str]) -> None:
        self._db = db
        self._broken_table_ids = broken_table_ids
        self._being_saved: dict[str, Table] = {}

    def has_room(self, guild_id: int, player_id: int) -> bool:
        """Return whether a player may host one more lobby in a server.

        A lobby that cannot be loaded does not count, since they could not close it.
        """
        table_ids = set()
        for table_id in sql.lobbies_hosted_by(self._db, guild_id, player_id):
            if table_id not in self._broken_table_ids:
                table_ids.add(table_id)
        for table in self._being_saved.values():
            if table.guild_id == guild_id and table.host == player_id:
                table_ids.add(table.id)
        return len(table_ids) < limits.MAX_LOBBIES_PER_HOST

    @contextmanager
    def saving(self, before: Table | None, table: Table) -> Iterator[None]:
        """Count a lobby for its new host while it is being saved.

        Raise `StaleChange` if another lobby has meanwhile taken up their room.
        """
        if _is_newly_hosted(before, table):
            if not self.has_room(table.guild_id, table.host):
                raise StaleChange
            self._being_saved[table.id] = table
        try:
            yield
        finally:
            self._being_saved.pop(table.id, None)
