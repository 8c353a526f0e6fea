"""Reading lines of JSON from a stream, whatever its encoding and line lengths are."""

import io
import json
from collections.abc import Iterator

_BYTE_ORDER_MARK = "\ufeff"


def json_lines(stream: io.BufferedReader, max_length: int) -> Iterator[str | None]:
    """Yield each line that is not blank, without the white space around it.

    For a line that is too long, yield None without waiting for its end, and then skip
    the rest of it.
    """
    # `peek` returns what has arrived, and does not wait for more.
    encoding = json.detect_encoding(stream.peek(4))
    text = io.TextIOWrapper(stream, encoding, errors="replace")

    while line := text.readline(max_length + 1):
        if len(line.removesuffix("\n")) > max_length:
            yield None
            while line and not line.endswith("\n"):
                line = text.readline(max_length)
            continue

        content = line.lstrip(_BYTE_ORDER_MARK).strip(" \t\n")
        if content:
            yield content
