"""Locks that are looked up by name."""

import asyncio
from weakref import WeakValueDictionary


class Locks:
    """Gives the lock for any name, as `locks[name]`.

    A lock exists only while somebody holds it or waits for it, so they do not pile up.
    """

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())
