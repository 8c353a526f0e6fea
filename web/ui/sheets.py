"""The scores: one round's result, and the whole game's sheet."""

from typing import NamedTuple

from markupsafe import Markup

from club.tables.views import TableView
from game.outcomes import Score
from game.views import RoundView
from presentation import phrases
from presentation.answers import seat_label
from presentation.results import itemised_score
from presentation.table import round_scores
from web.core.templates import render


class ResultRow(NamedTuple):
    seat: int
    name: str
    score: Score
    total_before: int

    @property
    def total(self) -> int:
        return self.total_before + self.score.points


def round_result(
    view: TableView,
    round_: RoundView,
    totals_before: tuple[int, ...],
    *,
    is_lingering: bool = False,
) -> Markup:
    rows = [
        ResultRow(seat, seat_label(view, seat), score, totals_before[seat])
        for seat, score in enumerate(round_.scores)
    ]
    rows.sort(key=lambda row: row.total, reverse=True)

    my_items = ""
    if round_.seat is not None:
        my_score = round_.scores[round_.seat]
        if my_score.points != my_score.base or my_score.captured:
            my_items = itemised_score(my_score)
    return render(
        "ui/templates/round_result.html",
        number=round_.number,
        title=round_scores.title(view, round_),
        rows=rows,
        my_seat=round_.seat,
        my_items=my_items,
        bid_and_won=phrases.bid_and_won,
        is_lingering=is_lingering,
    )


def score_sheet(view: TableView) -> Markup:
    """Return a row for each round whose bids are known, with a column for each seat."""
    seats = range(len(view.seats))
    return render(
        "ui/templates/score_sheet.html",
        names=[seat_label(view, seat) for seat in seats],
        rounds=[round_ for round_ in view.rounds if round_.revealed],
        totals=view.totals,
        my_seat=view.own.seat if view.own else None,
    )
