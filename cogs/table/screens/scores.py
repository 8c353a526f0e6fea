"""A game's totals in words, and its whole score sheet."""

from club.tables.status import Status
from club.tables.views import TableView
from cogs.i18n import _, ngettext
from cogs.table.screens.all_rounds import round_menu
from cogs.ui.names import bold_seat_name, short_name
from cogs.ui.parts import Part, Screen, screen
from cogs.ui.pictures.score_sheet import SheetCell, SheetRow
from cogs.ui.results import ranking, why_forfeited
from cogs.ui.score_sheet import score_sheet_picture
from cogs.ui.text import (
    join_lines,
    join_with_dots,
    medal_or_number,
    number_text,
    small_print,
    unbreakable,
)
from game.views import RoundView

# The score sheet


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


# The totals


def standings_in_brief(view: TableView) -> str:
    """Return every seat's total on one line, with the best first."""
    cells = []
    for _place, seat in ranking(view):
        name = short_name(view, seat, room=6)
        cells.append(unbreakable(f"{name} **{number_text(view.totals[seat])}**"))
    return _("Totals: {totals}", totals=join_with_dots(*cells))


def totals_table(view: TableView) -> str:
    """Return a line for each seat, with its place, its total and the bids it made."""
    if view.status is Status.CLOSED:
        return _totals_without_places(view)

    is_finished = view.status is Status.FINISHED
    texts = []
    for place, seat in ranking(view):
        forfeit = why_forfeited(view, seat)
        # A forfeit ranks last, so it has first place only if everyone has forfeited.
        gets_medal = is_finished and (place == 1 or not forfeit)
        standing = f"{medal_or_number(place, gets_medal)} {_name_and_total(view, seat)}"
        if forfeit:
            texts.append(join_lines(standing, small_print(forfeit)))
        else:
            texts.append(join_with_dots(standing, _bids_made(view, seat)))
    return join_lines(*texts)


def _totals_without_places(view: TableView) -> str:
    """Return the totals in the order of the seats, for a game that was ended early."""
    totals = [
        join_with_dots(_name_and_total(view, seat), _bids_made(view, seat))
        for seat in range(len(view.seats))
    ]
    return join_lines(
        small_print(_("The game has no result. These were the totals:")), *totals
    )


def _name_and_total(view: TableView, seat: int) -> str:
    return f"{bold_seat_name(view, seat)} **{number_text(view.totals[seat])}**"


def _bids_made(view: TableView, seat: int) -> str:
    scores = [round_.scores[seat] for round_ in view.rounds if round_.scores]
    if not scores:
        return ""
    made_count = sum(score.exact for score in scores)
    return unbreakable(_("made {made} of {bids}", made=made_count, bids=len(scores)))
