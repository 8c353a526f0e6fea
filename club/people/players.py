"""People: who they are across tables, and who is asking."""

from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256

from club.clocks.timeline import QuietHours, Routine


class Notify(StrEnum):
    MENTION = "mention"
    DM = "dm"
    NEVER = "never"


@dataclass(frozen=True)
class Preferences:
    zone: str | None = None
    quiet: QuietHours = field(default_factory=QuietHours)
    notify: Notify = Notify.MENTION
    dm_hand: bool = False
    dms_closed: bool = False
    """Set when a DM fails, so that none is tried again until the player saves their settings."""
    play_only_card: bool = False
    pictures: bool = True
    cards_as_words: bool = False
    """For screen readers: nothing is said by an emoji or a picture alone."""
    language: str = "en"
    """The last that we saw them use, for DMs and pings."""

    @property
    def wants_pictures(self) -> bool:
        return self.pictures and not self.cards_as_words

    @property
    def routine(self) -> Routine | None:
        return Routine(self.zone, self.quiet) if self.zone else None


@dataclass(frozen=True)
class ClubPlayer:
    id: int
    """Ours. Everything stored refers to this, so that the Discord id can be erased."""
    user_id: int | None
    preferences: Preferences = Preferences()


@dataclass(frozen=True)
class Person:
    """A player under the name they have at one table."""

    player: ClubPlayer
    name: str


@dataclass(frozen=True)
class Caller:
    user_id: int
    name: str | None = None
    """None outside a server, where the name at the table is not known."""
    manager: bool = False


def mark_of(user_id: int | None, salt: str) -> str:
    """Return a check that knows a person again after an erasure. It fits one user in 65,536."""
    return sha256(f"{salt}:{user_id}".encode()).hexdigest()[:4]
