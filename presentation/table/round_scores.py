"""A scored round in words."""

from club.tables.views import TableView
from game.views import RoundView
from presentation import moments, phrases
from presentation.i18n import _
from presentation.names import short_name
from presentation.results import itemised_score
from presentation.text import (
    join_lines,
    join_with_dots,
    signed,
    small_print,
    symbol_or_words,
    unbreakable,
)


def cheer_for_new_leader(view: TableView, round_: RoundView) -> str:
    """Say who has taken the lead in this round, or return "" if nobody has."""
    totals_before = view.totals_after(round_.number - 1)
    totals_after = view.totals_after(round_.number)
    if not moments.is_new_leader(totals_before, totals_after):
        return ""
    return moments.describe_leader(view, totals_before, totals_after)


def title(view: TableView, round_: RoundView) -> str:
    scheduled_count = len(view.rules.hand_sizes)
    if round_.number > scheduled_count:
        return _("Tiebreak {number} result", number=round_.number - scheduled_count)
    return _("Round {number} result", number=round_.number)


def my_points(round_: RoundView) -> str:
    assert round_.seat is not None
    return _(
        "Round {number}: you scored **{points}**",
        number=round_.number,
        points=signed(round_.scores[round_.seat].points),
    )


def titled_score_lines(view: TableView, round_: RoundView) -> str:
    return join_lines(f"**{title(view, round_)}**", score_lines(view, round_))


def score_lines(view: TableView, round_: RoundView) -> str:
    """List each seat's points, bid and tricks. The viewer's bonuses are itemised."""
    lines = []
    for seat in best_first(round_):
        score = round_.scores[seat]
        standing = unbreakable(phrases.bid_and_won(score.bid, score.won))
        lines.append(join_with_dots(name_and_points(view, round_, seat), standing))

        has_more_than_a_bid = score.points != score.base or score.captured
        if seat == round_.seat and has_more_than_a_bid:
            lines.append(small_print(itemised_score(score)))
    return join_lines(*lines)


def best_first(round_: RoundView) -> list[int]:
    seats = range(len(round_.scores))
    return sorted(seats, key=lambda seat: round_.scores[seat].points, reverse=True)


def name_and_points(view: TableView, round_: RoundView, seat: int) -> str:
    score = round_.scores[seat]
    verdict = symbol_or_words("✅ " if score.exact else "❌ ", words="")
    name = short_name(view, seat, room=5.5)
    return f"{verdict}{name} **{signed(score.points)}**"
