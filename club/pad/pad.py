"""A score pad for a game with real cards: who plays, and what has been written down.

The person who opens a pad is its keeper, and need not play. The keeper and every member
who plays may write in it.
"""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from club.clocks.units import DAY
from club.owners import Owner
from club.pad.corrections import MAX_CORRECTIONS, Correction
from club.people.names import make_distinct
from game.pad.sheet import Sheet

KIND = "pad"
KEEPER = -1
"""The number that stands for the keeper where a seat is expected."""
MAX_OPEN_PADS_PER_KEEPER = 10
"""The most open pads that one person may keep in one server."""
MAX_IDLE_SECONDS = 30 * DAY
"""A pad closes by itself when nothing has been written in it for this long."""


class PadReason(Enum):
    """The reasons for which a request about a pad is refused."""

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
    NO_SUCH_GUEST = auto()
    NOT_YOUR_GUEST = auto()
    NOT_ONE_NAME = auto()
    GUEST_NAME_TAKEN = auto()
    GUESTS_PLAYED_TOGETHER = auto()


class PadStage(StrEnum):
    SETUP = "setup"
    PLAYING = "playing"
    FINISHED = "finished"


class PadPlayer(NamedTuple):
    """A person on a pad: a member of the server, or a guest, who has no account.

    Someone who has been erased is neither, and has an empty name.
    """

    name: str
    player_id: int | None = None
    user_id: int | None = None
    guest_id: str = ""
    """Which guest this is, if people have said so. Otherwise the name decides.

    For someone who has been erased, this is the key from `erased`.
    """
    former_name: str = ""
    """The name that the seat had before it was joined to another guest."""

    @staticmethod
    def erased(player_id: int) -> "PadPlayer":
        """Return what is left of an erased player: a key, the same on all their pads.

        It identifies nobody. Guests are recognised by their company, so the key keeps
        this player's guests together, and apart from those of others.
        """
        return PadPlayer(name="", guest_id=f"erased {player_id}")


class PadPlace(NamedTuple):
    """Where a pad's message is."""

    guild_id: int
    channel_id: int
    seen_in: int
    """The channel whose readers may see the pad.

    If the pad is in a public thread, this is the thread's parent channel, which stays
    readable after the thread is archived.
    """


@dataclass(frozen=True)
class Pad:
    id: str
    place: PadPlace
    language: str
    keeper: PadPlayer
    players: tuple[PadPlayer, ...]
    """The players by seat: clockwise, from whoever leads round 1."""
    sheet: Sheet
    """The rules, and what has been written for each round."""
    opened_at: float
    changed_at: float
    stage: PadStage = PadStage.SETUP
    timed_out: bool = False
    """Whether the pad closed by itself, because nobody wrote in it any more."""
    corrections: tuple[Correction, ...] = ()
    """The latest corrections, oldest first. They last until another round is scored."""
    next_pad_id: str = ""
    """The id of the pad that the same people went on to, if they did."""
    seating_version: int = 0
    """The version number of the seating, by which a stale form is recognised.

    It goes up whenever the players, their order or those who sit out are changed.
    """

    @property
    def owner(self) -> Owner:
        """The key under which the pad's timer and message are stored."""
        return Owner(KIND, self.id)

    @cached_property
    def names(self) -> dict[int, str]:
        """The players' names by seat, made distinct. The keeper's is under `KEEPER`."""
        player_names = {seat: player.name for seat, player in enumerate(self.players)}
        return make_distinct(player_names) | {KEEPER: self.keeper.name}

    @property
    def closes_at(self) -> float:
        """The time at which an open pad closes, unless somebody writes in it first."""
        return self.changed_at + MAX_IDLE_SECONDS

    @property
    def is_abandoned(self) -> bool:
        """Whether the pad is finished and has no winner."""
        return was_abandoned(self.stage, self.sheet, self.timed_out)

    @property
    def open_round(self) -> int | None:
        """The number of the round that is being played, if there is one."""
        return self.sheet.open_round if self.stage is PadStage.PLAYING else None

    @property
    def rounds(self) -> range:
        """The numbers of the writable rounds: each scored round, and the open one."""
        last_round = self.open_round or len(self.sheet.scores)
        return range(1, last_round + 1)

    @property
    def shown_rounds(self) -> list[int]:
        """The numbers of the rounds whose bids have been revealed."""
        return [number for number in self.rounds if self.sheet.entry(number).revealed]

    def seat_of(self, user_id: int) -> int | None:
        """Return the user's seat, or None if they do not play on this pad."""
        for seat, player in enumerate(self.players):
            if player.user_id == user_id:
                return seat
        return None

    def is_kept_by(self, user_id: int) -> bool:
        return self.keeper.user_id == user_id

    def lets_write(self, user_id: int) -> bool:
        """Return whether the user may write in this pad."""
        return self.is_kept_by(user_id) or self.seat_of(user_id) is not None

    def writers_seat(self, user_id: int) -> int:
        """Return the seat of someone who may write, or `KEEPER` if they have none."""
        seat = self.seat_of(user_id)
        return KEEPER if seat is None else seat

    def with_correction(self, correction: Correction) -> "Pad":
        corrections = (*self.corrections, correction)
        return replace(self, corrections=corrections[-MAX_CORRECTIONS:])


def was_abandoned(stage: PadStage, sheet: Sheet, timed_out: bool) -> bool:
    """Return whether a pad was given up, so that nobody has won it.

    It was if it closed by itself with rounds left, or was ended in its first third.
    """
    if stage is not PadStage.FINISHED:
        return False
    scheduled_count = len(sheet.rules.hand_sizes)
    if timed_out:
        return sheet.scheduled_rounds_scored < scheduled_count
    return 3 * sheet.scheduled_rounds_scored < scheduled_count
