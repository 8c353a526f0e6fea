"""CSV files that a spreadsheet opens as they are."""

import csv
import io
import re
from collections.abc import Iterable

_GREEK_QUESTION_MARK = "\u037e"


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(rows)
    # The byte order mark tells Excel that the file is UTF-8.
    return sheet.getvalue().encode("utf-8-sig")


def in_a_file_name(text: str) -> str:
    """Return the words of a text joined by hyphens, for use in a file's name."""
    return "-".join(re.findall(r"\w+", text))


def as_text(name: str) -> str:
    """Return a cell that a spreadsheet takes as text, never as a formula or a number.

    An apostrophe at the start does that, and also keeps it from being read as a date.

    In some countries a spreadsheet splits cells at `;`, even inside our quotes. The
    part after it would be a new cell with no apostrophe. So a semicolon becomes a Greek
    question mark, which looks the same.
    """
    return "'" + name.replace(";", _GREEK_QUESTION_MARK)
