"""The right tables stay in memory, and each is always the one that is stored."""

import asyncio
import threading

import pytest

from club.store import writer
from club.tables import absence, cache, play, sql
from club.tables.pace import Pace
from tests.support.club import ADA, BEN


@pytest.fixture
def loads(monkeypatch):
    """Return a list that gains the id of each table that is read from the database.

    Besides the live tables, only two stay in memory.
    """
    monkeypatch.setattr(cache, "MAX_OTHER_TABLES", 2)
    table_ids = []
    load = sql.load

    async def counted_load(db, table_id):
        table_ids.append(table_id)
        return await load(db, table_id)

    monkeypatch.setattr(sql, "load", counted_load)
    return table_ids


async def test_every_live_table_stays_in_memory(scene, loads, monkeypatch):
    monkeypatch.setattr("club.tables.limits.MAX_LOBBIES_PER_HOST", 10)
    live_tables = [await scene.open_lobby() for _ in range(5)]
    for _ in range(5):
        await scene.open_lobby(pace=Pace.AT_ONCE)

    await scene.club.tables.get_many(table.id for table in live_tables)

    assert loads == []


async def test_an_async_table_gives_way_to_later_ones_and_comes_back_the_same(
    scene, loads
):
    table = await scene.start_game(pace=Pace.AT_ONCE)
    table = await scene.act(table, play.bid, ADA, 3, 2)
    table = await scene.act(table, absence.go_away, BEN, 3600)
    for _ in range(2):
        await scene.open_lobby(pace=Pace.AT_ONCE)

    loaded = await scene.latest(table)

    assert loads == [table.id]
    assert loaded == table


async def test_a_live_table_gives_way_once_it_is_over(scene, loads):
    table = await scene.open_lobby()
    await scene.act(table, absence.vote_to_end, ADA)
    for _ in range(2):
        await scene.open_lobby(pace=Pace.AT_ONCE)

    await scene.latest(table)

    assert loads == [table.id]


async def test_whoever_can_read_a_commit_gets_the_table_that_goes_with_it(
    scene, monkeypatch
):
    table = await scene.start_game()
    is_committed = threading.Event()
    may_report = threading.Event()
    transact = writer.transact

    def transact_and_wait(*arguments):
        outcome = transact(*arguments)
        is_committed.set()
        may_report.wait(5)
        return outcome

    monkeypatch.setattr(writer, "transact", transact_and_wait)
    bidding = asyncio.create_task(scene.act(table, play.bid, ADA, 1, 0))
    await asyncio.to_thread(is_committed.wait, 5)

    reading = asyncio.create_task(scene.latest(table))
    await asyncio.sleep(0)
    may_report.set()
    after_the_bid, as_read = await asyncio.gather(bidding, reading)

    assert as_read is after_the_bid
