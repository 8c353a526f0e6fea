"""Replacing an open table's board or lobby when somebody deletes it.

The board is the public message that shows the game. Another bot may delete every
message that we send, so after a small burst, a table's replacements are spaced out. A
replacement waits on a timer in the database, so that a restart does not lose it.
"""

from club.clocks.timers import Timer
from club.club import Club
from club.outbox import Purpose
from club.owners import Owner
from club.tables.limits import RecentUse
from club.tables.messages import TableTopic, board_purpose
from club.tables.table import Table

TIMER_KIND = "deleted_board"
REPLACEMENT_BURST = 3
"""How many replacements in a row a table gets without waiting."""

_BOARD_TOPICS = (TableTopic.LOBBY, TableTopic.BOARD)


class DeletedBoards:
    """Hears of deleted boards, and replaces them within each table's rate limit."""

    def __init__(self, club: Club, seconds_apart: float) -> None:
        self._club = club
        self._replacements = RecentUse(seconds_apart)

    async def note_deletion(self, table_id: str, purpose: Purpose) -> None:
        """Set the table's replacement timer, if its current board was deleted."""
        if purpose.topic not in _BOARD_TOPICS:
            return
        table = await self._find_open_table(table_id)
        if table is None or purpose != board_purpose(table):
            return
        timer = Timer(Owner(TIMER_KIND, table_id), due=self._club.clock())
        await self._club.commit([timer])

    async def replace(self, table_id: str) -> float | None:
        """Redraw the table's board, or return the time at which that will be allowed.

        This is the timer's handler. When delivery tries to redraw the message, it finds
        that the message is gone, and sends a new one.
        """
        now = self._club.clock()
        allowed_at = self._next_allowed_time(table_id, now)
        if allowed_at > now:
            return allowed_at

        table = await self._find_open_table(table_id)
        if table is not None:
            self._replacements.add(table_id, now)
            await self._club.tables.redraw(table, board_purpose(table))
        return None

    def _next_allowed_time(self, table_id: str, now: float) -> float:
        """Return when the rate limit has room for one more replacement at the table."""
        # This is a leaky bucket. Each replacement adds `seconds_apart` to a backlog,
        # which drains with time. Another is allowed once the backlog is no longer than
        # `burst_allowance`.
        seconds_apart = self._replacements.seconds_per_use
        backlog_ends_at = self._replacements.paid_off_at(table_id, now)
        burst_allowance = (REPLACEMENT_BURST - 1) * seconds_apart
        return backlog_ends_at - burst_allowance

    async def _find_open_table(self, table_id: str) -> Table | None:
        """Return the table, or None if it is over or cannot be loaded."""
        tables = await self._club.tables.get_many([table_id])
        if not tables or tables[0].status.is_over:
            return None
        return tables[0]
