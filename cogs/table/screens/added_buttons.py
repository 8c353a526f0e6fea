"""The buttons that other features add to a game's screens, such as Open table."""

from collections.abc import Callable, Sequence

from club.tables.views import TableView
from cogs.ui.controls import Button, with_buttons_below
from cogs.ui.parts import Screen

GameButtons = Sequence[Callable[[str], Button]]
"""Functions that each take a table's id, and return a button."""


def for_table(view: TableView, game_buttons: GameButtons) -> list[Button]:
    """Return the added buttons. A table has none until it is dealt."""
    if view.game is None:
        return []
    return [draw_button(view.id) for draw_button in game_buttons]


def add_to(shown: Screen, view: TableView, game_buttons: GameButtons) -> Screen:
    """Return the screen with the added buttons at its foot, if it has room for them."""
    return with_buttons_below(shown, for_table(view, game_buttons))
