"""The ids of the buttons, menus and forms for a player's settings.

A player can be asked for their time zone in the middle of something else. The routes
for that carry a "way back": the id of the table that they came from, and perhaps the
name of a route to go on with at that table.
"""

from cogs.core.routes import route


@route
def settings() -> None:
    """Show the player's settings."""


@route
def zone(table_id: str = ..., next_route: str = ..., /) -> None:
    """Open the form for the time zone and quiet hours, or save that form."""


@route
def zones(table_id: str = ..., next_route: str = ..., /) -> None:
    """Save the time zone that was chosen in a menu."""


@route
def clock(menu_number: int, save_id: str, /) -> None:
    """Offer the zones in which it is the time that was chosen in a menu.

    `save_id` is the id for the menu of those zones. `menu_number` only keeps the ids of
    two menus on one screen apart, as Discord requires.
    """


@route
def notify() -> None:
    """Save the way of being notified that was chosen in the menu."""


@route
def losing() -> None:
    """Save the chosen answer to whether async games lose the rest once a bid is met."""


@route
def prefer(name: str, on: int, /) -> None:
    """Switch the preference of this name on (1) or off (0)."""
