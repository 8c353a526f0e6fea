"""Reading a stream a line at a time, whatever it holds."""

import io
import json
from collections.abc import Iterator


def json_lines(stream: io.BufferedReader, longest: int) -> Iterator[str | None]:
    """Those that are not blank. One that is too long gives None at once, and is then passed over."""
    # `peek` returns what has arrived, and does not wait for more.
    encoding = json.detect_encoding(stream.peek(4))
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    while line := text.readline(longest + 1):
        if len(line.removesuffix("\n")) > longest:
            yield None
            while line and not line.endswith("\n"):
                line = text.readline(longest)
        elif line := line.lstrip("\ufeff").strip(" \t\n"):
            yield line
