"""Who is in a live game now. The bot deals none of them into another, since nobody can play two at once."""

from collections.abc import Collection, Container, Iterator, Sequence
from contextlib import contextmanager

from club.store.database import Database
from club.tables import sql
from club.tables.table import Table


class DealtMeanwhile(Exception):
    """Somebody was dealt into a live game while another was being drawn for them. Draw it again."""


class LiveSeats:
    def __init__(self, db: Database, set_aside: Container[str]) -> None:
        self._db = db
        self._set_aside = set_aside
        self._being_saved: dict[str, Table] = {}

    def games_of(self, player_ids: Collection[int]) -> list[tuple[int, str]]:
        """Return the player and the kind of table, for each seat that they hold in a live game anywhere."""
        if not player_ids:
            return []
        seats = [
            (seat.player_id, seat.origin_kind)
            for seat in sql.live_seats(self._db, player_ids)
            if seat.table_id not in self._set_aside
        ]
        for table in self._being_saved.values():
            seats += [
                (player_id, table.origin.kind) for player_id in table.holders if player_id in player_ids
            ]
        return seats

    def busy(self, player_ids: Collection[int]) -> set[int]:
        return {player_id for player_id, _kind in self.games_of(player_ids)}

    @contextmanager
    def saving(self, dealt: Sequence[Table]) -> Iterator[None]:
        """Count the people at these live tables as busy while their deal is on its way to the disk."""
        self._being_saved |= {table.id: table for table in dealt}
        try:
            yield
        finally:
            for table in dealt:
                del self._being_saved[table.id]
