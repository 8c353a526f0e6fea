"""Who is in a live game now. The bot deals none of them into another, since nobody can play two at once."""

from collections.abc import Collection, Container, Iterator
from contextlib import contextmanager

from club.changes.commits import StaleChange
from club.store.database import Database
from club.tables import sql
from club.tables.origin import FROM_A_LOBBY
from club.tables.table import Table


def is_live_deal(before: Table | None, table: Table) -> bool:
    """Return whether this change deals a live game."""
    was_dealt = before is not None and before.game is not None
    return table.live and table.game is not None and not was_dealt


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
                (player_id, table.origin.kind)
                for player_id in table.holders
                if player_id in player_ids
            ]
        return seats

    def busy(self, player_ids: Collection[int]) -> set[int]:
        return {player_id for player_id, _kind in self.games_of(player_ids)}

    def out_of_reach(self, player_ids: Collection[int]) -> set[str]:
        """Return the ids of these players' live games that the bot cannot reach."""
        return {
            seat.table_id
            for seat in sql.live_seats(self._db, player_ids)
            if seat.is_out_of_reach
        }

    @contextmanager
    def saving(self, before: Table | None, table: Table) -> Iterator[None]:
        """Count the people of a live deal as busy while it is on its way to the disk.

        Raise `StaleChange` if the bot picked them for it, and one has been dealt into another since.
        """
        if is_live_deal(before, table) and table.origin.listed:
            if table.origin.kind != FROM_A_LOBBY and self.busy(table.holders):
                raise StaleChange
            self._being_saved[table.id] = table
        try:
            yield
        finally:
            self._being_saved.pop(table.id, None)
