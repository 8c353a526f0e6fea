"""The first screen of `/skullking pad`, the history of pads, and the statistics.

A pad is the score sheet for a game with real cards.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence

from discord import ButtonStyle, ui

from club.pad.guest_names import name_key
from club.pad.history import ListedPad, ListedPlayer, PadPlayerStats
from club.pad.pad import MAX_OPEN_PADS_PER_KEEPER, Pad, PadStage
from cogs.core.routes import CHOSEN
from cogs.pad import routes
from cogs.ui.controls import (
    Button,
    MenuOption,
    button,
    menu,
    packed_rows,
    page_buttons,
    page_of,
)
from cogs.ui.parts import Item, Screen, screen
from presentation.i18n import _, ngettext
from presentation.names import escaped_name, name_for_label
from presentation.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    number_text,
    small_print,
)

PADS_PER_PAGE = 5
PEOPLE_PER_PAGE = 10
MAX_LISTED_NAME_LENGTH = 12


# The first screen


def home(open_pads: Sequence[Pad]) -> Screen:
    """Return the first screen, which lists the caller's open pads."""
    introduction = _(
        "Playing with real cards? Tell me the bids and the tricks, and I do the sums."
    )
    sections = [_open_pad_section(pad) for pad in open_pads[:MAX_OPEN_PADS_PER_KEEPER]]
    buttons = [
        button(_("New pad"), routes.new_pad(), ButtonStyle.success),
        button(_("History"), routes.past_pads()),
        button(_("Statistics"), routes.pad_stats()),
    ]
    return screen(
        join_lines("### 📝 " + _("Score pad"), introduction),
        *sections,
        below=packed_rows(buttons),
    )


def _open_pad_section(pad: Pad) -> Item:
    names = [
        escaped_name(player.name, MAX_LISTED_NAME_LENGTH) for player in pad.players
    ]
    repost = button(_("Post it here"), routes.repost_pad(pad.id))
    return _pad_section(pad.opened_at, names, repost, status=_("still open"))


# The history


def every_pad(pads: Sequence[ListedPad], page_number: int) -> Screen:
    """Return one page of the history of pads."""
    heading = "### " + join_with_dots(_("Score pad"), _("History"))
    if not pads:
        heading = join_lines(heading, _("No pad has been kept yet."))

    page = page_of(pads, page_number, PADS_PER_PAGE)
    sections = [_listed_pad_section(pad) for pad in page.items]
    arrows = page_buttons(routes.past_pads, page.number, page.has_more)
    return screen(heading, *sections, below=arrows + _back_row())


def _listed_pad_section(pad: ListedPad) -> Item:
    status = _("abandoned") if pad.is_abandoned else None
    if pad.stage is not PadStage.FINISHED:
        status = _("still open")
        player_texts = [
            escaped_name(player.name, MAX_LISTED_NAME_LENGTH) for player in pad.players
        ]
    else:
        # Someone who played no round has no place, and comes last.
        best_first = sorted(pad.players, key=lambda player: player.place or math.inf)
        player_texts = [_name_and_total(pad, player) for player in best_first]
    open_button = button(_("Open"), routes.pad(pad.id))
    return _pad_section(pad.opened_at, player_texts, open_button, status=status)


def _name_and_total(pad: ListedPad, player: ListedPlayer) -> str:
    name = escaped_name(player.name, MAX_LISTED_NAME_LENGTH)
    if player.place is None:
        return name
    result = f"{name}{NO_BREAK_SPACE}{number_text(player.total)}"
    has_won = player.place == 1 and not pad.is_abandoned
    return f"👑 {result}" if has_won else result


# The statistics


def statistics(
    records: Sequence[PadPlayerStats],
    user_id: int,
    page_number: int,
    editable_guest_ids: Container[str] = (),
) -> Screen:
    """Return one page of the players' records, plus the record of `user_id`."""
    heading = "### " + join_with_dots(_("Score pad"), _("Statistics"))
    if records:
        subtitle = _("From finished pads. They count for no rating.")
    else:
        subtitle = _("No pad has been finished yet.")

    page = page_of(records, page_number, PEOPLE_PER_PAGE)
    shown = list(page.items)
    for record in records:
        if record.user_id == user_id and record not in page.items:
            shown.append(record)

    name_counts = Counter(name_key(record.name) for record in records)
    marks = _marks_for_lookalikes(records)
    listed = [
        _describe_record(
            record,
            mark=marks.get(record.guest_id, ""),
            has_namesake=name_counts[name_key(record.name)] > 1,
        )
        for record in shown
    ]
    editable_guests = [
        record for record in shown if record.guest_id in editable_guest_ids
    ]
    arrows = page_buttons(routes.pad_stats, page.number, page.has_more)
    return screen(
        join_lines(heading, small_print(subtitle)),
        join_lines(*listed),
        _guests_menu(editable_guests, marks),
        below=arrows + _back_row(),
    )


def _marks_for_lookalikes(records: Sequence[PadPlayerStats]) -> dict[str, str]:
    """Return a mark such as " #2", by id, for the guests who share a name and a host.

    They are numbered in the order of their first games, so that a win changes nothing.
    """
    ids_by_look = defaultdict(list)
    for record in sorted(records, key=lambda one: (one.first_played_at, one.guest_id)):
        if record.guest_id:
            look = name_key(record.name), name_key(_shown_host(record))
            ids_by_look[look].append(record.guest_id)
    return {
        guest_id: f"{NO_BREAK_SPACE}#{number}"
        for guest_ids in ids_by_look.values()
        if len(guest_ids) > 1
        for number, guest_id in enumerate(guest_ids, start=1)
    }


def _shown_host(record: PadPlayerStats) -> str:
    return escaped_name(record.host, MAX_LISTED_NAME_LENGTH)


def _guests_menu(
    guests: Sequence[PadPlayerStats], marks: Mapping[str, str]
) -> Item | None:
    choices = {
        guest.guest_id: MenuOption(
            label=name_for_label(guest.name) + marks.get(guest.guest_id, ""),
            description=_("guest of {name}", name=name_for_label(guest.host)),
        )
        for guest in guests
    }
    return menu(routes.pad_guest(CHOSEN), _("Rename or join a guest…"), choices)


def _describe_record(record: PadPlayerStats, *, mark: str, has_namesake: bool) -> str:
    if record.user_id:
        guest_label = None
    elif has_namesake:
        guest_label = _("guest of {name}", name=_shown_host(record))
    else:
        guest_label = _("guest")
    wins = _("won {wins} of {games}", wins=record.wins, games=record.games)
    figures = _(
        "best {best} · average {average} · {percent}% made",
        best=number_text(record.best),
        average=number_text(record.average),
        percent=round(100 * record.bids_made),
    )
    if mark:
        date = f"<t:{int(record.last_played_at)}:D>"
        figures = join_lines(figures, _("last on {date}", date=date))
    if record.short_games:
        left_out = ngettext(
            "The average leaves out {n} short game.",
            "The average leaves out {n} short games.",
            record.short_games,
        )
        figures = join_lines(figures, left_out)
    return join_lines(
        join_with_dots(f"**{escaped_name(record.name)}**{mark}", guest_label, wins),
        small_print(figures),
    )


# The parts that these screens share


def _pad_section(
    opened_at: float, players: Sequence[str], accessory: Button, *, status: str | None
) -> Item:
    """Return a pad's date and players, with a button beside them."""
    title = join_with_dots(f"<t:{int(opened_at)}:f>", status)
    return ui.Section(
        join_lines(title, small_print(join_with_dots(*players))), accessory=accessory
    )


def _back_row() -> list[Item]:
    return packed_rows([button(_("Back"), routes.pads())])
