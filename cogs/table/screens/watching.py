"""An onlooker's private view of a game, which follows every card."""

from club.tables.views import TableView
from cogs.table.screens import all_rounds, felt, hand_buttons, round_results
from cogs.ui.controls import packed_rows
from cogs.ui.parts import GREY, Part, Screen, divider, screen
from game.views import RoundView
from presentation.i18n import _
from presentation.names import short_name
from presentation.table import clocks, last_trick, overview, stoppages, turns
from presentation.table.table_news import table_news
from presentation.text import join_lines, join_with_dots, small_print, symbol_or_words


def watching(view: TableView, note: str = "") -> Screen:
    """Return a running game as it stands, for someone who has no seat in it."""
    round_ = view.rounds[-1]
    if view.is_side_by_side:
        body = all_rounds.summary(view)
    elif view.result_ends_at:
        body = round_results.moment_of_result(view, view.rounds[-2])
    else:
        body = _round_in_play(view, round_)

    caption = turns.watching(view)
    return screen(
        note,
        join_lines(small_print(caption), stoppages.why_stopped(view), table_news(view)),
        *body,
        below=packed_rows([hand_buttons.scores(view)]),
        colour=GREY,
    )


def one_round(view: TableView, round_: RoundView) -> Screen:
    """Return one round as it stands now. This screen is not kept up to date."""
    if round_.scores:
        return screen(*round_results.round_in_full(view, round_), colour=GREY)
    if view.status.is_over:
        title = f"### {overview.which_round(round_)}"
        return screen(join_lines(title, _("This round was not finished.")), colour=GREY)
    return screen(*_round_in_play(view, round_), colour=GREY)


def _round_in_play(view: TableView, round_: RoundView) -> list[Part]:
    top = overview.overview(view, round_)
    if not round_.revealed:
        return [top, divider(), _bidders(view, round_)]

    deadline = clocks.time_left(view, round_.owed[0].seat)
    return [
        join_lines(top, last_trick.just_now(view, round_)),
        divider(),
        join_with_dots(turns.whose_turn(view, round_), deadline),
        felt.seats(view, round_),
    ]


def _bidders(view: TableView, round_: RoundView) -> str:
    lines = []
    for seat in round_.order:
        is_graybeard = seat >= len(view.seats)
        if is_graybeard:
            continue
        if round_.has_bid[seat]:
            mark = "✅ "
            state = _("has bid")
        else:
            mark = "⏳ "
            state = _("still to bid")
        name = short_name(view, seat, room=7)
        lines.append(f"{symbol_or_words(mark, words='')}**{name}** · {state}")
    return join_lines(*lines)
