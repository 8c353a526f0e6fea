"""The hooks by which a feature takes part in the life of a table."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass, field

from club.changes.commits import Write
from club.tables.status import Status
from club.tables.table import Table

TableHook = Callable[[Table], Iterable[Write]]
"""A function that takes a changed table, and returns writes to save with it."""

ExpectedHook = Callable[[Collection[int]], Awaitable[set[int]]]
"""A function that takes some players' ids, and returns a subset of them.

That subset is the players whom the hook's feature, such as events, is about to deal
into a live game.
"""

JoinCheck = Callable[[Table, int], Awaitable[None]]
"""A function that takes a table and a user's id, and raises `Refused` to keep them out.

It must store nothing, because it also decides which tables are offered to the user.
"""


@dataclass
class TableHooks:
    opened: list[TableHook] = field(default_factory=list)
    """These run when a table is first stored."""
    lobby_changed: list[TableHook] = field(default_factory=list)
    """These run at each change that leaves a table a lobby, from its opening on."""
    started: list[TableHook] = field(default_factory=list)
    """These run when a table is dealt."""
    moved: list[TableHook] = field(default_factory=list)
    """These run when a table's channel or thread changes, or its `in_thread` does."""
    reach_changed: list[TableHook] = field(default_factory=list)
    """These run when the bot can no longer use a table's channel, or can again."""
    ended: list[TableHook] = field(default_factory=list)
    """These run when a table is finished or closed."""
    expected: list[ExpectedHook] = field(default_factory=list)
    """The queues call these, to avoid matching players who are expected elsewhere."""
    joining: list[JoinCheck] = field(default_factory=list)
    """These are called before somebody joins a lobby, even with an invitation."""
    taking_over: list[JoinCheck] = field(default_factory=list)
    """These are called before somebody new to a running game takes over a seat."""

    def writes(self, before: Table | None, table: Table) -> list[Write]:
        """Run every hook that this change of a table sets off, and return the writes.

        `before` is None for a new table.
        """
        was_dealt = before is not None and before.game is not None
        was_over = before is not None and before.status.is_over

        hooks = []
        if before is None:
            hooks += self.opened
        if table.status is Status.LOBBY:
            hooks += self.lobby_changed
        if table.game and not was_dealt:
            hooks += self.started
        if before and _has_moved(before, table):
            hooks += self.moved
        if before and before.place.reach_problem != table.place.reach_problem:
            hooks += self.reach_changed
        if table.status.is_over and not was_over:
            hooks += self.ended

        writes: list[Write] = []
        for hook in hooks:
            writes += hook(table)
        return writes


def _has_moved(before: Table, table: Table) -> bool:
    old_place = before.place
    new_place = table.place
    return old_place.id != new_place.id or old_place.in_thread != new_place.in_thread
