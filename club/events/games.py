"""An event's tables: drawing a round's, and reading how one went."""

import asyncio
from functools import partial
from typing import NamedTuple

from club.changes.kind import Opening
from club.club import Club
from club.events import seating
from club.events.event import (
    KIND,
    Attendance,
    Event,
    EventGame,
    EventResult,
    EventRound,
)
from club.events.standings import choose_finalists
from club.servers.settings import GuildSettings
from club.tables import absence, lobby
from club.tables.change import Change
from club.tables.forfeits import Forfeit, forfeits, ranked
from club.tables.origin import Origin
from club.tables.parts import Terms
from club.tables.status import Ending, Status
from club.tables.table import Table

DRAW = EventResult(total=0, place=1)
"""What everyone gets from a game that was lost through no fault of theirs."""


async def draw_round(
    club: Club, event: Event, in_threads: bool
) -> tuple[EventRound, list[Opening[Table, Change]]]:
    """Its tables do not exist until they are opened."""
    ready, rng = event.ready, club.world.rng
    if event.final_is_next:
        finalists = choose_finalists(event, ready)
        crews = [finalists.players]
        event.seat_tie = (
            finalists.tie
        )  # It is stored, because it depends on who is ready now.
    else:
        earlier = [game.players for each in event.rounds for game in each.games]
        crews = await asyncio.to_thread(seating.seat, ready, earlier, rng)
    settings = await GuildSettings.of(club, event.guild_id)
    round_ = EventRound([], event.final_is_next)
    tables = []
    for number, crew in enumerate(crews, start=1):
        people = [event.people[each] for each in crew]
        table = club.tables.draw(event.guild_id, event.channel_id, people[0])
        # The round and the table's number, which read the same in every language.
        table.name = (
            f"🏆 {table.name}"
            if round_.is_final
            else f"{table.name} {len(event.rounds) + 1}-{number}"
        )
        table.origin = Origin(
            KIND, event.id, has_lobby=False, may_change_pace=False, refereed=True
        )
        table.rules = event.rules
        table.terms = Terms(
            pace=event.kind.pace, limits=event.limits, policy=settings.policy
        )
        table.place.language = settings.language or event.language
        table.place.in_thread = in_threads
        tables.append(club.tables.opening(table, partial(lobby.deal_to, people=people)))
        round_.games.append(
            EventGame(table.id, table.name, crew, wants_thread=in_threads)
        )
    return round_, tables


class TableInstructions(NamedTuple):
    """What an event wants of one of its tables."""

    close: bool
    hurry: bool
    unseat: tuple[int, ...]
    finish_by: float | None


NO_ORDERS = TableInstructions(close=False, hurry=False, unseat=(), finish_by=None)


def orders(event: Event) -> dict[str, TableInstructions]:
    """Return the orders for each running table that has any."""
    removed = event.those(Attendance.REMOVED)
    by_table = {}
    for game in event.running:
        unseat = tuple(player_id for player_id in game.players if player_id in removed)
        given = TableInstructions(event.over, game.hurried, unseat, event.round_ends_at)
        if given != NO_ORDERS:
            by_table[game.table_id] = given
    return by_table


def carry_out(given: TableInstructions, change: Change) -> None:
    """Doing it twice changes nothing."""
    for player_id in given.unseat:
        absence.withdraw(change, player_id)
    if change.table.status is not Status.PLAYING:
        return
    change.table.times.finish_by = given.finish_by
    if given.close:
        change.close(Ending.CALLED_OFF)
    elif given.hurry and not change.table.place.reach_problem:
        absence.have_stand_ins_finish(change)


def outcome(table: Table) -> dict[int, EventResult]:
    """By player. A game that a manager ended counts as it stood."""
    assert table.game
    players = [seat.occupants[0] for seat in table.seats]
    if table.result.ending is Ending.DESERTED:
        return dict.fromkeys(players, EventResult(0, None))
    if table.result.ending is Ending.OUT_OF_REACH:
        return dict.fromkeys(players, DRAW)
    forfeited = (
        table.result.forfeits
        if table.status is Status.FINISHED
        else forfeits(table.seats, [], refereed=True)
    )
    totals, places = table.game.totals, ranked(table.game.totals, forfeited)
    return {
        player: EventResult(
            totals[seat],
            places[seat] if forfeited.get(seat) in (None, Forfeit.STOOD_IN) else None,
        )
        for seat, player in enumerate(players)
    }
