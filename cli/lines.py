"""Reading a stream a line at a time, whatever it holds."""

import codecs
import io
from collections.abc import Iterator

# PowerShell and Notepad write UTF-16. Its first character is a byte order mark, or here the first brace.
_UTF_16 = {
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    b"{\0": "utf-16-le",
    b"\0{\0": "utf-16-be",
}


def json_lines(stream: io.BufferedReader, longest: int) -> Iterator[str | None]:
    """Those that are not blank. One that is too long gives None at once, and is then passed over."""
    start = stream.peek(3)
    encoding = next((name for mark, name in _UTF_16.items() if start.startswith(mark)), "utf-8")
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    while line := text.readline(longest + 1):
        if len(line.removesuffix("\n")) > longest:
            yield None
            while line and not line.endswith("\n"):
                line = text.readline(longest)
        elif line := line.lstrip("\ufeff").strip(" \t\n"):
            yield line
