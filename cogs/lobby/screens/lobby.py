"""The public lobby, the host's screens for it, and the notices about it."""

import math

from discord import ButtonStyle, ui

from club.clocks.units import DAY, HOUR, MINUTE
from club.tables.estimates import Estimate
from club.tables.pace import ABANDONED_AFTER_SECONDS, Pace
from club.tables.seat import Control
from club.tables.status import Status
from club.tables.views import SeatView, TableView
from cogs.house import routes as house
from cogs.i18n import N_, _
from cogs.lobby import routes
from cogs.lobby.rules_form import preset_menu, rules_fields
from cogs.ui.controls import MenuOption, button, menu, row
from cogs.ui.forms import checkbox_field, form
from cogs.ui.names import escaped_name, name_for_label, seat_name
from cogs.ui.options import PACES, rules_in_brief, whether_rated
from cogs.ui.parts import GREY, Row, Screen, notice, screen
from cogs.ui.results import headline, why_closed
from cogs.ui.text import (
    full_time,
    join_lines,
    join_with_dots,
    relative_time,
    small_print,
)
from game.computer.players import Level
from game.rules import MOST_SEATS

LEVELS = {
    Level.BEGINNER: N_("beginner"),
    Level.EASY: N_("easy"),
    Level.MEDIUM: N_("medium"),
    Level.HARD: N_("hard"),
}


def lobby_screen(view: TableView) -> Screen:
    title = join_lines("## 🏴‍☠️ " + _("Skull King"), f"**{view.name}**")
    if view.game:
        where = (
            _("Playing in {place}.", place=f"<#{view.place_id}>")
            if view.in_thread
            else None
        )
        if view.status.is_over:
            where = join_lines(
                f"### {headline(view)}",
                small_print(f"<#{view.place_id}>") if view.in_thread else None,
            )
        return screen(
            join_lines(title, small_print(rules_in_brief(view.rules)), where),
            colour=GREY,
        )
    if view.status is Status.CLOSED:
        return screen(join_lines(title, why_closed(view)), colour=GREY)
    paces = {
        pace: MenuOption(
            label=_(PACES[pace]), description=duration(view.estimates[pace])
        )
        for pace in Pace
    }
    count = _(
        "{taken} of {seats} seats", taken=len(view.seats), seats=view.rules.max_seats
    )
    return screen(
        join_lines(
            title,
            rules_in_brief(view.rules),
            small_print(_timing(view)),
            small_print(whether_rated(view)),
        ),
        _when_it_starts(view),
        join_lines(*map(_seat_line, view.seats), small_print(count)),
        row(
            button(_("Join"), routes.join(view.id), ButtonStyle.success),
            button(_("Leave"), routes.leave(view.id)),
            button(_("Start"), routes.start(view.id), ButtonStyle.primary),
        ),
        menu(routes.pace(view.id), _("Pace"), paces, view.pace),
        preset_menu(routes.preset(view.id), view.rules),
        row(
            button(_("Add computer"), routes.computer(view.id), emoji="🤖"),
            button(_("Seats"), routes.seats(view.id)),
        ),
        row(
            button(_("House rules"), house.house(routes.LOBBY, view.id)),
            button(_("Time"), routes.time(view.id)),
            button(_("More"), routes.setup(view.id)),
        ),
    )


def duration(estimate: Estimate) -> str:
    if estimate.high < 2 * HOUR:
        unit, text = MINUTE, N_("{low}–{high} minutes")
    elif estimate.high < 2 * DAY:
        unit, text = HOUR, N_("{low}–{high} hours")
    else:
        unit, text = DAY, N_("{low}–{high} days")
    low = max(1, math.floor(estimate.low / unit))
    return _(text, low=low, high=max(low + 1, math.ceil(estimate.high / unit)))


def _when_it_starts(view: TableView) -> str:
    at, players = view.start_at, min(view.start_with or 0, view.rules.max_seats)
    return join_lines(
        _("Starts {moment}, {when}.", moment=full_time(at), when=relative_time(at))
        if at
        else None,
        _("Starts as soon as it has {players} players.", players=players)
        if players
        else None,
        _who_is_busy(view),
    )


def _who_is_busy(view: TableView) -> str:
    if not view.waits_for:
        return ""
    names = ", ".join(escaped_name(view.seats[seat].name) for seat in view.waits_for)
    return "⏳ " + _("Waiting for {names} to finish another live game.", names=names)


def _timing(view: TableView) -> str:
    limits = view.limits
    if view.rules.no_clock:
        limit = _(
            "closes after {hours} hours without a move",
            hours=ABANDONED_AFTER_SECONDS // HOUR,
        )
    elif view.is_live:
        limit = _("{seconds} s a move", seconds=limits.move_seconds)
    else:
        turn, reserve = limits.turn_hours, limits.reserve_hours
        limit = _(
            "{turn} waking hours a turn, {reserve} in reserve",
            turn=turn,
            reserve=reserve,
        )
    where = _("in its own thread") if view.in_thread else None
    return join_with_dots(duration(view.estimates[view.pace]), limit, where)


def _seat_line(seat: SeatView) -> str:
    if seat.control is Control.RESERVED:
        return "🪑 " + _("kept for {name}", name=seat_name(seat))
    if seat.control is Control.COMPUTER:
        return join_with_dots(seat_name(seat), _(LEVELS[seat.level]))
    return f"🙂 **{seat_name(seat)}**" + (" " + _("(host)") if seat.is_host else "")


def seats_screen(view: TableView) -> Screen:
    computers = [seat for seat in view.seats if seat.control is Control.COMPUTER]
    others = (seat for seat in view.seats if not seat.is_host)
    options = {
        s.key: MenuOption(
            label=name_for_label(s.name), emoji="🤖" if s in computers else None
        )
        for s in others
    }
    changes = (
        (seat, level)
        for seat in computers
        for level in LEVELS
        if level is not seat.level
    )
    levels = {
        f"{seat.key}:{level}": join_with_dots(seat.name, _(LEVELS[level]))
        for seat, level in changes
    }
    guests: ui.UserSelect[Screen] = ui.UserSelect(
        custom_id=routes.reserve(view.id),
        placeholder=_("Keep a seat for…"),
        max_values=MOST_SEATS - 1,
    )
    crew = join_lines(
        "### " + join_with_dots(_("Seats"), view.name), *map(_seat_line, view.seats)
    )
    change = menu(routes.level(view.id), _("Change a computer's level…"), levels)
    remove = menu(routes.unseat(view.id), _("Remove…"), options)
    about = small_print(
        _("Someone whom you remove can join again only if you keep a seat for them.")
    )
    taken = sum(seat.control is not Control.RESERVED for seat in view.seats)
    sizes = {
        n: _("Start by itself with {players} players", players=n)
        for n in range(taken + 1, view.rules.max_seats + 1)
    }
    by_hand = {0: _("Start when I say")}
    start = (
        menu(
            routes.start_with(view.id),
            _("Start by itself…"),
            by_hand | sizes,
            view.start_with,
        )
        if sizes
        else None
    )
    return screen(crew, start, change, remove, Row(guests), about)


def rules_form(view: TableView) -> ui.Modal:
    ways = {
        "casual": _("Casual: not rated, with hints"),
        "thread": _("Play in a thread of its own"),
    }
    table = checkbox_field(
        "table",
        _("This table"),
        ways,
        ["casual"] * view.casual + ["thread"] * view.in_thread,
    )
    return form(
        _("More options"), routes.setup(view.id), *rules_fields(view.rules), table
    )


def invite(view: TableView, user_id: int) -> Screen:
    text = _(
        "{person} a seat is kept for you at **{table}**.",
        person=f"<@{user_id}>",
        table=view.name,
    )
    join = button(_("Join"), routes.join(view.id), ButtonStyle.success)
    return notice(text, row(join, button(_("No, thanks"), routes.leave(view.id))))


def lobby_is_full(view: TableView, host: int) -> Screen:
    text = _(
        "{person} **{table}** is full, and ready to start.",
        person=f"<@{host}>",
        table=view.name,
    )
    return notice(
        text, row(button(_("Start"), routes.start(view.id), ButtonStyle.primary))
    )


def lobby_is_idle(view: TableView, host: int) -> Screen:
    text = _(
        "{person} **{table}** has stood idle, and will close soon.",
        person=f"<@{host}>",
        table=view.name,
    )
    when = small_print(_("It closes {when}.", when=relative_time(view.closes_at or 0)))
    keep = button(_("Keep it open"), routes.keep_open(view.id), ButtonStyle.success)
    start = (
        button(_("Start"), routes.start(view.id), ButtonStyle.primary)
        if len(view.seats) > 1
        else None
    )
    return notice(join_lines(text, when), row(keep, start))


def confirm_leaving(view: TableView) -> Screen:
    if view.is_alone:
        text = _(
            "You are the last person at **{table}**, "
            "so leaving ends the game, with no result.",
            table=view.name,
        )
    elif view.origin.refereed:
        text = _(
            "Leave **{table}**? You rank last, "
            "and sit out the event until you say that you are back.",
            table=view.name,
        )
    else:
        text = _(
            "Leave **{table}**? You rank last. "
            "A computer plays on, and somebody else may take the seat.",
            table=view.name,
        )
    return screen(
        text, row(button(_("Leave the game"), routes.quit(view.id), ButtonStyle.danger))
    )
