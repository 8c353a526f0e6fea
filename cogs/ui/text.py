"""Putting words and numbers together, in Discord's Markdown."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from cogs.i18n import _, in_words

_as_shown: ContextVar[Callable[[float], float]] = ContextVar("as_shown", default=float)


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def dotted(*texts: str | None) -> str:
    return " · ".join(text for text in texts if text)


def small(text: str | None) -> str:
    return lines(*(f"-# {line}" for line in text.splitlines())) if text else ""


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def number(points: int) -> str:
    return str(points).replace("-", "−")


@contextmanager
def showing_times(as_shown: Callable[[float], float]) -> Iterator[None]:
    """Meanwhile, each moment passes through that function on its way to a screen."""
    token = _as_shown.set(as_shown)
    try:
        yield
    finally:
        _as_shown.reset(token)


def relative_time(moment: float) -> str:
    """Discord shows it in each reader's own zone, and keeps it current."""
    return f"<t:{int(_as_shown.get()(moment))}:R>"


def full_time(moment: float) -> str:
    return f"<t:{int(_as_shown.get()(moment))}:F>"


def mark(symbol: str, words: str) -> str:
    """For whatever is said by a symbol alone."""
    return words if in_words() else symbol


def place_mark(place: int, medals: bool = True) -> str:
    return (
        "🥇🥈🥉"[place - 1]
        if medals and place <= 3 and not in_words()
        else f"`{place}`"
    )


def round_name(number: int, scheduled: int | None = None) -> str:
    """`scheduled`: how many rounds come before any tiebreak."""
    if scheduled and number > scheduled:
        return _("Tiebreak {number}", number=number - scheduled)
    return _("Round {number}", number=number)
