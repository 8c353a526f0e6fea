"""What a table says when something outside the game interferes with its clocks.

The clocks stop while the bot cannot post in the table's channel, and `reach_problem`
then says why. At an event such as a tournament, no clock runs past `finish_by`, the end
of the event's round.
"""

from club.tables.reach_problems import ReachProblem
from club.tables.views import TableView
from presentation.i18n import N_, _
from presentation.text import join_lines, relative_time, small_print

_REACH_PROBLEM_TEXTS = {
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
    """Explain why the clocks are stopped, or return "" if the bot can post."""
    if view.reach_problem is None:
        return ""
    if view.reach_problem is ReachProblem.NO_PERMISSION:
        place_id = view.channel_id  # A thread has no permissions of its own.
    else:
        place_id = view.place_id  # This is the table's thread, if it has one.
    cause = _(_REACH_PROBLEM_TEXTS[view.reach_problem], place=f"<#{place_id}>")
    return "⏸️ " + _("**The clocks are stopped.** {cause}", cause=cause)


def why_stopped_with_outlook(view: TableView) -> str:
    """Return `why_stopped`, and add what becomes of the game if the problem lasts."""
    if view.reach_problem is None:
        return ""
    outlook = _("The game waits, and closes with no result after 30 days.")
    return join_lines(why_stopped(view), small_print(outlook))


def event_round_warning(view: TableView) -> str:
    """Say when the event's round ends if that cuts a clock short, or else return ""."""
    if view.finish_by is None or view.reach_problem or not view.is_a_clock_cut_short:
        return ""
    when = relative_time(view.finish_by)
    return _(
        "The event's round ends {when}. Stand-ins finish the game then.", when=when
    )
