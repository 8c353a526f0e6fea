"""Whenever an erasure falls, nothing keeps the person's name or Discord id.

Each `ready_to_` function sets a scene, and returns the action that brings the person
into a table, an event, a queue or a pad.
"""

import asyncio
from functools import partial
from unittest.mock import patch

import pytest

from club.clocks.units import DAY, MINUTE
from club.events import entering
from club.events.service import Events
from club.pad import seating
from club.pad import service as pads
from club.privacy import erasure
from club.refusals import Reason, Refused
from club.servers.lock import server_lock
from club.store.errors import StoreError
from club.tables import absence, lobby, sql
from club.tables.seat import Control
from tests.support.club import ADA, BEN, CLEO, GUILD, NAMES, as_pad_player


async def ready_to_join_a_lobby(scene, person):
    table = await scene.open_lobby()
    return partial(
        scene.club.tables.change, table.id, lambda change: lobby.join(change, person)
    )


async def ready_to_open_a_lobby(scene, person):
    table = scene.club.tables.new_lobby(GUILD, 1, person)
    return partial(scene.club.tables.open, table, lambda _change: None)


async def ready_to_enter_an_event(scene, person):
    event = await scene.open_event(starts_in=DAY)
    return partial(
        Events.of(scene.club).change,
        event.id,
        lambda event: entering.attend(event, person),
    )


async def ready_to_queue(scene, person):
    return partial(scene.queue, person)


async def ready_to_be_put_on_a_pad(scene, person):
    pad = await scene.open_pad()
    players = [*pad.players, as_pad_player(person)]
    return partial(
        pads.change,
        scene.club,
        pad.id,
        ADA,
        lambda pad: seating.set_players(pad, players),
    )


WAYS_IN = [
    ready_to_join_a_lobby,
    ready_to_open_a_lobby,
    ready_to_enter_an_event,
    ready_to_queue,
    ready_to_be_put_on_a_pad,
]
each_way_in = pytest.mark.parametrize(
    "get_ready", WAYS_IN, ids=lambda way: way.__name__
)


def traces_of(scene, user_id):
    stored = scene.everything_stored()
    return [trace for trace in (NAMES[user_id], str(user_id)) if trace in stored]


def erase_before_the_next_commit(scene, monkeypatch, user_id):
    """Run a whole erasure after the next change is worked out, before it is saved."""
    write = scene.club.db.write

    async def erase_and_write(statements):
        monkeypatch.undo()
        await erasure.erase(scene.club, user_id)
        await write(statements)

    monkeypatch.setattr(scene.club.db, "write", erase_and_write)


@each_way_in
async def test_an_erasure_takes_them_out_of_what_is_open(scene, get_ready):
    ben = await scene.person(BEN)
    come_in = await get_ready(scene, ben)
    await come_in()
    assert NAMES[BEN] in traces_of(scene, BEN)

    await erasure.erase(scene.club, BEN)

    assert traces_of(scene, BEN) == []


@each_way_in
async def test_a_person_who_was_looked_up_before_their_erasure_is_not_written_back(
    scene, get_ready
):
    ben = await scene.person(BEN)
    come_in = await get_ready(scene, ben)
    await erasure.erase(scene.club, BEN)

    await come_in()

    assert traces_of(scene, BEN) == []


@each_way_in
async def test_an_erasure_just_before_the_commit_is_not_overwritten(
    scene, get_ready, monkeypatch
):
    ben = await scene.person(BEN)
    come_in = await get_ready(scene, ben)
    erase_before_the_next_commit(scene, monkeypatch, BEN)

    await come_in()

    assert traces_of(scene, BEN) == []


async def test_somebody_elses_erasure_loses_nothing_of_a_change(scene, monkeypatch):
    await scene.person(CLEO)
    ben = await scene.person(BEN)
    join = await ready_to_join_a_lobby(scene, ben)
    erase_before_the_next_commit(scene, monkeypatch, CLEO)

    table = await join()

    assert table.seat_of(BEN) is not None


async def test_the_seat_of_an_erased_player_stays_in_the_game(scene):
    table = await scene.start_game([ADA, BEN, CLEO])
    seat = table.seat_of(BEN)

    await erasure.erase(scene.club, BEN)

    table = await scene.latest(table)
    assert table.seats[seat].control is Control.GIVEN_UP
    assert table.occupant_of(table.seats[seat]).name == ""


async def cut_off_an_erasure(scene, user_id):
    """Begin an erasure, and have the database fail after its first transaction."""
    trouble = StoreError("disk I/O error")
    with (
        patch.object(scene.club.changes, "remove_erased", side_effect=trouble),
        pytest.raises(StoreError),
    ):
        await erasure.erase(scene.club, user_id)
    assert traces_of(scene, user_id) != []


async def test_an_erasure_that_was_cut_off_is_completed_after_a_restart(scene):
    await scene.start_game([ADA, BEN, CLEO])
    await cut_off_an_erasure(scene, BEN)

    await scene.restart()
    await scene.wait(0)

    assert traces_of(scene, BEN) == []


async def test_an_erasure_that_was_cut_off_is_completed_when_they_ask_again(scene):
    await scene.start_game([ADA, BEN, CLEO])
    await cut_off_an_erasure(scene, BEN)

    await erasure.erase(scene.club, BEN)

    assert traces_of(scene, BEN) == []


async def test_nobody_gets_to_see_a_second_hand_in_the_middle_of_their_erasure(scene):
    table = await scene.start_game([ADA, BEN, CLEO])
    cleos_seat = table.seat_of(CLEO)
    await scene.act(table, absence.give_up, CLEO)
    await cut_off_an_erasure(scene, BEN)
    ben_anew = await scene.person(BEN)

    with pytest.raises(Refused) as refusal:
        await scene.club.tables.change(
            table.id, lambda change: absence.claim(change, ben_anew, cleos_seat)
        )

    assert refusal.value.reason is Reason.SEEN_ANOTHER_HAND


@pytest.mark.parametrize(
    ("get_ready", "damage"),
    [
        (ready_to_join_a_lobby, "UPDATE tables SET rules = '{\"edition\": 1}'"),
        (ready_to_enter_an_event, "UPDATE events SET state = '{}'"),
        (ready_to_queue, "UPDATE queue SET pace = 'x'"),
        (
            ready_to_be_put_on_a_pad,
            "UPDATE pads SET state = json_set(state, '$.rules.unknown', 1)",
        ),
        (ready_to_be_put_on_a_pad, "UPDATE pads SET stage = 'x'"),
    ],
)
async def test_something_damaged_does_not_hold_up_an_erasure(scene, get_ready, damage):
    ben = await scene.person(BEN)
    come_in = await get_ready(scene, ben)
    await come_in()
    scene.sql(damage)
    await scene.restart()

    await erasure.erase(scene.club, BEN)

    assert traces_of(scene, BEN) == []


async def test_a_closed_table_that_was_loading_during_an_erasure_is_not_kept(
    scene, monkeypatch
):
    table = await scene.start_game([ADA, BEN])
    await scene.act(table, absence.vote_to_end, ADA)
    await scene.act(table, absence.vote_to_end, BEN)
    await scene.restart()
    load = sql.load
    erasures = []

    async def load_and_wait_for_an_erasure(db, table_id):
        monkeypatch.undo()
        loaded = await load(db, table_id)
        erasures.append(asyncio.create_task(erasure.erase(scene.club, BEN)))
        while traces_of(scene, BEN):
            await asyncio.sleep(0.01)
        return loaded

    monkeypatch.setattr(sql, "load", load_and_wait_for_an_erasure)
    await scene.latest(table)
    await asyncio.gather(*erasures)

    table = await scene.latest(table)
    assert sorted(person.name for person in table.people.values()) == ["", NAMES[ADA]]


@pytest.mark.parametrize("rebuilding", [GUILD, GUILD + 1])
async def test_a_check_in_waits_for_no_rebuild_of_ratings(scene, rebuilding):
    event = await scene.open_event(starts_in=10 * MINUTE)
    ben = await scene.person(BEN)

    async with server_lock(scene.club, rebuilding), asyncio.timeout(30):
        event = await Events.of(scene.club).change(
            event.id, lambda event: entering.attend(event, ben)
        )

    assert ben.player.id in event.entrants
