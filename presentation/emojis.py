"""The cards as the application's own emojis, and the Unicode text that replaces them.

The Unicode text is used until the emojis are uploaded, and where a message would be too
long with them.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

from game.cards import BY_ID, DECLARED_TIGRESS, WAYS, Card, Kind, as_held
from game.rules import Edition, Rules
from presentation.faces import FACES, face_of

IN_TEXT = re.compile(r"<:(\w+):\d+>")
"""The markup of a custom emoji in a message. Its group is the emoji's name."""

_uploaded: ContextVar[Mapping[str, str] | None] = ContextVar("uploaded", default=None)


class CardEmoji(NamedTuple):
    """What one of our emojis shows."""

    classic: bool
    """Whether the card looks as it does in the classic edition."""
    card: Card
    with_rank: bool
    """Whether a number card shows its rank. If not, the emoji stands for its suit."""

    @property
    def unicode_text(self) -> str:
        return as_unicode(self.classic, self.card, with_rank=self.with_rank)


@contextmanager
def using_emojis(uploaded: Mapping[str, str]) -> Iterator[None]:
    """Within the block, draw screens with these emojis: the markup of each, by name."""
    token = _uploaded.set(uploaded)
    try:
        yield
    finally:
        _uploaded.reset(token)


def uploaded_emoji(name: str, fallback: str) -> str:
    """Return the markup of an emoji, or `fallback` if it has not been uploaded."""
    uploaded = _uploaded.get() or {}
    return uploaded.get(name, fallback)


@cache
def emoji_name(classic: bool, card: Card, *, with_rank: bool = True) -> str:
    """Return the name of a card's emoji, which is what a screen reader says for it."""
    words = face_of(classic, card).name
    if card.suit and with_rank:
        words += f" {_rank_in_words(card)}"
    elif card in DECLARED_TIGRESS:  # Her `role` is Pirate or Escape.
        words += f" as {FACES[card.role].name}"
    return words.lower().replace(" ", "_")


def _rank_in_words(card: Card) -> str:
    """Return a rank in words that tell an Expansion Pack card from an ordinary one."""
    if card.kind is Kind.SECOND:  # This is one of the pack's extra 7s and 8s.
        return f"new {card.rank}"
    if card.kind is Kind.ZERO_FOURTEEN and card.rank != 0:
        # `WAYS` lists the cards whose player has yet to choose how to play them.
        is_undeclared = card in WAYS
        return "0 or 14" if is_undeclared else "0 or 14 as 14"
    return str(card.rank)


def as_unicode(classic: bool, card: Card, *, with_rank: bool = True) -> str:
    """Return the Unicode text that can take the place of a card's emoji."""
    symbol = face_of(classic, card).symbol
    if not with_rank:
        return symbol
    if card.suit:
        return symbol + _rank_in_signs(card)
    if card in DECLARED_TIGRESS:
        return symbol + FACES[card.role].symbol
    return symbol


def _rank_in_signs(card: Card) -> str:
    """Return a rank with signs that tell an Expansion Pack card from a usual one."""
    if card.kind is Kind.SECOND:
        return "7(−)" if card.rank == 7 else "8(+)"
    if card.kind is Kind.ZERO_FOURTEEN and card.rank != 0:
        is_undeclared = card in WAYS
        return "0/14" if is_undeclared else "14(0)"
    return str(card.rank)


def replace_with_unicode(text: str) -> str:
    """Shorten a text by replacing our emojis, whose markup is about 30 characters."""

    def unicode_for(match: re.Match[str]) -> str:
        name = match[1]
        return EMOJIS_BY_NAME[name].unicode_text if name in EMOJIS_BY_NAME else match[0]

    return IN_TEXT.sub(unicode_for, text)


def _list_emojis() -> dict[str, CardEmoji]:
    """Return every emoji by name. Cards that look alike share one name and emoji."""
    classic_deck = Rules(Edition.CLASSIC).deck
    by_name = {}
    # The modern edition comes last, so that an emoji of both editions counts as modern.
    for classic in (True, False):
        for card in BY_ID.values():
            if classic and as_held(card) not in classic_deck:
                continue
            for with_rank in (False, True):
                name = emoji_name(classic, card, with_rank=with_rank)
                by_name[name] = CardEmoji(classic, card, with_rank)
    return by_name


EMOJIS_BY_NAME = _list_emojis()
"""All of our emojis, by name."""
