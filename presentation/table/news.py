"""What has happened at a table since a person last looked.

A `Progress` is a point in the game: the number of finished tricks in each round.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from club.tables.news import Progress
from club.tables.views import OwnView, TableView
from game import bid_outlook
from game.scoring import totals
from game.tricks import Trick
from game.views import RoundView
from presentation import moments, tricks
from presentation.i18n import _, ngettext
from presentation.names import bold_seat_name
from presentation.table import goals
from presentation.table.made_for_me import by_orders
from presentation.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    round_name,
    signed,
    small_print,
    unbreakable,
)

_MAX_HIGHLIGHTS = 2


# Above each of these numbers, a count or a summary takes the place of the details.
_MAX_ROUNDS_LISTED = 3


class Stretch(NamedTuple):
    """The tricks of one round that are news."""

    round: RoundView
    start: int
    """The index of the first new trick. `stop` is one past the last, as in a slice."""
    stop: int

    @property
    def tricks(self) -> Sequence[Trick]:
        return self.round.tricks[self.start : self.stop]

    @property
    def ends_the_round(self) -> bool:
        return self.stop == self.round.size


def stretches(view: TableView, since: Progress, until: Progress) -> list[Stretch]:
    """Return a stretch for each round in which tricks ended between the two points."""
    all_stretches = [
        Stretch(round_, since.get(round_.number, 0), until.get(round_.number, 0))
        for round_ in view.rounds
    ]
    return [stretch for stretch in all_stretches if stretch.tricks]


def who_leads(view: TableView, since: Progress, until: Progress) -> str:
    """Say who has the highest total at `until`, or return "" if all totals are 0."""
    totals_before = _totals_at(view, since)
    totals_after = _totals_at(view, until)
    if not any(totals_after):
        return ""
    return moments.describe_leader(view, totals_before, totals_after)


def _totals_at(view: TableView, progress: Progress) -> Sequence[int]:
    scores_of_finished_rounds = [
        round_.scores
        for round_ in view.rounds
        if progress.get(round_.number) == round_.size
    ]
    return totals(len(view.seats), scores_of_finished_rounds)


def highlights(view: TableView, new_stretches: Sequence[Stretch]) -> list[Trick]:
    """Return the few new tricks that are most worth telling of."""
    new_tricks = [trick for stretch in new_stretches for trick in stretch.tricks]
    return moments.highlights_rarest_first(view, new_tricks)[:_MAX_HIGHLIGHTS]


def since_last_look(
    view: TableView, own: OwnView, new_stretches: Sequence[Stretch], leader_line: str
) -> str:
    """Tell who leads, who took the new tricks, and what the person's orders played."""
    played_by_orders = by_orders(view, own)
    if not new_stretches and not played_by_orders:
        return ""

    if len(new_stretches) > _MAX_ROUNDS_LISTED:
        round_lines = [_summed_up(view, own, new_stretches)]
    else:
        round_lines = [
            small_print(_round_in_brief(view, own, stretch))
            for stretch in new_stretches
        ]

    highlight_lines = [
        small_print(_outcome_with_its_round(view, trick))
        for trick in highlights(view, new_stretches)
    ]

    return join_lines(
        "### " + _("Since you last looked"),
        leader_line,
        *round_lines,
        *highlight_lines,
        small_print(played_by_orders),
    )


def _outcome_with_its_round(view: TableView, trick: Trick) -> str:
    round_ = bid_outlook.round_of(view.rounds, trick)
    return join_with_dots(
        round_name(round_.number), tricks.describe_outcome(view, trick)
    )


def _round_in_brief(view: TableView, own: OwnView, stretch: Stretch) -> str:
    """Say who took a stretch's tricks, and the person's score if the round is over."""
    round_ = stretch.round
    tricks_by_seat = Counter(trick.winner for trick in stretch.tricks)
    taken = ", ".join(
        _took(view, own, seat, count) for seat, count in tricks_by_seat.most_common()
    )
    brief = f"{round_name(round_.number)}: {taken}"
    if not stretch.ends_the_round:
        return brief
    points = signed(round_.scores[own.seat].points)
    return join_with_dots(brief, _("you scored **{points}**", points=points))


def _took(view: TableView, own: OwnView, seat: int | None, count: int) -> str:
    if seat is None:
        return ngettext("{n} trick destroyed", "{n} tricks destroyed", count)
    if seat == own.seat:
        return ngettext("you took a trick", "you took {n} tricks", count)
    return ngettext(
        "{name} took a trick",
        "{name} took {n} tricks",
        count,
        name=bold_seat_name(view, seat),
    )


def _summed_up(view: TableView, own: OwnView, new_stretches: Sequence[Stretch]) -> str:
    """Sum up many rounds in a few lines.

    They give the person's scores in the finished rounds, how their bids stand in the
    unfinished ones, and how many tricks everyone took.
    """
    finished = [stretch.round for stretch in new_stretches if stretch.ends_the_round]
    unfinished = [stretch for stretch in new_stretches if not stretch.ends_the_round]

    lines = []
    if finished:
        lines.append(_("You scored: {rounds}", rounds=my_scores(own, finished)))
    lines.append(_bids_met_or_exceeded(own, unfinished))
    taken = _count_tricks_taken(view, own, new_stretches)
    if taken:
        lines.append(small_print(_("Tricks taken: {names}", names=taken)))
    return join_lines(*lines)


def my_scores(own: OwnView, rounds: Iterable[RoundView]) -> str:
    """List the person's points in these scored rounds."""
    cells = []
    for round_ in rounds:
        points = signed(round_.scores[own.seat].points)
        cells.append(unbreakable(f"{round_name(round_.number)} **{points}**"))
    return join_with_dots(*cells)


def _bids_met_or_exceeded(own: OwnView, new_stretches: Sequence[Stretch]) -> str:
    """Name the rounds in which the person has just met their bid, or gone over it."""
    rounds_met = []
    rounds_over = []
    for round_, start, stop in new_stretches:
        won_before = moments.tricks_won_up_to(round_, own.seat, start)
        won_after = moments.tricks_won_up_to(round_, own.seat, stop)
        bid = round_.bid_after(own.seat, stop) or 0
        if won_before < bid and won_after == bid:
            rounds_met.append(str(round_.number))
        elif won_before <= bid and won_after > bid:
            rounds_over.append(str(round_.number))

    lines = []
    if rounds_met:
        met = ngettext(
            "Bid met in round {numbers}",
            "Bid met in rounds {numbers}",
            len(rounds_met),
            numbers=", ".join(rounds_met),
        )
        lines.append(f"{goals.HAS_ENOUGH} {met}")
    if rounds_over:
        over = ngettext(
            "Too many in round {numbers}",
            "Too many in rounds {numbers}",
            len(rounds_over),
            numbers=", ".join(rounds_over),
        )
        lines.append(f"{goals.HAS_MISSED} {over}")
    return join_lines(*lines)


def _count_tricks_taken(
    view: TableView, own: OwnView, new_stretches: Sequence[Stretch]
) -> str:
    """List how many of these tricks each seat took, with the most first."""
    tricks_by_seat = Counter(
        trick.winner
        for stretch in new_stretches
        for trick in stretch.tricks
        if trick.winner is not None
    )
    cells = []
    for seat, count in tricks_by_seat.most_common():
        name = _("you") if seat == own.seat else bold_seat_name(view, seat)
        cells.append(f"{name}{NO_BREAK_SPACE}{count}")
    return ", ".join(cells)
