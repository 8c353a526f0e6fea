"""The moves are the truth, and a snapshot only saves replaying them."""

import asyncio
import threading
from random import Random

import pytest

from club import privacy
from club.privacy import erasure
from club.store import writer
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
        "UPDATE snapshots SET data = CAST(substr(data, 1, 6) || x'45' || substr(data, 8) AS BLOB)",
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


async def test_whoever_can_read_a_commit_gets_the_table_that_goes_with_it(club, monkeypatch):
    table, transact = await moved(club, await dealt(club, Pace.AT_ONCE)), writer.transact
    committed, heard = threading.Event(), threading.Event()
    monkeypatch.setattr(writer, "transact", lambda *it: (transact(*it), committed.set(), heard.wait(5))[0])
    moving = asyncio.create_task(moved(club, table))
    await asyncio.to_thread(committed.wait, 5)
    reading = asyncio.create_task(club.table(table.id))
    await asyncio.sleep(0)
    heard.set()
    assert await reading is await moving


async def test_a_table_that_was_loading_during_an_erasure_is_not_kept(club, monkeypatch):
    privacy.setup(club)
    table, replayed = await dealt(club, Pace.AT_ONCE), sql.replayed
    await club.change(table.id, lambda change: change.close(None))
    club.forget([table.id])

    async def erase_meanwhile(db, loading):
        monkeypatch.undo()
        await erasure.erase(club, 1)
        return await replayed(db, loading)

    monkeypatch.setattr(sql, "replayed", erase_meanwhile)
    await club.table(table.id)
    assert (await club.table(table.id)).people[table.host].name == ""
