"""A table: a lobby, then a game, then its result.

The service hands out tables to read. Only a `Change` holds one that may be altered, and it is a copy.
Collections inside a table are replaced, never altered, so that the copy can be shallow.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeVar

from club.clocks.timeline import Span
from club.owners import Owner
from club.people.names import told_apart
from club.people.players import Caller, Person, mark_of
from club.refusals import Reason, Refused
from club.tables.barriers import Barrier, Location
from club.tables.forfeits import Forfeit
from club.tables.origin import Origin
from club.tables.pace import Limits, Pace
from club.tables.seat import Control, Seat
from club.tables.stakes import Counts, Policy
from club.tables.status import Ending, Status
from game.game import Game
from game.rules import Rules

KIND = "table"
T = TypeVar("T")


def shallow_copy(original: T) -> T:
    """As `copy.copy` for a plain dataclass, at a fraction of its cost."""
    copied = object.__new__(type(original))
    copied.__dict__ = vars(original).copy()
    return copied


class Author(StrEnum):
    """Who made a move."""

    PERSON = "person"
    ORDER = "order"
    STAND_IN = "stand_in"
    COMPUTER = "computer"
    FORCED = "forced"


@dataclass(kw_only=True)
class Terms:
    """What everyone may know, as it is. It is stored with `TableState`."""

    name: str
    pace: Pace = Pace.LIVE
    limits: Limits = field(default_factory=Limits)
    in_thread: bool = False
    seat_by_zone: bool = True
    start_at: float | None = None
    start_with: int | None = None
    """It starts by itself once that many seats are taken."""
    paused_by: int | None = None
    stalled_at: float | None = None
    ending: Ending | None = None
    casual: bool = False
    origin: Origin = field(default_factory=Origin)
    language: str = "en"
    """Of its public messages."""
    forfeits: dict[int, Forfeit] = field(default_factory=dict)
    """By seat, once the game is finished."""
    barrier: Barrier | None = None
    """What keeps the bot from the table's place, and so stops its clocks."""
    finish_by: float | None = None
    """When whoever opened the table will have stand-ins finish it."""
    waits_for: tuple[int, ...] = ()
    """The seats whose people are in another live game, while that holds up a lobby's own start."""

    @property
    def live(self) -> bool:
        return self.pace is Pace.LIVE


@dataclass(kw_only=True)
class TableState(Terms):
    """The part that is stored as JSON: add fields with defaults, and rename none."""

    host: int
    rules_by: int | None = None
    """The host who chose the rules, or 0 once they are gone. None in older tables, where it is `host`."""
    seats: list[Seat] = field(default_factory=list)
    thread_id: int | None = None
    touched_at: float = 0.0
    """The last change to the lobby, or the last move."""

    frozen_at: float | None = None
    """Since when its place has been out of reach."""
    frozen: tuple[Span, ...] = ()
    """The earlier times when it was out of reach, or could not be saved."""
    holds: tuple[Span, ...] = ()
    """When live clocks stand still: the warm-up and pauses."""
    warming_up: bool = False
    last_timeout: int | None = None
    """The seat that timed out last, until its person shows up or play goes on without them."""

    votes_to_end: tuple[int, ...] = ()
    votes_for_async: tuple[int, ...] = ()
    rematch: str | None = None

    sent_away: tuple[str, ...] = ()
    """The `mark` of each person whom the host has removed, until the table is over."""
    hands_seen: tuple[tuple[int, str], ...] = ()
    """A seat and a `mark` for each of its people who has erased their data, for as long."""
    first_seed: str = ""
    """Set if a restore gave the lobby a new seed, so that the marks made before it still fit."""

    policy: Policy = field(default_factory=Policy)
    counts: Counts | None = None
    """Decided at the deal, unless it is hurried later."""
    closes_at: float | None = None
    """Of an idle lobby, once that is near enough for its host to be told."""


@dataclass(kw_only=True, repr=False)
class Table(TableState):
    id: str
    guild_id: int
    channel_id: int
    created_at: float
    seed: str
    status: Status = Status.LOBBY
    rules: Rules = field(default_factory=Rules)
    started_at: float | None = None
    ended_at: float | None = None
    wake_at: float | None = None
    """The next moment at which something happens here by itself."""
    people: dict[int, Person] = field(default_factory=dict)
    """Everyone who holds or has held a seat, by player id."""
    game: Game | None = None
    move_count: int = 0
    has_snapshot: bool = field(default=True, compare=False)
    """False if its game had to be replayed. Its next save makes the snapshot again."""
    views: dict[object, Any] = field(default_factory=dict, init=False, compare=False)
    """What has been worked out from it, such as each seat's view. It is not altered after that."""

    def __repr__(self) -> str:
        return f"<Table {self.id}>"

    def copy(self) -> "Table":
        table = shallow_copy(self)
        table.seats, table.views = [shallow_copy(seat) for seat in self.seats], {}
        return table

    @property
    def owner(self) -> Owner:
        return Owner(KIND, self.id)

    @property
    def place_id(self) -> int:
        """The channel or thread where the game is played."""
        return self.thread_id or self.channel_id

    @property
    def location(self) -> Location:
        return Location.of_a_table(self.guild_id, self.channel_id, self.thread_id, self.origin.refereed)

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
        casual = self.casual or not self.origin.rated
        return self.policy.judge(self.rules, len(self.present), self.taken, casual)

    @property
    def hurried(self) -> bool:
        return self.counts is Counts.HURRIED

    @property
    def names(self) -> dict[int | str, str]:
        """Told apart. By player id, or by a computer's own name."""
        people = {player_id: self.people[player_id].name for player_id in sorted(self.people)}
        computers = {seat.computer: seat.computer for seat in self.seats if seat.computer}
        return told_apart({**people, **computers})

    def mark(self, user_id: int | None) -> str:
        return mark_of(user_id, salt=self.first_seed or self.seed)

    def person(self, seat: Seat) -> Person:
        """The seat's latest occupant."""
        return self.people[seat.occupants[-1]]

    def seat_of(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.holder is not None and self.person(seat).player.user_id == user_id:
                return index
        return None

    def played_by(self, user_id: int) -> bool:
        """Also if they have left since."""
        return any(self.people[p].player.user_id == user_id for seat in self.seats for p in seat.occupants)

    def require(self, status: Status) -> None:
        if self.status is status:
            return
        if self.status.over:
            raise Refused(Reason.TABLE_CLOSED)
        raise Refused(Reason.NOT_STARTED if self.status is Status.LOBBY else Reason.ALREADY_STARTED)

    def require_host(self, caller: Caller) -> None:
        if not caller.manager and self.people[self.host].player.user_id != caller.user_id:
            raise Refused(Reason.HOST_ONLY)

    def require_unrefereed(self) -> None:
        if self.origin.refereed:
            raise Refused(Reason.REFEREED)

    @property
    def running_game(self) -> Game:
        self.require(Status.PLAYING)
        assert self.game is not None
        return self.game
