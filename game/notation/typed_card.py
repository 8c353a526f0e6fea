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
    """The index at which the words begin, in the piece of text they were read from."""

    @property
    def end(self) -> int:
        return self.start + len(self.words)


def edition_of(cards: Sequence[TypedCard]) -> Edition | None:
    """Return the edition that the cards' names belong to, or None if both fit.

    Raise `BadCard` if there are names from both editions.
    """
    first_name_by_edition: dict[Edition, str] = {}
    for card in cards:
        if card.edition is not None:
            first_name_by_edition.setdefault(card.edition, card.words)

    # "g9" and "p9" usually fit both editions, since the classic red and blue suits have
    # the codes G and P too. But someone who writes "r7" for red is using the colours'
    # initials, so their "g9" or "p9" is the modern edition's green or purple.
    if any(_RED_CODE.fullmatch(card.words) for card in cards):
        for card in cards:
            if _GREEN_OR_PURPLE_CODE.fullmatch(card.words):
                first_name_by_edition.setdefault(Edition.MODERN, card.words)

    if len(first_name_by_edition) > 1:
        raise BadCard(
            first_name_by_edition[Edition.CLASSIC],
            Misreading.TWO_EDITIONS,
            other=first_name_by_edition[Edition.MODERN],
        )
    return next(iter(first_name_by_edition), None)
