"""The way in to the pads, their history and their statistics."""

import math
from collections.abc import Sequence
from typing import TypeVar

from discord import ButtonStyle, ui

from club.pad.history import Line, ListedPad, PadPlayerStats
from club.pad.pad import OPEN_FOR_A_KEEPER, Pad, PadStage
from cogs.i18n import _
from cogs.pad import routes
from cogs.ui.controls import Button, button, packed, page_buttons
from cogs.ui.names import safe
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.text import dotted, lines, number, small

PADS_A_PAGE, PEOPLE_A_PAGE = 5, 10
T = TypeVar("T")


def home(own: Sequence[Pad]) -> Screen:
    """With the caller's open pads."""
    about = _(
        "Playing with real cards? Tell me the bids and the tricks, and I do the sums."
    )
    buttons = [
        button(_("New pad"), routes.new_pad(), ButtonStyle.success),
        button(_("History"), routes.past_pads()),
        button(_("Statistics"), routes.pad_stats()),
    ]
    still_open = (
        _section(
            each.opened_at,
            False,
            [safe(player.name, 12) for player in each.players],
            button(_("Post it here"), routes.repost_pad(each.id)),
        )
        for each in own[:OPEN_FOR_A_KEEPER]
    )
    return screen(
        lines("### 📝 " + _("Score pad"), about), *still_open, below=packed(buttons)
    )


def every_pad(pads: Sequence[ListedPad], page: int) -> Screen:
    shown, page, has_more = _page(pads, page, PADS_A_PAGE)
    return screen(
        lines(
            "### " + dotted(_("Score pad"), _("History")),
            None if pads else _("No pad has been kept yet."),
        ),
        *map(_listed, shown),
        below=[*page_buttons(routes.past_pads, page, has_more), *_back()],
    )


def statistics(records: Sequence[PadPlayerStats], user_id: int, page: int) -> Screen:
    """The reader's own line is on every page."""
    shown, page, has_more = _page(records, page, PEOPLE_A_PAGE)
    own = [each for each in records if each.user_id == user_id and each not in shown]
    about = (
        _("From finished pads. They count for no rating.")
        if records
        else _("No pad has been finished yet.")
    )
    return screen(
        lines("### " + dotted(_("Score pad"), _("Statistics")), small(about)),
        lines(*map(_record, [*shown, *own])),
        below=[*page_buttons(routes.pad_stats, page, has_more), *_back()],
    )


def _listed(pad: ListedPad) -> Item:
    if pad.stage is PadStage.FINISHED:
        ranked = sorted(pad.lines, key=lambda line: line.place or math.inf)
        people = [_result(line) for line in ranked]
    else:
        people = [safe(each.name, 12) for each in pad.lines]
    return _section(
        pad.opened_at,
        pad.stage is PadStage.FINISHED,
        people,
        button(_("Open"), routes.pad(pad.id)),
    )


def _result(line: Line) -> str:
    name = safe(line.name, 12)
    if line.place is None:
        return name
    result = f"{name}\u00a0{number(line.total)}"
    return f"👑 {result}" if line.place == 1 else result


def _section(
    opened_at: float, is_over: bool, people: Sequence[str], way_in: Button
) -> Item:
    title = dotted(f"<t:{int(opened_at)}:f>", None if is_over else _("still open"))
    return ui.Section(lines(title, small(dotted(*people))), accessory=way_in)


def _record(record: PadPlayerStats) -> str:
    wins = _("won {wins} of {games}", wins=record.wins, games=record.games)
    figures = _(
        "best {best} · average {average} · {percent}% made",
        best=number(record.best),
        average=number(record.average),
        percent=round(100 * record.bids_made),
    )
    return lines(
        dotted(
            f"**{safe(record.name)}**", None if record.user_id else _("guest"), wins
        ),
        small(figures),
    )


def _page(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], int, bool]:
    """The nearest that exists: its items, its number, and whether another follows."""
    page = max(0, min(page, (len(items) - 1) // size))
    return items[page * size : (page + 1) * size], page, len(items) > (page + 1) * size


def _back() -> list[Item]:
    return packed([button(_("Back"), routes.pads())])
