"""How a feature answers for its own data. `club/tables/hooks.py` has the hooks in a table's life."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from club.changes.commits import Write
from club.store.database import Database

Export = Callable[[Database, int, int | None], Awaitable[dict[str, Any]]]
NUMBERS_ONLY = ""
"""In `Hooks.erased`, it marks rows that need no erasing, because their id leads to nobody afterwards."""


@dataclass
class Hooks:
    seen: list[Callable[[Database, int, int, str], Iterable[Write]]] = field(
        default_factory=list
    )
    """Each gets the server, the user and their name there at every tap, so it may only use `look_up`."""
    exported: list[Export] = field(default_factory=list)
    """Each reads out what it has about a player, in one server or in all."""
    erasing: list[Callable[[int, int], Awaitable[object]]] = field(default_factory=list)
    """Each gets the player id and the Discord id of somebody whose erasure is under way."""
    erased: dict[str, str] = field(default_factory=dict)
    """For each database table that holds players' ids, the SQL that erases player ?1 from it."""
    purged: list[str] = field(default_factory=list)
    """The SQL that deletes what is left of server ?1 once its tables are gone."""
    restored: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    """At the first start after a restore, each does again what it has noted in the ledger."""
