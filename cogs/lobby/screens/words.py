"""The lines that describe a lobby, which its public message and Setup both show."""

from collections.abc import Mapping, Sequence

from club.clocks.units import HOUR
from club.tables.pace import ABANDONED_AFTER_SECONDS
from club.tables.seat import Control
from club.tables.views import SeatView, TableView
from presentation.i18n import _
from presentation.names import escaped_name, seat_name
from presentation.options import LEVELS, turn_and_reserve
from presentation.text import (
    full_time,
    join_lines,
    join_with_dots,
    relative_time,
    unbreakable,
)

NotesByUser = Mapping[int, Sequence[str]]
"""A few words to show beside some people's names, such as ratings, by user id."""

# The seats


def seat_count(view: TableView) -> str:
    return _(
        "{taken} of {seats} seats", taken=len(view.seats), seats=view.rules.max_seats
    )


def who_may_join(view: TableView) -> str:
    """Say whom the host keeps out, or return an empty text if it is nobody."""
    return _("Not for people who often leave") if view.keeps_out_leavers else ""


def seat_list(view: TableView, notes: NotesByUser | None = None) -> str:
    """List who has a seat, one to a line, and last those for whom one is kept."""
    seats = sorted(view.seats, key=lambda seat: seat.control is Control.RESERVED)
    notes = notes or {}
    lines = []
    for seat in seats:
        seat_notes = notes.get(seat.user_id or 0, ())
        # On a phone, a note that does not fit then moves to the next line as a whole.
        unbroken_notes = [unbreakable(note) for note in seat_notes]
        lines.append(join_with_dots(_seat_line(seat), *unbroken_notes))
    return join_lines(*lines)


def _seat_line(seat: SeatView) -> str:
    name = seat_name(seat)
    if seat.control is Control.RESERVED:
        return "🪑 " + _("kept for {name}", name=name)
    if seat.control is Control.COMPUTER:
        return join_with_dots(name, _(LEVELS[seat.level]))
    if seat.is_host:
        return f"🙂 **{name}** " + _("(host)")
    return f"🙂 **{name}**"


def host_name(view: TableView) -> str:
    host = next(seat for seat in view.seats if seat.is_host)
    return seat_name(host)


def player_count(view: TableView) -> int:
    """Count the people and computers who would play if the game were dealt now."""
    players = [seat for seat in view.seats if seat.control is not Control.RESERVED]
    return len(players)


# The times


def time_limit(view: TableView) -> str:
    if view.rules.no_clock:
        return _(
            "closes after {hours} hours without a move",
            hours=ABANDONED_AFTER_SECONDS // HOUR,
        )
    if view.is_live:
        return _("{seconds} s a move", seconds=view.limits.move_seconds)

    limits = view.limits
    if limits.covers_a_day:
        return _(
            "At least {turn} hours a turn, {reserve} in reserve",
            turn=limits.shortest_turn_seconds // HOUR,
            reserve=limits.reserve_hours,
        )
    return turn_and_reserve(limits)


def own_thread(view: TableView) -> str:
    """Say that the game gets a thread, or return an empty text if it gets none."""
    return _("in its own thread") if view.in_thread else ""


def automatic_start(view: TableView) -> str:
    """Say when the game starts by itself, or return an empty text if it never does."""
    lines = []
    if view.start_at:
        moment = full_time(view.start_at)
        when = relative_time(view.start_at)
        lines.append(_("Starts {moment}, {when}.", moment=moment, when=when))
    if view.start_with:
        players = min(view.start_with, view.rules.max_seats)
        lines.append(_("Starts as soon as it has {players} players.", players=players))
    if view.waits_for:
        busy_seats = [view.seats[index] for index in view.waits_for]
        names = ", ".join(escaped_name(seat.name) for seat in busy_seats)
        waiting = _("Waiting for {names} to finish another live game.", names=names)
        lines.append(f"⏳ {waiting}")
    return join_lines(*lines)
