"""The types for a player, their preferences, and the user behind a request."""

from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256

from club.clocks.timeline import QuietHours, SleepRoutine

_MARK_HEX_DIGITS = 4


class Notify(StrEnum):
    """How a player wants to be pinged."""

    MENTION = "mention"
    DM = "dm"
    NEVER = "never"


@dataclass(frozen=True)
class Preferences:
    """A player's own settings, which are stored as JSON."""

    zone: str | None = None
    quiet: QuietHours = field(default_factory=QuietHours)
    notify: Notify = Notify.MENTION
    dm_hand: bool = False
    """Whether the player is sent their hand by DM at each deal."""
    dms_closed: bool = False
    """Whether a DM has failed. If so, no more are sent until they save settings."""
    play_only_card: bool = False
    """Whether to play for them when they have only one legal card."""
    loses_the_rest: bool | None = None
    """Whether to lose the rest for them once a bid is met. None asks in each game."""
    offers: bool = True
    """Whether to offer them an order after each card of an async game."""
    pictures: bool = True
    cards_as_words: bool = False
    """Whether to use words in place of emojis and pictures, for screen readers."""
    language: str = "en"
    """The language that we last saw them use. Their DMs and pings are written in it."""

    @property
    def wants_pictures(self) -> bool:
        return self.pictures and not self.cards_as_words

    @property
    def is_pinged_by_dm(self) -> bool:
        return self.notify is Notify.DM and not self.dms_closed

    @property
    def is_pinged_in_channel(self) -> bool:
        return self.notify is not Notify.NEVER and not self.is_pinged_by_dm

    @property
    def routine(self) -> SleepRoutine | None:
        """The times when the player sleeps, or None if their zone is unknown."""
        if not self.zone:
            return None
        return SleepRoutine(self.zone, self.quiet)


@dataclass(frozen=True)
class ClubPlayer:
    """Our record of a Discord user."""

    id: int
    """Our own id. All that is stored refers to it, so the Discord id can be erased."""
    user_id: int | None
    """The Discord id, or None if the player has been erased."""
    preferences: Preferences = Preferences()

    @property
    def user_id_or_zero(self) -> int:
        """The Discord id, or for an erased player 0, which matches no user."""
        return self.user_id or 0


@dataclass(frozen=True)
class Person:
    """A player under the name that they have at one table."""

    player: ClubPlayer
    name: str


@dataclass(frozen=True)
class Caller:
    """The user who has made a request."""

    user_id: int
    name: str | None = None
    """Their name in the server, or None if the request comes from outside one."""
    manager: bool = False
    """Whether they have Discord's Manage Server permission there."""


def mark_of(user_id: int | None, salt: str) -> str:
    """Return a short hash by which a user can be recognised after their erasure.

    A table or an event keeps it so that, for example, someone who was removed cannot
    come back by erasing their data. Each has a `salt` of its own. The hash is too short
    to identify anybody, since it matches one user in every 65,536.
    """
    return sha256(f"{salt}:{user_id}".encode()).hexdigest()[:_MARK_HEX_DIGITS]
