"""The shape that every page of the hand has."""

from typing import NamedTuple

from cogs.ui.controls import Button
from cogs.ui.parts import Item, Part


class PageContent(NamedTuple):
    body: list[Part]
    controls: list[Item | None]
    """The rows with which the player moves, such as their cards."""
    footer: list[Button | None]
    """The buttons that lead to other pages."""
    last_control: Button | None = None
    """A control that would have a row to itself, and so begins the footer's row."""
