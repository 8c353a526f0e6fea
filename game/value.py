"""The base of the engine's immutable values."""

from typing import Any, Self

from msgspec import Struct, structs


# Structs are made several times faster than named tuples, and hold no cycles for the collector to look for.
class Value(Struct, frozen=True, gc=False):
    def but(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)
