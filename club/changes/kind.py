"""The steps that tables, events, queues and score pads supply to the change routine.

That routine is `Changes`, which loads a thing, has an action alter a draft of it,
settles the draft and saves the result.

One table, event, queue or score pad is called a thing here. Each thing has a key that
is unique within its kind.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from club.changes.commits import Write
from club.clocks.timeline import Span
from club.outbox import Purpose

State = TypeVar("State")
"""A thing as it is stored, such as a table. It is shared, so nobody may alter it."""
Draft = TypeVar("Draft")
"""A copy of a state for an action to alter, with all else that the action needs."""


class Moment(NamedTuple):
    """The time of a change. The steps of the change read no other clock."""

    now: float
    outages: tuple[Span, ...]
    """The periods when the bot was down. They do not count towards any time limit."""


@dataclass(frozen=True)
class Opening(Generic[State, Draft]):
    """A thing that is not stored yet, and the first action on it."""

    kind: "ChangeKind[State, Draft]"
    key: str
    state: State
    set_up: Callable[[Draft], object]


@dataclass(frozen=True)
class Settled(Generic[State]):
    """The outcome of a change, ready to be saved."""

    state: State
    writes: Sequence[Write]
    """The thing's rows and any hooks' writes, but not its timer or its messages."""
    wake_at: float | None = None
    """When the thing's timer is to go off next, or None to clear the timer."""
    keeps_timer: bool = False
    """Whether to leave the timer as it is, whatever `wake_at` says."""
    is_deleted: bool = False
    """Whether the writes delete the thing, so that its messages must go too."""
    opens: Sequence[Opening[Any, Any]] = ()
    """New things to store in the same transaction, like an event's next tables."""


class ChangeKind(ABC, Generic[State, Draft]):
    """One kind of thing that `Changes` can change."""

    name: str
    """The kind of `Owner` under which a thing's timer and messages are stored."""

    @abstractmethod
    async def load(self, key: str) -> State:
        """Return the stored thing, or raise `Unavailable`."""

    @abstractmethod
    async def draft(self, key: str, state: State, moment: Moment) -> Draft:
        """Return a copy of the state for an action to alter."""

    @abstractmethod
    async def settle(
        self, before: State | None, draft: Draft, moment: Moment
    ) -> Settled[State] | None:
        """Work out what follows from the draft and the time, and what to save.

        Return None if nothing needs saving. `before` is None for a new thing. This step
        must write nothing itself, since it may be run again.
        """

    @abstractmethod
    def wanted_messages(self, state: State) -> Mapping[Purpose, object]:
        """Return the messages that the thing should have in Discord.

        Each has a stamp, which is any value that changes when the message's text does.
        """

    @abstractmethod
    def player_ids(self, draft: Draft) -> Collection[int]:
        """Return the id of every player whom the draft names."""

    @abstractmethod
    def erase(self, draft: Draft, player_id: int, user_id: int | None) -> None:
        """Take an erased player's name and Discord id out of the draft.

        This is called at every change from the start of their erasure on. `user_id` is
        None once the erasure is complete.
        """

    @abstractmethod
    def withdraw(self, draft: Draft, player_id: int) -> None:
        """Do what follows from a player having left the server, or being barred."""

    @abstractmethod
    async def open_keys(self, guild_id: int | None) -> list[str]:
        """Return the keys of the things that are open, in one server or in all."""

    @abstractmethod
    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        """Return the keys from `open_keys` of the things that name the player."""

    def saving(
        self, before: State | None, state: State
    ) -> AbstractAsyncContextManager[None]:
        """Return a context around the transaction, for a kind with state in memory.

        Entering the context may raise `StaleChange`. It is left without an error only
        if the state has been saved.
        """
        return nullcontext()
