"""What a table says when something outside the game stops its clocks, or cuts them short."""

from club.tables.reach_problems import ReachProblem
from club.tables.views import TableView
from cogs.i18n import N_, _
from cogs.table import routes
from cogs.ui.controls import Button, button
from cogs.ui.text import lines, relative_time, small

_CAUSES = {
    ReachProblem.SERVER_DOWN: N_("Discord has an outage in this table's server."),
    ReachProblem.BOT_REMOVED: N_("I have been removed from this table's server."),
    ReachProblem.NO_PERMISSION: N_(
        "I need **View Channel** and **Send Messages** in {place}."
    ),
    ReachProblem.CHANNEL_GONE: N_("This table's channel has been deleted."),
    ReachProblem.REFUSED: N_("Discord refuses my messages in {place}."),
    ReachProblem.NO_ANSWER: N_("My messages do not get through to {place}."),
}


def why_stopped(view: TableView) -> str:
    """Empty unless the table is out of reach."""
    if view.reach_problem is None:
        return ""
    # A thread has no permissions of its own.
    place_id = (
        view.channel_id
        if view.reach_problem is ReachProblem.NO_PERMISSION
        else view.place_id
    )
    cause = _(_CAUSES[view.reach_problem], place=f"<#{place_id}>")
    return "⏸️ " + _("**The clocks are stopped.** {cause}", cause=cause)


def on_the_hand(view: TableView) -> str:
    if view.reach_problem is None:
        return ""
    outlook = _("The game waits, and closes with no result after 30 days.")
    return lines(why_stopped(view), small(outlook))


def move_button(view: TableView) -> Button | None:
    if view.reach_problem is None or view.reach_problem.bars_the_whole_server:
        return None
    return button(_("Move the table"), routes.table(view.id))


def how_to_move(view: TableView) -> str:
    if view.reach_problem and view.reach_problem.bars_the_whole_server:
        return why_stopped(view)
    if view.origin.refereed:
        how = _(
            "The event's organiser can move it with `/skullking event manage` in another channel."
        )
    else:
        how = _(
            "One of its players, or a manager, can move it with `/skullking table` in another channel."
        )
    return lines(why_stopped(view), how)


def round_end(view: TableView) -> str:
    """Empty unless the game must be over before some clock would run out."""
    if view.finish_by is None or view.reach_problem:
        return ""
    if all(seat.deadline != view.finish_by for seat in view.seats):
        return ""
    when = relative_time(view.finish_by)
    return _(
        "The event's round ends {when}. Stand-ins finish the game then.", when=when
    )
