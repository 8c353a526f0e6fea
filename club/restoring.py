"""What follows a restore, at the next start. It brings back nobody who has erased their data, rates no
game whose seed has been shown, and redraws everything that is open.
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
from club.people import sql as people
from club.privacy import erasure
from club.store.backups import RESTORED
from club.store.database import forget, keep
from club.store.errors import StoreError
from club.store.ledger import seed_was_shown
from club.store.undone import ERASED_SINCE_BACKUP
from club.tables import lobby
from club.tables import sql as tables
from club.tables.change import Change
from club.tables.stakes import Counts
from club.tables.status import Status
from club.tables.table import Table

log = logging.getLogger(__name__)

SHOWN_SEED = "shown seed"


def setup(club: Club) -> None:
    club.tables.hooks.ended.append(_table_ended)
    club.timers.handlers[SHOWN_SEED] = partial(_note_shown_seed, club)


async def catch_up(club: Club) -> None:
    """Run before the bot takes any tap. If it is cut off, the next start does it again."""
    was_restored = await club.db.recall(RESTORED)
    if was_restored:
        await _protect_deals(club)
        for hook in club.hooks.restored:
            with _despite_damage():
                await hook()
        player_ids = json.loads(await club.db.recall(ERASED_SINCE_BACKUP) or "[]")
        for user_id in (await club.people.user_ids(player_ids)).values():
            with _despite_damage():
                await erasure.erase_from_database(club, user_id)
    await _repeat_undone_erasures(club)
    if was_restored:
        await club.changes.redraw_all_that_is_open()
        await club.commit([forget(RESTORED), forget(ERASED_SINCE_BACKUP)])


async def _repeat_undone_erasures(club: Club) -> None:
    """Erase those whose erasure is in the ledger, but came after this database was backed up."""
    ledger = club.db.ledger
    erased_until = await erasure.erased_until(club)
    latest = await asyncio.to_thread(ledger.latest_erasure)
    if latest <= erased_until:
        return
    user_ids = await asyncio.to_thread(
        ledger.erased_after, erased_until, await people.all_user_ids(club.db)
    )
    left_to_erase = set(user_ids)
    for user_id in user_ids:
        with _despite_damage():
            await erasure.erase_from_database(club, user_id)
            left_to_erase.remove(user_id)
    if not left_to_erase:
        await club.commit([keep(erasure.ERASED_UNTIL, latest)])


@contextmanager
def _despite_damage() -> Iterator[None]:
    """Log what a damaged row makes fail, since it must not keep the bot from starting."""
    try:
        yield
    except Exception as error:
        if isinstance(error, StoreError) and not error.is_about_one_change:
            raise
        log.exception("Something that a restore has undone could not be done again")


def _table_ended(table: Table) -> Iterator[Write]:
    if table.status is Status.FINISHED and table.origin.rated:
        yield Timer(Owner(SHOWN_SEED, table.id), 0)


async def _note_shown_seed(club: Club, table_id: str) -> None:
    for table in await club.tables.get_many([table_id]):
        await asyncio.to_thread(
            club.db.ledger.note, [seed_was_shown(table.seed)], club.clock()
        )


async def _protect_deals(club: Club) -> None:
    running = await tables.open_seeds(club.db, Status.PLAYING)
    noted = await asyncio.to_thread(
        club.db.ledger.when_noted, map(seed_was_shown, running.values())
    )
    shown = [
        table_id for table_id, seed in running.items() if seed_was_shown(seed) in noted
    ]
    await club.tables.change_each(shown, _unrate)
    await club.tables.change_each(
        await tables.open_seeds(club.db, Status.LOBBY), _shuffle_again
    )


def _unrate(change: Change) -> None:
    if change.table.terms.counts is Counts.RATED:
        change.table.terms.counts = Counts.SEED_SHOWN


def _shuffle_again(change: Change) -> None:
    """The lobby may have been dealt since the backup, and then its people know those cards."""
    table = change.table
    table.marks.first_seed = table.marks.first_seed or table.seed
    table.seed = lobby.new_seed(change.world.rng)
