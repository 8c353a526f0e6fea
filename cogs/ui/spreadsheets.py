"""Exports, which come as two files: an Excel file for people, and CSV for programs.

`workbooks.py` writes the Excel file. A large one takes a while, so build an export in a
thread.
"""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from cogs.ui.parts import Item, Screen, download_files
from presentation.i18n import _
from presentation.text import join_lines, small_print

_GREEK_QUESTION_MARK = "\u037e"


def spreadsheet_download(
    text: str,
    file_stem: str,
    *,
    csv_file: bytes,
    xlsx_file: bytes,
    below: Sequence[Item | None] = (),
) -> Screen:
    """Return a box with a text and both files, whose names start with `file_stem`."""
    hint = _("The .xlsx opens in a spreadsheet. The .csv is for programs.")
    files = {f"{file_stem}.csv": csv_file, f"{file_stem}.xlsx": xlsx_file}
    return download_files(join_lines(text, small_print(hint)), files, below)


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(rows)
    # The byte order mark tells Excel that the file is UTF-8.
    return sheet.getvalue().encode("utf-8-sig")


def in_a_file_name(text: str) -> str:
    """Return the words of a text joined by hyphens, for use in a file's name."""
    return "-".join(re.findall(r"\w+", text))


def as_text(name: str) -> str:
    """Return a CSV cell that a spreadsheet takes as text, not a formula or a number.

    An apostrophe at the start does that, and also keeps it from being read as a date.

    In some countries a spreadsheet splits cells at `;`, even inside our quotes. The
    part after it would be a new cell with no apostrophe. So a semicolon becomes a Greek
    question mark, which looks the same.
    """
    return "'" + name.replace(";", _GREEK_QUESTION_MARK)
