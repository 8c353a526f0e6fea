"""Moving a table whose clocks are stopped, because the bot cannot post there."""

from club.tables.views import TableView
from cogs.table import routes
from cogs.ui.controls import Button, button
from presentation.i18n import _
from presentation.table.stoppages import why_stopped
from presentation.text import join_lines


def move_button(view: TableView) -> Button | None:
    """Return the button that moves a table, if the bot could post elsewhere."""
    if view.reach_problem is None or view.reach_problem.bars_the_whole_server:
        return None
    return button(_("Move the table"), routes.table(view.id))


def how_to_move(view: TableView) -> str:
    """Explain why the clocks are stopped, and who can move the table if that helps."""
    if view.reach_problem and view.reach_problem.bars_the_whole_server:
        return why_stopped(view)
    if view.origin.refereed:  # The table is part of an event.
        advice = _(
            "The event's organiser can move it "
            "with `/skullking event manage` in another channel."
        )
    else:
        advice = _(
            "One of its players, or a manager, can move it "
            "with `/skullking table` in another channel."
        )
    return join_lines(why_stopped(view), advice)
