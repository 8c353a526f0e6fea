"""The ids of the buttons, menus and forms of `/skullking-admin`."""

from cogs.core.routes import route

SERVER = "server"
"""The kind by which the rules screen knows a server's default rules.

It is their key in `Slots.rule_holders`.
"""


@route
def server_settings() -> None:
    """Show the server's settings."""


@route
def language() -> None:
    """Set the language of public messages to the one chosen in the menu."""


@route
def channels() -> None:
    """Allow tables only in the channels chosen in the menu, or in all if none is."""


@route
def defaults() -> None:
    """Show the server's settings. Only old messages have this id."""


@route
def default_pace() -> None:
    """Give new lobbies the pace that was chosen in the menu."""


@route
def short_hands(on: int, /) -> None:
    """Switch short hands on (1) or off (0), for the async queue and new leagues."""


@route
def no_defaults() -> None:
    """Drop the default rules, so that each host starts from their own last rules."""


@route
def tables(page: int = ..., /) -> None:
    """List the server's open tables."""


@route
def check() -> None:
    """Try each thing that a game needs in this channel, and report on it."""
