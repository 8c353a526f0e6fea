"""The queue never seats two people together if one has listed the other."""

from itertools import combinations
from random import Random

import pytest

from club.avoiding import lists
from club.avoiding.lists import MAX_AVOIDED, AvoidingRefusal
from club.clocks.units import HOUR
from club.finding.kept_apart import KeptApart
from club.finding.queue import Queue, Waiter
from club.finding.service import Queues
from club.people.players import ClubPlayer, Person
from club.privacy import erasure
from club.refusals import Refused
from club.tables.pace import Pace
from tests.support.club import ADA, BEN, CHANNEL, CLEO, DEV, GUILD, NAMES

EIR = 7_000_005


async def avoid(scene, owner_id, user_id):
    owner = await scene.person(owner_id)
    await lists.add(scene.club, owner.player, {user_id: NAMES[user_id]})


async def queue_up(scene, *user_ids):
    for user_id in user_ids:
        person = await scene.club.people.find_or_add_person(user_id, "Someone")
        await scene.queue(person)
        scene.now += 1


async def seated_users(scene):
    return [
        {person.player.user_id for person in table.people.values()}
        for table in await scene.club.tables.in_server(GUILD)
    ]


@pytest.mark.parametrize(("owner", "listed"), [(ADA, BEN), (BEN, ADA)])
async def test_the_one_who_came_first_gets_the_table(scene, owner, listed):
    await avoid(scene, owner, listed)

    await queue_up(scene, ADA, BEN, CLEO, DEV)
    assert await seated_users(scene) == []

    await queue_up(scene, EIR)
    assert await seated_users(scene) == [{ADA, CLEO, DEV, EIR}]


async def test_taking_someone_off_the_list_lets_the_match_happen(scene):
    await avoid(scene, ADA, BEN)
    await queue_up(scene, ADA, BEN, CLEO, DEV)
    await scene.wait(HOUR)
    (entry,) = await lists.load(scene.club, ADA)

    await lists.remove(scene.club, BEN, entry.id)
    await scene.wait(1)
    assert await seated_users(scene) == []

    await lists.remove(scene.club, ADA, entry.id)
    await scene.wait(1)
    assert await seated_users(scene) == [{ADA, BEN, CLEO, DEV}]


async def test_a_ready_check_that_is_open_is_called_off(scene):
    queues = Queues.of(scene.club)
    for user_id in NAMES:
        person = await scene.person(user_id)
        await queues.enter(GUILD, waiter_for(person, Pace.LIVE, since=scene.now))
    assert (await queues.get(GUILD)).open_checks

    await avoid(scene, CLEO, DEV)
    await scene.wait(1)

    queue = await queues.get(GUILD)
    assert not queue.open_checks
    assert len(queue.waiters) == 4


async def test_erasure_takes_a_name_off_a_list_but_they_stay_avoided(scene):
    await scene.person(BEN)
    await avoid(scene, ADA, BEN)

    await erasure.erase(scene.club, BEN)
    assert NAMES[BEN] not in scene.everything_stored()
    assert str(BEN) not in scene.everything_stored()

    await queue_up(scene, ADA, BEN, CLEO, DEV)
    assert await seated_users(scene) == []

    await erasure.erase(scene.club, ADA)
    assert scene.sql("SELECT * FROM avoided") == []


async def test_a_full_list_takes_nobody_new(scene):
    ada = (await scene.person(ADA)).player
    await lists.add(scene.club, ada, dict.fromkeys(range(1, MAX_AVOIDED), "Someone"))

    with pytest.raises(Refused) as refused:
        await lists.add(scene.club, ada, {BEN: "Ben", CLEO: "Cleo"})
    await lists.add(scene.club, ada, {1: "Renamed", BEN: "Ben"})

    people = await lists.load(scene.club, ADA)
    assert refused.value.reason is AvoidingRefusal.LIST_FULL
    assert len(people) == MAX_AVOIDED
    assert (people[0].name, people[-1].name) == ("Renamed", "Ben")


def waiter_for(person, pace, since, channel_id=CHANNEL, computers=False):
    return Waiter(
        person=person,
        pace=pace,
        channel_id=channel_id,
        language="en",
        since=since,
        computers=computers,
    )


def test_random_queues_keep_pairs_apart_and_leave_no_table_unmade():
    rng = Random(1)
    sizes_seen = set()
    for _ in range(300):
        player_ids = range(1, rng.randint(3, 11))
        all_pairs = map(frozenset, combinations(player_ids, 2))
        pairs = {pair for pair in all_pairs if rng.random() < 0.3}
        waiters = [
            waiter_for(
                Person(ClubPlayer(player_id, player_id), "Someone"),
                Pace.AT_ONCE,
                since=player_id,
                channel_id=rng.choice([1, 2]),
                computers=rng.random() < 0.5,
            )
            for player_id in player_ids
        ]
        queue = Queue(waiters, kept_apart=KeptApart(pairs))

        queue.settle(13 * HOUR, (), dict.fromkeys(player_ids, (1, 2)), rng)

        for match in queue.matches:
            sizes_seen.add(len(match.waiters))
            assert not pairs_among(match.waiters) & pairs
        for four in combinations(queue.waiters, 4):
            assert pairs_among(four) & pairs
        allowing_computers = [waiter for waiter in queue.waiters if waiter.computers]
        assert pairs_among(allowing_computers) <= pairs
    assert sizes_seen == {2, 3, 4}


def pairs_among(waiters):
    player_ids = [waiter.player_id for waiter in waiters]
    return {frozenset(pair) for pair in combinations(player_ids, 2)}
