"""Making a file of a document that comes in pieces."""

import asyncio
import io
import time
from collections.abc import AsyncIterator
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


async def as_file(
    stem: str, pieces: AsyncIterator[bytes], largest_plain: int
) -> tuple[str, bytes]:
    """Return the file's name and content: JSON, or a zip of it once it outgrows that many bytes."""
    plain = io.BytesIO()
    async for piece in pieces:
        plain.write(piece)
        if plain.tell() > largest_plain:
            return f"{stem}.zip", await _zipped(f"{stem}.json", plain, pieces)
    return f"{stem}.json", plain.getvalue()


async def _zipped(name: str, start: io.BytesIO, rest: AsyncIterator[bytes]) -> bytes:
    entry = ZipInfo(name, time.localtime()[:6])
    entry.compress_type = ZIP_DEFLATED
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive, archive.open(entry, "w") as document:
        await asyncio.to_thread(document.write, start.getvalue())
        start.close()  # This frees its memory.
        async for piece in rest:
            document.write(piece)
    return packed.getvalue()
