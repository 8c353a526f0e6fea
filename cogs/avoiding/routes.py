"""The ids of the menus on the list of people to avoid."""

from cogs.core.routes import route


@route
def avoid() -> None:
    """Put the members who were picked in the menu on the caller's list."""


@route
def unavoid(entry_id: int, /) -> None:
    """Take one entry off the caller's list."""
