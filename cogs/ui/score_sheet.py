"""A whole score sheet as a part of a screen. Tables and pads have the same one."""

from collections.abc import Sequence
from functools import partial

from cogs.ui.parts import Picture
from cogs.ui.pictures.canvas import drawable_name
from cogs.ui.pictures.score_sheet import (
    SheetLabels,
    SheetRow,
    cell_texts,
    draw_score_sheet,
)
from presentation import phrases
from presentation.i18n import _
from presentation.names import escaped_name, name_for_label
from presentation.text import join_lines, small_print


def score_sheet_picture(rows: Sequence[SheetRow]) -> Picture:
    """Return the sheet as a picture, with the same figures as its fallback text.

    The rows must be in the order in which the text beside the picture lists the names.
    """
    labels = SheetLabels(_("Round"), _("Bid"), _("Won"), _("Points"))
    drawable_rows = []
    for position, row in enumerate(rows, start=1):
        # If the font cannot draw a name, its position in that list stands for it.
        name = drawable_name(row.name) or f"#{position}"
        drawable_rows.append(row._replace(name=name))

    totals = ", ".join(f"{name_for_label(row.name)} {row.total}" for row in rows)
    # This also tells apart two sheets that differ only in a round still being played.
    latest_bids = ", ".join(_latest_bid(row) for row in rows)
    alt = _(
        "The score sheet: {totals}. In its latest round: {bids}",
        totals=totals,
        bids=latest_bids,
    )
    return Picture(
        draw=partial(draw_score_sheet, drawable_rows, labels),
        alt=alt,
        fallback_text=join_lines(*(_row_in_words(row, labels) for row in rows)),
    )


def _latest_bid(row: SheetRow) -> str:
    bid, won, _points = cell_texts(row.cells[-1])
    standing = phrases.bid_and_won(bid, won)
    return f"{name_for_label(row.name)} {standing}"


def _row_in_words(row: SheetRow, labels: SheetLabels) -> str:
    """List a player's bids, tricks and points, each in the order of the rounds."""
    bids, tricks, points = zip(*map(cell_texts, row.cells), strict=True)
    figures = join_lines(
        f"{labels.bid}: {', '.join(bids)}",
        f"{labels.won}: {', '.join(tricks)}",
        f"{labels.points}: {', '.join(points)}",
    )
    return join_lines(f"**{escaped_name(row.name)}**", small_print(figures))
