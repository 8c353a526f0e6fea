"""A card as somebody typed it, and the edition that such cards point to."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.notation.errors import BadCard, Misreading
from game.rules import Edition

_RED_CODE = re.compile(r"[rR]\s*\d+")
_GREEN_OR_PURPLE_CODE = re.compile(r"[gGpP]\s*\d+")


class TypedCard(NamedTuple):
    code: str
    """A card's id such as `G7`, or a kind such as `PIR`, which is any Pirate."""
    edition: Edition | None = None
    """The edition that uses the typed name, or None if both do."""
    words: str = ""
    """The words for the card, as they were typed."""
    player: str = ""
    """The name of whoever played the card, if the text says."""
    start: int = 0
    """The index in the passage's text at which the words begin."""

    @property
    def end(self) -> int:
        return self.start + len(self.words)


def edition_of(cards: Sequence[TypedCard]) -> Edition | None:
    """Return the edition that the cards' names belong to, or None if both fit.

    Raise `BadCard` if there are names from both editions.
    """
    first_names: dict[Edition, str] = {}
    for card in cards:
        if card.edition is not None:
            first_names.setdefault(card.edition, card.words)

    # The code G stands for red in the classic edition. But whoever writes "r7" for a
    # red card means a green one by "g9".
    if any(_RED_CODE.fullmatch(card.words) for card in cards):
        for card in cards:
            if _GREEN_OR_PURPLE_CODE.fullmatch(card.words):
                first_names.setdefault(Edition.MODERN, card.words)

    if len(first_names) > 1:
        raise BadCard(
            first_names[Edition.CLASSIC],
            Misreading.TWO_EDITIONS,
            other=first_names[Edition.MODERN],
        )
    return next(iter(first_names), None)
