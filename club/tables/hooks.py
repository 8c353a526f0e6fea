"""How a feature takes part in what happens elsewhere. A hook's writes join the transaction of their cause."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from club.clocks.timers import Timer
from club.outbox import OwedMessage
from club.store.database import Database, Statement
from club.tables.table import Table

Write = Statement | Timer | OwedMessage

Export = Callable[[Database, int, int | None], Awaitable[dict[str, Any]]]
Gone = Callable[[int, int | None], Awaitable[Iterable[Write]]]
NUMBERS_ONLY = ""
"""For rows that need no erasing, because the id in them leads to nobody afterwards."""


@dataclass
class Hooks:
    opened: list[Callable[[Table], Iterable[Write]]] = field(default_factory=list)
    started: list[Callable[[Table], Iterable[Write]]] = field(default_factory=list)
    ended: list[Callable[[Table], Iterable[Write]]] = field(default_factory=list)
    moved: list[Callable[[Table], Iterable[Write]]] = field(default_factory=list)
    """To another channel or thread, or when it turns out that it gets no thread."""
    reach_changed: list[Callable[[Table], Iterable[Write]]] = field(default_factory=list)
    """When the bot loses a table's place, or has it back."""
    expected: list[Callable[[Collection[int]], Awaitable[set[int]]]] = field(default_factory=list)
    """Each returns those of the players whom its feature is about to deal into a live game."""
    still_open: dict[str, str] = field(default_factory=dict)
    """For each kind of owner, the SQL that lists the keys of those whose messages can still change."""
    restored: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    """At the first start after a restore, each does again what it has noted in the ledger."""
    gone: list[Gone] = field(default_factory=list)
    """Given a player and the server that they have left, or None at their erasure. `Club.records` is held."""
    seen: list[Callable[[Database, int, int, str], Iterable[Write]]] = field(default_factory=list)
    """Given the server, the user and their name there, at every tap. So only `look_up` is quick enough."""
    erased: dict[str, str] = field(default_factory=dict)
    """For each database table that holds players' ids, the SQL that erases player ?1 from it."""
    exported: list[Export] = field(default_factory=list)
    """Each reads out what it has about a player, in one server or in all."""
    purged: list[str] = field(default_factory=list)
    """The SQL that deletes what is left of server ?1 once its tables are gone."""
