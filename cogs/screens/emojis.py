"""The application's emojis that are ready to use. Until one is, a Unicode symbol serves."""

import re

from game.cards import Card

_IN_TEXT = re.compile(r"<:(\w+)_[0-9a-f]+:\d+>")
ready: dict[str, str] = {}
"""Each emoji as it is written in a message, by key."""
_stand_ins: dict[str, str] = {}


def key(classic: bool, card: Card, with_rank: bool = True) -> str:
    """Copies of a card share one. Without the rank, a number card stands for its suit."""
    name = card.id.replace(":", "") if card.role is not card.kind or card.suit else card.kind.value
    name = name.rstrip("0123456789") if not (card.suit and with_rank) else name
    return ("c" if classic and (card.suit or name.startswith("TIG")) else "m") + name


def emoji_or(emoji_key: str, symbol: str) -> str:
    _stand_ins[emoji_key] = symbol
    return ready.get(emoji_key, symbol)


def in_unicode(text: str) -> str:
    """For a message that would be too long with ours, which take some thirty characters each."""
    return _IN_TEXT.sub(lambda emoji: _stand_ins.get(emoji[1], emoji[0]), text)
