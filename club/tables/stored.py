"""Converting a table to the flat JSON object in which it is stored, and back.

The fields of a table's parts stand side by side, as do those of each seat's parts. The
code can therefore regroup them without a migration, and a query can name any of them by
a short path.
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


class _TableFields(msgspec.Struct):
    """The stored fields of a table that are in none of its parts."""

    name: str
    host: int
    origin: Origin = msgspec.field(default_factory=Origin)
    stops: ClockStops = msgspec.field(default_factory=ClockStops)
    last_timeout: int | None = None
    seats: list[Record] = []


class _SeatFields(msgspec.Struct):
    """The fields of a seat that are in none of its parts."""

    control: Control
    occupants: tuple[int, ...] = ()
    computer: str = ""
    level: Level = Level.MEDIUM
    changes_of_mind: int = 0


def to_record(table: Table) -> Record:
    """Return the table's state as one flat dict.

    Its id, server, status, rules, seed, people and moves are left out.
    """
    fields = _TableFields(
        name=table.name,
        host=table.host,
        origin=table.origin,
        stops=table.stops,
        last_timeout=table.last_timeout,
        seats=[_seat_to_record(seat) for seat in table.seats],
    )
    return _flatten(
        fields,
        table.place,
        table.terms,
        table.lobby,
        table.times,
        table.votes,
        table.marks,
        table.result,
    )


def from_record(record: Record, rules: Rules, people: dict[int, Person]) -> Table:
    """Build a table, without its game. Raise if the record is damaged.

    The record holds the table's state together with the columns of its row.
    """
    fields = _read_part(record, _TableFields)
    return Table(
        id=record["id"],
        guild_id=record["guild_id"],
        name=fields.name,
        origin=fields.origin,
        status=Status(record["status"]),
        host=fields.host,
        seats=[_seat_from_record(seat) for seat in fields.seats],
        people=people,
        rules=rules,
        seed=record["seed"],
        stops=fields.stops,
        last_timeout=fields.last_timeout,
        place=_read_part(record, TablePlace),
        terms=_read_part(record, Terms),
        lobby=_read_part(record, Lobby),
        times=_read_part(record, Times),
        votes=_read_part(record, Votes),
        marks=_read_part(record, Marks),
        result=_read_part(record, TableResult),
    )


def _seat_to_record(seat: Seat) -> Record:
    fields = _SeatFields(
        control=seat.control,
        occupants=seat.occupants,
        computer=seat.computer,
        level=seat.level,
        changes_of_mind=seat.changes_of_mind,
    )
    return _flatten(fields, seat.timing, seat.visits, seat.pings, seat.orders)


def _seat_from_record(record: Record) -> Seat:
    fields = _read_part(record, _SeatFields)
    return Seat(
        control=fields.control,
        occupants=fields.occupants,
        computer=fields.computer,
        level=fields.level,
        changes_of_mind=fields.changes_of_mind,
        timing=_read_part(record, Timing),
        visits=_read_part(record, Visits),
        pings=_read_part(record, Pings),
        orders=_read_part(record, StandingOrders),
    )


def _flatten(*parts: msgspec.Struct) -> Record:
    """Return the fields of all the parts side by side."""
    record: Record = {}
    for part in parts:
        record |= msgspec.to_builtins(part)
    return record


def _read_part(record: Record, part_class: type[Part]) -> Part:
    """Build one part from its own fields in a record, and ignore the others."""
    # JSON has only strings for keys, even where our dicts have numbers.
    return msgspec.convert(record, part_class, str_keys=True)
