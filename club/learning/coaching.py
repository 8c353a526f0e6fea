"""Reviews and hints. Each kind is worked out in a thread, one at a time, so that taps keep their pace."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from club.club import Club
from club.learning import sql
from club.refusals import Reason, Refused
from club.tables.status import Status
from club.tables.table import Table
from game.coach.findings import Hint, Review
from game.game import Game
from game.moves import decode
from game.views import RoundView

MOST_WAITING = 20

Found = TypeVar("Found")


class CoachRefusal(Enum):
    BUSY = auto()
    ALREADY_ASKED = auto()
    STOPPING = auto()
    HINTS_ARE_CASUAL = auto()


class _Line:
    """First come, first served, and one place for each person."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting: set[int] = set()

    async def run(self, user_id: int, work: Callable[[], Found]) -> Found:
        if user_id in self._waiting:
            raise Refused(CoachRefusal.ALREADY_ASKED)
        if len(self._waiting) >= MOST_WAITING:
            raise Refused(CoachRefusal.BUSY)
        self._waiting.add(user_id)
        try:
            async with self._turn:
                return await asyncio.to_thread(work)
        finally:
            self._waiting.remove(user_id)


class Coach:
    """It imports the network only when asked, since a bot that never is can spare numpy."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._reviews, self._hints = _Line(), _Line()

    async def review(self, table: Table, user_id: int) -> Review:
        if table.status is not Status.FINISHED or not (game := table.game):
            raise Refused(Reason.NOT_FINISHED)
        if not table.played_by(user_id):
            raise Refused(Reason.NOT_SEATED)
        own = await sql.moves_made_by(self._club.db, table.id, user_id)
        stored = await self._club.tables.moves(table)

        def work() -> Review:
            from game.coach.review import review

            moves = [
                decode(each.round, each.seat, each.kind, each.payload)
                for each in stored
            ]
            return review(
                Game.start(game.rules, game.seats, game.dealer),
                moves,
                own,
                self._unless_stopping,
            )

        return await self._reviews.run(user_id, work)

    async def hint(self, turn: RoundView, user_id: int) -> Hint:
        def work() -> Hint:
            from game.coach.hints import hint

            return hint(turn, self._unless_stopping)

        return await self._hints.run(user_id, work)

    def _unless_stopping(self) -> None:
        if self._club.stopping.is_set():
            raise Refused(CoachRefusal.STOPPING)
