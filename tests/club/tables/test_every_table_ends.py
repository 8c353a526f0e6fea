from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from club.clocks.timeline import QuietHours
from club.clocks.units import DAY, HOUR
from club.people.players import Caller, ClubPlayer, Person, Preferences
from club.refusals import Refused
from club.tables import absence, lobby, orders, pauses, play, upkeep
from club.tables.change import Change, World
from club.tables.messages import wanted_messages
from club.tables.pace import Limits, Pace
from club.tables.parts import Terms
from club.tables.seat import Order, OrderKind, Plan
from club.tables.table import Author
from game.errors import IllegalMove, UnplayableRules
from game.presets import PRESETS
from tests.support.cards import random_move

USERS = range(1, 5)
# Three days away, and 12 + 24 waking hours at 12 waking hours a day, with a night to spare.
LONGEST_WAIT = 3 * DAY + 3 * DAY + 12 * HOUR


def person(user, rng):
    start = rng.randrange(24) * 60
    zone = rng.choice([None, "Asia/Tokyo", "America/Los_Angeles", "UTC+01:00"])
    return Person(
        ClubPlayer(
            user, user, Preferences(zone, QuietHours(start, (start + 720) % 1440))
        ),
        str(user),
    )


def anything_at_all(change, rng):
    table, caller = change.table, Caller(rng.choice(USERS))

    def move():
        chosen = random_move(table.running_game, rng)
        if table.seats[chosen.seat].holder:
            play.attend(change, chosen.seat)
            change.move(chosen, Author.PERSON)

    rng.choice(
        [
            *[move] * 8,
            lambda: change.admit(person(caller.user_id, rng)),
            lambda: lobby.join(change, person(caller.user_id, rng)),
            lambda: lobby.leave(change, caller),
            lambda: lobby.add_computer(change, caller),
            lambda: lobby.start(change, caller),
            lambda: setattr(
                lobby.hosted(change, caller).lobby, "start_at", change.now + HOUR
            ),
            lambda: lobby.set_limits(change, caller, Limits(30, 1, 0)),
            lambda: play.look(change, caller),
            lambda: play.come_back(change, caller),
            lambda: orders.give(
                change,
                caller,
                rng.randint(1, 3),
                Order(rng.randint(1, 3), OrderKind.LOSE),
            ),
            lambda: orders.give_plan(
                change, caller, rng.choice(list(Plan)), rng.choice([None, 1, 2, 3])
            ),
            lambda: pauses.pause(change, caller),
            lambda: pauses.resume(change, caller),
            lambda: pauses.vote_for_async(change, caller),
            lambda: absence.go_away(change, caller, 2 * DAY),
            lambda: absence.hand_to_stand_in(change, caller),
            lambda: absence.give_up(change, caller),
            lambda: absence.claim(
                change, person(caller.user_id, rng), rng.randrange(4)
            ),
            lambda: absence.vote_to_end(change, caller),
        ]
    )()


@settings(max_examples=300)
@given(st.integers(0, 10**9), st.sampled_from(Pace), st.integers(0, 120), st.booleans())
def test_whatever_people_do_or_fail_to_do_every_table_ends(
    seed, pace, actions, started
):
    rng, now = Random(seed), 1_800_000_000.0
    world = World(computer_delay=1.5, rng=rng)
    table = replace(
        lobby.new_table(1, 1, person(1, rng), now, rng),
        terms=Terms(pace=pace),
        rules=replace(rng.choice(list(PRESETS.values())), hand_sizes=(2, 3, 4)),
    )

    def apply(action):
        nonlocal table
        change = Change(table.copy(), now, world)
        with suppress(Refused, IllegalMove, UnplayableRules):
            action(change)
            upkeep.settle(change)
            table = change.table
        assert (
            table.status.over
            if table.times.wake_at is None
            else table.times.wake_at > now
        )
        assert wanted_messages(table)
        for seat in table.seats:
            assert (
                not seat.timing.clock
                or now - min(seat.timing.clock.since.values()) <= LONGEST_WAIT
            )

    def wait_until(moment):
        nonlocal now
        for _ in range(500):
            if table.times.wake_at is None or table.times.wake_at > moment:
                now = moment
                return
            now = table.times.wake_at
            apply(lambda change: None)

    apply(lambda change: [lobby.join(change, person(user, rng)) for user in (2, 3)])
    if started:
        apply(lobby.deal)
    for _ in range(actions):
        wait_until(now + rng.choice([0, 1, 30, 100, 100 if table.live else 10 * HOUR]))
        apply(lambda change: anything_at_all(change, rng))
    wait_until(now + 30 * DAY)
    assert (table.status.over, table.times.wake_at) == (True, None)
