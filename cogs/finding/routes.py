"""The ids of the buttons and menus for finding a game.

There is a live queue and an async one. An id in an old message may have the pace of
round by round, which stands for the async queue.

An id cannot hold a boolean, so a yes or no is written as 1 or 0. An id may leave out an
argument that is declared with `= ...`.
"""

from club.tables.pace import Pace
from cogs.core.routes import at_table, route


@route
def find(page: int = ..., /) -> None:
    """Show the tables that have room, and the queues."""


@at_table
def sit() -> None:
    """Join a lobby."""


@route
def wait(pace: Pace, /) -> None:
    """Enter the queue for a pace."""


@route
def unwait(pace: Pace, /) -> None:
    """Leave the queue for a pace."""


@route
def fill(pace: Pace, with_computers: int, /) -> None:
    """Say whether computers may fill the caller's table in the queue for a pace."""


@route
def here(check_number: int, /) -> None:
    """Answer a ready check, which asks if those matched for a live game are there."""


@route
def alerts(turn_on: int, /) -> None:
    """Take or drop the role that is pinged for new tables."""


@route
def own_alert_role() -> None:
    """Have alerts ping a role that the bot makes, and that anyone can take."""


@route
def alert_settings() -> None:
    """Show the managers' page for alerts."""


@route
def alert_role() -> None:
    """Have alerts ping the role that was picked in a menu, or with none nobody."""


@route
def alert_minutes() -> None:
    """Open the form for the least time between two alerts, or save that form."""
