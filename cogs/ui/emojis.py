"""The cards as the application's own emojis. Until they are uploaded, Unicode symbols serve."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from cogs.ui.faces import FACES, face_of
from game.cards import BY_ID, DECLARED_TIGRESS, Card

IN_TEXT = re.compile(r"<:(\w+):\d+>")
_uploaded: ContextVar[Mapping[str, str] | None] = ContextVar("uploaded", default=None)


@contextmanager
def using(uploaded: Mapping[str, str]) -> Iterator[None]:
    """Screens drawn meanwhile use these: each emoji as it is written in a message, by name."""
    token = _uploaded.set(uploaded)
    try:
        yield
    finally:
        _uploaded.reset(token)


def emoji_or(name: str, symbol: str) -> str:
    return (_uploaded.get() or {}).get(name, symbol)


@cache
def emoji_name(classic: bool, card: Card, with_rank: bool = True) -> str:
    """It is what a screen reader says. Without the rank, a number card stands for its suit."""
    words = face_of(classic, card).name
    if card.suit and with_rank:
        words += f" {card.rank}"
    elif card in DECLARED_TIGRESS:
        words += f" as {FACES[card.role].name}"
    return words.lower().replace(" ", "_")


EVERY = {
    emoji_name(classic, card, with_rank): (classic, card, with_rank)
    for classic in (True, False)
    for card in BY_ID.values()
    for with_rank in (False, True)
    if not (classic and card.rank == 14)
}


def symbols(classic: bool, card: Card, with_rank: bool = True) -> str:
    """What stands in for that emoji."""
    detail = FACES[card.role].symbol if card in DECLARED_TIGRESS else card.rank or ""
    return f"{face_of(classic, card).symbol}{detail if with_rank else ''}"


def in_unicode(text: str) -> str:
    """For a message that would be too long with ours, which take some thirty characters each."""
    return IN_TEXT.sub(lambda emoji: symbols(*EVERY[emoji[1]]) if emoji[1] in EVERY else emoji[0], text)
