"""Replaces an open table's board or lobby when somebody deletes it.

Another bot may delete every message that we send. So after a small burst, a table's replacements are
spaced out. The one that has to wait is a stored timer, and so a restart does not lose it.
"""

from club.clocks.timers import Timer
from club.club import Club
from club.outbox import Purpose
from club.owners import Owner
from club.tables.messages import Topic, board
from club.tables.table import Table

TIMER_KIND = "deleted_board"
REPLACEMENT_BURST = 3
_BOARD_TOPICS = (Topic.LOBBY, Topic.ROUND, Topic.ALL_ROUNDS)


class DeletedBoards:
    def __init__(self, club: Club, seconds_apart: float) -> None:
        self._club = club
        self._seconds_apart = seconds_apart
        self._burst_regained_at: dict[str, float] = {}
        """When each table that has had a replacement lately will have its whole burst again."""

    async def note_deletion(self, table_id: str, purpose: Purpose) -> None:
        """Set the table's replacement timer, if the deleted message was its current board."""
        if purpose.topic not in _BOARD_TOPICS:
            return
        table = await self._open_table(table_id)
        if table is None or purpose != board(table):
            return
        timer = Timer(Owner(TIMER_KIND, table_id), self._club.clock())
        await self._club.commit([timer])

    async def replace(self, table_id: str) -> float | None:
        """Redraw the table's board, or return the time at which that will be allowed.

        Delivery then finds that the message is gone, and sends a new one.
        """
        allowed_at = self._next_allowed_at(table_id)
        if allowed_at > self._club.clock():
            return allowed_at
        table = await self._open_table(table_id)
        if table is not None:
            self._count_replacement(table_id)
            await self._club.tables.redraw(table, board(table))
        return None

    async def _open_table(self, table_id: str) -> Table | None:
        tables = await self._club.tables.get_many([table_id])
        if not tables or tables[0].status.over:
            return None
        return tables[0]

    def _next_allowed_at(self, table_id: str) -> float:
        regained_at = self._burst_regained_at.get(table_id, 0)
        return regained_at - (REPLACEMENT_BURST - 1) * self._seconds_apart

    def _count_replacement(self, table_id: str) -> None:
        now = self._club.clock()
        recent = {key: moment for key, moment in self._burst_regained_at.items() if moment > now}
        recent[table_id] = recent.get(table_id, now) + self._seconds_apart
        self._burst_regained_at = recent
