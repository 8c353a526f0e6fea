"""The state of an event, and what can be read from it. It holds no cards or bids.

`EventState` and the classes inside it are stored as JSON: add fields with defaults,
and rename none.
"""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from club.clocks.stops import ClockStops, StopCause
from club.events.series import Series
from club.owners import Owner
from club.people.names import make_distinct
from club.people.players import Person, mark_of
from club.tables.pace import Limits, Pace
from game.rules import Rules

KIND = "event"

MIN_ENTRANTS = 4
"""The entrants that the first round needs. Later ones need only the smallest table."""
MAX_ENTRANTS = 200
"""The most entrants that an event takes."""
SMALLEST_TABLE = 3
LARGEST_TABLE = 5
SEATS_IN_FINAL = 4
MAX_OPEN_EVENTS_PER_SERVER = 10

# An organiser chooses among these values.
ROUNDS = range(1, 13)
BREAK_MINUTES = (1, 3, 5, 10, 15)
ROUND_DAYS = (1, 2, 3, 5, 7, 10, 12, 14)

USUAL_ROUNDS = 3


class EventReason(Enum):
    """The reasons for which a request about an event is refused."""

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
    THEY_ARE_BARRED = auto()
    DOES_NOT_REPEAT = auto()
    HAS_NOT_PLAYED = auto()
    TOO_MANY_INVITED = auto()


class EventFormat(StrEnum):
    NIGHT = "night"
    """A game night: live rounds with short breaks, for which people check in."""
    LEAGUE = "league"
    """A league: async rounds, each of which lasts a set number of days."""

    @property
    def pace(self) -> Pace:
        return Pace.LIVE if self is EventFormat.NIGHT else Pace.AT_ONCE


class EventStage(StrEnum):
    DRAFT = "draft"
    """The organiser has yet to set a start, and nobody else can see the event."""
    OPEN = "open"
    """The event is waiting for its start, or is being played."""
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Attendance(StrEnum):
    """The state of one player's entry."""

    AWAITED = "awaited"
    """They have yet to check in."""
    READY = "ready"
    """They mean to play the next round."""
    ABSENT = "absent"
    """They did not check in, or vanished: timed out at a table and never came back."""
    WITHDRAWN = "withdrawn"
    GONE = "gone"
    """They have left the server, been barred in it, or erased their data."""
    REMOVED = "removed"
    """The organiser has removed them."""


class Trouble(StrEnum):
    """A reason why the next round cannot start by itself."""

    NO_CHANNEL = "no_channel"
    NO_PERMISSION = "no_permission"
    TABLE_CUT_OFF = "table_cut_off"
    """The channel seems fine, but the bot cannot write at one of its tables."""
    TOO_FEW = "too_few"
    MISSED = "missed"
    """The round's time is so long past that people will have gone."""


class EventTopic(StrEnum):
    """What a notice is about."""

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
    ROUND_ENDING = "round_ending"
    """A league's round will soon end, and they still have moves to make."""
    ASKED_AGAIN = "asked_again"
    """They have dropped out of a league, and its next round is near."""
    INVITED = "invited"
    """The sign-up is open for a night of a series, and they have asked to be told."""
    SERIES_STOPPED = "series_stopped"
    """The series has stopped by itself, because nobody comes."""


class EventTiebreak(StrEnum):
    """What decides between two players. `standings.py` has the arithmetic."""

    POINTS = "points"
    """The points that they got for their places at their tables."""
    LEAD = "lead"
    """How far their scores were above the mean scores of their tables, in all."""
    LOTS = "lots"


@dataclass(frozen=True)
class SeatTie:
    """A tie for the last seats in the final."""

    players: tuple[int, ...]
    """The players who were level. Those who got a seat come first."""
    decided_by: EventTiebreak


class ListedEvent(NamedTuple):
    """One line in the list of a server's events."""

    id: str
    stage: EventStage
    name: str
    kind: EventFormat
    channel_id: int
    starts_at: float
    is_theirs: bool
    """Whether the user who asked for the list is an entrant or the organiser."""
    organiser_user_id: int | None


@dataclass(frozen=True)
class EventNotice:
    """A message that pings some of an event's people."""

    number: int
    topic: EventTopic
    players: tuple[int, ...]


@dataclass(frozen=True)
class HeldNotice:
    """A notice that is not sent yet, as its readers may be asleep."""

    topic: EventTopic
    players: tuple[int, ...]
    until: float = 0.0
    """When to see who is awake. 0 means at the end of the change that adds it."""


@dataclass(frozen=True)
class EventResult:
    """How one player did in one game."""

    total: int
    place: int | None
    """Their place, or None if they left or vanished.

    None counts as the very last place, however many players share it.
    """


@dataclass
class EventGame:
    """One table of one round."""

    table_id: str
    name: str
    players: tuple[int, ...]
    thread_id: int | None = None
    wants_thread: bool = False
    """Whether the game is to be played in a thread, which may not exist yet."""
    hurried: bool = False
    """Whether stand-ins have been told to finish the game."""
    returned: tuple[int, ...] = ()
    """The players who left the game, and have since said they are back for the next."""
    results: dict[int, EventResult] | None = None
    """The result of each player by id, or None while the game is running."""


@dataclass
class EventRound:
    games: list[EventGame]
    is_final: bool = False

    @property
    def running_games(self) -> list[EventGame]:
        """The games that have no results yet."""
        return [game for game in self.games if game.results is None]


@dataclass(kw_only=True)
class EventState:
    """The part of an `Event` that is stored as JSON. It names people by player id."""

    name: str
    kind: EventFormat
    channel_id: int
    organiser: int
    language: str = "en"
    typed_start: tuple[str, str] = ("", "")
    """The day and time that the organiser typed, while we ask for their time zone."""
    start_in_form: tuple[str, str] = ("", "")
    """The day and time that were entered in a draft's form, to show them again."""
    series: Series | None = None

    planned_rounds: int = USUAL_ROUNDS
    """The number of rounds, not counting the final."""
    has_final: bool = False
    stored_rules: dict[str, Any] = field(default_factory=Rules().to_json)
    limits: Limits = field(default_factory=Limits)
    """The time limits at the event's tables."""
    break_minutes: int = 3
    """The break between two rounds of a game night."""
    round_days: int = 7
    """The length of a league's round."""
    listed: bool = True
    """Whether to show the event among the server's scheduled events in Discord."""

    starts_at: float = 0.0
    """The time at which the first round is to start, or did start."""
    announced_start: float | None = None
    """The start that the organiser set. Beginning early or late does not change it."""
    scheduled_at: float = 0.0
    """The time at which `next_at` was set, or the draft was made."""
    next_at: float | None = None
    """The planned start of the next round, which also ends a league's running round."""
    due_at: float | None = None
    """The time in `next_at`, put off by the time that was lost to outages."""
    reminded: bool = False
    """Whether the reminder of the next round has been sent, or is not needed."""
    checking_in: bool = False
    """Whether check-in for the next round is open."""
    trouble: Trouble | None = None
    troubled_at: float = 0.0
    """The time at which `trouble` last changed."""
    stops: ClockStops = field(default_factory=ClockStops)
    """Discord's outages in the event's server, since the latest round began."""
    ended_at: float | None = None

    entries: dict[int, Attendance] = field(default_factory=dict)
    """The state of each player's entry, in the order in which they entered."""
    busy: tuple[int, ...] = ()
    """The players who have checked in, but are in another live game.

    It is filled in only while a game night waits for its next round.
    """
    removed_marks: dict[int, str] = field(default_factory=dict)
    """A hash of the user id of each player who was removed and then erased their data.

    The hashes come from `Event.mark_for_user`, and are dropped when the event is over.
    """
    rounds: list[EventRound] = field(default_factory=list)
    """The rounds that have been seated so far."""
    seat_tie: SeatTie | None = None
    """The tie that had to be broken to seat the final, if there was one."""
    calls: list[EventNotice] = field(default_factory=list)
    """The notices that should be up in Discord."""
    calls_made: int = 0
    """The number of notices so far, from which each new one takes its number."""
    held_notices: list[HeldNotice] = field(default_factory=list)
    reminders_sent: list[EventTopic] = field(default_factory=list)
    """The topics on which a league has sent a reminder of its latest round's end."""


@dataclass(kw_only=True)
class Event(EventState):
    """A game night or a league."""

    id: str
    guild_id: int
    stage: EventStage = EventStage.DRAFT
    people: dict[int, Person] = field(default_factory=dict)
    """The organiser and everyone who has an entry or is invited, by player id."""

    @property
    def owner(self) -> Owner:
        """The key under which the event's timer and messages are stored."""
        return Owner(KIND, self.id)

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.stored_rules)

    @property
    def is_game_night(self) -> bool:
        return self.kind is EventFormat.NIGHT

    @property
    def is_over(self) -> bool:
        return self.stage in (EventStage.FINISHED, EventStage.CANCELLED)

    @property
    def has_channel_trouble(self) -> bool:
        """Whether the bot cannot use the event's channel, or one of its tables."""
        return self.trouble in (
            Trouble.NO_CHANNEL,
            Trouble.NO_PERMISSION,
            Trouble.TABLE_CUT_OFF,
        )

    @property
    def outage_began_at(self) -> float | None:
        """The start of Discord's outage in the event's server, if it has one now."""
        outage = self.stops.in_force(StopCause.OUT_OF_REACH)
        return outage.start if outage else None

    @property
    def running_games(self) -> list[EventGame]:
        """The games of the latest round that have no results yet."""
        return self.rounds[-1].running_games if self.rounds else []

    @property
    def total_rounds(self) -> int:
        """The number of rounds that are planned, counting the final."""
        return self.planned_rounds + 1 if self.has_final else self.planned_rounds

    @property
    def rounds_left(self) -> int:
        """The number of rounds that have yet to be seated, counting the final."""
        return self.total_rounds - len(self.rounds)

    @property
    def final_is_next(self) -> bool:
        return self.has_final and self.rounds_left == 1

    @property
    def takes_entries(self) -> bool:
        """Whether a newcomer may still enter."""
        if self.stage is not EventStage.OPEN:
            return False
        rounds_begun = len(self.rounds)
        half_or_more_is_left = rounds_begun <= self.rounds_left
        more_than_the_final_is_left = rounds_begun < self.planned_rounds
        return half_or_more_is_left and more_than_the_final_is_left

    @property
    def is_before_check_in(self) -> bool:
        """Whether this is a game night whose next check-in has yet to open."""
        return self.is_game_night and not self.checking_in

    @property
    def round_ends_at(self) -> float | None:
        """The time at which stand-ins will finish the running games, if there is one.

        Only a league's round has an end. The end is unknown while the bot cannot use
        the channel or a table, because the round is then extended by the time lost.
        """
        if self.is_game_night or self.has_channel_trouble:
            return None
        return self.due_at

    @property
    def entrants(self) -> list[int]:
        """The players who have entered, and are not withdrawn, gone or removed."""
        return self.players_who_are(
            Attendance.AWAITED, Attendance.READY, Attendance.ABSENT
        )

    @property
    def invited(self) -> list[int]:
        """The players who have asked to be invited to each night of the series."""
        return self.series.invited if self.series else []

    @property
    def repeats(self) -> bool:
        """Whether another night is to follow this one, or has followed it."""
        series = self.series
        return bool(series and series.ending is None and not series.lacks_organiser)

    @property
    def is_followed(self) -> bool:
        """Whether this is a night that is over, and has opened the next one."""
        return self.is_over and self.repeats

    @property
    def ever_seated(self) -> set[int]:
        """The players who have been seated in any round."""
        player_ids: set[int] = set()
        for round_ in self.rounds:
            for game in round_.games:
                player_ids.update(game.players)
        return player_ids

    @property
    def ready_players(self) -> list[int]:
        """The players who could be seated if the next round began now."""
        checked_in = self.players_who_are(Attendance.READY)
        return [player_id for player_id in checked_in if player_id not in self.busy]

    @property
    def players_needed(self) -> int:
        """The number of players who must be ready for the next round to start."""
        return SMALLEST_TABLE if self.rounds else MIN_ENTRANTS

    @property
    def has_too_few_ready(self) -> bool:
        return len(self.ready_players) < self.players_needed

    @property
    def names(self) -> dict[int, str]:
        """Everyone's name by player id, with namesakes told apart."""
        names = {
            player_id: self.people[player_id].name for player_id in sorted(self.people)
        }
        return make_distinct(names)

    def players_who_are(self, *attendances: Attendance) -> list[int]:
        """Return the players whose entry is in any of these states, oldest first."""
        return [
            player_id
            for player_id, attendance in self.entries.items()
            if attendance in attendances
        ]

    def player_of(self, user_id: int) -> int | None:
        """Return the user's player id, or None if they are not one of `people`."""
        for player_id, person in self.people.items():
            if person.player.user_id == user_id:
                return player_id
        return None

    def involves(self, user_id: int) -> bool:
        """Return whether the user is the organiser, or has an entry in any state."""
        player_id = self.player_of(user_id)
        return player_id == self.organiser or player_id in self.entries

    def known_player_of(self, user_id: int) -> int | None:
        """Return the player id under which the event knows the user, if it does.

        Unlike `player_of`, this also finds someone whom the organiser removed, and who
        then erased their data. The player need not be one of `entrants`.
        """
        mark = self.mark_for_user(user_id)
        for player_id, removed_mark in self.removed_marks.items():
            if removed_mark == mark:
                return player_id
        return self.player_of(user_id)

    def mark_for_user(self, user_id: int | None) -> str:
        """Return a short hash by which this event knows a user after their erasure."""
        return mark_of(user_id, salt=self.id)

    def game_of(self, player_id: int | None) -> EventGame | None:
        """Return the running game in which the player was seated, if there is one."""
        for game in self.running_games:
            if player_id in game.players:
                return game
        return None
