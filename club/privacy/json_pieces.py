"""Writing a JSON object a piece at a time, so that all of its values are never in memory at once.

Joined, the pieces are what `msgspec.json.format` gives with an indent of one space.
"""

import asyncio
from collections.abc import AsyncIterator

import msgspec


async def of_object(fields: AsyncIterator[tuple[str, object]]) -> AsyncIterator[bytes]:
    """Yield the object's text. A field that is a list or an async iterator is written item by item."""
    is_empty = True
    async for name, value in fields:
        yield b"{\n " if is_empty else b",\n "
        is_empty = False
        yield msgspec.json.encode(name) + b": "
        if isinstance(value, list):
            value = _one_by_one(value)
        if isinstance(value, AsyncIterator):
            async for piece in _of_array(value):
                yield piece
        else:
            yield _indented(value, depth=1)
    yield b"{}" if is_empty else b"\n}"


async def _of_array(items: AsyncIterator[object]) -> AsyncIterator[bytes]:
    is_empty = True
    async for item in items:
        yield b"[\n  " if is_empty else b",\n  "
        is_empty = False
        yield _indented(item, depth=2)
    yield b"[]" if is_empty else b"\n ]"


async def _one_by_one(items: list[object]) -> AsyncIterator[object]:
    for item in items:
        yield item
        await asyncio.sleep(0)  # A long list must not hold up taps.


def _indented(value: object, depth: int) -> bytes:
    """A line break inside a string is escaped, so every one that is left starts a line of the layout."""
    text = msgspec.json.format(msgspec.json.encode(value), indent=1)
    return text.replace(b"\n", b"\n" + b" " * depth)
