"""An event, as it stands. It holds no secret. Stored as JSON: add fields with defaults, and rename none."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from club.clocks.stops import Cause, ClockStops
from club.owners import Owner
from club.people.names import told_apart
from club.people.players import Person, mark_of
from club.tables.pace import Limits, Pace
from game.rules import Rules

KIND = "event"
FEWEST, MOST = 4, 200
"""Entrants. Once it has begun, it goes on while they can fill the smallest table."""
SMALLEST_TABLE, LARGEST_TABLE, FINALISTS = 3, 5, 4
ROUNDS, USUAL_ROUNDS = range(1, 13), 3
BREAK_MINUTES, ROUND_DAYS = (1, 3, 5, 10, 15), (1, 2, 3, 5, 7, 10, 14)
OPEN_IN_A_SERVER = 10


class EventReason(Enum):
    NO_SUCH_EVENT = auto()
    TOO_MANY_EVENTS = auto()
    NO_NAME = auto()
    MAY_NOT_ORGANISE = auto()
    THEY_MAY_NOT_ORGANISE = auto()
    ORGANISER_ONLY = auto()
    OVER = auto()
    BEGUN = auto()
    MOVED_ON = auto()
    FULL = auto()
    TOO_LATE = auto()
    REMOVED = auto()
    NOT_ENTERED = auto()
    NO_SUCH_ENTRANT = auto()
    TOO_FEW = auto()
    BAD_TIME = auto()
    NOTHING_TO_POSTPONE = auto()
    OUT_OF_REACH = auto()


class EventFormat(StrEnum):
    NIGHT = "night"
    LEAGUE = "league"

    @property
    def pace(self) -> Pace:
        return Pace.LIVE if self is EventFormat.NIGHT else Pace.AT_ONCE


class EventStage(StrEnum):
    DRAFT = "draft"
    """Its start is still being asked about, and nobody else can see it."""
    OPEN = "open"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Attendance(StrEnum):
    AWAITED = "awaited"
    """Has yet to check in."""
    READY = "ready"
    ABSENT = "absent"
    """Did not check in, or vanished from a table."""
    WITHDRAWN = "withdrawn"
    GONE = "gone"
    """From the server, or from our records."""
    REMOVED = "removed"


class Trouble(StrEnum):
    """Why the next round cannot start by itself."""

    NO_CHANNEL = "no_channel"
    NO_PERMISSION = "no_permission"
    TABLE_CUT_OFF = "table_cut_off"
    """Its channel seems fine, but one of its tables is out of reach."""
    TOO_FEW = "too_few"
    MISSED = "missed"
    """Its time is so long past that people will have gone."""


class EventTopic(StrEnum):
    REMINDER = "reminder"
    CHECK_IN = "check_in"
    POSTPONED = "postponed"
    ABSENT = "absent"
    LEFT_OUT = "left_out"
    BUSY = "busy"
    REMOVED = "removed"
    TROUBLE = "trouble"
    HANDED_OVER = "handed_over"
    CANCELLED = "cancelled"
    ENDED = "ended"


class EventTiebreak(StrEnum):
    POINTS = "points"
    LEAD = "lead"
    LOTS = "lots"


@dataclass(frozen=True)
class SeatTie:
    """Players who were level for the last seats in the final. Those who got one come first."""

    players: tuple[int, ...]
    decided_by: EventTiebreak


class ListedEvent(NamedTuple):
    id: str
    stage: EventStage
    name: str
    kind: EventFormat
    channel_id: int
    starts_at: float
    is_theirs: bool
    """Whether the one who asks is an entrant or its organiser."""
    organiser_user_id: int | None


@dataclass(frozen=True)
class EventNotice:
    """A notice to some of its people."""

    number: int
    topic: EventTopic
    players: tuple[int, ...]


@dataclass(frozen=True)
class EventResult:
    total: int
    place: int | None
    """None for someone who left or vanished: a last place, however many share it."""


@dataclass
class EventGame:
    table_id: str
    name: str
    players: tuple[int, ...]
    thread_id: int | None = None
    wants_thread: bool = False
    hurried: bool = False
    """Stand-ins are to finish it."""
    returned: tuple[int, ...] = ()
    """Those who have left it, and since said that they are back for the next."""
    results: dict[int, EventResult] | None = None
    """By player."""


@dataclass
class EventRound:
    games: list[EventGame]
    is_final: bool = False

    @property
    def running(self) -> list[EventGame]:
        return [game for game in self.games if game.results is None]


@dataclass(kw_only=True)
class EventState:
    name: str
    kind: EventFormat
    channel_id: int
    organiser: int
    language: str = "en"
    typed_start: tuple[str, str] = ("", "")
    """A day and a time as they were entered, while the organiser is asked for their time zone."""

    planned_rounds: int = USUAL_ROUNDS
    has_final: bool = False
    stored_rules: dict[str, Any] = field(default_factory=Rules().to_json)
    limits: Limits = field(default_factory=Limits)
    break_minutes: int = 3
    round_days: int = 7
    listed: bool = True
    """Among the server's scheduled events."""

    starts_at: float = 0.0
    scheduled_at: float = 0.0
    """When `next_at` was set, or a draft was made."""
    next_at: float | None = None
    """When the next round is planned to start, which is also when a league's round ends."""
    due_at: float | None = None
    """The same, put off by the time that the bot has been down."""
    reminded: bool = False
    checking_in: bool = False
    trouble: Trouble | None = None
    troubled_at: float = 0.0
    stops: ClockStops = field(default_factory=ClockStops)
    """Discord's outages in the event's server, since the latest round began."""
    ended_at: float | None = None

    entries: dict[int, Attendance] = field(default_factory=dict)
    """By player, in the order of entering."""
    busy: tuple[int, ...] = ()
    """Between a game night's rounds: those who have checked in, but are in another live game."""
    removed_marks: dict[int, str] = field(default_factory=dict)
    """The `mark` of each player who was removed and then erased their data, until the event is over."""
    rounds: list[EventRound] = field(default_factory=list)
    seat_tie: SeatTie | None = None
    """Set as the final is seated, if that took a tiebreak."""
    calls: list[EventNotice] = field(default_factory=list)
    calls_made: int = 0


@dataclass(kw_only=True)
class Event(EventState):
    id: str
    guild_id: int
    stage: EventStage = EventStage.DRAFT
    people: dict[int, Person] = field(default_factory=dict)
    """The entrants and the organiser, by player id."""

    @property
    def owner(self) -> Owner:
        return Owner(KIND, self.id)

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.stored_rules)

    @property
    def is_night(self) -> bool:
        return self.kind is EventFormat.NIGHT

    @property
    def over(self) -> bool:
        return self.stage in (EventStage.FINISHED, EventStage.CANCELLED)

    @property
    def is_homeless(self) -> bool:
        return self.trouble in (
            Trouble.NO_CHANNEL,
            Trouble.NO_PERMISSION,
            Trouble.TABLE_CUT_OFF,
        )

    @property
    def down_since(self) -> float | None:
        """Since when Discord has had an outage in the event's server, if it has one now."""
        outage = self.stops.in_force(Cause.OUT_OF_REACH)
        return outage.start if outage else None

    @property
    def running(self) -> list[EventGame]:
        return self.rounds[-1].running if self.rounds else []

    @property
    def rounds_left(self) -> int:
        """To be seated, the final among them."""
        return self.planned_rounds + self.has_final - len(self.rounds)

    @property
    def final_is_next(self) -> bool:
        return self.has_final and self.rounds_left == 1

    @property
    def takes_entries(self) -> bool:
        """While a newcomer would miss no more than half of it, and not come only for the final."""
        begun = len(self.rounds)
        return (
            self.stage is EventStage.OPEN
            and begun <= self.rounds_left
            and begun < self.planned_rounds
        )

    @property
    def awaits_check_in(self) -> bool:
        """Whether check-in for the next round has yet to open."""
        return self.is_night and not self.checking_in

    @property
    def played(self) -> set[int]:
        return {
            player
            for each in self.rounds
            for game in each.games
            for player in game.players
        }

    @property
    def needed(self) -> int:
        return SMALLEST_TABLE if self.rounds else FEWEST

    @property
    def ready(self) -> list[int]:
        """The players who would be seated if the next round began now."""
        return [
            player_id
            for player_id in self.those(Attendance.READY)
            if player_id not in self.busy
        ]

    @property
    def is_short(self) -> bool:
        return len(self.ready) < self.needed

    @property
    def round_ends_at(self) -> float | None:
        """When stand-ins will finish the games that are running.

        Only a league's round has an end, and that keeps moving ahead while the event is out of reach.
        """
        if self.is_night or self.is_homeless:
            return None
        return self.due_at

    @property
    def entrants(self) -> list[int]:
        return self.those(Attendance.AWAITED, Attendance.READY, Attendance.ABSENT)

    @property
    def names(self) -> dict[int, str]:
        return told_apart(
            {
                player_id: self.people[player_id].name
                for player_id in sorted(self.people)
            }
        )

    def those(self, *entries: Attendance) -> list[int]:
        return [
            player_id for player_id, entry in self.entries.items() if entry in entries
        ]

    def player_of(self, user_id: int) -> int | None:
        return next(
            (
                key
                for key, each in self.people.items()
                if each.player.user_id == user_id
            ),
            None,
        )

    def entrant_of(self, user_id: int) -> int | None:
        """Return the player id of the user's entry, also if they were removed and then erased their data."""
        mark = self.mark(user_id)
        for player_id, removed_mark in self.removed_marks.items():
            if removed_mark == mark:
                return player_id
        return self.player_of(user_id)

    def mark(self, user_id: int | None) -> str:
        return mark_of(user_id, salt=self.id)

    def game_of(self, player_id: int | None) -> EventGame | None:
        """The one that is running."""
        return next((game for game in self.running if player_id in game.players), None)
