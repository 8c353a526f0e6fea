"""Telling tables that the bot has lost their place, or has it back.

A table's place is its channel or thread, and is out of reach while the bot cannot write
there. The front end calls these functions when it learns of such a change. What then
happens at each table is in `out_of_reach.py`.
"""

from collections.abc import Callable, Collection

from club.clocks.stops import StopCause
from club.tables import messages, out_of_reach, pauses
from club.tables.change import Change, do_nothing
from club.tables.pace import STALL_SECONDS
from club.tables.reach_problems import FindReachProblem, ReachProblem
from club.tables.service import Tables
from club.tables.sql import TableReach
from club.tables.table import Table


async def check_tables_in_server(
    tables: Tables,
    guild_id: int,
    find_reach_problem: FindReachProblem,
    may_be_deleted: Callable[[int], bool],
    deleted_thread: int | None = None,
) -> None:
    """Check the place of each open table in a server where something has changed.

    A table that has gone out of reach, or come back, gets its clocks stopped or
    restarted. Where only sending a message can tell, the table's board is redrawn.
    `may_be_deleted` takes a channel's id, and says whether the channel may be gone.
    """
    ids_to_update = []
    ids_to_redraw = []
    for place in await tables.places_in_server(guild_id):
        stored_problem = place.reach_problem
        problem = out_of_reach.current_reach_problem(
            known=stored_problem, seen=find_reach_problem(place.location)
        )

        should_be_stopped = problem is not None
        if problem != stored_problem or place.is_stopped != should_be_stopped:
            ids_to_update.append(place.table_id)
        if _needs_trial_message(place, problem, may_be_deleted, deleted_thread):
            ids_to_redraw.append(place.table_id)

    # Every change checks the table's place, so an empty one is enough.
    await tables.change_each(ids_to_update, do_nothing)
    for table in await tables.get_many(ids_to_redraw):
        await tables.redraw(table, messages.board_purpose(table))


def _needs_trial_message(
    place: TableReach,
    problem: ReachProblem | None,
    may_be_deleted: Callable[[int], bool],
    deleted_thread: int | None,
) -> bool:
    """Return whether only sending a message can show if the place is in reach."""
    if problem:
        return problem.is_found_by_sending
    if place.thread_id is not None and place.thread_id == deleted_thread:
        return True
    return may_be_deleted(place.location.channel_id)


async def note_delivery(
    tables: Tables, table_id: str, reach_problem: ReachProblem | None
) -> None:
    """Note what held up a table's public messages, or None if all got through."""

    def is_news_to(table: Table) -> bool:
        known = table.place.reach_problem
        if table.status.is_over or known == reach_problem:
            return False
        # A delivery cannot override a problem that the front end sees by itself.
        return known is None or known.is_found_by_sending

    def set_reach_problem(change: Change) -> None:
        # The table may have changed while we waited for its lock.
        if is_news_to(change.table):
            change.table.place.reach_problem = reach_problem

    table = await tables.get(table_id)
    if is_news_to(table):
        await tables.change(table_id, set_reach_problem)


async def free_for_another_game(
    tables: Tables, player_ids: Collection[int], now: float
) -> None:
    """Switch these players' live games to async, if they have long been out of reach.

    Such a game would otherwise keep its players from being dealt into another live one.
    """
    unreachable_ids = tables.live_seats.tables_out_of_reach(player_ids)
    ids_to_turn_async = []
    for table in await tables.get_many(unreachable_ids):
        stop = table.stops.in_force(StopCause.OUT_OF_REACH)
        if stop and now - stop.start >= STALL_SECONDS and table.origin.may_change_pace:
            ids_to_turn_async.append(table.id)
    await tables.change_each(ids_to_turn_async, _go_async_if_out_of_reach)


def _go_async_if_out_of_reach(change: Change) -> None:
    if change.table.is_live and change.table.place.reach_problem:
        pauses.go_async(change)
