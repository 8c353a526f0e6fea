"""People's names, made safe: they cannot format, link, ping or turn the line around."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import discord

from club.people.names import LONGEST, NUMBERED, visible
from club.tables.seat import Control
from club.tables.views import SeatView, TableView
from cogs.i18n import _, in_words
from cogs.ui.fitting import cut_apart, width
from cogs.ui.text import mark

DISCORDS_LONGEST = 32
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#:@]|^[-+]|(?<=\d)\.")
# Discord makes a link of "discord.gg/abc" even without its "https".
_BEFORE_A_DOMAIN = re.compile(r"\.(?=\w+/)|(?<=www)\.", re.IGNORECASE)


def plain(text: str, longest: int = LONGEST) -> str:
    """For labels, where Markdown means nothing."""
    return _plain(_shown(text), longest)


def safe(text: str, longest: int = LONGEST) -> str:
    return _safe(_shown(text), longest)


def name_of(user: discord.User | discord.Member) -> str:
    """A nickname that shows nothing gives way to their own name."""
    return next(filter(visible, (user.display_name, user.global_name or "")), user.name)


def seat_name(seat: SeatView) -> str:
    by_computer = seat.control not in (Control.PERSON, Control.RESERVED)
    shown = safe(seat.name)
    return (
        mark(f"🤖\u00a0{shown}", _("{name} (computer)", name=shown))
        if by_computer
        else shown
    )


def name(view: TableView, seat: int) -> str:
    if seat == len(view.seats):
        return "**👻\u00a0" + _("Graybeard") + "**"
    return f"**{seat_name(view.seats[seat])}**"


def short_name(view: TableView, seat: int, room: float) -> str:
    """Cut to that many ems, but so that it still tells its owner from the others at the table."""
    own, room = _own_name(view, seat), round(room, 1)
    if width(own) > room and not in_words():
        own = _cut_apart(
            tuple(_own_name(view, each) for each in range(len(view.seats) + 1)), room
        )[seat]
    return safe(own, DISCORDS_LONGEST)


def few_names(view: TableView, seats: Sequence[int], room: float) -> str:
    """As many as fit that many ems, and a count of the rest."""
    names = [short_name(view, seat, min(room - 2, 6)) for seat in seats]
    while (
        not in_words()
        and len(names) > 1
        and width(", ".join(names)) > room - 1.5 * (len(names) < len(seats))
    ):
        names.pop()
    return ", ".join(names) + (
        f" +{len(seats) - len(names)}" if len(names) < len(seats) else ""
    )


def mention(seat: SeatView) -> str:
    return f"<@{seat.user_id}>" if seat.user_id else seat_name(seat)


def _own_name(view: TableView, seat: int) -> str:
    return _("Graybeard") if seat == len(view.seats) else _shown(view.seats[seat].name)


def _shown(text: str) -> str:
    kept = visible(text)
    is_a_number_alone = (
        kept.startswith("(")
        and (numbered := NUMBERED.fullmatch(kept))
        and not numbered[1]
    )
    return f"{_('Anonymous')} {kept}".strip() if is_a_number_alone or not kept else kept


def _plain(kept: str, longest: int) -> str:
    if len(kept) > longest:
        kept = kept[: longest - 1].rstrip() + "…"
    right_to_left = not kept.isascii() and any(
        unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in kept
    )
    # Isolated, and closed by a left-to-right mark so that the numbers after it keep their order.
    return f"\u2066{kept}\u2069\u200e" if right_to_left else kept


# A screen asks for each name some ten times.
@lru_cache(maxsize=256)
def _safe(kept: str, longest: int) -> str:
    escaped = _MARKUP.sub(lambda match: "\\" + match[0], _plain(kept, longest))
    return _BEFORE_A_DOMAIN.sub(".\u200b", escaped.replace("@", "@\u200b"))


_cut_apart = lru_cache(maxsize=512)(cut_apart)
