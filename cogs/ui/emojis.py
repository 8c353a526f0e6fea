"""The cards as the application's own emojis. Until they are uploaded, Unicode symbols serve."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from cogs.ui.faces import FACES, face_of
from game.cards import BY_ID, DECLARED_TIGRESS, WAYS, Card, Kind, as_held
from game.rules import Edition, Rules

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


def _rank(card: Card, second: str, either: str, as_fourteen: str) -> str:
    """A card of the pack is told from the ordinary one of the same number."""
    if card.kind is Kind.SECOND:
        return second.format(card.rank)
    if card.kind is Kind.ZERO_FOURTEEN and card.rank:
        return either if card in WAYS else as_fourteen
    return str(card.rank)


@cache
def emoji_name(classic: bool, card: Card, with_rank: bool = True) -> str:
    """It is what a screen reader says. Without the rank, a number card stands for its suit."""
    words = face_of(classic, card).name
    if card.suit and with_rank:
        words += f" {_rank(card, 'new {}', '0 or 14', '0 or 14 as 14')}"
    elif card in DECLARED_TIGRESS:
        words += f" as {FACES[card.role].name}"
    return words.lower().replace(" ", "_")


_CLASSIC_DECK = Rules(Edition.CLASSIC).deck
EVERY = {
    emoji_name(classic, card, with_rank): (classic, card, with_rank)
    for classic in (True, False)
    for card in BY_ID.values()
    for with_rank in (False, True)
    if not classic or as_held(card) in _CLASSIC_DECK
}


def symbols(classic: bool, card: Card, with_rank: bool = True) -> str:
    """What stands in for that emoji."""
    role = FACES[card.role].symbol if card in DECLARED_TIGRESS else ""
    detail = (
        _rank(card, "7(−)" if card.rank == 7 else "8(+)", "0/14", "14(0)")
        if card.suit
        else role
    )
    return f"{face_of(classic, card).symbol}{detail if with_rank else ''}"


def in_unicode(text: str) -> str:
    """For a message that would be too long with ours, which take some thirty characters each."""
    return IN_TEXT.sub(
        lambda emoji: symbols(*EVERY[emoji[1]]) if emoji[1] in EVERY else emoji[0], text
    )
