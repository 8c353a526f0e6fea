"""The private hand: one message, with a few pages. It holds all that is needed to play.

What varies in length goes on top. Discord keeps the foot of a channel still, so the
buttons stay put.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from club.tables import orders
from club.tables.news import progress_of_rounds
from club.tables.seat import Control
from club.tables.status import Status
from club.tables.views import OwnView, TableView
from cogs.i18n import _, ngettext
from cogs.learning import routes as learning
from cogs.settings import routes as settings
from cogs.table import routes
from cogs.table.screens import (
    bidding,
    board,
    decisions,
    felt,
    held_up,
    my_cards,
    my_rounds,
    scores,
    story,
)
from cogs.table.screens import orders as order_pages
from cogs.ui import tricks
from cogs.ui.controls import Button, button, packed_rows, rows
from cogs.ui.focus import Focus, HandPage, shown_round
from cogs.ui.parts import GOLD, GREEN, GREY, SEA, Item, Part, Screen, divider, screen
from cogs.ui.results import OriginWords, headline, why_closed
from cogs.ui.text import join_lines, small_print
from game.views import RoundView

_NO_FOCUS = Focus()


class PageContent(NamedTuple):
    """One page."""

    body: list[Part]
    controls: list[Item | None]
    footer: list[Button | None]
    overflow: Sequence[Button] = ()
    """Controls that share the footer's row."""


def hand(
    view: TableView,
    focus: Focus = _NO_FOCUS,
    origins: Mapping[str, OriginWords] | None = None,
) -> Screen:
    words = (origins or {}).get(view.origin.kind)
    if view.status.is_over:
        return _after_the_end(view, focus, words)
    if not view.own:
        text = _("You have no seat at this table, but you are welcome to watch.")
        return screen(focus.note, text, colour=GREY)
    if view.status is Status.LOBBY:
        text = _("The cards are dealt when the host starts the game.")
        return screen(
            focus.note,
            held_up.why_stopped_with_outlook(view),
            text,
            below=packed_rows([held_up.move_button(view)]),
            colour=GREY,
        )
    round_ = shown_round(view, focus)
    page = _page(view, view.own, focus, round_)
    footer = [*page.overflow, *page.footer, *_origin_buttons(view, words)]
    below = [*page.controls, *packed_rows(footer)]
    colour = GREEN if round_ and round_.my_decision else SEA
    hint: list[Part] = [divider(), focus.hint] if focus.hint else []
    return screen(
        *_top(view, view.own, focus, round_),
        *page.body,
        *hint,
        below=below,
        colour=colour,
    )


def paused(view: TableView, focus: Focus) -> Screen:
    """Return a hand that can no longer be kept up to date.

    Everything is left out, except for a decision that waits on its owner.
    """
    notice = "⏸️ " + _(
        "Your hand at **{table}** is paused, and may be out of date. A tap wakes it.",
        table=view.name,
    )
    wake = button(_("Wake my hand"), routes.wake(view.id), ButtonStyle.success)
    round_ = shown_round(view, Focus(round=focus.round))
    if not (view.own and round_ and round_.my_decision):
        return screen(notice, below=rows([wake]), colour=GREY)
    page = _page(view, view.own, _NO_FOCUS, round_)
    below = [*page.controls, *rows([*page.overflow, wake])]
    return screen(notice, divider(), *page.body, below=below, colour=GREY)


def replaced() -> Screen:
    return screen(
        small_print(_("You have opened this hand somewhere else.")), colour=GREY
    )


def _top(
    view: TableView, own: OwnView, focus: Focus, round_: RoundView | None
) -> list[Part]:
    others = (
        sum(each is not round_ for each in view.rounds_awaiting_me) if round_ else 0
    )
    waiting = ngettext(
        "{n} more round waits on you.", "{n} more rounds wait on you.", others
    )
    no_dms = _(
        "I could not send you a DM. Open your DMs, then save your settings again."
    )
    asides = join_lines(
        board.table_news(view),
        small_print(no_dms)
        if own.preferences.dm_hand and own.preferences.dms_closed
        else None,
        small_print(waiting) if others else None,
    )
    news = [*filter(None, _news(view, own, focus, round_))]
    return [
        focus.note,
        held_up.why_stopped_with_outlook(view),
        *news,
        divider() if news else None,
        asides,
    ]


def _news(
    view: TableView, own: OwnView, focus: Focus, round_: RoundView | None
) -> list[Part]:
    left = view.rounds[focus.moved_in_round - 1] if focus.moved_in_round else None
    told: list[Part] = [
        story.by_the_stand_in(view, own.seat, own.made_for, own.timeouts > 0)
    ]
    if focus.since is not None:
        until = (
            focus.until
            if round_ and focus.until is not None
            else progress_of_rounds(view.rounds)
        )
        on_page = (
            _round_before_bids(view, round_)
            if focus.page in (HandPage.TABLE, HandPage.ROUND)
            else None
        )
        told_below = left, on_page
        stretches = [
            it
            for it in story.stretches(view, focus.since, until)
            if it.round not in told_below
        ]
        lead = (
            ""
            if on_page or view.status.is_over
            else story.who_leads(view, focus.since, until)
        )
        # A message has one picture, and while bidding that is of the cards.
        told += story.news(
            view, own, stretches, lead, with_picture=round_ is None or round_.revealed
        )
    return [
        *told,
        story.outcome_of_last_move(view, own, left)
        if left and left is not round_
        else None,
    ]


def _page(
    view: TableView, own: OwnView, focus: Focus, round_: RoundView | None
) -> PageContent:
    if round_ is None:
        footer = [
            _orders_button(view, own, None),
            _zone_button(view, own),
            *_ways_out(view, own),
        ]
        return PageContent(
            [*my_rounds.text(view, own)], my_rounds.controls(view, own), footer
        )
    if focus.page in (HandPage.ORDERS, HandPage.SUIT_ORDERS):
        by_suit = focus.page is HandPage.SUIT_ORDERS
        controls, ways_on = (
            order_pages.controls(view, own, round_, by_suit),
            order_pages.ways_on(view, own, round_),
        )
        return PageContent(
            order_pages.body(view, own, round_, by_suit), controls, ways_on
        )
    if round_.scores:
        return PageContent(scores.round_in_full(view, round_), [], [_back_button(view)])
    return (
        _playing(view, own, focus, round_)
        if round_.revealed
        else _bidding(view, own, round_)
    )


def _bidding(view: TableView, own: OwnView, round_: RoundView) -> PageContent:
    body: list[Part] = bidding.question(view, own, round_)
    if previous := _round_before_bids(view, round_):
        ended = join_lines(
            story.how_it_ended(view, own, previous),
            scores.totals_for_hand(view, previous),
        )
        body = [ended, divider(), *body]
    footer = [
        _rounds_button(view) if view.is_side_by_side else None,
        _hint_button(view, round_),
        None
        if view.is_live or round_.my_bid is None
        else _orders_button(view, own, round_),
        _zone_button(view, own),
        _rules_button(view) if view.origin.in_channel else None,
        *_ways_out(view, own),
    ]
    bids = bidding.buttons(view, round_)
    # A bid of ten would have a row to itself.
    return PageContent(body, [*rows(bids[:10])], footer, bids[10:])


def _round_before_bids(view: TableView, round_: RoundView | None) -> RoundView | None:
    """The scored round whose ending stands above the bids for this one."""
    previous = (
        view.rounds[round_.number - 2]
        if round_ and round_.number > 1 and not round_.revealed
        else None
    )
    return previous if previous and previous.scores else None


def _playing(
    view: TableView, own: OwnView, focus: Focus, round_: RoundView
) -> PageContent:
    in_full = focus.page is HandPage.ROUND
    if in_full and round_.tricks:
        past = tricks.describe_tricks(view, round_)
    else:
        unseen = story.unseen_tricks(view, own, round_, len(round_.tricks) - 1)
        past = join_lines(unseen, felt.just_now(view, round_))
    seen = None if round_.options else decisions.what_juanita_saw(round_)
    above = join_lines(
        small_print(join_lines(seen, felt.key(round_), felt.whereabouts(view, round_))),
        past,
    )
    table: list[Part] = [
        above,
        divider(),
        felt.whose_turn(view, round_),
        *felt.seats(view, round_),
    ]
    footer = [
        _back_button(view) if view.is_side_by_side or in_full else None,
        None if in_full else button(_("Tricks"), routes.round(view.id, round_.number)),
        _orders_button(view, own, round_),
        _hint_button(view, round_),
        *_ways_out(view, own),
    ]
    if round_.options:
        question = join_lines(
            felt.goal(round_),
            decisions.question(round_),
            small_print(my_cards.my_clock(view, own)),
        )
        return PageContent([*table, question], decisions.controls(view, round_), footer)
    mine = join_lines(
        felt.goal(round_), small_print(my_cards.advice(view, own, round_, focus.picked))
    )
    return PageContent(
        [*table, mine],
        [*packed_rows(my_cards.buttons(view, own, round_, focus.picked))],
        footer,
    )


def _ways_out(view: TableView, own: OwnView) -> list[Button | None]:
    if not view.origin.in_channel:
        return [_rules_button(view)]
    seat = view.seats[own.seat]
    back = button(_("I'm back"), routes.back(view.id), ButtonStyle.success)
    is_away = seat.control is Control.STAND_IN or seat.away_until
    return [
        board.more_button(view),
        back if is_away else None,
        held_up.move_button(view),
    ]


def _orders_button(
    view: TableView, own: OwnView, round_: RoundView | None
) -> Button | None:
    if round_ is None:
        round_ = order_pages.next_to_order(view, own)
    if round_ is None or not view.origin.clocks:
        return None
    tap = routes.orders(view.id, round_.number)
    return button(_("Orders"), tap, disabled=not orders.next_trick(round_))


def _hint_button(view: TableView, round_: RoundView) -> Button | None:
    tap = learning.hint(view.id, round_.number)
    return (
        button(_("Hint"), tap, disabled=not round_.my_decision)
        if view.allows_hints
        else None
    )


def _zone_button(view: TableView, own: OwnView) -> Button | None:
    wanted = view.origin.clocks and not (view.is_live or own.preferences.zone)
    return (
        button(_("Set my time zone"), settings.zone(view.id), emoji="🌍")
        if wanted
        else None
    )


def _rules_button(view: TableView) -> Button:
    return button(_("Rules"), learning.rules(view.id))


def _rounds_button(view: TableView) -> Button:
    return button(_("Rounds"), routes.rounds(view.id))


def _back_button(view: TableView) -> Button:
    return (
        _rounds_button(view)
        if view.is_side_by_side
        else button(_("Back"), routes.wake(view.id))
    )


def _origin_buttons(view: TableView, words: OriginWords | None) -> list[Button]:
    """Return the buttons that are added by the feature that opened the table."""
    if words is None or words.hand_buttons is None:
        return []
    return words.hand_buttons(view)


def _after_the_end(view: TableView, focus: Focus, words: OriginWords | None) -> Screen:
    own = view.own
    onward = scores.after_game_buttons(view, words) if view.game else []
    onward += _origin_buttons(view, words)
    if view.status is Status.CLOSED:
        why = _(words.expired) if words and words.expired else why_closed(view)
        return screen(focus.note, why, below=packed_rows(onward), colour=GREY)
    told: list[Part] = []
    if own and view.is_side_by_side:
        told = _news(view, own, focus, None)
    elif own:
        stand_in = story.by_the_stand_in(view, own.seat, own.made_for, timed_out=False)
        told = [stand_in, story.how_it_ended(view, own, view.rounds[-1])]
    result = (
        join_lines(f"## {headline(view)}", small_print(_("The game is over"))),
        scores.totals_table(view),
        words.closing_words(view) if words and words.closing_words else None,
    )
    gap = divider() if any(told) else None
    return screen(
        focus.note, *told, gap, *result, below=packed_rows(onward), colour=GOLD
    )
