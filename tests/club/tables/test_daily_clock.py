"""The usual clock fits someone who looks in once a day, give or take two hours."""

from dataclasses import replace
from datetime import date

import pytest

from club.clocks.timeline import QuietHours, SleepRoutine, Timeline, wall_time
from club.clocks.units import DAY, HOUR
from club.preferences import set_preferences
from club.tables import absence, lobby, pauses, play
from club.tables.deadlines import turn_seconds
from club.tables.estimates import Habit
from club.tables.lengths import clock_fits
from club.tables.pace import USUAL_LIMITS, AsyncClock, Limits, Pace
from club.tables.status import Status
from club.tables.table import Author
from game.computer.players import PLAYERS, Level
from game.rules import Rules
from game.views import view_turn
from tests.support.club import ADA, BEN, CHANNEL, GUILD

OSLO = "Europe/Oslo"
QUIET_HOURS = {
    "none": QuietHours(0, 0),
    "the hour that summer time skips": QuietHours(2 * 60, 3 * 60),
    "usual": QuietHours(),
    "by day": QuietHours(9 * 60, 17 * 60),
    "twelve": QuietHours(20 * 60, 8 * 60),
}
ROUTINES = {name: SleepRoutine(OSLO, quiet) for name, quiet in QUIET_HOURS.items()}
ROUTINES["no zone"] = None


@pytest.mark.parametrize("routine", ROUTINES.values(), ids=ROUTINES)
@pytest.mark.parametrize(
    "day",
    [date(2026, 1, 10), date(2026, 3, 27), date(2026, 10, 23)],
    ids=["winter", "summer time begins", "summer time ends"],
)
def test_a_turn_outlasts_the_longest_gap_between_two_looks(routine, day):
    allowance = turn_seconds(USUAL_LIMITS, routine)

    for minute in range(0, 3 * 24 * 60, 30):
        early_look = wall_time(day, minute, OSLO)
        late_look = wall_time(day, minute + 28 * 60, OSLO)
        turn_ends = Timeline(routine).moment_after(early_look, allowance)
        assert late_look < turn_ends


def make_every_owed_move(change, caller):
    play.note_hand_shown(change, caller)
    table = change.table
    index = table.seat_of(caller.user_id)
    while table.status is Status.PLAYING:
        owed_moves = [owed for owed in table.game.owed() if owed.seat == index]
        if not owed_moves:
            return
        turn = view_turn(table.game, owed_moves[0].round, index)
        move = PLAYERS[Level.EASY](table.id).choose(turn)
        change.move(move, Author.PERSON)


async def start_short_game(scene, pace):
    table = await scene.open_lobby(ADA, [BEN], pace)
    await scene.act(table, lobby.set_rules, ADA, Rules(hand_sizes=(2, 3)))
    return await scene.act(table, lobby.start, ADA)


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("routine", ROUTINES.values(), ids=ROUTINES)
async def test_daily_players_need_no_stand_in_and_no_reserve(scene, pace, routine):
    for user_id in (ADA, BEN):
        await scene.person(user_id)
        if routine:
            await set_preferences(scene.club, user_id, zone=OSLO, quiet=routine.quiet)
    table = await start_short_game(scene, pace)
    if pace is Pace.LIVE:
        await scene.act(table, pauses.vote_for_async, ADA)
        await scene.act(table, pauses.vote_for_async, BEN)

    while table.status is Status.PLAYING:
        await scene.wait(28 * HOUR)
        await scene.act(table, make_every_owed_move, ADA)
        table = await scene.act(table, make_every_owed_move, BEN)

    assert table.status is Status.FINISHED
    assert table.result.stand_in_moves == {}
    assert [seat.timing.reserve_used for seat in table.seats] == [0, 0]


async def test_a_game_that_is_hurried_in_its_first_day_blames_nobody(scene):
    table = await start_short_game(scene, Pace.AT_ONCE)
    await scene.wait(28 * HOUR)

    table = await scene.club.tables.change(table.id, absence.have_stand_ins_finish)

    assert not any(seat.has_vanished for seat in table.seats)
    assert table.result.forfeits == {}


def test_only_a_changed_turn_stops_covering_a_day():
    unchanged = USUAL_LIMITS.with_typed({"turn_hours": 22, "reserve_hours": 24})
    other_reserve = USUAL_LIMITS.with_typed({"turn_hours": 22, "reserve_hours": 0})
    other_move = USUAL_LIMITS.with_typed({"move_seconds": 45})
    other_turn = USUAL_LIMITS.with_typed({"turn_hours": 6})

    assert unchanged == USUAL_LIMITS
    assert other_reserve.covers_a_day
    assert AsyncClock.of(other_move) is AsyncClock.ONCE_A_DAY
    assert turn_seconds(other_turn, SleepRoutine(OSLO)) == 6 * HOUR


@pytest.mark.parametrize(
    ("limits", "habits"),
    [
        (USUAL_LIMITS, set(Habit)),
        (Limits(turn_hours=24), set(Habit)),
        (AsyncClock.BRISK.applied_to(USUAL_LIMITS), {Habit.THREE_TIMES_A_DAY}),
        (AsyncClock.RAPID.applied_to(USUAL_LIMITS), set()),
    ],
)
def test_the_habits_that_a_clock_fits(limits, habits):
    assert {habit for habit in Habit if clock_fits(limits, habit)} == habits


async def rematch_of(scene, previous):
    table = scene.club.tables.new_lobby(GUILD, CHANNEL, await scene.person(BEN))
    return await scene.club.tables.open(
        table, lambda change: lobby.copy_setup(change, previous)
    )


async def test_a_rematch_drops_an_earlier_default_but_keeps_other_limits(scene):
    with_old_default = (await scene.open_lobby(pace=Pace.AT_ONCE)).copy()
    with_old_default.terms.limits = Limits(move_seconds=45)
    with_typed_limits = with_old_default.copy()
    with_typed_limits.terms.limits = Limits(turn_hours=6)

    renewed = await rematch_of(scene, with_old_default)
    kept = await rematch_of(scene, with_typed_limits)

    assert renewed.terms.limits == replace(USUAL_LIMITS, move_seconds=45)
    assert kept.terms.limits == Limits(turn_hours=6)


@pytest.mark.parametrize(
    ("action", "choice"),
    [(lobby.set_clock, AsyncClock.BRISK), (lobby.set_limits, Limits(turn_hours=12))],
)
async def test_every_rematch_keeps_a_brisk_clock_that_was_chosen(scene, action, choice):
    table = await scene.open_lobby(pace=Pace.AT_ONCE)
    table = await scene.act(table, action, ADA, choice)
    await scene.restart(down_for=DAY)

    first_rematch = await rematch_of(scene, await scene.latest(table))
    second_rematch = await rematch_of(scene, first_rematch)

    assert AsyncClock.of(second_rematch.terms.limits) is AsyncClock.BRISK
