"""CSV files that a spreadsheet opens as they are."""

import csv
import io
import re
from collections.abc import Iterable


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(rows)
    # The byte order mark tells Excel that the names are UTF-8.
    return sheet.getvalue().encode("utf-8-sig")


def in_a_file_name(text: str) -> str:
    return "-".join(re.findall(r"\w+", text))


def as_text(name: str) -> str:
    """The apostrophe stops a spreadsheet from taking it for a formula, a number or a date.

    Where `;` is the separator, quotes in the middle of a line do not hold a cell together. So a semicolon
    becomes the Greek question mark, which looks the same.
    """
    return "'" + name.replace(";", "\u037e")
