"""The tables that are kept in memory. Any other is loaded by replaying its moves."""

from collections import OrderedDict
from collections.abc import Iterator

from club.tables.table import Table

MAX_OTHER_TABLES = 100
"""How many tables are kept besides the open live ones."""


class TableCache:
    """Keeps every open live table, and a limited number of the latest other ones."""

    def __init__(self) -> None:
        self._live: dict[str, Table] = {}
        self._others: OrderedDict[str, Table] = OrderedDict()

    def get(self, table_id: str) -> Table | None:
        return self._live.get(table_id) or self._others.get(table_id)

    def put(self, table: Table) -> None:
        self.drop(table.id)
        if table.is_live and not table.status.is_over:
            self._live[table.id] = table
            return
        self._others[table.id] = table
        if len(self._others) > MAX_OTHER_TABLES:
            self._others.popitem(last=False)

    def drop(self, table_id: str) -> None:
        self._live.pop(table_id, None)
        self._others.pop(table_id, None)

    def __iter__(self) -> Iterator[Table]:
        yield from self._live.values()
        yield from self._others.values()
