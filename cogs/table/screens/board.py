"""The public table: one round in play, or all rounds at once."""

from discord import ButtonStyle

from club.tables.seat import Control
from club.tables.status import Status
from club.tables.views import TableView
from cogs.i18n import _, ngettext
from cogs.table import routes
from cogs.table.screens import felt, held_up, pictures, scores
from cogs.table.screens.felt import time_left
from cogs.ui.controls import Button, button, menu, rows
from cogs.ui.names import bold_seat_name, escaped_name, few_names, name_for_label
from cogs.ui.parts import GREY, Item, Part, Screen, divider, screen
from cogs.ui.results import ranking
from cogs.ui.table_menus import round_choices
from cogs.ui.text import (
    join_lines,
    join_with_dots,
    number_text,
    relative_time,
    round_name,
    signed,
    small_print,
    symbol_or_words,
)
from game.views import RoundView


def round_board(view: TableView, round_: RoundView) -> Screen:
    if round_.scores:
        return scores.round_result(view, round_)
    heading = join_lines(
        f"### {felt.whereabouts(view, round_)}", small_print(view.name)
    )
    if view.status is not Status.PLAYING:
        return screen(
            join_lines(heading, _("This round was not finished.")), colour=GREY
        )
    if round_.revealed:
        body: list[Part] = [
            join_lines(heading, felt.just_now(view, round_)),
            pictures.rare_capture(view, round_.tricks[-1:]),
            divider(),
            join_lines(
                felt.whose_turn(view, round_),
                small_print(time_left(view, round_.owed[0].seat)),
            ),
            *felt.seats(view, round_),
        ]
    else:
        body = [
            join_lines(heading, _("Bid in secret with **My hand**.")),
            _bidders(view, round_),
        ]
    return screen(*body, held_up.why_stopped(view), table_news(view), *_buttons(view))


def all_rounds_board(view: TableView) -> Screen:
    rounds = [round_ for round_ in view.rounds if view.rules.is_at_once(round_.number)]
    title = join_lines("### " + _("All rounds at once"), small_print(view.name))
    if view.status is not Status.PLAYING:
        return screen(title, round_menu(view), colour=GREY)
    if not rounds[0].revealed:
        state = _(
            "Bid in secret for every round with **My hand**. "
            "All bids are shown together."
        )
    else:
        opening = (
            ""
            if any(each.tricks for each in rounds)
            else _("**Yo-ho-ho!** The bids are in.")
        )
        state = join_lines(
            opening, *(round_in_brief(view, round_) for round_ in rounds)
        )
    ways_in = round_menu(view), *_buttons(view)
    return screen(
        join_lines(title, state),
        divider(),
        _players(view),
        held_up.why_stopped(view),
        table_news(view),
        *ways_in,
    )


def round_in_brief(view: TableView, round_: RoundView) -> str:
    label = round_name(round_.number)
    if round_.scores:
        points = [score.points for score in round_.scores]
        best = [seat for seat, each in enumerate(points) if each == max(points)]
        who = few_names(view, best, 6.5)
        return join_with_dots(
            f"✅ {label}",
            _("{points} for {names}", points=signed(max(points)), names=who),
        )
    stage = _(
        "trick {number}/{total}",
        number=min(round_.trick_number, round_.size),
        total=round_.size,
    )
    return join_with_dots(
        f"▫️ {label}", stage, bold_seat_name(view, round_.owed[0].seat)
    )


def round_menu(view: TableView) -> Item | None:
    return menu(routes.round(view.id), _("Look at a round…"), round_choices(view))


def table_news(view: TableView) -> str:
    """Pauses, absences and votes."""
    news = [held_up.event_round_warning(view)]
    if view.warm_up_ends:
        when = relative_time(view.warm_up_ends)
        news.append(
            _("Clocks start once everyone has opened their hand, or {when}.", when=when)
        )
    if view.pause_ends and view.paused_by is not None:
        who, when = bold_seat_name(view, view.paused_by), relative_time(view.pause_ends)
        news.append(
            _("⏸️ {name} paused the clocks. They restart {when}.", name=who, when=when)
        )
    if view.is_stalled:
        news.append(_("⏸️ The clocks are paused."))
    for index, seat in enumerate(view.seats):
        who = f"**{escaped_name(seat.name)}**"
        if seat.control is Control.GIVEN_UP and view.origin.refereed:
            news.append(_("{name} has left. A computer plays on.", name=who))
        elif seat.control is Control.GIVEN_UP:
            news.append(
                _(
                    "{name} has left. A computer plays on, and the seat is free.",
                    name=who,
                )
            )
        elif seat.control is Control.STAND_IN and view.own and view.own.seat == index:
            news.append(_("A stand-in plays for you, until you tap **I'm back**."))
        elif seat.control is Control.STAND_IN:
            news.append(_("A stand-in plays for {name}.", name=who))
        elif seat.away_until:
            news.append(
                _(
                    "{name} is away, back {when}.",
                    name=who,
                    when=relative_time(seat.away_until),
                )
            )
    if enders := [
        bold_seat_name(view, index)
        for index, seat in enumerate(view.seats)
        if seat.wants_to_end
    ]:
        news.append(
            _("For ending the game (see More): {names}", names=", ".join(enders))
        )
    if votes := sum(seat.wants_async for seat in view.seats):
        needed = view.async_votes_needed
        news.append(
            _(
                "For going async (see More): {votes} of {needed}",
                votes=votes,
                needed=needed,
            )
        )
    return small_print(join_lines(*news))


def hand_button(view: TableView, label: str | None = None) -> Button:
    return button(
        label or _("My hand"), routes.hand(view.id), ButtonStyle.primary, emoji="🃏"
    )


def more_button(view: TableView) -> Button:
    return button(_("More"), routes.more(view.id))


def _buttons(view: TableView) -> list[Item]:
    left = (
        (at, name_for_label(seat.name))
        for at, seat in enumerate(view.seats)
        if seat.control is Control.GIVEN_UP
    )
    free = [
        button(_("Take over from {name}", name=who), routes.claim(view.id, at))
        for at, who in left
    ]
    return rows(
        [hand_button(view), more_button(view), *(() if view.origin.refereed else free)]
    )


def _bidders(view: TableView, round_: RoundView) -> str:
    seats = (
        join_with_dots(
            f"{'✅' if round_.has_bid[seat] else '⏳'} {bold_seat_name(view, seat)}",
            symbol_or_words(
                "", _("has bid") if round_.has_bid[seat] else _("still to bid")
            ),
            number_text(view.totals[seat]) if round_.number > 1 else None,
            _("plays first") if seat == round_.order[0] else None,
            time_left(view, seat),
        )
        for seat in round_.order
        if seat < len(view.seats)
    )
    return join_lines(*seats)


def _players(view: TableView) -> str:
    shown = []
    for _place, seat in ranking(view):
        owed = sum(each.seat == seat for round_ in view.rounds for each in round_.owed)
        shown.append(
            join_with_dots(
                f"{'⏳' if owed else '✅'} {bold_seat_name(view, seat)}",
                number_text(view.totals[seat]),
            )
        )
        if owed:
            waits = ngettext("{n} round waits", "{n} rounds wait", owed)
            shown.append(small_print(join_with_dots(waits, time_left(view, seat))))
    return join_lines(*shown)
