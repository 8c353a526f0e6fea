"""How a feature takes part in a table's life. A hook's writes join the transaction of their cause."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass, field

from club.changes.commits import Write
from club.tables.table import Table

Hook = Callable[[Table], Iterable[Write]]


@dataclass
class TableHooks:
    opened: list[Hook] = field(default_factory=list)
    started: list[Hook] = field(default_factory=list)
    moved: list[Hook] = field(default_factory=list)
    """They run when a table goes to another channel or thread, or turns out to get no thread."""
    reach_changed: list[Hook] = field(default_factory=list)
    """They run when the bot loses a table's place, or has it back."""
    ended: list[Hook] = field(default_factory=list)
    expected: list[Callable[[Collection[int]], Awaitable[set[int]]]] = field(
        default_factory=list
    )
    """Each returns those of the players whom its feature is about to deal into a live game."""

    def writes(self, before: Table | None, table: Table) -> list[Write]:
        """Return the writes of every hook that this change of a table sets off."""
        was_dealt = before is not None and before.game is not None
        was_over = before is not None and before.status.over
        hooks = []
        if before is None:
            hooks += self.opened
        if table.game and not was_dealt:
            hooks += self.started
        if before and (before.place.id, before.place.in_thread) != (
            table.place.id,
            table.place.in_thread,
        ):
            hooks += self.moved
        if before and before.place.reach_problem != table.place.reach_problem:
            hooks += self.reach_changed
        if table.status.over and not was_over:
            hooks += self.ended
        return [write for hook in hooks for write in hook(table)]
