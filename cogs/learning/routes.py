"""The routes of the buttons and menus of the tutorial, rulebook, judge and coach."""

from cogs.core.routes import at_table, route


@route
def learn(lesson_key: str = ..., joined_choices: str = ..., /) -> None:
    """Show a lesson of the tutorial, as it stands after the learner's choices."""


@route
def rules(table_id: str = ..., topic: str = ..., /) -> None:
    """Show a topic of the rulebook, for a table's rules or else the server's."""


@route
def pack_rules(table_id: str = ..., topic: str = ..., /) -> None:
    """Do as `rules` does, from a second menu with the Expansion Pack's topics."""


@route
def share_ruling() -> None:
    """Post the judge's ruling from the tapped message in the channel."""


@at_table
def hint(round_number: int, /) -> None:
    """Ask the coach for a hint on the caller's next move in a round."""


@at_table
def review() -> None:
    """Ask the coach to review the caller's play in a finished game."""


@at_table
def review_page(page: int, /) -> None:
    """Turn to a page of the caller's review. The first page is 0."""
