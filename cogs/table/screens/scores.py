"""A game's whole score sheet."""

from club.tables.status import Status
from club.tables.views import TableView
from cogs.table.screens.all_rounds import round_menu
from cogs.ui.parts import Part, Screen, screen
from cogs.ui.pictures.score_sheet import SheetCell, SheetRow
from cogs.ui.score_sheet import score_sheet_picture
from game.views import RoundView
from presentation.i18n import _, ngettext
from presentation.results import ranking
from presentation.table.totals import totals_table
from presentation.text import (
    join_lines,
    join_with_dots,
    small_print,
)


def standings(view: TableView) -> Screen:
    return screen(*score_sheet(view))


def score_sheet(view: TableView) -> list[Part]:
    """Return the totals, and every round's bids, tricks and points."""
    scored_count = sum(1 for round_ in view.rounds if round_.scores)
    progress = ""
    if scored_count:
        progress = ngettext("after {n} round", "after {n} rounds", scored_count)
    title = join_lines(
        "### " + join_with_dots(_("Scores"), view.name), small_print(progress)
    )
    # A round comes onto the sheet once its bids are no longer secret.
    rounds = [round_ for round_ in view.rounds if round_.revealed]
    if not rounds:
        return [title, totals_table(view)]

    if view.status is Status.CLOSED:
        seats = list(range(len(view.seats)))  # A game that ended early has no places.
    else:
        seats = [seat for _place, seat in ranking(view)]
    rows = [_sheet_row(view, seat, rounds) for seat in seats]
    return [title, totals_table(view), score_sheet_picture(rows), round_menu(view)]


def _sheet_row(view: TableView, seat: int, rounds: list[RoundView]) -> SheetRow:
    cells = []
    for round_ in rounds:
        points = round_.scores[seat].points if round_.scores else None
        cells.append(SheetCell(round_.bids[seat] or 0, round_.won(seat), points))
    return SheetRow(view.seats[seat].name, view.totals[seat], cells)
