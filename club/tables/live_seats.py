"""Who is in a live game now. The bot deals none of them into another, since nobody can play two at once."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from club.store.database import Database
from club.tables import sql


class DealtMeanwhile(Exception):
    """Somebody was dealt into a live game while another was being drawn for them. Draw it again."""


class LiveSeats:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._being_saved: Counter[int] = Counter()

    def busy(self, player_ids: Collection[int]) -> set[int]:
        """Return those of the players who hold a seat in a live game, in any server."""
        if not player_ids:
            return set()
        just_dealt = self._being_saved.keys() & player_ids
        return just_dealt | sql.in_a_live_game(self._db, player_ids)

    @contextmanager
    def saving(self, player_ids: Collection[int]) -> Iterator[None]:
        """Count the players as busy while their deal is on its way to the disk."""
        self._being_saved.update(player_ids)
        try:
            yield
        finally:
            self._being_saved -= Counter(player_ids)
