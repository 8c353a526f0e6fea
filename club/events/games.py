"""An event's tables: setting them up, instructing them, and reading their results."""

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
from club.people.players import Person
from club.servers.settings import GuildSettings
from club.tables import absence, lobby
from club.tables.change import Change
from club.tables.forfeits import Forfeit, forfeits, places_with_forfeits
from club.tables.origin import Origin
from club.tables.parts import Terms
from club.tables.status import Ending, Status
from club.tables.table import Table

TIED_RESULT = EventResult(total=0, place=1)
"""What every player gets from a game that broke off through no fault of theirs."""


class DrawnRound(NamedTuple):
    """A round whose players have been assigned to tables, and which is not saved."""

    round: EventRound
    openings: list[Opening[Table, Change]]
    """The round's tables, which do not exist until they are opened."""


class TableInstructions(NamedTuple):
    """What an event wants of one of its tables."""

    close: bool
    """Whether to call the game off, because the event is over."""
    have_stand_ins_finish: bool
    unseat: tuple[int, ...]
    """The players at the table whom the organiser has removed."""
    finish_by: float | None
    """The end of a league's round."""


_NO_INSTRUCTIONS = TableInstructions(
    close=False, have_stand_ins_finish=False, unseat=(), finish_by=None
)


async def draw_round(club: Club, event: Event, *, in_threads: bool) -> DrawnRound:
    """Seat the players who are ready, and return the next round with its tables.

    For the final, this also notes in `event.seat_tie` any tie that had to be broken to
    choose the finalists.
    """
    lineups = await _choose_lineups(club, event)
    settings = await GuildSettings.load(club, event.guild_id)

    games = []
    openings = []
    for number, lineup in enumerate(lineups, start=1):
        people = [event.people[player_id] for player_id in lineup]
        table = _draw_table(club, event, settings, host=people[0], number=number)
        table.place.in_thread = in_threads
        deal = partial(lobby.seat_and_deal, people=people)
        openings.append(club.tables.opening(table, deal))
        games.append(EventGame(table.id, table.name, lineup, wants_thread=in_threads))
    return DrawnRound(EventRound(games, is_final=event.final_is_next), openings)


async def _choose_lineups(club: Club, event: Event) -> list[tuple[int, ...]]:
    """Return the players of each table in the next round."""
    if event.final_is_next:
        finalists = choose_finalists(event, event.ready_players)
        # The tie cannot be worked out later, because it depends on who is ready now.
        event.seat_tie = finalists.tie
        return [finalists.players]

    earlier_lineups = [game.players for round_ in event.rounds for game in round_.games]
    return await asyncio.to_thread(
        seating.seat_players, event.ready_players, earlier_lineups, club.world.rng
    )


def _draw_table(
    club: Club, event: Event, settings: GuildSettings, host: Person, number: int
) -> Table:
    """Return a table for the next round. `number` counts the round's tables from 1."""
    table = club.tables.new_lobby(event.guild_id, event.channel_id, host)
    # A trophy and numbers read the same in every language.
    if event.final_is_next:
        table.name = f"🏆 {table.name}"
    else:
        round_number = len(event.rounds) + 1
        table.name = f"{table.name} {round_number}-{number}"

    table.origin = Origin(
        KIND, event.id, has_lobby=False, may_change_pace=False, refereed=True
    )
    table.rules = event.rules
    pace = event.kind.pace
    table.terms = Terms(
        pace=pace, limits=event.limits, policy=settings.policy_for(pace)
    )
    table.place.language = settings.language or event.language
    return table


def collect_instructions(event: Event) -> dict[str, TableInstructions]:
    """Return the instructions for each running table that has any, by its id."""
    removed = event.players_who_are(Attendance.REMOVED)
    instructions_by_table = {}
    for game in event.running_games:
        instructions = TableInstructions(
            close=event.is_over,
            have_stand_ins_finish=game.hurried,
            unseat=tuple(player for player in game.players if player in removed),
            finish_by=event.round_ends_at,
        )
        if instructions != _NO_INSTRUCTIONS:
            instructions_by_table[game.table_id] = instructions
    return instructions_by_table


def apply_instructions(instructions: TableInstructions, change: Change) -> None:
    """Carry out an event's instructions at a table. A second call changes nothing."""
    for player_id in instructions.unseat:
        absence.withdraw(change, player_id)
    if change.table.status is not Status.PLAYING:
        return

    change.table.times.finish_by = instructions.finish_by
    # Stand-ins must not take over a game while the bot cannot tell its players to move.
    bot_can_write_there = not change.table.place.reach_problem
    if instructions.close:
        change.close(Ending.CALLED_OFF)
    elif instructions.have_stand_ins_finish and bot_can_write_there:
        absence.have_stand_ins_finish(change)


def list_dropouts(table: Table) -> list[int]:
    """Return the players who began a game, and have left it or vanished from it."""
    return [
        seat.occupants[0]
        for seat in table.seats
        if seat.holder is None or seat.has_vanished
    ]


def results_by_player(table: Table) -> dict[int, EventResult]:
    """Return the result of each player at a table that is over, by player id.

    A game that one of the server's managers ended counts as it stood. A place of None
    is for a player who left or vanished, and counts as the very last.
    """
    assert table.game
    # A seat's result goes to the player who began the game in it.
    player_ids = [seat.occupants[0] for seat in table.seats]
    if table.result.ending is Ending.DESERTED:
        return dict.fromkeys(player_ids, EventResult(total=0, place=None))
    if table.result.ending is Ending.OUT_OF_REACH:
        # The game was closed because the bot could not write in its channel.
        return dict.fromkeys(player_ids, TIED_RESULT)

    if table.status is Status.FINISHED:
        forfeit_by_seat = table.result.forfeits
    else:
        # Forfeits are decided with the last move, which this game never reached. Its
        # moves are not needed to tell who has left or vanished.
        forfeit_by_seat = forfeits(table.seats, moves=[], refereed=True)
    totals = table.game.totals
    places = places_with_forfeits(totals, forfeit_by_seat)

    results = {}
    for seat, player_id in enumerate(player_ids):
        # `STOOD_IN` means that they stayed, though a stand-in made too many moves.
        stayed = forfeit_by_seat.get(seat) in (None, Forfeit.STOOD_IN)
        place = places[seat] if stayed else None
        results[player_id] = EventResult(totals[seat], place)
    return results
