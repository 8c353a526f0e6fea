"""Immutable values, and making changed copies of them."""

from typing import Any, Self, TypeVar

from msgspec import Struct, structs


# Structs are made several times faster than named tuples, and hold no cycles for the collector to look for.
class Value(Struct, frozen=True, gc=False, array_like=True):
    def but(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)


T = TypeVar("T")


def put(by_seat: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[index] = item
    return tuple(changed)
