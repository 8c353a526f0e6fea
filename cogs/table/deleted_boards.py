"""Replaces an open table's board or lobby when somebody deletes it.

Another bot may delete every message that we send. So after a small burst, a table's replacements are
spaced out. The one that has to wait is a stored timer, and so a restart does not lose it.
"""

from club.clocks.timers import Timer
from club.club import Club
from club.outbox import Purpose
from club.owners import Owner
from club.tables.limits import RecentUse
from club.tables.messages import TableTopic, board
from club.tables.table import Table

TIMER_KIND = "deleted_board"
REPLACEMENT_BURST = 3
_BOARD_TOPICS = (TableTopic.LOBBY, TableTopic.ROUND, TableTopic.ALL_ROUNDS)


class DeletedBoards:
    def __init__(self, club: Club, seconds_apart: float) -> None:
        self._club = club
        self._replacements = RecentUse(seconds_apart)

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
        now = self._club.clock()
        head_start = (REPLACEMENT_BURST - 1) * self._replacements.seconds_a_use
        allowed_at = self._replacements.paid_off_at(table_id, now) - head_start
        if allowed_at > now:
            return allowed_at
        table = await self._open_table(table_id)
        if table is not None:
            self._replacements.add(table_id, now)
            await self._club.tables.redraw(table, board(table))
        return None

    async def _open_table(self, table_id: str) -> Table | None:
        tables = await self._club.tables.get_many([table_id])
        if not tables or tables[0].status.over:
            return None
        return tables[0]
