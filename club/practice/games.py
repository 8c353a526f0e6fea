"""Dealing a practice game, and finding the one that a player has under way.

A player has at most one under way in each server.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from club import bars
from club.changes.commits import Write
from club.club import Club
from club.people.players import Person
from club.practice import sql, tidying
from club.practice.setups import Setup, load_setup
from club.refusals import Reason, Refused
from club.tables import lobby
from club.tables.change import Change
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.parts import Terms
from club.tables.seat import Control
from club.tables.status import Ending, Status
from club.tables.table import Table
from club.tables.views import TableView, view_table
from game.computer.players import Level

KIND = "practice"
ORIGIN = Origin(
    KIND, in_channel=False, listed=False, clocks=False, rated=False, steps_aside=True
)
MOVES_UP_AFTER_A_WIN = "moves up"
"""The origin's `key` for a game whose win raises the player's level by itself."""


class Practice(NamedTuple):
    """The game that a player is to play now."""

    table: Table
    is_new: bool
    follows_expired_game: bool = False
    """Whether it was dealt because the previous game had waited too long."""


async def find_latest_game(
    club: Club, player_id: int, guild_id: int | None
) -> Table | None:
    """Return the player's newest practice table in a server, or with None in any."""
    table_ids = await sql.find_table_ids(club.db, player_id, guild_id)
    tables = await club.tables.get_many(table_ids[:1])
    return tables[0] if tables else None


async def resume_or_deal(
    club: Club,
    person: Person,
    guild_id: int | None,
    channel_id: int,
    giving_up: str = "",
) -> Practice:
    """Return the person's game that is under way, and deal one if there is none.

    If that game's id is `giving_up`, it is closed and a new one is dealt. A repeated
    request therefore gives up only one game.

    Every table belongs to a server. Outside one, `guild_id` is None, and the server of
    the person's newest game is used. Raise `Refused` if they have no game, or are
    barred in that server.
    """
    player_id = person.player.id
    async with club.locks[f"practice of {player_id}"]:
        previous = await find_latest_game(club, player_id, guild_id)
        if guild_id is None:
            if previous is None:
                raise Refused(Reason.SERVER_ONLY)
            guild_id = previous.guild_id
            channel_id = previous.place.channel_id
        bars.require_not_barred(club, guild_id, person.player.user_id_or_zero)

        if previous and not previous.status.is_over:
            if previous.id != giving_up:
                return Practice(previous, is_new=False)
            await club.tables.change(previous.id, _give_up)
        table = await _open_table(club, person, guild_id, channel_id)

    has_expired = previous is not None and previous.result.ending is Ending.EXPIRED
    return Practice(table, is_new=True, follows_expired_game=has_expired)


def level_of(view: TableView) -> Level:
    """Return the level of a practice table's computers, which is the same for all."""
    return next(seat.level for seat in view.seats if seat.control is Control.COMPUTER)


def was_won(view: TableView) -> bool:
    """Return whether the table's one person finished first, alone or in a tie."""
    if view.status is not Status.FINISHED:
        return False
    for seat, place in zip(view.seats, view.places, strict=True):
        if seat.control is Control.PERSON and place == 1:
            return True
    return False


def writes_for_new_table(table: Table) -> Iterator[Write]:
    if table.origin.kind == KIND:
        yield sql.add_game(table)
        yield tidying.timer_due_now(table.guild_id, table.host)


def writes_for_ended_table(table: Table) -> Iterator[Write]:
    """Yield the writes that record a win against `beginner`."""
    if table.origin.kind != KIND:
        return
    view = view_table(table)
    if was_won(view) and level_of(view) is Level.BEGINNER:
        yield from sql.save_setup(table.host, has_beaten_beginner=True)


def _give_up(change: Change) -> None:
    if not change.table.status.is_over:
        change.close(Ending.BY_HOST)


async def _open_table(
    club: Club, person: Person, guild_id: int, channel_id: int
) -> Table:
    setup = await load_setup(club, person.player.id)
    table = club.tables.new_lobby(guild_id, channel_id, person)
    table.origin = ORIGIN
    if setup.moves_up_after_a_win:
        table.origin = replace(ORIGIN, key=MOVES_UP_AFTER_A_WIN)
    table.rules = setup.rules
    # Computers wait before their cards only in a live game. A casual game has hints.
    table.terms = Terms(pace=Pace.BY_ROUND, casual=True)
    return await club.tables.open(table, partial(_deal, person=person, setup=setup))


def _deal(change: Change, person: Person, setup: Setup) -> None:
    lobby.seat_and_deal(change, [person], computers=setup.seats - 1)
    # The computers make their first moves only after this action.
    for seat in change.table.seats:
        if seat.control is Control.COMPUTER:
            seat.level = setup.level
