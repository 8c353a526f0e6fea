"""The ids of the help's buttons, and of those with which managers post a panel."""

from cogs.core.routes import route


@route
def all_commands() -> None:
    """List every command that players have."""


@route
def panels() -> None:
    """List the server's panels for a manager."""


@route
def post_panel() -> None:
    """Post the panel in this channel."""


@route
def remove_panel(panel_id: int, /) -> None:
    """Remove a panel from its channel."""
