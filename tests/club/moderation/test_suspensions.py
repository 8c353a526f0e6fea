"""A suspension takes a member out of everything, whatever happens meanwhile."""

import asyncio
from functools import partial

import pytest

from club import access, bars
from club.clocks.timers import RETRY_SECONDS
from club.clocks.units import DAY, HOUR
from club.events.event import EventFormat
from club.events.service import Events
from club.finding.service import Queues
from club.moderation import enforcing, suspensions
from club.moderation.suspensions import SuspensionRefusal
from club.people.players import Caller
from club.refusals import Barred, Reason, Refused
from club.store.errors import StoreError
from club.tables import absence, lobby
from club.tables.pace import Pace
from club.tables.seat import Control
from tests.support.club import ADA, BEN, CLEO, GUILD

BOSS = Caller(7_000_099, manager=True)


async def suspend(scene, user_id=BEN, seconds=DAY, reason="Stalling", by=BOSS):
    await suspensions.suspend(scene.club, by, GUILD, user_id, seconds, reason)


async def test_it_takes_their_place_in_the_queue_and_a_reserved_seat(scene):
    ben = await scene.person(BEN)
    await scene.queue(ben)
    table = await scene.open_lobby(ADA)
    await scene.act(table, lobby.reserve, ADA, [ben])

    await suspend(scene)

    assert (await Queues.of(scene.club).get(GUILD)).waiters == []
    assert (await scene.latest(table)).person_for_user(BEN) is None
    with pytest.raises(Barred):
        await scene.queue(ben)


async def test_it_takes_them_out_of_an_event(scene):
    event = await scene.open_event(starts_in=DAY, entrants=[BEN, CLEO])
    ben = await scene.person(BEN)

    await suspend(scene)

    event = await Events.of(scene.club).get(event.id)
    assert ben.player.id not in event.entries


async def test_a_seat_that_a_stand_in_was_keeping_cannot_be_taken_back(scene):
    table = await scene.start_game([ADA, BEN])
    table = await scene.act(table, absence.hand_to_stand_in, BEN)
    seat = table.seat_of(BEN)

    await suspend(scene)

    assert (await scene.latest(table)).seats[seat].control is Control.GIVEN_UP


async def test_one_that_a_crash_has_cut_off_is_completed(scene, monkeypatch):
    async def fail(_club, _timer_key):
        raise StoreError("the disk is gone")

    table = await scene.start_game([ADA, BEN], pace=Pace.AT_ONCE)
    with monkeypatch.context() as patch:
        patch.setattr(enforcing, "do_what_is_due", fail)
        await suspend(scene)
    assert (await scene.latest(table)).seat_of(BEN) is not None

    told = []

    async def note_bar(guild_id, user_id):
        told.append((guild_id, user_id))

    await scene.restart()
    scene.club.hooks.barred.append(note_bar)
    await scene.wait(HOUR)

    assert (await scene.latest(table)).seat_of(BEN) is None
    assert told == [(GUILD, BEN)]


async def test_a_table_that_could_not_be_saved_is_tried_again(scene):
    table = await scene.open_lobby(BEN, pace=Pace.AT_ONCE)
    bad_writes = [("INSERT INTO players (id) VALUES (1)", ())]
    scene.club.tables.hooks.ended.append(lambda _table: bad_writes)
    await suspend(scene)
    assert not (await scene.latest(table)).status.is_over

    bad_writes.clear()
    await scene.wait(RETRY_SECONDS)

    assert (await scene.latest(table)).status.is_over


@pytest.mark.parametrize("head_start", range(0, 12, 2))
async def test_joining_at_the_same_moment_gets_no_seat(scene, head_start):
    async def suspend_a_little_later():
        for _ in range(head_start):
            await scene.club.db.read("SELECT 1")
        await suspend(scene)

    table = await scene.open_lobby(ADA)
    joining = access.sit_down(
        scene.club, table, BEN, partial(scene.person, BEN), lobby.join
    )

    await asyncio.gather(suspend_a_little_later(), joining, return_exceptions=True)

    assert bars.find_bar(scene.club, GUILD, BEN)
    assert (await scene.latest(table)).seat_of(BEN) is None


async def test_a_new_one_replaces_the_old_and_each_ends_on_time(scene):
    await suspend(scene, BEN, seconds=7 * DAY)
    await suspend(scene, CLEO, seconds=DAY)
    await suspend(scene, BEN, seconds=HOUR, reason="  Sorry,\n only\tan hour ")
    assert bars.find_bar(scene.club, GUILD, BEN).detail == "Sorry, only an hour"

    await scene.wait(HOUR)
    in_force = await suspensions.list_in_server(scene.club, GUILD)
    assert [suspension.user_id for suspension in in_force] == [CLEO]

    await scene.wait(DAY)
    assert scene.sql("SELECT * FROM suspensions") == []


async def test_a_manager_of_another_server_cannot_lift_it(scene):
    await suspend(scene)
    suspension = suspensions.find(scene.club, GUILD, BEN)

    with pytest.raises(Refused):
        await suspensions.lift(scene.club, BOSS, GUILD + 1, suspension.id)

    assert bars.find_bar(scene.club, GUILD, BEN)


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ({"by": Caller(ADA)}, Reason.MANAGERS_ONLY),
        ({"user_id": BOSS.user_id}, SuspensionRefusal.ONESELF),
        ({"seconds": -1}, SuspensionRefusal.NO_SUCH_LENGTH),
        ({"reason": "\n"}, SuspensionRefusal.NO_REASON),
        ({"reason": "x" * 201}, Reason.TOO_LONG),
    ],
)
async def test_a_bad_request_stores_nothing(scene, request_, reason):
    before = scene.everything_stored()

    with pytest.raises(Refused) as refused:
        await suspend(scene, **request_)

    assert refused.value.reason is reason
    assert scene.everything_stored() == before


async def test_a_draft_that_was_begun_before_a_suspension_is_not_stored(scene):
    events = Events.of(scene.club)
    ben = await scene.person(BEN)
    draft = await events.new_draft(GUILD, 1, ben, "Cup", EventFormat.NIGHT)
    await suspend(scene)

    with pytest.raises(Barred):
        await events.add(draft)

    assert await events.find_draft_of(GUILD, BEN) is None


async def test_a_suspended_manager_may_look_for_tables_but_not_play(scene):
    table = await scene.open_lobby(ADA)
    await suspend(scene)

    with pytest.raises(Barred):
        await access.load_own_tables(scene.club, Caller(BEN), GUILD)
    as_manager = Caller(BEN, manager=True)
    assert await access.load_own_tables(scene.club, as_manager, GUILD) == []
    assert access.find_bar_on_playing(scene.club, table, BEN)
    assert not access.find_bar_on_playing(scene.club, table, ADA)
