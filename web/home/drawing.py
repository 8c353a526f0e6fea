"""Drawing a person's games."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from club.tables.status import Status
from club.tables.views import TableView
from presentation.answers import seat_label
from presentation.i18n import _, ngettext
from presentation.results import headline
from presentation.table import bid_words, clocks, overview, visits
from presentation.text import join_with_dots, number_text
from web.core.templates import render
from web.ui.seats import initial_of


class ListedSeat(NamedTuple):
    name: str
    initial: str
    total: str


class ListedGame(NamedTuple):
    address: str
    name: str
    state: str
    seats: list[ListedSeat]


def draw_games(views: Sequence[TableView], can_deal: bool) -> Markup:
    my_turn = [view for view in views if view.rounds_awaiting_me]
    my_turn.sort(key=_my_deadline)
    over = [view for view in views if view.status.is_over]
    waiting = [
        view
        for view in views
        if not view.rounds_awaiting_me and not view.status.is_over
    ]
    sections = [
        ("my-turn", _("Waiting for you"), my_turn),
        ("waiting", _("Waiting for others"), waiting),
        ("over", _("Finished games"), over),
    ]
    return render(
        "home/templates/games.html",
        sections=[
            (look, title, [_list_game(view) for view in section_views])
            for look, title, section_views in sections
            if section_views
        ],
        offers_new_game=can_deal and not my_turn,
        can_sign_out=not can_deal,
    )


def _my_deadline(view: TableView) -> float:
    assert view.own
    return view.seats[view.own.seat].deadline or float("inf")


def _list_game(view: TableView) -> ListedGame:
    seats = []
    for seat in range(len(view.seats)):
        name = seat_label(view, seat)
        total = number_text(view.totals[seat]) if view.game else ""
        seats.append(ListedSeat(name, initial_of(name), total))
    return ListedGame(f"/tables/{view.id}", view.name, _state_of(view), seats)


def _state_of(view: TableView) -> str:
    if view.status.is_over:
        return headline(view)
    if view.status is Status.LOBBY:
        return bid_words.waits_for_the_deal()

    if not view.own or not view.rounds_awaiting_me:
        return visits.waiting_for_whom(view)
    if view.is_side_by_side:
        count = len(view.rounds_awaiting_me)
        where = ngettext("{n} round", "{n} rounds", count)
    else:
        where = overview.which_round(view.rounds[-1])
    return join_with_dots(where, clocks.time_left(view, view.own.seat))
