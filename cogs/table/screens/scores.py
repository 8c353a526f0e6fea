"""Scores in words: a round's result, the standings and the end of the game."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.tables.stakes import Counts
from club.tables.status import Status
from club.tables.views import TableView
from cogs.history import routes as history
from cogs.i18n import _, in_words, ngettext
from cogs.learning import routes as learning
from cogs.lobby import routes as lobby
from cogs.table import routes
from cogs.table.screens import pictures
from cogs.ui import moments, tricks
from cogs.ui.controls import Button, button, row, rows
from cogs.ui.names import name, short_name
from cogs.ui.options import whether_rated
from cogs.ui.parts import GOLD, GREY, Part, Screen, divider, screen
from cogs.ui.results import OriginWords, headline, itemised, ranking, why_forfeited
from cogs.ui.text import dotted, lines, mark, number, place_mark, signed, small
from game.views import RoundView

TOTALS_LISTED = 5


def standings_in_brief(view: TableView) -> str:
    totals = view.totals
    seats = (seat for _place, seat in ranking(view))
    return dotted(
        *(
            f"{short_name(view, seat, 6)}\u00a0**{number(totals[seat])}**"
            for seat in seats
        )
    )


def after_round(view: TableView, round_: RoundView) -> str:
    """The totals, after a cheer for a new leader. At a big table, only the leader's and the viewer's."""
    assert round_.seat is not None
    before, totals = map(view.totals_after, (round_.number - 1, round_.number))
    lead = moments.lead(view, before, totals)
    if len(totals) <= TOTALS_LISTED or in_words():
        return lines(
            lead if moments.is_new_leader(before, totals) else None,
            small(standings_in_brief(view)),
        )
    mine = totals[round_.seat]
    return small(
        dotted(
            lead,
            _("you: {points}", points=number(mine)) if mine < max(totals) else None,
        )
    )


def round_result(view: TableView, round_: RoundView) -> Screen:
    shouts = moments.best_first(view, round_.tricks)
    key = small(_("won/bid, points and total"))
    result = lines(_result_title(view, round_), *_round_scores(view, round_), key)
    news = lines(
        _lead_after(view, round_),
        *(small(tricks.verdict(view, each)) for each in shouts[:1]),
    )
    more = row(button(_("Tricks"), routes.tricks(view.id, round_.number)))
    return screen(result, news, pictures.moment(view, shouts), more, colour=GREY)


def round_in_full(view: TableView, round_: RoundView) -> list[Part]:
    """The scores with all that they are made of, and every trick."""
    why = (
        small(itemised(round_.scores[seat]))
        for _place, seat in ranking(view, round_.number)
    )
    seats = (
        lines(*pair) for pair in zip(_round_scores(view, round_), why, strict=True)
    )
    return [
        lines(_result_title(view, round_), *seats),
        divider(),
        tricks.log(view, round_),
    ]


def _result_title(view: TableView, round_: RoundView) -> str:
    added = round_.number - len(view.rules.hand_sizes)
    tiebreak = _("Tiebreak {number} result", number=added) if added > 0 else ""
    return "### " + dotted(
        tiebreak or _("Round {number} result", number=round_.number), view.name
    )


def _round_scores(view: TableView, round_: RoundView) -> list[str]:
    totals, shown = view.totals_after(round_.number), []
    for _place, seat in ranking(view, round_.number):
        score, total = round_.scores[seat], number(totals[seat])
        who, points = short_name(view, seat, 5), signed(score.points)
        tally = tricks.tally(round_, seat, round_.size)
        made = f"{'✅' if score.exact else '❌'} **{who}**\u2002{tally}\u2002{points}"
        in_full = _(
            "**{name}** scored {points}, for a total of {total}",
            name=who,
            points=points,
            total=total,
        )
        shown.append(mark(f"{made} → **{total}**", in_full))
    return shown


def _lead_after(view: TableView, round_: RoundView) -> str:
    """Rounds side by side end in any order, so the result of one says nothing of who leads.

    Nor does the last, where there are forfeits.
    """
    if view.rules.is_at_once(round_.number) or (
        view.forfeits and round_ is view.rounds[-1]
    ):
        return ""
    return moments.lead(
        view, *map(view.totals_after, (round_.number - 1, round_.number))
    )


def standings(view: TableView) -> Screen:
    scored = sum(bool(round_.scores) for round_ in view.rounds)
    after = ngettext("after {n} round", "after {n} rounds", scored)
    title = lines("### " + dotted(_("Standings"), view.name), small(after))
    return screen(title, totals_table(view), pictures.score_sheet(view, scored))


def ways_on(view: TableView, words: OriginWords | None) -> list[Button]:
    rematch = button(_("Rematch"), lobby.rematch(view.id), ButtonStyle.success)
    replay = (
        [] if view.origin.ends_at else [button(_("Replay"), history.replay(view.id))]
    )
    looks_back = [*replay, button(_("Review"), learning.review(view.id))]
    return [
        words.onward(view.id) if words else rematch,
        *(looks_back if view.status is Status.FINISHED else ()),
    ]


def final(
    view: TableView, added: Sequence[Part] = (), words: OriginWords | None = None
) -> Screen:
    finished = view.status is Status.FINISHED
    title = lines(f"{'##' if finished else '###'} {headline(view)}", small(view.name))
    podium = pictures.finish(view) if finished else None
    unrated = (
        small(whether_rated(view))
        if finished and view.counts is not Counts.RATED
        else None
    )
    onward = rows(ways_on(view, words))
    colour = GOLD if finished else GREY
    return screen(
        title, podium, totals_table(view), *added, unrated, *onward, colour=colour
    )


def totals_table(view: TableView) -> str:
    if view.status is Status.CLOSED:
        return _totals_without_places(view)
    medals = view.status is Status.FINISHED
    shown = []
    for place, seat in ranking(view):
        forfeit = why_forfeited(view, seat)
        rank = place_mark(place, medals and (place == 1 or not forfeit))
        standing = f"{rank} {_total(view, seat)}"
        shown.append(
            lines(standing, small(forfeit))
            if forfeit
            else dotted(standing, _bids_made(view, seat))
        )
    return lines(*shown)


def _totals_without_places(view: TableView) -> str:
    """Return the totals in the order of the seats, since a game that was closed ranks nobody."""
    totals = (
        dotted(_total(view, seat), _bids_made(view, seat))
        for seat in range(len(view.seats))
    )
    return lines(small(_("The game has no result. These were the totals:")), *totals)


def _total(view: TableView, seat: int) -> str:
    return f"{name(view, seat)} **{number(view.totals[seat])}**"


def _bids_made(view: TableView, seat: int) -> str:
    scores = [round_.scores[seat] for round_ in view.rounds if round_.scores]
    if not scores:
        return ""
    return _(
        "made {made} of {bids}",
        made=sum(score.exact for score in scores),
        bids=len(scores),
    )
