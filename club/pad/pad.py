"""A score pad: who is at the table, and what has been written down."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from club.clocks.units import DAY
from club.owners import Owner
from club.people.names import told_apart
from game.pad.sheet import Sheet

KIND = "pad"
KEEPER = -1
"""In place of a seat."""
OPEN_FOR_A_KEEPER = 10
CLOSES_AFTER = 30 * DAY
"""With nothing written."""


class PadReason(Enum):
    NO_SUCH_PAD = auto()
    TOO_MANY_PADS = auto()
    WRITERS_ONLY = auto()
    KEEPER_ONLY = auto()
    NOT_ON_IT = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_FEW_LEFT = auto()
    NO_ROOM = auto()
    SITS_OUT = auto()
    TRICKS_FIRST = auto()
    RULES_DROP_A_ROUND = auto()
    PLAYERS_CHANGED = auto()
    RULES_DO_NOT_FIT = auto()
    NO_SUCH_ROUND = auto()
    BIDS_ARE_SHOWN = auto()
    BIDS_FIRST = auto()
    ENTERED_MEANWHILE = auto()
    ADDED_MEANWHILE = auto()
    NOTHING_SCORED = auto()
    ROUND_TO_PLAY = auto()


class PadStage(StrEnum):
    SETUP = "setup"
    PLAYING = "playing"
    FINISHED = "finished"


class Sitter(NamedTuple):
    """A member, or with no ids a guest. One who has been erased is a guest with no name."""

    name: str
    player_id: int | None = None
    user_id: int | None = None


class PadPlace(NamedTuple):
    guild_id: int
    channel_id: int
    seen_in: int
    """The channel whose readers may see it. A public thread's parent, which outlasts its archiving."""


class Correction(NamedTuple):
    round: int
    by: int
    """A seat, or the keeper."""


@dataclass(frozen=True)
class Pad:
    id: str
    place: PadPlace
    language: str
    keeper: Sitter
    players: tuple[Sitter, ...]
    """Clockwise, from whoever leads round 1."""
    sheet: Sheet
    opened_at: float
    changed_at: float
    stage: PadStage = PadStage.SETUP
    correction: Correction | None = None
    """The latest, until another round is scored."""
    again: str = ""
    """The pad that the same people went on to."""
    seating: int = 0
    """Counts the changes to who sits where."""

    @property
    def owner(self) -> Owner:
        return Owner(KIND, self.id)

    @cached_property
    def names(self) -> dict[int, str]:
        """By seat, and the keeper's."""
        return {
            **told_apart(dict(enumerate(each.name for each in self.players))),
            KEEPER: self.keeper.name,
        }

    @property
    def open_round(self) -> int | None:
        return self.sheet.open_round if self.stage is PadStage.PLAYING else None

    @property
    def rounds(self) -> range:
        """Those that can be written in."""
        return range(1, (self.open_round or len(self.sheet.scores)) + 1)

    @property
    def shown_rounds(self) -> list[int]:
        """Those whose bids are no secret."""
        return [number for number in self.rounds if self.sheet.entry(number).revealed]

    def seat_of(self, user_id: int) -> int | None:
        return next(
            (seat for seat, each in enumerate(self.players) if each.user_id == user_id),
            None,
        )

    def is_kept_by(self, user_id: int) -> bool:
        return self.keeper.user_id == user_id

    def lets_write(self, user_id: int) -> bool:
        return self.is_kept_by(user_id) or self.seat_of(user_id) is not None
