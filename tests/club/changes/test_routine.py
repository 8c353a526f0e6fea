"""The change routine is tried on the smallest possible kind: a counter in `meta`."""

import asyncio
from dataclasses import dataclass, field

import pytest

from club.changes.commits import StaleChange
from club.changes.kind import ChangeKind, Opening, Settled
from club.changes.routine import MAX_ATTEMPTS
from club.outbox import Purpose
from club.refusals import Reason, Refused, Unavailable
from club.store.database import set_meta
from club.store.errors import StoreError

TOTAL = Purpose("total")
TENS = Purpose("tens")
REFUSED_WRITE = ("INSERT INTO meta VALUES (?, ?), (?, ?)", ("twice", 1, "twice", 2))


@dataclass
class CounterDraft:
    key: str
    count: int
    more_writes: list = field(default_factory=list)
    opens: list = field(default_factory=list)


class Counters(ChangeKind):
    """A counter wakes after as many seconds as it has counted.

    One message shows its count, and another its tens.
    """

    name = "counter"

    def __init__(self, club):
        self.club = club

    async def load(self, key):
        count = await self.club.db.read_meta(f"counter {key}")
        if count is None:
            raise Unavailable(Reason.NO_SUCH_TABLE)
        return count

    async def draft(self, key, state, moment):
        return CounterDraft(key, state)

    async def settle(self, before, draft, moment):
        if draft.count == before:
            return None
        writes = [set_meta(f"counter {draft.key}", draft.count), *draft.more_writes]
        return Settled(
            draft.count, writes, wake_at=moment.now + draft.count, opens=draft.opens
        )

    def wanted_messages(self, state):
        return {TOTAL: state, TENS: state // 10}

    def player_ids(self, draft):
        return []

    def erase(self, draft, player_id, user_id):
        raise AssertionError("A counter names nobody.")

    def withdraw(self, draft, player_id):
        raise AssertionError("A counter names nobody.")

    async def open_keys(self, guild_id):
        return ["a"]

    async def open_keys_with(self, player_id, guild_id):
        return []

    def opening(self, key, count=0):
        return Opening(self, key, count, lambda _draft: None)

    async def change(self, key, action):
        return await self.club.changes.change(self, key, action)


def add_one(draft):
    draft.count += 1


@pytest.fixture
async def counters(scene):
    kind = Counters(scene.club)
    scene.club.changes.kinds.append(kind)
    await scene.club.changes.open(kind.opening("a"))
    return kind


def versions_owed(scene, key="a"):
    """Return the version that is wanted of each of the counter's messages, by topic."""
    query = "SELECT topic, wanted FROM messages WHERE kind = 'counter' AND key = ?"
    return dict(scene.sql(query, key))


def hold_commits(scene, monkeypatch):
    """Hold up the next commit, and return two events.

    The first is set when the commit is about to begin. The second lets it go on.
    """
    has_begun = asyncio.Event()
    may_go_on = asyncio.Event()
    write = scene.club.db.write

    async def held_write(statements):
        if not has_begun.is_set():
            has_begun.set()
            await may_go_on.wait()
        await write(statements)

    monkeypatch.setattr(scene.club.db, "write", held_write)
    return has_begun, may_go_on


async def test_a_change_saves_its_rows_and_its_timer(scene, counters):
    count = await counters.change("a", add_one)

    stored_count = await counters.load("a")
    assert count == 1
    assert stored_count == 1
    assert scene.timer_of_kind("counter") == scene.now + 1


async def test_only_a_message_whose_stamp_has_changed_is_owed(scene, counters):
    await counters.change("a", add_one)

    assert versions_owed(scene) == {"total": 2, "tens": 1}


async def test_delivery_hears_of_a_message_only_once_it_is_stored(scene, counters):
    heard = []
    scene.club.outbox.listeners.append(
        lambda owed: heard.append((owed.purpose, versions_owed(scene)))
    )

    await counters.change("a", add_one)

    assert heard == [(TOTAL, {"total": 2, "tens": 1})]


async def test_an_action_that_raises_changes_nothing(scene, counters):
    def add_and_refuse(draft):
        add_one(draft)
        raise Refused(Reason.HOST_ONLY)

    stored = scene.everything_stored()

    with pytest.raises(Refused):
        await counters.change("a", add_and_refuse)

    assert scene.everything_stored() == stored


async def test_an_action_that_alters_nothing_writes_nothing(scene, counters):
    stored = scene.everything_stored()
    scene.now += 5

    count = await counters.change("a", lambda _draft: None)

    assert count == 0
    assert scene.everything_stored() == stored


async def test_one_refused_write_takes_the_rows_the_timer_and_the_messages_with_it(
    scene, counters
):
    def add_with_a_bad_write(draft):
        add_one(draft)
        draft.more_writes.append(REFUSED_WRITE)

    stored = scene.everything_stored()

    with pytest.raises(StoreError):
        await counters.change("a", add_with_a_bad_write)

    assert scene.everything_stored() == stored
    assert not scene.club.uptime.out_of_order


async def test_changes_to_one_thing_take_turns(counters):
    counts = await asyncio.gather(*(counters.change("a", add_one) for _ in range(20)))

    assert counts == list(range(1, 21))


async def test_a_change_does_not_wait_for_another_things(scene, counters, monkeypatch):
    await scene.club.changes.open(counters.opening("b"))
    has_begun, may_go_on = hold_commits(scene, monkeypatch)
    slow_change = asyncio.create_task(counters.change("a", add_one))
    await has_begun.wait()

    count = await counters.change("b", add_one)

    assert count == 1
    assert not slow_change.done()
    may_go_on.set()
    await slow_change


async def test_a_cancelled_change_still_commits(scene, counters, monkeypatch):
    has_begun, may_go_on = hold_commits(scene, monkeypatch)
    change = asyncio.create_task(counters.change("a", add_one))
    await has_begun.wait()

    change.cancel()
    await asyncio.sleep(0)
    may_go_on.set()
    await scene.club.changes.wait_until_done()

    stored_count = await counters.load("a")
    assert change.cancelled()
    assert stored_count == 1


async def test_what_a_change_opens_gets_its_rows_timer_and_messages(scene, counters):
    def add_and_open(draft):
        add_one(draft)
        draft.opens.append(counters.opening("b", count=7))

    await counters.change("a", add_and_open)

    stored_count = await counters.load("b")
    assert stored_count == 7
    assert scene.sql("SELECT due FROM timers WHERE key = 'b'") == [(scene.now + 7,)]
    assert versions_owed(scene, "b") == {"total": 1, "tens": 1}


async def test_nothing_is_opened_by_a_change_that_is_refused(scene, counters):
    def open_with_a_bad_write(draft):
        add_one(draft)
        draft.opens.append(counters.opening("b"))
        draft.more_writes.append(REFUSED_WRITE)

    stored = scene.everything_stored()

    with pytest.raises(StoreError):
        await counters.change("a", open_with_a_bad_write)

    assert scene.everything_stored() == stored


async def test_after_a_conflict_the_action_runs_again_on_a_fresh_draft(counters):
    counts_seen = []

    def conflict_once(draft):
        counts_seen.append(draft.count)
        add_one(draft)
        if len(counts_seen) == 1:
            raise StaleChange

    count = await counters.change("a", conflict_once)

    assert counts_seen == [0, 0]
    assert count == 1


async def test_a_conflict_that_never_clears_is_given_up(counters):
    attempts = []

    def always_conflict(draft):
        attempts.append(draft)
        raise StaleChange

    with pytest.raises(StaleChange):
        await counters.change("a", always_conflict)

    assert len(attempts) == MAX_ATTEMPTS


async def test_one_that_is_missing_or_refused_does_not_hold_up_the_rest(
    scene, counters
):
    await scene.club.changes.open(counters.opening("b"))

    def add_but_fail_for_a(draft):
        add_one(draft)
        if draft.key == "a":
            draft.more_writes.append(REFUSED_WRITE)

    all_saved = await scene.club.changes.change_each(
        counters, ["missing", "a", "b"], add_but_fail_for_a
    )

    count_of_a = await counters.load("a")
    count_of_b = await counters.load("b")
    assert not all_saved
    assert count_of_a == 0
    assert count_of_b == 1


async def test_a_redraw_owes_every_message_of_all_that_is_open(scene, counters):
    await scene.club.changes.redraw_all_that_is_open()

    assert versions_owed(scene) == {"total": 2, "tens": 2}


async def test_nothing_in_a_server_changes_while_it_is_being_purged(scene, counters):
    async with scene.club.changes.locking_all_in(1):
        change = asyncio.create_task(counters.change("a", add_one))
        await asyncio.wait([change], timeout=0.05)
        count_meanwhile = await counters.load("a")
    count_afterwards = await change

    assert count_meanwhile == 0
    assert count_afterwards == 1
