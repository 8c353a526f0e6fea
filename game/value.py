"""Immutable values, and making changed copies of them."""

from typing import Any, Self, TypeVar

from msgspec import Struct, structs

Item = TypeVar("Item")


class Value(Struct, frozen=True, gc=False, array_like=True):
    """The base class of the game's immutable records.

    A msgspec Struct is made several times faster than a named tuple. Values never hold
    a reference cycle, so the garbage collector is told to skip them.
    """

    def but(self, **changes: Any) -> Self:
        """Return a copy in which those fields are changed."""
        return structs.replace(self, **changes)


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """Return a copy of the tuple in which the item at that index is replaced."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
