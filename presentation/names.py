"""People's names, made safe to show.

A name must not be able to format text, make a link, ping anyone, or reverse the
direction of its line.

Graybeard, the ghost in a game for two, is not in `view.seats`. His seat number is
`len(view.seats)`.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from club.people.names import MAX_NAME_LENGTH, NUMBERED, clean_name
from club.tables.seat import Control
from club.tables.views import SeatView, TableView
from presentation.fitting import cut_apart, text_width
from presentation.i18n import _, wants_words
from presentation.text import NO_BREAK_SPACE, symbol_or_words

RIGHT_TO_LEFT_CLASSES = ("R", "AL", "AN")
"""Unicode's bidirectional classes for the characters of right-to-left scripts."""

_START_ISOLATE = "\u2066"
_END_ISOLATE = "\u2069"
_LEFT_TO_RIGHT_MARK = "\u200e"
_ZERO_WIDTH_SPACE = "\u200b"

# This matches Markdown's signs, and what would start a list: "-", "+", or "1.".
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#:@]|^[-+]|(?<=\d)\.")
# Discord makes a link of "discord.gg/abc" even without its "https".
_DOT_IN_A_LINK = re.compile(r"\.(?=\w+/)|(?<=www)\.", re.IGNORECASE)

_MAX_LISTED_NAME_EMS = 6
_COUNT_OF_OTHERS_EMS = 1.5

_cached_cut_apart = lru_cache(maxsize=512)(cut_apart)


# Any name, or other text that a person has typed


def plain_name(text: str) -> str:
    """Return a whole name with nothing added, for a cell that holds only that name."""
    return _visible_or_anonymous(text)


def name_for_label(text: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """Return a name for a label, where Markdown has no effect and needs no escaping."""
    return _shorten_and_isolate(_visible_or_anonymous(text), max_length)


def escaped_name(text: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """Return a name for the text of a message, with all of its Markdown escaped."""
    return _shorten_and_escape(_visible_or_anonymous(text), max_length)


# The names of seats


def seat_name(seat: SeatView, max_length: int = MAX_NAME_LENGTH) -> str:
    """Return a seat's name, marked if the computer is playing it."""
    safe_name = escaped_name(seat.name, max_length)
    if seat.control in (Control.PERSON, Control.RESERVED):
        return safe_name
    with_symbol = f"🤖{NO_BREAK_SPACE}{safe_name}"
    return symbol_or_words(with_symbol, _("{name} (computer)", name=safe_name))


def bold_seat_name(view: TableView, seat: int) -> str:
    """Return a seat's name in bold."""
    if seat == len(view.seats):
        return f"**👻{NO_BREAK_SPACE}" + _("Graybeard") + "**"
    return f"**{seat_name(view.seats[seat])}**"


def short_name(view: TableView, seat: int, room: float) -> str:
    """Return a seat's name cut towards `room` ems, as `cut_apart` does it.

    A reader who has asked for words in place of emojis gets the whole name.
    """
    text = _unescaped_name(view, seat)
    room = round(room, 1)  # Fewer distinct values make better use of the cache.
    if text_width(text) > room and not wants_words():
        seats_and_graybeard = range(len(view.seats) + 1)
        all_names = tuple(_unescaped_name(view, other) for other in seats_and_graybeard)
        distinct_short_names = _cached_cut_apart(all_names, room)
        text = distinct_short_names[seat]
    return escaped_name(text)


def few_names(view: TableView, seats: Sequence[int], room: float) -> str:
    """List as many names as fit in `room` ems, and count the rest: "Ada, Ben +2"."""
    # Even a single name has to leave 2 ems for a count such as " +2".
    room_per_name = min(room - 2, _MAX_LISTED_NAME_EMS)
    names = [short_name(view, seat, room_per_name) for seat in seats]
    whole_list = ", ".join(names)
    if wants_words() or len(names) <= 1 or text_width(whole_list) <= room:
        return whole_list

    room_for_names = room - _COUNT_OF_OTHERS_EMS
    names.pop()  # The whole list did not fit, so at least one name has to go.
    while len(names) > 1 and text_width(", ".join(names)) > room_for_names:
        names.pop()
    left_out_count = len(seats) - len(names)
    return ", ".join(names) + f" +{left_out_count}"


def _unescaped_name(view: TableView, seat: int) -> str:
    if seat == len(view.seats):
        return _("Graybeard")
    return _visible_or_anonymous(view.seats[seat].name)


# The steps that make a text safe


def _visible_or_anonymous(text: str) -> str:
    """Return the visible part of a name, or else "Anonymous" or "Anonymous (2)"."""
    visible_text = clean_name(text)
    if not visible_text or _is_only_a_number(visible_text):
        return f"{_('Anonymous')} {visible_text}".strip()
    return visible_text


def _is_only_a_number(text: str) -> bool:
    """Return whether a name is only the "(2)" that tells two blank names apart."""
    if not text.startswith("("):
        return False
    numbered = NUMBERED.fullmatch(text)
    if numbered is None:
        return False
    name_before_number = numbered[1]
    return not name_before_number


def _shorten_and_isolate(text: str, max_length: int) -> str:
    """Shorten a text, and keep a right-to-left one from affecting its line."""
    if len(text) > max_length:
        text = text[: max_length - 1].rstrip() + "…"
    if not _has_right_to_left(text):
        return text
    # The left-to-right mark keeps the numbers that follow the name in their order.
    return _START_ISOLATE + text + _END_ISOLATE + _LEFT_TO_RIGHT_MARK


def _has_right_to_left(text: str) -> bool:
    if text.isascii():
        return False
    return any(unicodedata.bidirectional(c) in RIGHT_TO_LEFT_CLASSES for c in text)


# This is cached because one screen asks for each name about ten times.
@lru_cache(maxsize=256)
def _shorten_and_escape(text: str, max_length: int) -> str:
    text = _shorten_and_isolate(text, max_length)
    text = _MARKUP.sub(lambda match: "\\" + match[0], text)
    # An invisible space breaks up a ping such as "@everyone", or a link.
    text = text.replace("@", "@" + _ZERO_WIDTH_SPACE)
    return _DOT_IN_A_LINK.sub("." + _ZERO_WIDTH_SPACE, text)
