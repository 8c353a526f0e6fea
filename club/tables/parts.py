"""The named parts of a table.

All of their fields are stored side by side in one JSON object. So a field's stored name
must be unique among all the parts, a new field needs a default, and no stored name may
change.
"""

from typing import NamedTuple

from msgspec import Struct, field

from club.tables.forfeits import Forfeit
from club.tables.pace import Limits, Pace
from club.tables.rating_policy import RatingPolicy, RatingVerdict
from club.tables.reach_problems import ReachProblem
from club.tables.status import Ending


class TablePlace(Struct, kw_only=True):
    """Where in its server a table is played."""

    channel_id: int
    in_thread: bool = False
    """Whether the game has a thread of its own, or is to get one."""
    thread_id: int | None = None
    language: str = "en"
    """The language of the table's public messages."""
    reach_problem: ReachProblem | None = field(default=None, name="barrier")
    """What keeps the bot from writing in this place, if anything does."""

    @property
    def id(self) -> int:
        """The id of the thread, or else of the channel."""
        return self.thread_id or self.channel_id


class Terms(Struct, kw_only=True):
    """How fast a table plays, and whether its game is rated."""

    pace: Pace = Pace.LIVE
    limits: Limits = field(default_factory=Limits)
    is_clock_chosen: bool = False
    """Whether a host has picked or typed the async limits, here or before a rematch."""
    casual: bool = False
    policy: RatingPolicy = field(default_factory=RatingPolicy)
    """The server's conditions for rating a game."""
    rating_verdict: RatingVerdict | None = field(default=None, name="counts")
    """Whether the game is rated, or why not.

    This is decided at the deal. It changes later only if stand-ins are told to finish
    the game, or if restoring a backup reopens a game whose seed is already public.
    """


class Lobby(Struct, kw_only=True):
    """The part of a table that matters only until the deal."""

    seat_by_zone: bool = True
    """Whether an async game seats its people in the order of their time zones."""
    keeps_out_leavers: bool = False
    """Whether people who often leave their games need an invitation to join."""
    start_at: float | None = None
    """The moment at which the game starts by itself."""
    start_with: int | None = None
    """The number of taken seats at which the game starts by itself."""
    waits_for: tuple[int, ...] = ()
    """The seats that delay such a start, because their people are in a live game."""
    closes_at: float | None = None
    """When an idle lobby closes, once that is near enough for its host to be told."""
    invitations: int = 0
    """How many times seats have been reserved. Each time, one message calls them."""
    rules_by: int | None = None
    """The player id of the host who chose the rules, or 0 once they leave the lobby.

    Tables from older versions of the bot have None, which stands for the current host.
    """


class PingEdit(NamedTuple):
    """When a seat's ping was last drawn, and whether it has to be edited."""

    ping_number: int
    """Which of the seat's pings this is about."""
    figures: tuple[int, float | None]
    """The seat's number of waiting rounds and its deadline, as of the last change."""
    drawn_at: float
    is_outdated: bool = False


class Times(Struct, kw_only=True):
    """The moments of a table's life."""

    created_at: float
    started_at: float | None = None
    ended_at: float | None = None
    touched_at: float = 0.0
    """The time of the last change to the lobby, or of the last move."""
    wake_at: float | None = None
    """The next moment at which something happens at the table by itself."""
    result_ends_at: float | None = None
    """While the hands show only the last round's result, when the bids take over."""
    result_shown_of: int = 0
    """The number of the latest round whose result has had such a moment to itself."""
    finish_by: float | None = None
    """When stand-ins will finish the game, if an event has set such a deadline."""
    ping_edits: dict[int, PingEdit] = {}
    """By a seat's index, how current the ping is that calls it to an async turn."""


class Votes(Struct, kw_only=True):
    """The ids of the players who have voted for each thing."""

    to_end: tuple[int, ...] = field(default=(), name="votes_to_end")
    for_async: tuple[int, ...] = field(default=(), name="votes_for_async")


class Marks(Struct, kw_only=True):
    """What an open table must remember of people, even after their erasure.

    It remembers each by a mark, which is a short hash of their Discord id from
    `Table.mark_for_user`.
    """

    sent_away: tuple[str, ...] = ()
    """The mark of each person whom the host or a manager has removed."""
    hands_seen: tuple[tuple[int, str], ...] = ()
    """A seat's index and a mark, for each erased person who has held that seat."""
    first_seed: str = ""
    """The lobby's original seed, if restoring a backup has given it a new one.

    Marks are salted with this seed, so that those from before the restore still fit.
    """


class TableResult(Struct, kw_only=True):
    """How a table ended, and what came after it."""

    ending: Ending | None = None
    """Why the table was closed before the last card, if it was."""
    forfeits: dict[int, Forfeit] = {}
    """The seats that were forfeited, by index, once the game is finished."""
    stand_in_moves: dict[int, int] = {}
    """How many moves stand-ins made in each seat where they made any, by its index."""
    rematch: str | None = None
    """The id of the table that was opened as its rematch."""
