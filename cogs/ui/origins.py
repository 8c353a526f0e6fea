"""What a feature adds to the screens of the tables that it opens."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from club.refusals import Reason
from club.tables.views import TableView
from cogs.ui.controls import Button


class OriginWords(NamedTuple):
    """The texts for tables that a feature opens itself, such as an event's."""

    onward: Callable[[str], Button]
    """A function from a table's id to the button that takes the place of Rematch."""
    expired: str = ""
    """The text for a table that was closed because its time ran out."""
    secret: Enum = Reason.NOT_FINISHED
    """The reason for refusing a replay while the table's cards are still secret."""
    title: str = ""
    """The name for this kind of table in a list of a person's games."""
    hand_buttons: Callable[[TableView], list[Button]] | None = None
    """A function that returns more buttons for a hand, during the game and after it."""
    closing_words: Callable[[TableView], str] | None = None
    """A function that returns a text to go below the result on a finished hand."""
