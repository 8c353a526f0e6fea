"""Knowing who is in a live game now, including deals that are still being saved.

Nobody can play two live games at once, so the bot never picks someone who is in one for
another. Queues and events leave such people out, and there is one more check just
before a deal is saved.
"""

from collections.abc import Collection, Container, Iterator
from contextlib import contextmanager

from club.changes.commits import StaleChange
from club.store.database import Database
from club.tables import sql
from club.tables.origin import FROM_A_LOBBY
from club.tables.table import Table


def is_live_deal(before: Table | None, table: Table) -> bool:
    """Return whether the change from `before` to `table` deals a live game."""
    was_dealt = before is not None and before.game is not None
    return table.is_live and table.game is not None and not was_dealt


class LiveSeats:
    def __init__(self, db: Database, broken_table_ids: Container[str]) -> None:
        self._db = db
        self._broken_table_ids = broken_table_ids
        self._deals_being_saved: dict[str, Table] = {}

    def games_of(self, player_ids: Collection[int]) -> list[tuple[int, str]]:
        """Return the seats that these players hold in live games, in any server.

        Each seat is given as the player's id and the kind of the table's origin, such
        as a lobby or an event. Tables that cannot be loaded are left out.
        """
        if not player_ids:
            return []
        seats = []
        for seat in sql.live_seats(self._db, player_ids):
            if seat.table_id not in self._broken_table_ids:
                seats.append((seat.player_id, seat.origin_kind))
        for table in self._deals_being_saved.values():
            for player_id in table.holder_ids:
                if player_id in player_ids:
                    seats.append((player_id, table.origin.kind))
        return seats

    def busy(self, player_ids: Collection[int]) -> set[int]:
        """Return those of the players who are in a live game."""
        return {player_id for player_id, _kind in self.games_of(player_ids)}

    def tables_out_of_reach(self, player_ids: Collection[int]) -> set[str]:
        """Return the ids of these players' live games where the bot cannot post."""
        seats = sql.live_seats(self._db, player_ids)
        return {seat.table_id for seat in seats if seat.is_out_of_reach}

    @contextmanager
    def saving(self, before: Table | None, table: Table) -> Iterator[None]:
        """Count the people of a live deal as busy while the deal is being saved.

        Raise `StaleChange` if the bot picked them for this game, and one of them has
        since been dealt into another.
        """
        # A table that is not `listed` does not count among its players' games.
        if is_live_deal(before, table) and table.origin.listed:
            was_seated_by_bot = table.origin.kind != FROM_A_LOBBY
            if was_seated_by_bot and self.busy(table.holder_ids):
                raise StaleChange
            self._deals_being_saved[table.id] = table
        try:
            yield
        finally:
            self._deals_being_saved.pop(table.id, None)
