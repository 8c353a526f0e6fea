"""Telling a message's owner, such as a table, when somebody else has deleted it."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager

from club.outbox import Outbox, Purpose
from club.owners import Owner
from club.store.errors import StoreError
from cogs.runtime import Background

log = logging.getLogger(__name__)

DeletionListener = Callable[[str, Purpose], Awaitable[None]]
"""A function that takes an owner's key, and which of its messages was deleted."""


class Deletions:
    """The receiver of Discord's reports of deleted messages."""

    def __init__(self, outbox: Outbox, background: Background) -> None:
        self.listeners: dict[str, DeletionListener] = {}
        """The function to tell, by the kind of owner."""
        self._outbox = outbox
        self._background = background
        self._collections: dict[object, set[int]] = {}
        """The ids that each running `collecting` block has gathered so far."""
        self._expected_ids: set[int] = set()

    def report(self, message_ids: Iterable[int]) -> None:
        """Handle the deletion of these messages, which may be anyone's.

        A message that is not ours costs only one look-up in an index.
        """
        for message_id in message_ids:
            for collected_ids in self._collections.values():
                collected_ids.add(message_id)
            if message_id in self._expected_ids:
                continue

            try:
                our_message = self._outbox.find_kept_message(message_id)
            except StoreError as error:
                log.warning("Cannot look up a deleted message (%s)", error)
                continue
            if our_message is not None:
                owner, purpose = our_message
                self._background.run(
                    self._tell_owner(owner, purpose), "Handling a deleted message"
                )

    @contextmanager
    def collecting(self) -> Iterator[set[int]]:
        """Yield a set that gathers the ids that are reported during the block.

        Code that sends a message needs this. The message may be deleted before its id
        is stored, and `report` would then not recognise it as ours.
        """
        key = object()  # Blocks may overlap, so each needs a key of its own.
        self._collections[key] = set()
        try:
            yield self._collections[key]
        finally:
            del self._collections[key]

    @contextmanager
    def expecting(self, message_id: int) -> Iterator[None]:
        """Within the block, ignore reports of a message that the bot deletes itself."""
        self._expected_ids.add(message_id)
        try:
            yield
        finally:
            self._expected_ids.discard(message_id)

    async def _tell_owner(self, owner: Owner, purpose: Purpose) -> None:
        listener = self.listeners.get(owner.kind)
        if listener is None:
            return
        try:
            await listener(owner.key, purpose)
        except StoreError as error:
            log.warning(
                "A deleted message of %s must wait for its next edit (%s)", owner, error
            )
