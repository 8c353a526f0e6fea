"""Encoding a JSON object in pieces, so that it is never all in memory at once.

Joined, the pieces are what `msgspec.json.format` gives with an indent of one space.
"""

import asyncio
from collections.abc import AsyncIterator

import msgspec


async def encode_object(
    fields: AsyncIterator[tuple[str, object]],
) -> AsyncIterator[bytes]:
    """Yield the text of an object that has these names and values.

    A value that is a list or an async iterator is encoded one item at a time.
    """
    is_empty = True
    async for name, value in fields:
        yield b"{\n " if is_empty else b",\n "
        is_empty = False
        yield msgspec.json.encode(name) + b": "

        if isinstance(value, list):
            value = _iterate_with_pauses(value)
        if isinstance(value, AsyncIterator):
            async for piece in _encode_array(value):
                yield piece
        else:
            yield _encode_indented(value, depth=1)
    yield b"{}" if is_empty else b"\n}"


async def _encode_array(items: AsyncIterator[object]) -> AsyncIterator[bytes]:
    is_empty = True
    async for item in items:
        yield b"[\n  " if is_empty else b",\n  "
        is_empty = False
        yield _encode_indented(item, depth=2)
    yield b"[]" if is_empty else b"\n ]"


async def _iterate_with_pauses(items: list[object]) -> AsyncIterator[object]:
    """Yield the items and let other tasks run, so that a long list delays no tap."""
    for item in items:
        yield item
        await asyncio.sleep(0)


def _encode_indented(value: object, depth: int) -> bytes:
    """Return the value as JSON, with each line but the first indented by `depth`."""
    text = msgspec.json.format(msgspec.json.encode(value), indent=1)
    # A line break inside a string is escaped, so this changes only the layout.
    return text.replace(b"\n", b"\n" + b" " * depth)
