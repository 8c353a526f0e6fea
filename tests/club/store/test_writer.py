"""Writes that wait share a commit, and each is told truly whether it was saved."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from club.store import writer
from club.store.database import open_database, set_meta
from club.store.errors import StoreError


@pytest.fixture
async def db(tmp_path):
    async with open_database(tmp_path / "skullking.db") as db:
        yield db


async def keys(db):
    return await db.column("SELECT key FROM meta ORDER BY key")


async def test_waiting_changes_share_a_commit_and_one_that_fails_takes_only_itself(
    db, monkeypatch
):
    groups = []
    real_transact = writer.transact

    def recorded_transact(connection, changes):
        groups.append(changes)
        return real_transact(connection, changes)

    monkeypatch.setattr(writer, "transact", recorded_transact)
    changes = (
        [set_meta("a", 1)],
        [set_meta("b", 1), set_meta("c", None)],
        [set_meta("d", 1), set_meta("e", object())],
        [set_meta("f", 1)],
    )

    outcomes = await asyncio.gather(*map(db.write, changes), return_exceptions=True)

    stored_keys = await keys(db)
    outcome_types = [type(outcome) for outcome in outcomes]
    assert outcome_types == [type(None), StoreError, StoreError, type(None)]
    assert len(groups) == 1
    assert stored_keys == ["a", "f"]


async def test_nobody_is_told_of_a_save_that_sqlite_undid_with_the_whole_group(db):
    fatal = "INSERT OR ROLLBACK INTO meta VALUES ('b', NULL)", ()
    changes = [set_meta("a", 1)], [fatal], [set_meta("c", 1)]

    outcomes = await asyncio.gather(*map(db.write, changes), return_exceptions=True)
    stored_keys = await keys(db)
    assert {type(outcome) for outcome in outcomes} == {StoreError}
    assert stored_keys == []

    await db.write([set_meta("d", 1)])
    stored_keys = await keys(db)
    assert stored_keys == ["d"]


async def test_a_cancelled_write_is_still_made_and_closing_waits_for_it(tmp_path):
    async with open_database(tmp_path / "skullking.db") as db:
        writes = [asyncio.create_task(db.write([set_meta(key, 1)])) for key in "ab"]
        await asyncio.sleep(0)
        writes[0].cancel()
    await writes[1]

    with closing(sqlite3.connect(tmp_path / "skullking.db")) as connection:
        rows = connection.execute("SELECT key FROM meta").fetchall()
    assert rows == [("a",), ("b",)]
