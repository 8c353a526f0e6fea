"""The ids of the buttons on the privacy screens."""

from cogs.core.routes import route


@route
def privacy() -> None:
    """Show what is stored about the caller."""


@route
def export() -> None:
    """Send the caller their data as a file."""


@route
def erase(confirmed: int = ..., /) -> None:
    """Ask whether to delete the caller's data, or delete it if `confirmed` is 1."""
