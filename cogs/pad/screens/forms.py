"""A pad's forms."""

from collections.abc import Collection, Sequence

import discord
from discord import ui

from club.pad import writing
from club.pad.pad import Pad, Sitter
from club.pad.typed import LONGEST_GUESTS, LONGEST_NUMBERS
from cogs.i18n import _
from cogs.pad import routes
from cogs.pad.codes import seats_code
from cogs.pad.screens import words
from cogs.ui.forms import any_of, form, labelled, menu_field
from cogs.ui.names import plain
from cogs.ui.parts import Item
from cogs.ui.text import lines, small
from game.pad.entry import RoundEntry
from game.rules import MOST_SEATS


def players(title: str, form_id: str, so_far: Sequence[Sitter]) -> ui.Modal:
    members: Item = ui.UserSelect(
        custom_id="members",
        required=False,
        min_values=0,
        max_values=MOST_SEATS,
        default_values=[
            discord.Object(each.user_id) for each in so_far if each.user_id
        ],
    )
    guests = ", ".join(each.name for each in so_far if each.name and not each.user_id)
    return form(
        title,
        form_id,
        labelled(_("Members"), members, _("They can bid from their own phones.")),
        labelled(
            _("Guests"),
            _box("guests", guests, LONGEST_GUESTS, False),
            _("Names, with commas between them"),
        ),
    )


def own_bid(pad: Pad, number: int, so_far: int | None) -> ui.Modal:
    offered = {bid: str(bid) for bid in range(pad.sheet.cards_dealt(number) + 1)}
    return form(
        _("Your bid for round {number}", number=number),
        routes.pad_bid(pad.id, number),
        menu_field("bid", _("How many tricks will you take?"), offered, so_far),
        small(_("It stays secret until all the bids are in.")),
    )


def bids(pad: Pad, number: int, entry: RoundEntry, typed: str) -> ui.Modal:
    """Those that are still missing, or all of them to correct."""
    asked = [
        seat for seat in entry.playing if entry.bids[seat] is None or entry.revealed
    ]
    rest = (
        _("The others have bid from their phones.")
        if len(asked) < len(entry.playing)
        else None
    )
    return form(
        words.round_and_cards(pad, number),
        routes.pad_bids_in(
            pad.id, pad.seating, number, seats_code(asked), writing.bids_stamp(entry)
        ),
        lines(" → ".join(words.name(pad, seat) for seat in asked), small(rest)),
        _numbers(
            _("Their bids, in that order"),
            typed or _spaced(entry, entry.bids if entry.revealed else ()),
        ),
    )


def tricks(
    pad: Pad, number: int, entry: RoundEntry, typed: str, cannonballs: Collection[int]
) -> ui.Modal:
    seats, bids = entry.playing, entry.final_bids
    order = " → ".join(f"{words.name(pad, seat)}\u00a0({bids[seat]})" for seat in seats)
    ghost = _("Leave out Graybeard's tricks.") if pad.sheet.rules.graybeard else None
    shooters = {seat: plain(pad.names[seat]) for seat in seats}
    return form(
        words.round_and_cards(pad, number),
        routes.pad_tricks_in(pad.id, pad.seating, number, writing.tricks_stamp(entry)),
        lines(order, small(_("Their bids are in brackets.")), small(ghost)),
        _numbers(_("Tricks won, in that order"), typed or _spaced(entry, entry.won)),
        any_of("cannonballs", _("Who fired a cannonball?"), shooters, cannonballs)
        if pad.sheet.rules.cannonball
        else "",
    )


def _numbers(label: str, typed: str) -> Item:
    return labelled(
        label,
        _box("numbers", typed, LONGEST_NUMBERS, True),
        _("Such as 2 0 1, or just 201"),
    )


def _box(name: str, typed: str, longest: int, required: bool) -> Item:
    """Of several lines, since a box of one would take no new line."""
    style = discord.TextStyle.paragraph
    return ui.TextInput(
        custom_id=name,
        default=typed or None,
        required=required,
        max_length=longest,
        style=style,
    )


def _spaced(entry: RoundEntry, by_seat: Sequence[int | None]) -> str:
    return " ".join(str(by_seat[seat]) for seat in entry.playing if by_seat)
