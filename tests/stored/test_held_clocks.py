"""A database in format 7 has a clock that was stopped in each way that it could store.

Its tables are, in order: stalled, async with Ada away, Ada's daily deal, paused by
Cleo, and warming up.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from club.clocks.stops import StopCause
from club.clocks.units import DAY
from club.tables import pauses, play
from club.tables.change import do_nothing
from club.tables.pace import STALL_SECONDS, Pace
from tests.support.club import running_club

STORED = Path(__file__).with_name("eleventh.db")
PEOPLE = json.loads(STORED.with_suffix(".json").read_text())["people"]


def as_stored(query):
    with closing(sqlite3.connect(f"{STORED.as_uri()}?immutable=1", uri=True)) as old:
        return [row[0] for row in old.execute(query)]


@pytest.fixture
async def scene(tmp_path):
    """Start the club at the moment when the earlier version stopped."""
    (stopped_at,) = as_stored("SELECT value FROM meta WHERE key = 'heartbeat'")
    copy = Path(shutil.copy(STORED, tmp_path))
    async with running_club(copy, now=stopped_at) as running:
        yield running


@pytest.fixture
async def tables(scene):
    """Return the tables, each after a change that works its deadlines out again."""
    table_ids = as_stored("SELECT id FROM tables ORDER BY rowid")
    return [
        await scene.club.tables.change(table_id, do_nothing) for table_id in table_ids
    ]


async def test_every_deadline_stays_where_it_was(tables):
    states = map(json.loads, as_stored("SELECT state FROM tables ORDER BY rowid"))
    stored_deadlines = [
        [seat["deadline"] for seat in state["seats"]] for state in states
    ]

    deadlines = [[seat.timing.deadline for seat in table.seats] for table in tables]

    assert deadlines == stored_deadlines


async def test_a_stalled_game_goes_async_in_its_time(scene, tables):
    stalled = tables[0]
    goes_async_at = stalled.stops.in_force(StopCause.STALL).start + STALL_SECONDS

    await scene.wait(goes_async_at - scene.now - 1)
    table = await scene.latest(stalled)
    assert table.is_live

    await scene.wait(1)
    table = await scene.latest(stalled)
    assert table.terms.pace is Pace.AT_ONCE


async def test_somebody_who_was_away_can_come_back_early(scene, tables):
    table = tables[1]
    seat = table.seat_of(PEOPLE["Ada"])
    deadline_while_away = table.seats[seat].timing.deadline
    away = table.seats[seat].timing.stops.in_force(StopCause.AWAY)
    assert away.end - away.start == DAY
    time_unused = away.end - scene.now

    table = await scene.act(table, play.come_back, PEOPLE["Ada"])

    assert table.seats[seat].timing.deadline == pytest.approx(
        deadline_while_away - time_unused, abs=0.01
    )


async def test_a_daily_deal_stays_out_of_the_channel_and_off_the_list(tables):
    stalled, with_ada_away, daily_deal, paused, warming_up = tables

    assert not daily_deal.origin.in_channel
    assert not daily_deal.origin.listed
    for table in (stalled, with_ada_away, paused, warming_up):
        assert table.origin.in_channel
        assert table.origin.listed


async def test_whoever_paused_can_resume(scene, tables):
    assert tables[3].stops.in_force(StopCause.PAUSE)

    table = await scene.act(tables[3], pauses.resume, PEOPLE["Cleo"])

    assert table.stops.in_force(StopCause.PAUSE) is None


async def test_a_warm_up_ends_when_the_hands_are_opened(scene, tables):
    table = await scene.act(tables[4], play.note_hand_shown, PEOPLE["Eir"])
    assert table.stops.in_force(StopCause.WARM_UP)

    table = await scene.act(table, play.note_hand_shown, PEOPLE["Finn"])

    assert table.stops.in_force(StopCause.WARM_UP) is None
