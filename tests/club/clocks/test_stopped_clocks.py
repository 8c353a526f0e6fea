"""Each cause stops a table's, a seat's or an event's clock, and gives the time back."""

import pytest

from club.clocks.stops import StopCause
from club.clocks.units import DAY, HOUR, MINUTE
from club.events.event import EventFormat
from club.events.service import Events
from club.refusals import Reason, Refused
from club.store.errors import StoreError
from club.tables import absence, out_of_reach, pauses, play
from club.tables.change import do_nothing
from club.tables.pace import (
    AWAY_SECONDS_PER_GAME,
    PAUSE_SECONDS,
    STALL_SECONDS,
    WARM_UP_SECONDS,
    Limits,
    Pace,
)
from club.tables.reach_problems import ReachProblem
from club.tables.status import Ending, Status
from tests.support.club import ADA, BEN, CLEO, DEV

MOVE = Limits().move_seconds


async def time_left(scene, table, user_id=ADA):
    """Return the seconds until the user's deadline, or None if they have none."""
    table = await scene.latest(table)
    deadline = table.seats[table.seat_of(user_id)].timing.deadline
    return None if deadline is None else deadline - scene.now


async def set_reach_problem(scene, table, reach_problem):
    scene.reach_problem = reach_problem
    return await scene.club.tables.change(table.id, do_nothing)


async def test_a_move_is_made_at_the_deadline_and_not_before(scene):
    table = await scene.start_game()
    table = await scene.act(table, play.bid, BEN, 1, 0)

    await scene.wait(MOVE - 1)
    table = await scene.latest(table)
    assert table.move_count == 1

    await scene.wait(1)
    table = await scene.latest(table)
    assert table.seats[table.seat_of(ADA)].timing.timeouts == 1


async def test_the_warm_up_ends_when_the_last_hand_is_opened(scene):
    table = await scene.start_game(looking=False)
    await scene.act(table, play.note_hand_shown, ADA)
    await scene.wait(100)
    seconds_left = await time_left(scene, table)
    assert seconds_left == WARM_UP_SECONDS - 100 + MOVE

    await scene.act(table, play.note_hand_shown, BEN)

    seconds_left = await time_left(scene, table)
    assert seconds_left == MOVE


async def test_a_pause_that_is_ended_early_gives_back_the_time_that_was_left(scene):
    table = await scene.start_game()
    await scene.wait(30)
    await scene.act(table, pauses.pause, BEN)
    await scene.wait(2 * MINUTE)

    await scene.act(table, pauses.resume, BEN)

    seconds_left = await time_left(scene, table)
    assert seconds_left == MOVE - 30


async def test_a_pause_runs_out_by_itself(scene):
    table = await scene.start_game()
    await scene.act(table, pauses.pause, BEN)

    await scene.wait(PAUSE_SECONDS + 10)

    table = await scene.latest(table)
    seconds_left = await time_left(scene, table)
    assert table.stops.in_force(StopCause.PAUSE) is None
    assert seconds_left == MOVE - 10


async def test_only_whoever_paused_may_resume(scene):
    table = await scene.start_game()
    await scene.act(table, pauses.pause, BEN)

    with pytest.raises(Refused) as refusal:
        await scene.act(table, pauses.resume, ADA)

    assert refusal.value.reason is Reason.NOT_YOUR_PAUSE


async def test_a_table_where_everybody_times_out_stalls_and_later_goes_async(scene):
    table = await scene.start_game()

    await scene.wait(MOVE)
    table = await scene.latest(table)
    seconds_left = await time_left(scene, table)
    assert pauses.is_stalled(table)
    assert seconds_left is None

    await scene.wait(STALL_SECONDS)
    table = await scene.latest(table)
    assert table.terms.pace is Pace.AT_ONCE
    assert not pauses.is_stalled(table)


async def test_time_away_stops_only_that_seats_clock(scene):
    table = await scene.start_game(pace=Pace.AT_ONCE)
    a_turn = await time_left(scene, table)

    await scene.act(table, absence.go_away, ADA, DAY)

    left_for_ada = await time_left(scene, table, ADA)
    left_for_ben = await time_left(scene, table, BEN)
    assert left_for_ada == a_turn + DAY
    assert left_for_ben == a_turn


async def test_time_away_that_was_not_used_can_be_taken_later(scene):
    table = await scene.start_game(pace=Pace.AT_ONCE)
    a_turn = await time_left(scene, table)
    await scene.act(table, absence.go_away, ADA, 2 * DAY)
    await scene.wait(HOUR)
    await scene.act(table, play.come_back, ADA)
    seconds_left = await time_left(scene, table)
    assert seconds_left == a_turn

    await scene.act(table, absence.go_away, ADA, 30 * DAY)

    seconds_left = await time_left(scene, table)
    assert seconds_left == a_turn + AWAY_SECONDS_PER_GAME - HOUR


async def test_no_clock_runs_while_the_bot_is_down(scene):
    table = await scene.start_game()
    await scene.wait(30)

    await scene.restart(down_for=DAY)
    await scene.wait(0)

    seconds_left = await time_left(scene, table)
    assert seconds_left == MOVE - 30


@pytest.mark.parametrize("pace", list(Pace))
async def test_no_clock_runs_while_the_table_is_out_of_reach(scene, pace):
    table = await scene.start_game(pace=pace)
    await scene.wait(30)
    left_before = await time_left(scene, table)
    await set_reach_problem(scene, table, ReachProblem.NO_PERMISSION)
    await scene.wait(5 * DAY)
    left_meanwhile = await time_left(scene, table)
    assert left_meanwhile is None

    table = await set_reach_problem(scene, table, None)

    left_afterwards = await time_left(scene, table)
    assert table.move_count == 0
    assert left_afterwards == pytest.approx(left_before)


async def test_an_unreported_reach_problem_is_found_at_the_deadline_and_costs_no_time(
    scene,
):
    table = await scene.start_game()
    scene.reach_problem = ReachProblem.SERVER_DOWN
    await scene.wait(HOUR)

    table = await set_reach_problem(scene, table, None)

    seconds_left = await time_left(scene, table)
    assert table.move_count == 0
    assert seconds_left > 0


async def test_a_pause_keeps_its_length_across_a_time_out_of_reach(scene):
    table = await scene.start_game()
    await scene.act(table, pauses.pause, BEN)
    await scene.wait(MINUTE)
    await set_reach_problem(scene, table, ReachProblem.SERVER_DOWN)
    await scene.wait(HOUR)

    table = await set_reach_problem(scene, table, None)

    seconds_left = await time_left(scene, table)
    assert pauses.end_of(table, StopCause.PAUSE) == scene.now + PAUSE_SECONDS - MINUTE
    assert seconds_left == PAUSE_SECONDS - MINUTE + MOVE


async def test_a_table_that_stays_out_of_reach_is_closed(scene):
    table = await scene.start_game(pace=Pace.AT_ONCE)
    await set_reach_problem(scene, table, ReachProblem.NO_PERMISSION)

    await scene.wait(out_of_reach.CLOSES_AFTER_SECONDS - 1)
    table = await scene.latest(table)
    assert table.status is Status.PLAYING

    await scene.wait(1)
    table = await scene.latest(table)
    assert table.result.ending is Ending.OUT_OF_REACH


async def test_no_clock_runs_while_the_database_refuses_the_tables_changes(scene):
    table = await scene.start_game()
    await scene.wait(30)
    scene.sql(
        "CREATE TRIGGER refuse BEFORE UPDATE ON tables "
        "BEGIN SELECT raise(ABORT, 'no'); END"
    )
    with pytest.raises(StoreError):
        await scene.act(table, play.bid, BEN, 1, 0)
    await scene.wait(HOUR)
    scene.sql("DROP TRIGGER refuse")

    await scene.act(table, play.bid, BEN, 1, 0)

    seconds_left = await time_left(scene, table)
    assert seconds_left == MOVE - 30


async def test_a_stop_outlives_a_restart(scene):
    table = await scene.start_game()
    table = await scene.act(table, pauses.pause, BEN)

    await scene.restart()

    reloaded = await scene.latest(table)
    assert reloaded.stops == table.stops


async def test_a_leagues_round_gets_back_the_time_that_its_server_was_out_of_reach(
    scene,
):
    events = Events.of(scene.club)
    league = await scene.open_event(HOUR, [ADA, BEN, CLEO, DEV], EventFormat.LEAGUE)
    await scene.wait(2 * HOUR)
    round_ends = (await events.get(league.id)).due_at
    scene.reach_problem = ReachProblem.SERVER_DOWN
    await events.bring_up_to_date(league.id)
    await scene.wait(DAY)

    scene.reach_problem = None
    league = await events.bring_up_to_date(league.id)

    assert league.running_games
    assert league.due_at == round_ends + DAY
