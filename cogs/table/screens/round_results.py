"""How a scored round went for each player."""

from club.tables.views import TableView
from cogs.ui.parts import Part, divider
from game.views import RoundView
from presentation import moments, tricks
from presentation.results import itemised_score
from presentation.table import last_trick, totals
from presentation.table.round_scores import (
    best_first,
    name_and_points,
    score_lines,
    title,
)
from presentation.text import (
    join_lines,
    join_with_dots,
    small_print,
)


def moment_of_result(view: TableView, round_: RoundView) -> list[Part]:
    """Return a round's last trick and its result, to be shown for a moment alone."""
    totals_before = view.totals_after(round_.number - 1)
    totals_after = view.totals_after(round_.number)
    standings = join_lines(
        moments.describe_leader(view, totals_before, totals_after),
        small_print(totals.standings_in_brief(view)),
    )
    result = join_lines(f"### {title(view, round_)}", score_lines(view, round_))
    return [last_trick.last_trick(view, round_), divider(), result, standings]


def round_in_full(view: TableView, round_: RoundView) -> list[Part]:
    """Return a round's scores with all that they are made of, and then every trick."""
    lines = ["### " + join_with_dots(title(view, round_), view.name)]
    for seat in best_first(round_):
        lines.append(name_and_points(view, round_, seat))
        lines.append(small_print(itemised_score(round_.scores[seat])))
    return [join_lines(*lines), divider(), tricks.describe_tricks(view, round_)]
