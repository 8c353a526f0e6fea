"""The board: the one public message that shows a game, from its deal to its end.

A live board changes once a trick. It must therefore show nothing that `trick_stamp` in
`club/tables/views.py` ignores, such as a clock, a single card, or who has bid.
"""

from discord import ButtonStyle

from club.tables.seat import Control
from club.tables.status import Status
from club.tables.views import TableView
from cogs.table import routes
from cogs.table.screens import all_rounds, pictures
from cogs.ui.controls import Button, button, packed_rows
from cogs.ui.parts import GREY, Part, Screen, divider, screen
from game.views import RoundView
from presentation import phrases, tricks
from presentation.i18n import _
from presentation.names import few_names, name_for_label, short_name
from presentation.options import rules_in_brief
from presentation.results import headline, ranking
from presentation.table import (
    clocks,
    last_trick,
    overview,
    round_scores,
    stoppages,
    turns,
)
from presentation.table.table_news import table_news
from presentation.text import (
    join_lines,
    join_with_dots,
    number_text,
    signed,
    small_print,
    unbreakable,
)


def board(view: TableView) -> Screen:
    if view.status.is_over:
        return _board_after_the_end(view)

    round_ = view.rounds[-1]
    if view.is_side_by_side:
        body = [*all_rounds.summary(view), all_rounds.round_menu(view)]
    elif round_.revealed:
        body = _while_playing(view, round_)
    else:
        body = _while_bidding(view, round_)
    return screen(
        *body,
        stoppages.why_stopped(view),
        table_news(view),
        below=packed_rows(_buttons(view)),
    )


def signpost(view: TableView) -> Screen:
    """Return what the lobby's message says once the game has moved to a thread."""
    thread = f"<#{view.place_id}>"
    if view.status.is_over:
        state = join_lines(headline(view), small_print(thread))
    else:
        state = _("Playing in {place}.", place=thread)
    rules = small_print(rules_in_brief(view.rules))
    return screen(join_lines(f"### {view.name}", rules, state), colour=GREY)


def hand_button(view: TableView, label: str | None = None) -> Button:
    return button(label or _("My hand"), routes.hand(view.id), ButtonStyle.primary)


def more_button(view: TableView) -> Button:
    return button(_("More"), routes.more(view.id))


def _board_after_the_end(view: TableView) -> Screen:
    """Return a board that stands back for the result, which is a message of its own."""
    state = _("This game has finished.")
    if view.status is Status.CLOSED:
        state = _("This game was not finished.")
    return screen(
        join_lines(f"**{view.name}**", small_print(state)),
        all_rounds.round_menu(view),
        colour=GREY,
    )


def _while_bidding(view: TableView, round_: RoundView) -> list[Part]:
    call_to_bid = _("Bid in secret with **My hand**.")
    top = join_lines(_heading(view, round_), call_to_bid, _who_is_awaited(view, round_))
    if round_.number == 1:
        return [top, divider(), _standings(view, remarks={})]

    previous = view.rounds[round_.number - 2]
    results = {seat: signed(score.points) for seat, score in enumerate(previous.scores)}
    return [
        top,
        divider(),
        last_trick.last_trick(view, previous),
        pictures.rare_capture(view, previous.tricks[-1:]),
        f"**{round_scores.title(view, previous)}**",
        _standings(view, remarks=results),
    ]


def _while_playing(view: TableView, round_: RoundView) -> list[Part]:
    if round_.tricks:
        news = last_trick.last_trick(view, round_)
    else:
        news = _("**Yo-ho-ho!** The bids are in.")
    bids = {
        seat: tricks.won_against_bid(round_, seat, round_.trick_number)
        for seat in range(len(view.seats))
    }
    return [
        join_lines(_heading(view, round_), news),
        pictures.rare_capture(view, round_.tricks[-1:]),
        divider(),
        join_lines(
            _standings(view, remarks=bids),
            small_print(overview.sum_of_bids(round_)),
            _who_is_awaited(view, round_),
        ),
    ]


def _heading(view: TableView, round_: RoundView) -> str:
    return join_lines(f"### {overview.whereabouts(round_)}", small_print(view.name))


def _standings(view: TableView, remarks: dict[int, str]) -> str:
    """List the totals with the best first, each followed by any remark for its seat."""
    lines = []
    for place, seat in ranking(view):
        name = short_name(view, seat, room=6)
        total = number_text(view.totals[seat])
        remark = unbreakable(remarks.get(seat, ""))
        lines.append(join_with_dots(f"`{place}` {name} **{total}**", remark))
    return join_lines(*lines)


def _who_is_awaited(view: TableView, round_: RoundView) -> str:
    """Say whom an async game waits for. A live board would be out of date at once."""
    if view.is_live:
        return ""
    seats = [owed.seat for owed in round_.owed]
    if round_.revealed:
        awaited = turns.whose_turn(view, round_)
    else:
        awaited = phrases.still_to_bid(few_names(view, seats, room=12))
    deadline = clocks.time_left(view, seats[0]) if len(seats) == 1 else ""
    return join_lines(awaited, small_print(deadline))


def _buttons(view: TableView) -> list[Button]:
    buttons = [hand_button(view)]
    if not view.is_side_by_side:
        buttons.append(button(_("Watch"), routes.watch(view.id)))
    buttons.append(more_button(view))
    if view.origin.refereed:
        return buttons  # Nobody may take over a seat at an event.

    for index, seat in enumerate(view.seats):
        if seat.control is Control.GIVEN_UP:
            label = _("Take over from {name}", name=name_for_label(seat.name))
            buttons.append(button(label, routes.claim(view.id, index)))
    return buttons
