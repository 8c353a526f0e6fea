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
from cogs.ui.names import few_names, name, plain, safe
from cogs.ui.parts import GREY, Item, Part, Screen, divider, screen
from cogs.ui.results import ranking
from cogs.ui.table_menus import round_choices
from cogs.ui.text import (
    dotted,
    lines,
    mark,
    number,
    relative_time,
    round_name,
    signed,
    small,
)
from game.views import RoundView


def round_board(view: TableView, round_: RoundView) -> Screen:
    if round_.scores:
        return scores.round_result(view, round_)
    heading = lines(f"### {felt.whereabouts(view, round_)}", small(view.name))
    if view.status is not Status.PLAYING:
        return screen(lines(heading, _("This round was not finished.")), colour=GREY)
    if round_.revealed:
        body: list[Part] = [
            lines(heading, felt.just_now(view, round_)),
            pictures.rare_capture(view, round_.tricks[-1:]),
            divider(),
            lines(
                felt.whose_turn(view, round_),
                small(time_left(view, round_.owed[0].seat)),
            ),
            *felt.seats(view, round_),
        ]
    else:
        body = [
            lines(heading, _("Bid in secret with **My hand**.")),
            _bidders(view, round_),
        ]
    return screen(*body, held_up.why_stopped(view), table_news(view), *_buttons(view))


def all_rounds_board(view: TableView) -> Screen:
    rounds = [round_ for round_ in view.rounds if view.rules.is_at_once(round_.number)]
    title = lines("### " + _("All rounds at once"), small(view.name))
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
        state = lines(opening, *(round_in_brief(view, round_) for round_ in rounds))
    ways_in = round_menu(view), *_buttons(view)
    return screen(
        lines(title, state),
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
        return dotted(
            f"✅ {label}",
            _("{points} for {names}", points=signed(max(points)), names=who),
        )
    stage = _(
        "trick {number}/{total}",
        number=min(round_.trick_number, round_.size),
        total=round_.size,
    )
    return dotted(f"▫️ {label}", stage, name(view, round_.owed[0].seat))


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
        who, when = name(view, view.paused_by), relative_time(view.pause_ends)
        news.append(
            _("⏸️ {name} paused the clocks. They restart {when}.", name=who, when=when)
        )
    if view.is_stalled:
        news.append(_("⏸️ The clocks are paused."))
    for index, seat in enumerate(view.seats):
        who = f"**{safe(seat.name)}**"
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
        name(view, index) for index, seat in enumerate(view.seats) if seat.wants_to_end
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
    return small(lines(*news))


def hand_button(view: TableView, label: str | None = None) -> Button:
    return button(
        label or _("My hand"), routes.hand(view.id), ButtonStyle.primary, emoji="🃏"
    )


def more_button(view: TableView) -> Button:
    return button(_("More"), routes.more(view.id))


def _buttons(view: TableView) -> list[Item]:
    left = (
        (at, plain(seat.name))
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
        dotted(
            f"{'✅' if round_.has_bid[seat] else '⏳'} {name(view, seat)}",
            mark("", _("has bid") if round_.has_bid[seat] else _("still to bid")),
            number(view.totals[seat]) if round_.number > 1 else None,
            _("plays first") if seat == round_.order[0] else None,
            time_left(view, seat),
        )
        for seat in round_.order
        if seat < len(view.seats)
    )
    return lines(*seats)


def _players(view: TableView) -> str:
    shown = []
    for _place, seat in ranking(view):
        owed = sum(each.seat == seat for round_ in view.rounds for each in round_.owed)
        shown.append(
            dotted(
                f"{'⏳' if owed else '✅'} {name(view, seat)}",
                number(view.totals[seat]),
            )
        )
        if owed:
            waits = ngettext("{n} round waits", "{n} rounds wait", owed)
            shown.append(small(dotted(waits, time_left(view, seat))))
    return lines(*shown)
