"""Reviews of finished games, and hints for a player's turn.

Both are slow to work out. So that they do not slow down games, they run in threads, and
only one review and one hint run at a time.
"""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

from club.club import Club
from club.learning import sql
from club.refusals import Reason, Refused
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import view_table
from game.coach.findings import Hint, Review
from game.game import Game
from game.moves import decode
from game.views import RoundView, view_turn

MAX_QUEUED_REQUESTS = 20
MAX_KEPT_REVIEWS = 100

Result = TypeVar("Result")
_ReviewKey = tuple[str, frozenset[int]]
"""A table's id, and the indexes of the moves that are reviewed."""


class CoachRefusal(Enum):
    """The reasons for which a review or a hint is refused."""

    BUSY = auto()
    ALREADY_ASKED = auto()
    STOPPING = auto()
    HINTS_ARE_CASUAL = auto()


def position_for_hint(table: Table, user_id: int, round_number: int) -> RoundView:
    """Return the view on which to give the user a hint, or refuse if they get none."""
    view = view_table(table, user_id)
    if not view.allows_hints:
        raise Refused(CoachRefusal.HINTS_ARE_CASUAL)
    if not view.own:
        raise Refused(Reason.NOT_SEATED)
    return view_turn(table.running_game, round_number, view.own.seat)


def is_same_position(before: RoundView, after: RoundView) -> bool:
    """Return whether a hint that was given earlier still applies."""
    return (
        before.moves == after.moves
        and before.trick == after.trick
        and before.tricks == after.tricks
    )


class Coach:
    """The service that works out reviews and hints.

    It imports `game.coach.review` and `game.coach.hints` only when it is asked. They
    use a neural network, so a bot that is never asked does not have to load numpy.
    """

    def __init__(self, club: Club) -> None:
        self._club = club
        self._review_queue = _WorkQueue()
        self._hint_queue = _WorkQueue()
        self._recent_reviews: dict[_ReviewKey, Review] = {}
        """The latest reviews, oldest first, so that turning a page takes no work.

        They hold only cards and figures, and nothing about a person.
        """

    async def review(
        self, table: Table, user_id: int, may_wait: bool = False
    ) -> Review:
        """Return a review of the moves that the user chose in a finished game.

        Raise `Refused` if the game is not finished or the user did not play in it. A
        user's second request is refused too, unless it `may_wait` for the first.
        """
        game = table.game
        if table.status is not Status.FINISHED or game is None:
            raise Refused(Reason.NOT_FINISHED)
        if not table.was_played_by(user_id):
            raise Refused(Reason.NOT_SEATED)
        # This leaves out the moves that were made for the user, as by a stand-in.
        chosen_indexes = await sql.find_chosen_moves(self._club.db, table.id, user_id)
        key = (table.id, frozenset(chosen_indexes))
        if may_wait:
            await self._review_queue.wait_for_work_of(user_id)
        if key in self._recent_reviews:
            return self._recent_reviews[key]
        recorded_moves = await self._club.tables.load_moves(table)

        def work_out_review() -> Review:
            from game.coach.review import review

            moves = [
                decode(move.round, move.seat, move.kind, move.payload)
                for move in recorded_moves
            ]
            new_game = Game.start(game.rules, game.seats, game.dealer)
            return review(new_game, moves, chosen_indexes, self._raise_if_stopping)

        keep = partial(self._keep, key)
        return await self._review_queue.run(user_id, work_out_review, keep)

    async def hint(self, turn: RoundView, user_id: int) -> Hint:
        """Return a hint for the move that the user has to make in this view."""

        def work_out_hint() -> Hint:
            from game.coach.hints import hint

            return hint(turn, self._raise_if_stopping)

        return await self._hint_queue.run(user_id, work_out_hint)

    def _keep(self, key: _ReviewKey, review: Review) -> None:
        self._recent_reviews[key] = review
        if len(self._recent_reviews) > MAX_KEPT_REVIEWS:
            oldest_key = next(iter(self._recent_reviews))
            del self._recent_reviews[oldest_key]

    def _raise_if_stopping(self) -> None:
        """Break off the work in a thread if the bot has been told to stop."""
        if self._club.stopping.is_set():
            raise Refused(CoachRefusal.STOPPING)


class _WorkQueue:
    """A queue of work that runs in a thread, one request at a time, oldest first.

    A thread cannot be cancelled. So the work keeps its place until it is done, even if
    whoever asked for it has gone, as when they have closed their page.
    """

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._work_by_user: dict[int, asyncio.Task[Any]] = {}

    async def run(
        self,
        user_id: int,
        work: Callable[[], Result],
        keep: Callable[[Result], None] | None = None,
    ) -> Result:
        """Wait for the earlier requests, run the work, and return its result.

        `keep` is given the result, whether or not the caller is still waiting. Raise
        `Refused` if the user is in the queue already, or if the queue is full.
        """
        if user_id in self._work_by_user:
            raise Refused(CoachRefusal.ALREADY_ASKED)
        if len(self._work_by_user) >= MAX_QUEUED_REQUESTS:
            raise Refused(CoachRefusal.BUSY)

        async def work_in_turn() -> Result:
            try:
                async with self._lock:
                    result = await asyncio.to_thread(work)
                if keep:
                    keep(result)
                return result
            finally:
                del self._work_by_user[user_id]

        task = asyncio.create_task(work_in_turn())
        self._work_by_user[user_id] = task
        return await asyncio.shield(task)

    async def wait_for_work_of(self, user_id: int) -> None:
        if user_id in self._work_by_user:
            await asyncio.wait([self._work_by_user[user_id]])
