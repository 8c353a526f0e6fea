"""Reading the bot's Excel files, with a library that did not write them."""

import io
from datetime import datetime

import openpyxl


def open_sheet(xlsx_file):
    """Return the only sheet in the bytes of an Excel file."""
    (sheet,) = openpyxl.load_workbook(io.BytesIO(xlsx_file)).worksheets
    return sheet


def rows_in(message):
    """Return the rows of a message's Excel file, each as a dict by heading."""
    (name,) = [name for name in message.files if name.endswith(".xlsx")]
    headings, *rows = open_sheet(message.files[name]).values
    return [dict(zip(headings, map(_as_written, row), strict=True)) for row in rows]


def _as_written(value):
    """Undo openpyxl's reading of a date as a `datetime`."""
    return value.date() if isinstance(value, datetime) else value
