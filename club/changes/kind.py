"""The steps that tables, events, queues and pads each supply to the change routine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from club.changes.commits import Write
from club.clocks.timeline import Span
from club.outbox import Purpose

State = TypeVar("State")
"""One thing as it is stored, such as a table. It is shared, so nobody may alter it."""
Draft = TypeVar("Draft")
"""A copy of a state for an action to alter, with whatever else the action needs or decides."""


class Moment(NamedTuple):
    """The time of a change. Its steps read no other clock."""

    now: float
    outages: tuple[Span, ...]
    """The times when the bot was down, which count on no clock."""


@dataclass(frozen=True)
class Opening(Generic[State, Draft]):
    """Something that is not stored yet, and the first action on it."""

    kind: "ChangeKind[State, Draft]"
    key: str
    state: State
    set_up: Callable[[Draft], object]


@dataclass(frozen=True)
class Settled(Generic[State]):
    """What has come of a change, and is to be saved."""

    state: State
    writes: Sequence[Write]
    """Its rows, and the writes of any hooks. The routine adds its timer and the messages that it owes."""
    wake_at: float | None = None
    """When its timer is to go off next, if at all."""
    keeps_timer: bool = False
    """If this is set, its timer stays as it is."""
    is_deleted: bool = False
    opens: Sequence[Opening[Any, Any]] = ()
    """What comes into being in the same transaction, such as the tables of an event's round."""


class ChangeKind(ABC, Generic[State, Draft]):
    """One kind of thing that is changed by `Changes`. Each thing of a kind has a key."""

    name: str
    """The kind of `Owner` under which its timer and its messages are stored."""

    @abstractmethod
    async def load(self, key: str) -> State:
        """Return what is stored, or raise `Unavailable`."""

    @abstractmethod
    async def draft(self, key: str, state: State, moment: Moment) -> Draft:
        """Return a copy of the state for an action to alter."""

    @abstractmethod
    async def settle(
        self, before: State | None, draft: Draft, moment: Moment
    ) -> Settled[State] | None:
        """Work out what follows from the draft and the time. Return None if nothing needs saving.

        `before` is None for something new. This must write nothing of its own, since it may be run again.
        """

    @abstractmethod
    def messages(self, state: State) -> Mapping[Purpose, object]:
        """Return the messages that it should have up, each with a stamp that changes when its text does."""

    @abstractmethod
    def players(self, draft: Draft) -> Collection[int]:
        """Return the id of every player whom the draft names."""

    @abstractmethod
    def erase(self, draft: Draft, player_id: int, user_id: int | None) -> None:
        """Take the name and the Discord id of one of those players out of the draft.

        It is called at every change from their erasure on. `user_id` is None once that is complete.
        """

    @abstractmethod
    def withdraw(self, draft: Draft, player_id: int) -> None:
        """Do what follows from a player having left the server."""

    @abstractmethod
    async def open_keys(self, guild_id: int | None) -> list[str]:
        """Return the keys of all that is still open, in one server or in all."""

    @abstractmethod
    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        """Return the keys of all that is still open and names the player, in one server or in all."""

    def saving(
        self, before: State | None, state: State
    ) -> AbstractAsyncContextManager[None]:
        """Return a context around the transaction, for a kind that keeps something in memory.

        Entering it may raise `Conflict`. It is left without an error only if the state has been saved.
        """
        return nullcontext()
