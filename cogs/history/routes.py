"""The ids of the buttons and menus for finished games."""

from cogs.core.routes import at_table, route


@route
def history(player_id: int = ..., page: int = ..., /) -> None:
    """List one player's finished games, or the whole server's if the id is 0."""


@at_table
def replay(
    round_number: int = ..., trick_number: int = ..., direction: str = ..., /
) -> None:
    """Show one trick of a finished game, with all hands open.

    The handler ignores `direction`. It only makes the ids of the two arrows differ when
    both point to the same trick, since Discord refuses a message that repeats an id.
    """


@at_table
def record() -> None:
    """Send a file with all of a finished game's moves."""
