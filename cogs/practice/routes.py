"""The ids of the buttons and menus of Play now."""

from cogs.core.routes import route
from game.computer.players import Level

RULE_HOLDER = "practice"
"""The kind by which the rules screen knows the rules of the caller's next game."""


@route
def play_now() -> None:
    """Send the hand of the caller's practice game. If none is under way, deal one."""


@route
def play_level(level: Level, /) -> None:
    """Deal a game at this level, and remember the level."""


@route
def practice_setup(in_place: int = ..., /) -> None:
    """Show the setup of the next game. With 1, it replaces the tapped message."""


@route
def practice_level(level: Level, /) -> None:
    """Set the computers' level."""


@route
def practice_seats(seats: int, /) -> None:
    """Set the size of the table."""


@route
def practice_play(giving_up: str = ..., /) -> None:
    """Turn the setup into the hand. Given a table's id, give that game up first."""
