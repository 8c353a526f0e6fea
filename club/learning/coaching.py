"""Reviews of finished games. Each takes seconds, so they run in a thread, one at a time."""

import asyncio
from collections.abc import Collection, Sequence
from enum import Enum, auto

from club.learning import sql
from club.refusals import Reason, Refused
from club.tables.service import Club
from club.tables.status import Status
from club.tables.table import Table
from game.advice import Advice
from game.game import Game
from game.moves import Move, decode

MOST_WAITING = 10


class CoachReason(Enum):
    BUSY = auto()
    STOPPING = auto()
    HINTS_ARE_CASUAL = auto()


class Coach:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._turn = asyncio.Lock()
        self._waiting: set[int] = set()

    async def review(self, table: Table, user_id: int) -> list[Advice]:
        if table.status is not Status.FINISHED or not table.game:
            raise Refused(Reason.NOT_FINISHED)
        if not (own := await sql.moves_made_by(self._club.db, table.id, user_id)):
            raise Refused(Reason.NOT_SEATED)
        if user_id in self._waiting or len(self._waiting) >= MOST_WAITING:
            raise Refused(CoachReason.BUSY)
        self._waiting.add(user_id)
        try:
            stored = await self._club.moves(table)
            moves = [decode(each.round, each.seat, each.kind, each.payload) for each in stored]
            async with self._turn:
                start = Game.start(table.rules, len(table.seats), table.game.dealer)
                return await asyncio.to_thread(self._review, start, moves, own)
        finally:
            self._waiting.remove(user_id)

    def _review(self, start: Game, moves: Sequence[Move], own: Collection[int]) -> list[Advice]:
        from game.coach import review  # It loads numpy, which a bot that is never asked can spare.

        return review(start, moves, own, self._unless_stopping)

    def _unless_stopping(self) -> None:
        if self._club.stopping.is_set():
            raise Refused(CoachReason.STOPPING)
