"""The reasons why a text cannot be read as cards."""

from enum import Enum, auto


class Misreading(Enum):
    UNKNOWN = auto()
    """The words name no card."""
    NOT_IN_DECK = auto()
    """The card is not in the deck that these rules use."""
    TOO_MANY = auto()
    """The card was named more often than the deck holds it."""
    NOT_CLASSIC = auto()
    """The trick is from the classic edition, which does not have this card."""
    TWO_EDITIONS = auto()
    """The text has names from both editions."""
    ONE_OR_TWO = auto()
    """The words could mean one card or two."""
    HAS_A_TWIN = auto()
    """The card was named too often, but another has the same suit and number."""


class BadCard(ValueError):
    """Some words could not be read as a card.

    `text` is the words, and `nearest` is the card that was probably meant, if any.
    For names from two editions, `other` is the name from the other edition.
    """

    def __init__(
        self, text: str, problem: Misreading, nearest: str = "", other: str = ""
    ) -> None:
        super().__init__(f"{text!r}: {problem.name}")
        self.text = text
        self.problem = problem
        self.nearest = nearest
        self.other = other
