"""The named parts of a table.

All of their fields are stored side by side in one JSON object. So a field's stored name must be unique
among all the parts, a new field needs a default, and no stored name may change.
"""

from msgspec import Struct, field

from club.tables.forfeits import Forfeit
from club.tables.pace import Limits, Pace
from club.tables.reach_problems import ReachProblem
from club.tables.stakes import Counts, Policy
from club.tables.status import Ending


class TablePlace(Struct, kw_only=True):
    """Where in its server a table is played."""

    channel_id: int
    in_thread: bool = False
    """Whether the game is to have a thread of its own, or has one."""
    thread_id: int | None = None
    language: str = "en"
    """The language of the table's public messages."""
    reach_problem: ReachProblem | None = field(default=None, name="barrier")
    """What keeps the bot from this place, if anything does."""

    @property
    def id(self) -> int:
        """The id of the thread, or else of the channel."""
        return self.thread_id or self.channel_id


class Terms(Struct, kw_only=True):
    """How fast a table plays, and whether its game is rated."""

    pace: Pace = Pace.LIVE
    limits: Limits = field(default_factory=Limits)
    casual: bool = False
    policy: Policy = field(default_factory=Policy)
    counts: Counts | None = None
    """Whether the game is rated, or why not. It is decided at the deal, unless the game is hurried later."""


class Lobby(Struct, kw_only=True):
    """What matters only until the deal."""

    seat_by_zone: bool = True
    start_at: float | None = None
    start_with: int | None = None
    """The game starts by itself once this many seats are taken."""
    waits_for: tuple[int, ...] = ()
    """The seats whose people are in another live game, while that holds up the lobby's own start."""
    closes_at: float | None = None
    """When an idle lobby closes, once that is near enough for its host to be told."""
    rules_by: int | None = None
    """The host who chose the rules, or 0 once they are gone. Older tables have None, and mean the host."""


class Times(Struct, kw_only=True):
    """The moments of a table's life."""

    created_at: float
    started_at: float | None = None
    ended_at: float | None = None
    touched_at: float = 0.0
    """The last change to the lobby, or the last move."""
    wake_at: float | None = None
    """The next moment at which something happens at the table by itself."""
    finish_by: float | None = None
    """When whoever opened the table will have stand-ins finish it."""


class Votes(Struct, kw_only=True):
    """The ids of the players who have voted for each thing."""

    to_end: tuple[int, ...] = field(default=(), name="votes_to_end")
    for_async: tuple[int, ...] = field(default=(), name="votes_for_async")


class Marks(Struct, kw_only=True):
    """What a table must remember of people even after their erasure, until it is over. See `Table.mark`."""

    sent_away: tuple[str, ...] = ()
    """The mark of each person whom the host has removed."""
    hands_seen: tuple[tuple[int, str], ...] = ()
    """A seat and a mark for each of its people who has erased their data."""
    first_seed: str = ""
    """It is set if a restore gave the lobby a new seed, so that the marks made before that still fit."""


class TableResult(Struct, kw_only=True):
    """How a table ended, and what came after it."""

    ending: Ending | None = None
    """Why the table was closed before the last card, if it was."""
    forfeits: dict[int, Forfeit] = {}
    """The seats that were forfeited, once the game is finished."""
    rematch: str | None = None
    """The id of the table that was opened as its rematch."""
