"""A table: a lobby, then a game, then its result.

`Tables` hands out tables to read. Only a `Change` holds one that may be altered, and it is a copy.
A collection inside a table is replaced and never altered, so that a copy can share it.
"""

from copy import copy
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from club.clocks.stops import ClockStops
from club.owners import Owner
from club.people.names import told_apart
from club.people.players import Caller, Person, mark_of
from club.refusals import Reason, Refused
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.parts import Lobby, Marks, TablePlace, TableResult, Terms, Times, Votes
from club.tables.reach_problems import Location
from club.tables.seat import Control, Seat
from club.tables.stakes import Counts
from club.tables.status import Status
from game.game import Game
from game.rules import Rules

KIND = "table"


class Author(StrEnum):
    """Who made a move."""

    PERSON = "person"
    ORDER = "order"
    STAND_IN = "stand_in"
    COMPUTER = "computer"
    FORCED = "forced"


@dataclass(kw_only=True, repr=False, slots=True)
class Table:
    id: str
    guild_id: int
    name: str
    origin: Origin = field(default_factory=Origin)
    status: Status = Status.LOBBY

    host: int
    seats: list[Seat] = field(default_factory=list)
    people: dict[int, Person] = field(default_factory=dict)
    """Everyone who holds or has held a seat, by player id."""

    rules: Rules = field(default_factory=Rules)
    seed: str
    game: Game | None = None
    move_count: int = 0

    stops: ClockStops = field(default_factory=ClockStops)
    """The times at which every seat's clock stands still, or has stood still."""
    last_timeout: int | None = None
    """The seat that timed out last, until its person shows up or play goes on without them."""

    place: TablePlace
    terms: Terms = field(default_factory=Terms)
    lobby: Lobby = field(default_factory=Lobby)
    times: Times
    votes: Votes = field(default_factory=Votes)
    marks: Marks = field(default_factory=Marks)
    result: TableResult = field(default_factory=TableResult)

    worked_out: dict[object, Any] = field(
        default_factory=dict, init=False, compare=False
    )
    """A cache of what follows from the table, such as each seat's view. A copy starts with none."""

    def __repr__(self) -> str:
        return f"<Table {self.id}>"

    def copy(self) -> "Table":
        return replace(
            self,
            seats=[seat.copy() for seat in self.seats],
            place=copy(self.place),
            terms=copy(self.terms),
            lobby=copy(self.lobby),
            times=copy(self.times),
            votes=copy(self.votes),
            marks=copy(self.marks),
            result=copy(self.result),
        )

    @property
    def owner(self) -> Owner:
        return Owner(KIND, self.id)

    @property
    def live(self) -> bool:
        return self.terms.pace is Pace.LIVE

    @property
    def location(self) -> Location:
        place = self.place
        return Location.of_a_table(
            self.guild_id, place.channel_id, place.thread_id, self.origin.refereed
        )

    @property
    def holders(self) -> list[int]:
        """The players who hold a seat, also while a stand-in plays it."""
        return [seat.holder for seat in self.seats if seat.holder is not None]

    @property
    def present(self) -> list[Seat]:
        """The seats that people are playing themselves."""
        return [seat for seat in self.seats if seat.control is Control.PERSON]

    @property
    def taken(self) -> int:
        """How many seats would be dealt in."""
        return sum(seat.control is not Control.RESERVED for seat in self.seats)

    @property
    def would_count(self) -> Counts:
        casual = self.terms.casual or not self.origin.rated
        return self.terms.policy.judge(
            self.rules, len(self.present), self.taken, casual
        )

    @property
    def hurried(self) -> bool:
        return self.terms.counts is Counts.HURRIED

    @property
    def names(self) -> dict[int | str, str]:
        """Told apart. By player id, or by a computer's own name."""
        people = {
            player_id: self.people[player_id].name for player_id in sorted(self.people)
        }
        computers = {
            seat.computer: seat.computer for seat in self.seats if seat.computer
        }
        return told_apart({**people, **computers})

    def mark(self, user_id: int | None) -> str:
        """Return a short hash by which this table knows a person again after their erasure."""
        return mark_of(user_id, salt=self.marks.first_seed or self.seed)

    def person(self, seat: Seat) -> Person:
        """The seat's latest occupant."""
        return self.people[seat.occupants[-1]]

    def seat_of(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.holder is not None and self.person(seat).player.user_id == user_id:
                return index
        return None

    def known_as(self, user_id: int) -> Person | None:
        """Return the user as this table knows them, whether their seat is held, reserved or given up."""
        for person in self.people.values():
            if person.player.user_id == user_id:
                return person
        return None

    def played_by(self, user_id: int) -> bool:
        """Return whether the user has had a seat here, even if they have left it since."""
        person = self.known_as(user_id)
        return person is not None and any(
            person.player.id in seat.occupants for seat in self.seats
        )

    def require(self, status: Status) -> None:
        if self.status is status:
            return
        if self.status.over:
            raise Refused(Reason.TABLE_CLOSED)
        raise Refused(
            Reason.NOT_STARTED
            if self.status is Status.LOBBY
            else Reason.ALREADY_STARTED
        )

    def may_be_run_by(self, caller: Caller) -> bool:
        """Return whether the caller is its host, or a manager of its server."""
        return caller.manager or self.people[self.host].player.user_id == caller.user_id

    def require_host(self, caller: Caller) -> None:
        if not self.may_be_run_by(caller):
            raise Refused(Reason.HOST_ONLY)

    def require_unrefereed(self) -> None:
        if self.origin.refereed:
            raise Refused(Reason.REFEREED)

    @property
    def running_game(self) -> Game:
        self.require(Status.PLAYING)
        assert self.game is not None
        return self.game
