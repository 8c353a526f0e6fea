"""Tells a message's owner when somebody else has deleted it."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager

from club.outbox import Outbox, Purpose
from club.owners import Owner
from club.store.errors import StoreError
from cogs.runtime import Background

log = logging.getLogger(__name__)


class Deletions:
    def __init__(self, outbox: Outbox, background: Background) -> None:
        self._outbox = outbox
        self._background = background
        self.listeners: dict[str, Callable[[str, Purpose], Awaitable[None]]] = {}
        """By the kind of owner. Each is given the owner's key and the purpose of the deleted message."""
        self._seen_during_sends: dict[object, set[int]] = {}

    def report(self, message_ids: Iterable[int]) -> None:
        """Take in deletions of anyone's messages. One that is not ours costs a look-up in an index."""
        for message_id in message_ids:
            for seen in self._seen_during_sends.values():
                seen.add(message_id)
            try:
                found = self._outbox.find_kept_message(message_id)
            except StoreError as error:
                log.warning("Cannot look up a deleted message (%s)", error)
                continue
            if found is not None:
                self._background.run(
                    self._tell_owner(*found), "Handling a deleted message"
                )

    @contextmanager
    def collecting(self) -> Iterator[set[int]]:
        """Collect the ids that are reported meanwhile: a message can be deleted before its id is stored."""
        send = object()
        self._seen_during_sends[send] = set()
        try:
            yield self._seen_during_sends[send]
        finally:
            del self._seen_during_sends[send]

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
