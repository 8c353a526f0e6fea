"""Reading a stream a line at a time, whatever it holds."""

import io
import re
from collections.abc import Iterator

# PowerShell and Notepad write UTF-16. It starts with a byte order mark, or here with a brace and one more.
_UTF_16 = {"utf-16": rb"\xff\xfe|\xfe\xff", "utf-16-le": rb"{\0[^\0]\0", "utf-16-be": rb"\0{\0[^\0]"}


def json_lines(stream: io.BufferedReader, longest: int) -> Iterator[str | None]:
    """Those that are not blank. One that is too long gives None at once, and is then passed over."""
    start = stream.peek(4)
    encoding = next((name for name, mark in _UTF_16.items() if re.match(mark, start)), "utf-8")
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    while line := text.readline(longest + 1):
        if len(line.removesuffix("\n")) > longest:
            yield None
            while line and not line.endswith("\n"):
                line = text.readline(longest)
        elif line := line.lstrip("\ufeff").strip(" \t\n"):
            yield line
