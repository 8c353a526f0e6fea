"""Telling tables that the bot has lost their place, or has it back. `out_of_reach` says what follows."""

from collections.abc import Callable, Collection

from club.clocks.stops import Cause
from club.tables import messages, out_of_reach, pauses
from club.tables.change import Change, just_settle
from club.tables.pace import STALL
from club.tables.reach_problems import FindReachProblem, ReachProblem
from club.tables.service import Tables
from club.tables.table import Table


async def review(
    tables: Tables,
    guild_id: int,
    find_reach_problem: FindReachProblem,
    is_in_doubt: Callable[[int], bool],
    deleted_thread: int | None = None,
) -> None:
    """Look at the place of each open table in a server where something has changed.

    `is_in_doubt` says of a channel whether only a message to it can show that it is still there.
    """
    changed = []
    to_try = []
    for place in await tables.places_in(guild_id):
        reach_problem = out_of_reach.current_reach_problem(
            place.reach_problem, find_reach_problem(place.location)
        )
        if reach_problem != place.reach_problem or place.is_stopped != (
            reach_problem is not None
        ):
            changed.append(place.table_id)
        if reach_problem:
            needs_a_try = reach_problem.is_found_by_sending
        else:
            lost_its_thread = (
                place.thread_id is not None and place.thread_id == deleted_thread
            )
            needs_a_try = lost_its_thread or is_in_doubt(place.location.channel_id)
        if needs_a_try:
            to_try.append(place.table_id)
    await tables.change_each(changed, just_settle)
    for table in await tables.get_many(to_try):
        await tables.redraw(table, messages.board(table))


async def note_delivery(
    tables: Tables, table_id: str, reach_problem: ReachProblem | None
) -> None:
    """Note what held up the table's public messages, or with None that all of them got through."""

    def is_news(table: Table) -> bool:
        known = table.place.reach_problem
        return (
            not table.status.over
            and known != reach_problem
            and (known is None or known.is_found_by_sending)
        )

    def note(change: Change) -> None:
        if is_news(change.table):
            change.table.place.reach_problem = reach_problem

    if is_news(await tables.get(table_id)):
        await tables.change(table_id, note)


async def free_for_another_game(
    tables: Tables, player_ids: Collection[int], now: float
) -> None:
    """Turn async each live game of these players that has long been out of reach, so that it binds none."""
    to_free = []
    for table in await tables.get_many(tables.live_seats.out_of_reach(player_ids)):
        stop = table.stops.in_force(Cause.OUT_OF_REACH)
        if stop and now - stop.start >= STALL and table.origin.may_change_pace:
            to_free.append(table.id)
    await tables.change_each(to_free, _go_async)


def _go_async(change: Change) -> None:
    if change.table.live and change.table.place.reach_problem:
        pauses.go_async(change)
