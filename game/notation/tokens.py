"""Cutting a text into tokens: words, numbers, emojis, and the marks : = and -."""

import re
import unicodedata
from typing import NamedTuple

from game.notation.spelling import folded

_PIECE = re.compile(
    r"""
    [^\W\d_]+                               # A run of letters.
    | \d+                                   # A run of digits.
    | [^\w\s] (?: [\ufe0f🏻-🏿] | \u200d. )*  # A mark, or an emoji with its modifiers.
    """,
    re.VERBOSE,
)
_DASHES = ("-", "–", "—")


class Token(NamedTuple):
    text: str
    """The token in lower case and without accents."""
    start: int
    """The index in the typed text at which the token begins."""
    end: int

    @property
    def is_symbol(self) -> bool:
        return _is_symbol(self.text[0])


def tokens_of(text: str) -> list[Token]:
    """Return the tokens of the text. Punctuation that means nothing is left out."""
    tokens = []
    for piece in _PIECE.finditer(text):
        token_text = _token_text(piece)
        if token_text is not None:
            tokens.append(Token(token_text, piece.start(), piece.end()))
    return tokens


def _token_text(piece: re.Match[str]) -> str | None:
    """Return what a piece of text counts as, or None if it is to be left out."""
    typed = piece.group()
    if typed == "×":
        return "x"
    if typed.isalnum() or typed in (":", "="):
        return folded(typed)
    if typed in _DASHES and _stands_apart(piece):
        return "-"
    if _is_symbol(typed[0]):
        # An emoji is known by its first character, whatever its skin tone or gender.
        return typed[0]
    return None


def _stands_apart(dash: re.Match[str]) -> bool:
    """Return whether a dash has nothing but spaces or other dashes next to it.

    That holds in "Ben - pirate", but not in "green-7".
    """
    start = max(dash.start() - 1, 0)
    with_neighbours = dash.string[start : dash.end() + 1]
    return all(char == " " or char in _DASHES for char in with_neighbours)


def _is_symbol(char: str) -> bool:
    """Return whether the character is in the Unicode category that holds emojis."""
    return unicodedata.category(char) == "So"
