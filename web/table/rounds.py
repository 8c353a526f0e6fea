"""All the rounds of an async game as small tables, those that wait for me first."""

from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from club.tables.news import progress_of_rounds
from club.tables.views import OwnView, TableView
from game.views import RoundView
from presentation import phrases, tricks
from presentation.answers import seat_label
from presentation.cards import card_in_words
from presentation.i18n import _
from presentation.table import clocks, news, offer_words, overview, turns, visits
from presentation.table.totals import standings_in_brief
from presentation.text import join_lines, round_name, signed, small_print
from web.core.templates import render
from web.table import commands
from web.table.tray import TrayButton, draw_buttons
from web.ui.cards import card_face
from web.ui.felt import cloth_of


class SmallTable(NamedTuple):
    round: RoundView
    title: str
    state: str
    """Whom the round waits for, or what the viewer scored in it."""
    my_bid: str
    has_order: bool
    command: commands.ShowRound


def draw_all_rounds(view: TableView) -> Markup:
    in_order = sorted(view.rounds, key=_urgency)
    return render(
        "table/templates/rounds.html",
        question=_draw_question() if view.asks_about_losing else "",
        news=_news(view, view.own) if view.own else "",
        summary=_summary(view),
        tables=[_small_table(view, round_) for round_ in in_order],
        cloth_of=cloth_of,
        face=partial(card_face, view.rules),
        name=partial(card_in_words, view.rules),
        player=partial(seat_label, view),
    )


def _urgency(round_: RoundView) -> tuple[bool, bool]:
    """Return a key that sorts the viewer's turns first, and scored rounds last."""
    return round_.my_decision is None, bool(round_.scores)


def _small_table(view: TableView, round_: RoundView) -> SmallTable:
    own = view.own
    my_bid = ""
    if own and round_.revealed:
        my_bid = tricks.won_against_bid(round_, own.seat, round_.trick_number)
    elif own and round_.my_bid is not None:
        my_bid = phrases.a_bid_of(round_.my_bid)
    return SmallTable(
        round=round_,
        title=round_name(round_.number, len(view.rules.hand_sizes)),
        state=_state_of(view, round_),
        my_bid=my_bid,
        has_order=bool(own and not round_.scores and own.plays_itself_in(round_)),
        command=commands.ShowRound(round_.number),
    )


def _state_of(view: TableView, round_: RoundView) -> str:
    if round_.my_decision:
        return _("**Your turn**") if round_.revealed else _("**Your bid**")
    if round_.scores and round_.seat is not None:
        return f"**{signed(round_.scores[round_.seat].points)}**"
    if round_.scores:
        return _("Scored")
    if round_.revealed:
        return turns.whose_turn(view, round_)
    return overview.how_many_have_bid(round_)


def _summary(view: TableView) -> str:
    own = view.own
    totals = ""
    if any(round_.scores for round_ in view.rounds):
        totals = small_print(standings_in_brief(view))
    if own is None:
        return join_lines(turns.watching(view), totals)
    if view.rounds_awaiting_me:
        return join_lines(totals, small_print(clocks.my_clock(view, own)))
    return join_lines(*visits.end_of_visit(view, own))


def _news(view: TableView, own: OwnView) -> str:
    since, until = own.seen_before_visit, progress_of_rounds(view.rounds)
    stretches = news.stretches(view, since, until)
    return news.since_last_look(
        view, own, stretches, news.who_leads(view, since, until)
    )


def _draw_question() -> Markup:
    buttons = [
        TrayButton(
            _(answer.label),
            commands.AnswerAboutLosing(answer.is_yes, answer.for_all_games),
            look="quiet" if answer.for_all_games else "",
        )
        for answer in offer_words.ANSWERS_ABOUT_LOSING
    ]
    return draw_buttons(buttons, join_lines(*offer_words.ask_about_losing()), "losing")
