"""Catching up at the first start after the database has been restored from a backup.

A restore turns time back, and that must do no harm. Nobody who has erased their data
may be brought back. A finished game shows the seed of its shuffles, which gives away
every hand, so a game that the restore has reopened may not be rated. The messages of
everything that is open are also redrawn.

What has happened since the backup is known from the ledger, a separate file that no
restore replaces. The restore also copies a list of erased players from the database
that it replaces.
"""

import asyncio
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.owners import Owner
from club.people import sql as people_sql
from club.privacy import erasure
from club.store.database import delete_meta, set_meta
from club.store.errors import StoreError
from club.store.ledger import seed_was_shown
from club.store.restore import RESTORED
from club.store.undone import ERASED_SINCE_BACKUP
from club.tables import lobby
from club.tables import sql as table_sql
from club.tables.change import Change
from club.tables.rating_policy import RatingVerdict
from club.tables.status import Status
from club.tables.table import Table

log = logging.getLogger(__name__)

SHOWN_SEED = "shown seed"
"""The kind of the timer that notes a finished game's seed in the ledger."""


def setup(club: Club) -> None:
    """Have every shown seed noted in the ledger, in case of a later restore."""
    club.tables.hooks.ended.append(_on_table_ended)
    club.timers.handlers[SHOWN_SEED] = partial(_note_shown_seed, club)


def _on_table_ended(table: Table) -> Iterator[Write]:
    if table.status is Status.FINISHED and table.origin.rated:
        # This timer is saved with the game's end, and then runs `_note_shown_seed`.
        yield Timer(Owner(SHOWN_SEED, table.id), due=0)


async def _note_shown_seed(club: Club, table_id: str) -> None:
    # The list is empty if the table is gone, or cannot be loaded.
    for table in await club.tables.get_many([table_id]):
        fact = seed_was_shown(table.seed)
        await asyncio.to_thread(club.db.ledger.note, [fact], club.clock())


async def redo_what_was_undone(club: Club) -> None:
    """Do again whatever a restore has undone. Call this before serving any user.

    If it is cut off, the next start does it again.
    """
    was_restored = await club.db.read_meta(RESTORED)
    if was_restored:
        await _unrate_games_with_shown_seeds(club)
        await _reseed_lobbies(club)
        for hook in club.hooks.restored:
            with _surviving_damaged_rows():
                await hook()
        await _repeat_erasures_from_replaced_database(club)

    # A crash can leave the database behind the ledger too, so this is always checked.
    await _repeat_erasures_from_ledger(club)

    if was_restored:
        await club.changes.redraw_all_that_is_open()
        await club.commit([delete_meta(RESTORED), delete_meta(ERASED_SINCE_BACKUP)])


async def _unrate_games_with_shown_seeds(club: Club) -> None:
    """Unrate each running game that had ended, and shown its seed, since the backup."""
    seeds = await table_sql.open_seeds(club.db, Status.PLAYING)
    facts = {table_id: seed_was_shown(seed) for table_id, seed in seeds.items()}
    noted_facts = await asyncio.to_thread(club.db.ledger.when_noted, facts.values())
    table_ids = [table_id for table_id, fact in facts.items() if fact in noted_facts]
    await club.tables.change_each(table_ids, _unrate)


def _unrate(change: Change) -> None:
    if change.table.terms.rating_verdict is RatingVerdict.RATED:
        change.table.terms.rating_verdict = RatingVerdict.SEED_SHOWN


async def _reseed_lobbies(club: Club) -> None:
    """Give every lobby a new seed.

    A lobby may have been dealt since the backup, and then its people know those cards.
    """
    seeds = await table_sql.open_seeds(club.db, Status.LOBBY)
    await club.tables.change_each(seeds.keys(), _reseed)


def _reseed(change: Change) -> None:
    table = change.table
    # Marks are hashes by which the table remembers people. They are salted with its
    # first seed, which is kept so that the existing marks still match.
    if not table.marks.first_seed:
        table.marks.first_seed = table.seed
    table.seed = lobby.new_seed(change.world.rng)


async def _repeat_erasures_from_replaced_database(club: Club) -> None:
    """Erase again the players who were erased in the database that was replaced."""
    player_ids_json = await club.db.read_meta(ERASED_SINCE_BACKUP)
    player_ids = json.loads(player_ids_json or "[]")
    user_ids = await club.people.user_ids(player_ids)
    for user_id in user_ids.values():
        with _surviving_damaged_rows():
            await erasure.erase_from_database(club, user_id)


async def _repeat_erasures_from_ledger(club: Club) -> None:
    """Erase the users whose erasure is in the ledger, but not yet in this database."""
    ledger = club.db.ledger
    latest_in_database = await erasure.latest_erasure_time(club)
    latest_in_ledger = await asyncio.to_thread(ledger.latest_erasure)
    if latest_in_ledger <= latest_in_database:
        return

    all_user_ids = await people_sql.all_user_ids(club.db)
    user_ids = await asyncio.to_thread(
        ledger.erased_after, latest_in_database, all_user_ids
    )
    remaining_user_ids = set(user_ids)
    for user_id in user_ids:
        with _surviving_damaged_rows():
            await erasure.erase_from_database(club, user_id)
            remaining_user_ids.remove(user_id)

    # If any erasure failed, the time stays as it is, so the next start tries again.
    if not remaining_user_ids:
        await club.commit([set_meta(erasure.ERASED_UNTIL, latest_in_ledger)])


@contextmanager
def _surviving_damaged_rows() -> Iterator[None]:
    """Log an error and go on, since a damaged row must not keep the bot from starting.

    Trouble with the database as a whole is still raised.
    """
    try:
        yield
    except Exception as error:
        if isinstance(error, StoreError) and not error.is_about_one_change:
            raise
        log.exception("Something that a restore has undone could not be done again")
