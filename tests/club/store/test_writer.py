import asyncio
import sqlite3
from contextlib import closing

import pytest

from club.store import writer
from club.store.database import keep, open_database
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
    groups, transact = [], writer.transact
    monkeypatch.setattr(
        writer,
        "transact",
        lambda it, changes: groups.append(changes) or transact(it, changes),
    )
    changes = (
        [keep("a", 1)],
        [keep("b", 1), keep("c", None)],
        [keep("d", 1), keep("e", object())],
        [keep("f", 1)],
    )
    outcomes = await asyncio.gather(*map(db.write, changes), return_exceptions=True)
    assert [type(each) for each in outcomes] == [
        type(None),
        StoreError,
        StoreError,
        type(None),
    ]
    assert (len(groups), await keys(db)) == (1, ["a", "f"])


async def test_nobody_is_told_of_a_save_that_sqlite_undid_with_the_whole_group(db):
    fatal = "INSERT OR ROLLBACK INTO meta VALUES ('b', NULL)", ()
    changes = [keep("a", 1)], [fatal], [keep("c", 1)]
    outcomes = await asyncio.gather(*map(db.write, changes), return_exceptions=True)
    assert ({type(each) for each in outcomes}, await keys(db)) == ({StoreError}, [])
    await db.write([keep("d", 1)])
    assert await keys(db) == ["d"]


async def test_a_cancelled_write_is_still_made_and_closing_waits_for_it(tmp_path):
    async with open_database(tmp_path / "skullking.db") as db:
        writes = [asyncio.create_task(db.write([keep(key, 1)])) for key in "ab"]
        await asyncio.sleep(0)
        writes[0].cancel()
    await writes[1]
    with closing(sqlite3.connect(tmp_path / "skullking.db")) as connection:
        assert connection.execute("SELECT key FROM meta").fetchall() == [("a",), ("b",)]
