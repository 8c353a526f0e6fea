"""A game's totals in words."""

from club.tables.status import Status
from club.tables.views import TableView
from presentation import phrases
from presentation.i18n import _, ngettext
from presentation.names import bold_seat_name, short_name
from presentation.results import ranking, why_forfeited
from presentation.text import (
    join_lines,
    join_with_dots,
    medal_or_number,
    number_text,
    small_print,
    unbreakable,
)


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
            texts.append(join_with_dots(standing, bids_made(view, seat)))
    return join_lines(*texts)


def _totals_without_places(view: TableView) -> str:
    """Return the totals in the order of the seats, for a game that was ended early."""
    totals = [
        join_with_dots(_name_and_total(view, seat), bids_made(view, seat))
        for seat in range(len(view.seats))
    ]
    return join_lines(
        small_print(_("The game has no result. These were the totals:")), *totals
    )


def _name_and_total(view: TableView, seat: int) -> str:
    return f"{bold_seat_name(view, seat)} **{number_text(view.totals[seat])}**"


def bids_made(view: TableView, seat: int) -> str:
    scores = [round_.scores[seat] for round_ in view.rounds if round_.scores]
    if not scores:
        return ""
    made_count = sum(score.exact for score in scores)
    return unbreakable(phrases.bids_made(made_count, len(scores)))


def where_stand_ins_played(view: TableView) -> str:
    """Name the seats of an async game in which stand-ins moved, and count the moves.

    It speaks of seats, because one may have changed hands since those moves.
    """
    if view.is_live or not view.stand_in_moves:
        return ""
    seats = []
    for seat, count in sorted(view.stand_in_moves.items()):
        moves = unbreakable(ngettext("{n} move", "{n} moves", count))
        seats.append(f"{bold_seat_name(view, seat)} ({moves})")
    return ngettext(
        "A stand-in played in the seat of {names}.",
        "Stand-ins played in the seats of {names}.",
        len(seats),
        names=", ".join(seats),
    )
