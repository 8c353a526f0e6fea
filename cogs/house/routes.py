"""The ids of the buttons, menus and forms of the rules screen.

In every id, `kind` and `key` say whose rules these are, such as "lobby" and the id of
that lobby. The kinds are the keys of `Slots.rule_holders`.
"""

from cogs.core.routes import route


@route
def house(kind: str, key: str, /) -> None:
    """Show the rules screen."""


@route
def house_preset(kind: str, key: str, /) -> None:
    """Replace the rules with the preset chosen in the menu."""


@route
def house_edition(kind: str, key: str, /) -> None:
    """Set the edition to the one chosen in the menu."""


@route
def house_switches(kind: str, key: str, group: str, /) -> None:
    """Switch one group of optional rules on or off, as they are ticked in its menu."""


@route
def house_rounds(kind: str, key: str, /) -> None:
    """Set the hand sizes from the menu or the form, or open that form."""


@route
def house_points(kind: str, key: str, group: str, /) -> None:
    """Open the form for one group of points, or save that form."""


@route
def book_points(kind: str, key: str, /) -> None:
    """Set all points back to those of the rulebook."""


@route
def save_preset(kind: str, key: str, /) -> None:
    """Open the form for a preset's name, or save the rules under that name."""


@route
def delete_preset(kind: str, key: str, confirmed_name: str = ..., /) -> None:
    """Delete the named preset.

    Without a name, first ask whether to delete the preset that was chosen in the menu.
    """
