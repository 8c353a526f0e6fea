"""The moves are the truth, and a snapshot only saves replaying them."""

from random import Random

import pytest

from club.store.database import open_database
from club.tables import lobby, sql
from club.tables.change import World
from club.tables.pace import Pace
from club.tables.service import Club
from club.tables.table import Author
from game.presets import PRESETS
from tests.support.cards import random_move


@pytest.fixture
async def club(tmp_path):
    async with open_database(tmp_path / "skullking.db") as db:
        yield Club(db, lambda: 1e9, World(rng=Random(1)))


async def dealt(club, pace, rules="everything"):
    host, *guests = [await club.person(user, "Ada") for user in (1, 2, 3)]

    def set_up(change):
        change.table.pace, change.table.rules = pace, PRESETS[rules]
        for guest in guests:
            lobby.join(change, guest)
        lobby.deal(change)

    return await club.open(club.draw_table(1, 1, host), set_up)


async def moved(club, table, count=1):
    def move(change):
        for _ in range(count):
            change.move(random_move(change.table.game, club.world.rng), Author.PERSON)

    club.forget([table.id])
    return await club.change(table.id, move)


@pytest.mark.parametrize("pace", [Pace.AT_ONCE, Pace.BY_ROUND])
async def test_after_every_move_the_snapshot_is_what_the_moves_give(club, pace):
    table = await dealt(club, pace)
    while not table.status.over:
        loaded = await sql.load(club.db, table.id)
        assert (loaded.has_snapshot, loaded.game) == (True, await sql.replayed(club.db, loaded))
        table = await moved(club, table)
    assert await club.db.read("SELECT * FROM snapshots") == []
    assert (await sql.load(club.db, table.id)).game == table.game


@pytest.mark.parametrize(
    "spoil",
    [
        "DELETE FROM snapshots",
        "DELETE FROM snapshots WHERE round = 1",
        "DELETE FROM snapshots WHERE round = (SELECT max(round) FROM snapshots)",
        "UPDATE snapshots SET format = format - 1",
        "UPDATE snapshots SET moves = moves - 1",
        "UPDATE snapshots SET data = substr(data, 1, 20) WHERE round = 2",
        "UPDATE moves SET made_at = 0",
    ],
)
@pytest.mark.parametrize("pace", [Pace.AT_ONCE, Pace.BY_ROUND])
async def test_one_that_is_missing_older_or_damaged_is_made_again(club, pace, spoil):
    table = await moved(club, await dealt(club, pace), 70)
    await club.db.execute(spoil)
    loaded = await sql.load(club.db, table.id)
    assert (loaded.has_snapshot, loaded.game) == (False, table.game)
    table = await moved(club, table)
    loaded = await sql.load(club.db, table.id)
    assert (loaded.has_snapshot, loaded.game) == (True, table.game)
