"""The routes of the lobby's buttons, menus and forms.

A route is a stub whose name and parameters make up a button's id. `at_table` puts a
table's id first, and a default of `...` marks a parameter that an id may leave out.
"""

from cogs.core.routes import at_table, route

LOBBY = "lobby"
"""Passed to the house rules screen, which features share, to edit a table's rules."""


@route
def new_table() -> None:
    """Open a lobby in this channel."""


# Joining, leaving and starting


@at_table
def join() -> None:
    """Take a seat."""


@at_table
def leave() -> None:
    """Leave a lobby. In a running game, ask the caller to confirm with `quit`."""


@at_table
def quit() -> None:
    """Leave a running game, once the caller has confirmed it."""


@at_table
def start(confirmed: int = ..., /) -> None:
    """Deal the game. Dealing before its start time takes a `confirmed` of 1."""


@at_table
def keep_open() -> None:
    """Keep an idle lobby from closing."""


@at_table
def rematch() -> None:
    """Open the rematch of a game that is over, or join it."""


@at_table
def computer() -> None:
    """Add a computer player."""


# Setup, and its menus for the seats


@at_table
def setup() -> None:
    """Show Setup, the private screen for the pace, rules, seats and time."""


@at_table
def seats() -> None:
    """Show Setup. Only old messages have this id."""


@at_table
def unseat() -> None:
    """Remove the seat that was picked in a menu."""


@at_table
def level() -> None:
    """Give a computer player the level that was picked in a menu."""


@at_table
def reserve() -> None:
    """Reserve seats for the members who were picked in a menu."""


@at_table
def start_with() -> None:
    """Set the number of players, picked in a menu, at which the game starts itself."""


# Setup's controls for the pace, the rules and the times


@at_table
def pace() -> None:
    """Set the pace that was picked in a menu."""


@at_table
def length() -> None:
    """Set the length of an async game that was picked in a menu."""


@at_table
def preset() -> None:
    """Set the preset of rules that was picked in a menu."""


@at_table
def table_switches() -> None:
    """Set the switches that are ticked in a menu, such as that for a casual game."""


@at_table
def named_clock() -> None:
    """Set the clock of an async game that was picked in a menu."""


@at_table
def time() -> None:
    """Open the form for the time limits and the start time, or save that form."""


@at_table
def when(iso_day: str = ..., /) -> None:
    """Show the menus for picking a start time, on this day if one is given."""


@at_table
def start_at(moment: int, menu_number: int = ..., /) -> None:
    """Set the start time. `menu_number` only keeps the ids of two menus distinct."""
