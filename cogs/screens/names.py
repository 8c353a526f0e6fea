"""People's names, made safe: they cannot format, link, ping or turn the line around."""

import re
import unicodedata

from club.seat import Control
from club.views import SeatView, TableView
from cogs.i18n import _

LONGEST = 18
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#:@]|^[-+]|(?<=\d)\.")
_JOINER = "\u200d"


def plain(text: str, longest: int = LONGEST) -> str:
    """For labels, where Markdown means nothing."""
    kept = "".join(c for c in text if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    kept = " ".join(kept.split()) or _("Anonymous")
    if len(kept) > longest:
        kept = kept[: longest - 1].rstrip() + "…"
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in kept)
    # Isolated, and closed by a left-to-right mark so that the numbers after it keep their order.
    return f"\u2066{kept}\u2069\u200e" if right_to_left else kept


def safe(text: str, longest: int = LONGEST) -> str:
    escaped = _MARKUP.sub(lambda match: "\\" + match[0], plain(text, longest))
    return escaped.replace("@", "@\u200b")


def seat_name(seat: SeatView) -> str:
    by_computer = seat.control not in (Control.PERSON, Control.RESERVED)
    return f"🤖\u00a0{safe(seat.name)}" if by_computer else safe(seat.name)


def name(view: TableView, seat: int) -> str:
    if seat == len(view.seats):
        return "**👻\u00a0" + _("Graybeard") + "**"
    return f"**{seat_name(view.seats[seat])}**"


def mention(seat: SeatView) -> str:
    return f"<@{seat.user_id}>" if seat.user_id else seat_name(seat)
