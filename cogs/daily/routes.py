"""The ids of the daily deal's buttons."""

from cogs.core.routes import at_table, route


@route
def daily(table_id: str = ..., /) -> None:
    """Show the hand or the result at this table, or else in today's deal."""


@at_table
def share() -> None:
    """Post the result in the channel."""


@route
def daily_channel() -> None:
    """Send the daily post to the channel picked in a menu, or with none stop it."""
