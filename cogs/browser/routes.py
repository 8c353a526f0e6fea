"""The ids of the buttons that sign a browser in and out."""

from cogs.core.routes import at_table, route


@at_table
def open_table() -> None:
    """Send the caller a private link that signs their browser in, at this table."""


@route
def sign_out() -> None:
    """Sign the caller out of every browser."""
