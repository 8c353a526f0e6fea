"""Putting words, numbers and times together, in Markdown."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from presentation.i18n import _, wants_words

NO_BREAK_SPACE = "\u00a0"
EN_SPACE = "\u2002"
EM_SPACE = "\u2003"

_MEDALS = "🥇🥈🥉"

# This turns a moment on the bot's clock into one on the system's, since the two can
# differ. The default, `float`, leaves a moment as it is.
_convert_time: ContextVar[Callable[[float], float]] = ContextVar(
    "convert_time", default=float
)


# Joining texts


def join_lines(*texts: str | None) -> str:
    """Put each text on a line of its own, skipping any that is empty or None."""
    return "\n".join(text for text in texts if text)


def join_with_dots(*texts: str | None) -> str:
    """Join the texts with a dot between them, skipping any that is empty or None."""
    return " · ".join(text for text in texts if text)


def small_print(text: str | None) -> str:
    """Turn each line of a text into small print."""
    if not text:
        return ""
    return "\n".join(f"-# {line}" for line in text.splitlines())


def unbreakable(text: str) -> str:
    """Return the text with spaces at which a line cannot wrap."""
    return text.replace(" ", NO_BREAK_SPACE)


def symbol_or_words(symbol: str, words: str) -> str:
    """Return the symbol, or the words if the reader has asked for words.

    Use this for everything that is said by a symbol alone.
    """
    return words if wants_words() else symbol


def channel_link(guild_id: int, channel_id: int) -> str:
    """Return the address of a channel, which also works from outside its server."""
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


# Numbers


def number_text(points: int) -> str:
    """Return a number as text, with a real minus sign if it is negative."""
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    """Return a number with its plus or minus sign. Zero has neither."""
    return f"+{points}" if points > 0 else number_text(points)


def medal_or_number(place: int, medals: bool = True) -> str:
    """Return a medal for one of the first three places, or else the place's number."""
    if medals and place <= len(_MEDALS) and not wants_words():
        return _MEDALS[place - 1]
    return f"`{place}`"


def round_name(round_number: int, scheduled_count: int | None = None) -> str:
    """Return a name such as "Round 3". Any past `scheduled_count` are tiebreaks."""
    if scheduled_count and round_number > scheduled_count:
        return _("Tiebreak {number}", number=round_number - scheduled_count)
    return _("Round {number}", number=round_number)


# Times


def relative_time(moment: float) -> str:
    """Return markup for a time such as "in 2 hours", which Discord keeps current."""
    return f"<t:{_timestamp(moment)}:R>"


def full_time(moment: float) -> str:
    """Return markup for a date and time, which Discord shows in each reader's zone."""
    return f"<t:{_timestamp(moment)}:F>"


@contextmanager
def converting_times(convert: Callable[[float], float]) -> Iterator[None]:
    """Within the block, pass each moment through `convert` on its way to a screen.

    The bot uses this to turn a time on the games' clock into the system's time. The two
    differ after the system's clock has been set back.
    """
    token = _convert_time.set(convert)
    try:
        yield
    finally:
        _convert_time.reset(token)


def as_system_time(moment: float) -> float:
    convert = _convert_time.get()
    return convert(moment)


def _timestamp(moment: float) -> int:
    return int(as_system_time(moment))
