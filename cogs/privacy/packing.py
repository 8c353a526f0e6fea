"""Making a file of a JSON document that arrives in pieces, and zipping a large one."""

import asyncio
import io
import time
from collections.abc import AsyncIterator
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


class PackedFile(NamedTuple):
    name: str
    content: bytes


async def pack_json(
    stem: str, pieces: AsyncIterator[bytes], *, max_plain_bytes: int
) -> PackedFile:
    """Return the document as `stem.json`, or as `stem.zip` if it is too large."""
    json_name = f"{stem}.json"
    document = io.BytesIO()
    async for piece in pieces:
        document.write(piece)
        if document.tell() > max_plain_bytes:
            zipped = await _zip(json_name, start=document, rest=pieces)
            return PackedFile(f"{stem}.zip", zipped)
    return PackedFile(json_name, document.getvalue())


async def _zip(name: str, start: io.BytesIO, rest: AsyncIterator[bytes]) -> bytes:
    """Return a zip of one file, made of `start` and then the pieces in `rest`."""
    now = time.localtime()[:6]  # The year, month, day, hour, minute and second.
    entry = ZipInfo(name, date_time=now)
    entry.compress_type = ZIP_DEFLATED

    zipped = io.BytesIO()
    with ZipFile(zipped, "w") as archive, archive.open(entry, "w") as document:
        # The start is megabytes long, so compressing it would block the event loop.
        await asyncio.to_thread(document.write, start.getvalue())
        start.close()  # This frees its memory.
        async for piece in rest:
            document.write(piece)
    return zipped.getvalue()
