"""Whatever its people do or fail to do, a table comes to an end."""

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
# The longest wait is three days away, and then 12 + 24 waking hours at 12 waking hours
# a day, with a night to spare.
LONGEST_WAIT = 3 * DAY + 3 * DAY + 12 * HOUR


def random_person(user, rng):
    """Return a person in a random time zone, with 12 quiet hours at a random time."""
    start = rng.randrange(24) * 60
    zone = rng.choice([None, "Asia/Tokyo", "America/Los_Angeles", "UTC+01:00"])
    preferences = Preferences(zone, QuietHours(start, (start + 720) % 1440))
    return Person(ClubPlayer(user, user, preferences), str(user))


def do_anything_at_all(change, rng):
    """Have a random user try a random action, which may well be refused."""
    table = change.table
    caller = Caller(rng.choice(USERS))

    def move():
        chosen = random_move(table.running_game, rng)
        if table.seats[chosen.seat].holder:
            play.mark_present(change, chosen.seat)
            change.move(chosen, Author.PERSON)

    def the_caller():
        return random_person(caller.user_id, rng)

    def schedule_the_start():
        lobby.require_hosted_lobby(change, caller).lobby.start_at = change.now + HOUR

    def give_an_order():
        round_number = rng.randint(1, 3)
        order = Order(rng.randint(1, 3), OrderKind.LOSE)
        orders.give_order(change, caller, round_number, order)

    def give_a_plan():
        plan = rng.choice(list(Plan))
        round_number = rng.choice([None, 1, 2, 3])
        orders.give_plan(change, caller, plan, round_number)

    other_actions = [
        lambda: change.add_person(the_caller()),
        lambda: lobby.join(change, the_caller()),
        lambda: lobby.leave(change, caller),
        lambda: lobby.add_computer(change, caller),
        lambda: lobby.start(change, caller),
        schedule_the_start,
        lambda: lobby.set_limits(change, caller, Limits(30, 1, 0)),
        lambda: play.note_hand_shown(change, caller),
        lambda: play.come_back(change, caller),
        give_an_order,
        give_a_plan,
        lambda: pauses.pause(change, caller),
        lambda: pauses.resume(change, caller),
        lambda: pauses.vote_for_async(change, caller),
        lambda: absence.go_away(change, caller, 2 * DAY),
        lambda: absence.hand_to_stand_in(change, caller),
        lambda: absence.give_up(change, caller),
        lambda: absence.claim(change, the_caller(), rng.randrange(4)),
        lambda: absence.vote_to_end(change, caller),
    ]
    # A move is eight times as likely as any other action.
    action = rng.choice([move] * 8 + other_actions)
    action()


@settings(max_examples=300)
@given(st.integers(0, 10**9), st.sampled_from(Pace), st.integers(0, 120), st.booleans())
def test_whatever_people_do_or_fail_to_do_every_table_ends(
    seed, pace, actions, started
):
    rng = Random(seed)
    now = 1_800_000_000.0
    world = World(computer_delay=1.5, rng=rng)
    table = replace(
        lobby.new_table(1, 1, random_person(1, rng), now, rng),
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

        if table.times.wake_at is None:
            assert table.status.is_over
        else:
            assert table.times.wake_at > now
        is_closed_lobby = table.status.is_over and table.game is None
        assert bool(wanted_messages(table)) != is_closed_lobby
        for seat in table.seats:
            if seat.timing.clock:
                assert now - min(seat.timing.clock.since.values()) <= LONGEST_WAIT

    def wait_until(moment):
        nonlocal now
        for _ in range(500):
            if table.times.wake_at is None or table.times.wake_at > moment:
                now = moment
                return
            now = table.times.wake_at
            apply(lambda change: None)

    def seat_two_guests(change):
        for user in (2, 3):
            lobby.join(change, random_person(user, rng))

    apply(seat_two_guests)
    if started:
        apply(lobby.deal)
    for _ in range(actions):
        long_gap = 100 if table.is_live else 10 * HOUR
        wait_until(now + rng.choice([0, 1, 30, 100, long_gap]))
        apply(lambda change: do_anything_at_all(change, rng))
    wait_until(now + 30 * DAY)

    assert table.status.is_over
    assert table.times.wake_at is None
