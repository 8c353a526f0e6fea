"""The small print about a table's pauses, absences and votes."""

from club.tables.seat import Control
from club.tables.views import TableView
from presentation.i18n import _
from presentation.names import bold_seat_name, escaped_name
from presentation.table import stoppages
from presentation.text import join_lines, relative_time, small_print


def table_news(view: TableView) -> str:
    absences = [_absence(view, seat) for seat in range(len(view.seats))]
    news = join_lines(
        stoppages.event_round_warning(view),
        _why_clocks_wait(view),
        *absences,
        _votes_to_end(view),
        _votes_for_async(view),
    )
    return small_print(news)


def about_the_stall(view: TableView, people: str = "") -> str:
    """Say that a live game has paused itself, and what becomes of it."""
    text = _(
        "⏸️ **{table}** is paused, because people seem to have gone. {people}",
        table=view.name,
        people=people,
    )
    if not view.stall_ends:
        return text
    when = relative_time(view.stall_ends)
    outlook = _("It continues as an async game {when}.", when=when)
    return join_lines(text, small_print(outlook))


def _why_clocks_wait(view: TableView) -> str:
    if view.is_stalled:
        return _("⏸️ The clocks are paused.")
    if view.warm_up_ends:
        return _(
            "Clocks start once everyone has opened their hand, or {when}.",
            when=relative_time(view.warm_up_ends),
        )
    if view.pause_ends and view.paused_by is not None:
        return _(
            "⏸️ {name} paused the clocks. They restart {when}.",
            name=bold_seat_name(view, view.paused_by),
            when=relative_time(view.pause_ends),
        )
    return ""


def _absence(view: TableView, index: int) -> str:
    """Say why a seat's person is not playing it, or return "" if they are."""
    seat = view.seats[index]
    name = f"**{escaped_name(seat.name)}**"
    if seat.was_taken_away:
        return _("A manager has handed the seat of {name} to a stand-in.", name=name)
    if seat.control is Control.GIVEN_UP:
        if view.origin.refereed:  # Nobody may take over a seat at an event.
            return _("{name} has left. A computer plays on.", name=name)
        return _(
            "{name} has left. A computer plays on, and the seat is free.", name=name
        )

    if seat.control is Control.STAND_IN:
        if view.own and view.own.seat == index:
            return _("A stand-in plays for you, until you tap **I'm back**.")
        return _("A stand-in plays for {name}.", name=name)

    if seat.away_until:
        when = relative_time(seat.away_until)
        return _("{name} is away, back {when}.", name=name, when=when)
    return ""


def _votes_to_end(view: TableView) -> str:
    names = [
        bold_seat_name(view, index)
        for index, seat in enumerate(view.seats)
        if seat.wants_to_end
    ]
    if not names:
        return ""
    return _("For ending the game (see More): {names}", names=", ".join(names))


def _votes_for_async(view: TableView) -> str:
    votes = sum(seat.wants_async for seat in view.seats)
    if not votes:
        return ""
    return _(
        "For going async (see More): {votes} of {needed}",
        votes=votes,
        needed=view.async_votes_needed,
    )
