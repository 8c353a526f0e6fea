"""The application's emojis that are ready to use. Until one is, a Unicode symbol serves."""

import re

IN_TEXT = re.compile(r"<:(\w+):\d+>")
ready: dict[str, str] = {}
"""Each emoji as it is written in a message, by name."""
_stand_ins: dict[str, str] = {}


def emoji_or(name: str, symbol: str) -> str:
    _stand_ins[name] = symbol
    return ready.get(name, symbol)


def in_unicode(text: str) -> str:
    """For a message that would be too long with ours, which take some thirty characters each."""
    return IN_TEXT.sub(lambda emoji: _stand_ins.get(emoji[1], emoji[0]), text)
