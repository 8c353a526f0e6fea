"""Excel files, in which every cell has its true type."""

import io
from collections.abc import Iterable, Sequence
from datetime import date
from enum import Enum
from typing import NamedTuple

import xlsxwriter

Cell = str | float | date | None
"""The value of a cell. None leaves it empty."""

# Widths are in characters. The margin leaves room for the button that sorts and filters
# a column, which covers the right end of its heading.
_MARGIN = 6
_DATE_WIDTH = 10
_LEFT: dict[str, object] = {"align": "left"}
_CENTRE: dict[str, object] = {"align": "center"}


class CellFormat(Enum):
    """How a column is shown. The values are Excel's number formats."""

    TEXT = "@"
    """The cell stays text even after somebody has edited it."""
    NUMBER = "General"
    WHOLE_NUMBER = "0"
    TWO_DECIMALS = "0.00"
    PERCENTAGE = "0.0%"
    DATE = 14
    """This built-in format writes a date in the way of the reader's own country."""


class Column(NamedTuple):
    heading: str
    format: CellFormat = CellFormat.NUMBER


def as_xlsx(
    title: str, columns: Sequence[Column], rows: Iterable[Sequence[Cell]]
) -> bytes:
    """Return a workbook with one sheet, whose headings stay in view and can sort it.

    `title` names the sheet. Excel allows it 31 characters, and none of `[]:*?/\\`.
    """
    file = io.BytesIO()
    # Without `in_memory`, people's names would pass through temporary files.
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet(title)
        # Left to itself, the library makes formulas and links of some texts.
        sheet.add_write_handler(str, type(sheet).write_string)

        formats = []
        for index, column in enumerate(columns):
            alignment = _LEFT if column.format is CellFormat.TEXT else _CENTRE
            heading_format = workbook.add_format(alignment | {"bold": True})
            sheet.write(0, index, column.heading, heading_format)
            number_format = {"num_format": column.format.value}
            formats.append(workbook.add_format(alignment | number_format))

        widths = [len(column.heading) for column in columns]
        last_row = 0
        for row in rows:
            last_row += 1
            for index, cell in enumerate(row):
                sheet.write(last_row, index, cell, formats[index])
                widths[index] = max(widths[index], _least_width(cell))

        for index, width in enumerate(widths):
            sheet.set_column(index, index, width + _MARGIN)
        sheet.freeze_panes(1, 0)
        sheet.fit_to_pages(1, 0)  # A printout is one page wide, and of any length.
        sheet.autofilter(0, 0, last_row, len(columns) - 1)
    return file.getvalue()


def _least_width(cell: Cell) -> int:
    """Return the width that a cell needs. Our numbers fit below any heading."""
    if isinstance(cell, str):
        return len(cell)
    if isinstance(cell, date):
        return _DATE_WIDTH
    return 0
