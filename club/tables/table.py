"""The state of a table, which is first a lobby, then a game, and then its result.

The tables that `Tables` hands out are shared, and only for reading. The one table that
may be altered is the copy in a `Change`. Even there, a dict or a tuple is replaced and
never altered, so that copies can share it.
"""

from copy import copy
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from club.clocks.stops import ClockStops
from club.owners import Owner
from club.people.names import make_distinct
from club.people.players import Caller, Person, mark_of
from club.refusals import Reason, Refused
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.parts import Lobby, Marks, TablePlace, TableResult, Terms, Times, Votes
from club.tables.rating_policy import RatingVerdict
from club.tables.reach_problems import Location
from club.tables.seat import Control, Seat
from club.tables.status import Status
from game.game import Game
from game.rules import Rules

KIND = "table"
"""The kind of `Owner` under which a table's timer and messages are stored."""


class Author(StrEnum):
    """Who or what made a move."""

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
    """The player id of the host."""
    seats: list[Seat] = field(default_factory=list)
    people: dict[int, Person] = field(default_factory=dict)
    """Everyone who holds or has held a seat, by player id."""

    rules: Rules = field(default_factory=Rules)
    seed: str
    game: Game | None = None
    """The game, or None until the deal."""
    move_count: int = 0

    stops: ClockStops = field(default_factory=ClockStops)
    """The times at which every seat's clock stands still, or has stood still."""
    last_timeout: int | None = None
    """The index of the last seat to time out, until its person is back or replaced.

    If another seat times out meanwhile, a live game may stop until people come back.
    """

    place: TablePlace
    terms: Terms = field(default_factory=Terms)
    lobby: Lobby = field(default_factory=Lobby)
    times: Times
    votes: Votes = field(default_factory=Votes)
    marks: Marks = field(default_factory=Marks)
    result: TableResult = field(default_factory=TableResult)

    cache: dict[object, Any] = field(default_factory=dict, init=False, compare=False)
    """Values that are derived from the table, such as views. A copy starts empty."""

    def __repr__(self) -> str:
        return f"<Table {self.id}>"

    def copy(self) -> "Table":
        """Return a copy whose seats and parts can be altered."""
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
        """The key of the table's timer and messages."""
        return Owner(KIND, self.id)

    @property
    def is_live(self) -> bool:
        return self.terms.pace is Pace.LIVE

    @property
    def is_async(self) -> bool:
        """Whether the game is played over days, on a clock."""
        return self.origin.clocks and not self.is_live

    @property
    def location(self) -> Location:
        """The place in which the bot must be able to write for this table."""
        return Location.of_a_table(
            guild_id=self.guild_id,
            channel_id=self.place.channel_id,
            thread_id=self.place.thread_id,
            refereed=self.origin.refereed,
        )

    @property
    def holder_ids(self) -> list[int]:
        """The ids of the players who hold a seat, even while a stand-in plays it."""
        return [seat.holder for seat in self.seats if seat.holder is not None]

    @property
    def attended_seats(self) -> list[Seat]:
        """The seats that people are playing themselves."""
        return [seat for seat in self.seats if seat.control is Control.PERSON]

    @property
    def taken_seat_count(self) -> int:
        """The number of seats that would be dealt in, which is all but the reserved."""
        return sum(1 for seat in self.seats if seat.control is not Control.RESERVED)

    @property
    def is_lobby_with_room(self) -> bool:
        return self.status is Status.LOBBY and len(self.seats) < self.rules.max_seats

    @property
    def verdict_if_dealt_now(self) -> RatingVerdict:
        """The verdict on whether the game would be rated if it were dealt now."""
        return self.terms.policy.judge(
            self.rules,
            people=len(self.attended_seats),
            seats=self.taken_seat_count,
            casual=self.terms.casual or not self.origin.rated,
        )

    @property
    def stand_ins_must_finish(self) -> bool:
        """Whether stand-ins were told to finish the game."""
        return self.terms.rating_verdict is RatingVerdict.HURRIED

    @property
    def names(self) -> dict[int | str, str]:
        """Everyone's name to show, by player id or by a computer player's own name."""
        names: dict[int | str, str] = {}
        for player_id in sorted(self.people):
            names[player_id] = self.people[player_id].name
        for seat in self.seats:
            if seat.computer:
                names[seat.computer] = seat.computer
        return make_distinct(names)

    def mark_for_user(self, user_id: int | None) -> str:
        """Return a short hash by which this table knows a user, even after erasure."""
        # Restoring a backup gives a lobby a new seed, but its marks must stay the same.
        original_seed = self.marks.first_seed or self.seed
        return mark_of(user_id, salt=original_seed)

    def has_sent_away(self, user_id: int | None) -> bool:
        """Return whether the host or a manager has removed the user from this table."""
        return self.mark_for_user(user_id) in self.marks.sent_away

    def was_taken_away(self, seat: Seat) -> bool:
        """Return whether the seat is free because a manager took it from its person."""
        if seat.control is not Control.GIVEN_UP:
            return False
        return self.has_sent_away(self.occupant_of(seat).player.user_id)

    def occupant_of(self, seat: Seat) -> Person:
        """Return the last person to have had the seat, even if they have left it."""
        return self.people[seat.occupants[-1]]

    def seat_of(self, user_id: int) -> int | None:
        """Return the index of the seat that the user holds, if any."""
        for index, seat in enumerate(self.seats):
            if (
                seat.holder is not None
                and self.occupant_of(seat).player.user_id == user_id
            ):
                return index
        return None

    def person_for_user(self, user_id: int) -> Person | None:
        """Return the user as this table knows them, if it does.

        Their seat may be held, reserved or given up.
        """
        for person in self.people.values():
            if person.player.user_id == user_id:
                return person
        return None

    def was_played_by(self, user_id: int) -> bool:
        """Return whether the user has had a seat here, even if they have left it."""
        return self.seat_played_by(user_id) is not None

    def seat_played_by(self, user_id: int) -> int | None:
        """Return the index of the seat that the user holds, or has held."""
        person = self.person_for_user(user_id)
        for index, seat in enumerate(self.seats):
            if person and person.player.id in seat.occupants:
                return index
        return None

    def may_be_run_by(self, caller: Caller) -> bool:
        """Return whether the caller is the table's host, or a manager of its server."""
        return caller.manager or self.people[self.host].player.user_id == caller.user_id

    def require(self, status: Status) -> None:
        """Refuse unless the table has that status."""
        if self.status is status:
            return
        if self.status.is_over:
            raise Refused(Reason.TABLE_CLOSED)
        if self.status is Status.LOBBY:
            raise Refused(Reason.NOT_STARTED)
        raise Refused(Reason.ALREADY_STARTED)

    def require_host(self, caller: Caller) -> None:
        """Refuse unless the caller is the host or a manager."""
        if not self.may_be_run_by(caller):
            raise Refused(Reason.HOST_ONLY)

    def require_unrefereed(self) -> None:
        """Refuse if others wait for this game's result, as they do in an event."""
        if self.origin.refereed:
            raise Refused(Reason.REFEREED)

    @property
    def running_game(self) -> Game:
        """The game. Reading this raises `Refused` unless it is being played."""
        self.require(Status.PLAYING)
        assert self.game is not None
        return self.game
