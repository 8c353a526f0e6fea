"""A table as the flat JSON object in which it is stored, and back.

The fields of a table's parts stand side by side, as do those of each seat's. The code can therefore
regroup them without a migration, and a query can name any of them by a short path.
"""

from typing import Any, TypeVar

import msgspec

from club.clocks.stops import ClockStops
from club.people.players import Person
from club.tables.origin import Origin
from club.tables.parts import Lobby, Marks, TablePlace, TableResult, Terms, Times, Votes
from club.tables.seat import Control, Pings, Seat, StandingOrders, Timing, Visits
from club.tables.status import Status
from club.tables.table import Table
from game.computer.players import Level
from game.rules import Rules

Record = dict[str, Any]
Part = TypeVar("Part", bound=msgspec.Struct)


class _OfTable(msgspec.Struct):
    """The fields of a table that are in none of its parts."""

    name: str
    host: int
    origin: Origin = msgspec.field(default_factory=Origin)
    stops: ClockStops = msgspec.field(default_factory=ClockStops)
    last_timeout: int | None = None
    seats: list[Record] = []


class _OfSeat(msgspec.Struct):
    """The fields of a seat that are in none of its parts."""

    control: Control
    occupants: tuple[int, ...] = ()
    computer: str = ""
    level: Level = Level.MEDIUM
    changes_of_mind: int = 0


def to_record(table: Table) -> Record:
    """Return the table's state, without its id, server, status, rules, seed, people and moves."""
    seats = [_seat_to_record(seat) for seat in table.seats]
    own = _OfTable(
        table.name, table.host, table.origin, table.stops, table.last_timeout, seats
    )
    return _side_by_side(
        own,
        table.place,
        table.terms,
        table.lobby,
        table.times,
        table.votes,
        table.marks,
        table.result,
    )


def from_record(record: Record, rules: Rules, people: dict[int, Person]) -> Table:
    """Build a table, without its game, from its state and its columns. Raise if they are damaged."""
    own = _read(record, _OfTable)
    return Table(
        id=record["id"],
        guild_id=record["guild_id"],
        name=own.name,
        origin=own.origin,
        status=Status(record["status"]),
        host=own.host,
        seats=[_seat_from_record(seat) for seat in own.seats],
        people=people,
        rules=rules,
        seed=record["seed"],
        stops=own.stops,
        last_timeout=own.last_timeout,
        place=_read(record, TablePlace),
        terms=_read(record, Terms),
        lobby=_read(record, Lobby),
        times=_read(record, Times),
        votes=_read(record, Votes),
        marks=_read(record, Marks),
        result=_read(record, TableResult),
    )


def _seat_to_record(seat: Seat) -> Record:
    own = _OfSeat(
        seat.control, seat.occupants, seat.computer, seat.level, seat.changes_of_mind
    )
    return _side_by_side(own, seat.timing, seat.visits, seat.pings, seat.orders)


def _seat_from_record(record: Record) -> Seat:
    own = _read(record, _OfSeat)
    return Seat(
        control=own.control,
        occupants=own.occupants,
        computer=own.computer,
        level=own.level,
        changes_of_mind=own.changes_of_mind,
        timing=_read(record, Timing),
        visits=_read(record, Visits),
        pings=_read(record, Pings),
        orders=_read(record, StandingOrders),
    )


def _side_by_side(*parts: msgspec.Struct) -> Record:
    record: Record = {}
    for part in parts:
        record |= msgspec.to_builtins(part)
    return record


def _read(record: Record, part: type[Part]) -> Part:
    """Pick one part's fields out of a record. JSON has only strings for keys, even where we have numbers."""
    return msgspec.convert(record, part, str_keys=True)
