"""The forms for a score pad's players, bids and tricks."""

from collections.abc import Collection, Sequence

import discord
from discord import ui

from club.pad import writing
from club.pad.pad import Pad, PadPlayer
from club.pad.typed import MAX_GUESTS_LENGTH, MAX_NUMBERS_LENGTH
from cogs.pad import routes
from cogs.pad.codes import encode_seats
from cogs.pad.screens import words
from cogs.ui.forms import checkbox_field, form, labelled, menu_field
from cogs.ui.parts import Item
from game.pad.entry import RoundEntry
from game.rules import MOST_SEATS
from presentation.i18n import _
from presentation.names import name_for_label
from presentation.text import NO_BREAK_SPACE, join_lines, small_print


def players(title: str, form_id: str, prefilled: Sequence[PadPlayer]) -> ui.Modal:
    """Return a form for picking members and naming guests, with `prefilled` in it."""
    members = []
    guest_names = []
    for player in prefilled:
        if player.user_id:
            members.append(discord.Object(player.user_id))
        elif player.name:
            guest_names.append(player.name)

    members_menu: Item = ui.UserSelect(
        custom_id="members",
        required=False,
        min_values=0,
        max_values=MOST_SEATS,
        default_values=members,
    )
    guests_box = _text_box(
        "guests", ", ".join(guest_names), max_length=MAX_GUESTS_LENGTH, required=False
    )
    return form(
        title,
        form_id,
        labelled(_("Members"), members_menu, _("They can bid from their own phones.")),
        labelled(_("Guests"), guests_box, _("Names, with commas between them")),
    )


def own_bid(pad: Pad, round_number: int, current_bid: int | None) -> ui.Modal:
    """Return the form in which a member places their own bid in secret."""
    highest_bid = pad.sheet.cards_dealt(round_number)
    choices = {bid: str(bid) for bid in range(highest_bid + 1)}
    return form(
        _("Your bid for round {number}", number=round_number),
        routes.pad_bid(pad.id, round_number),
        menu_field("bid", _("How many tricks will you take?"), choices, current_bid),
        small_print(_("It stays secret until all the bids are in.")),
    )


def bids(pad: Pad, round_number: int, entry: RoundEntry, typed: str) -> ui.Modal:
    """Return a form for the missing bids, or to correct them once all are in.

    `typed` is the text of an earlier try, if there was one.
    """
    if entry.revealed:
        asked_seats = entry.playing
        saved_bids = _saved_numbers(entry, entry.bids)
    else:
        asked_seats = [seat for seat in entry.playing if entry.bids[seat] is None]
        saved_bids = ""

    instructions = " → ".join(words.bold_name(pad, seat) for seat in asked_seats)
    if len(asked_seats) < len(entry.playing):
        note = _("The others have bid from their phones.")
        instructions = join_lines(instructions, small_print(note))

    # The form's id has the seating's version number and a `stamp`, which is a checksum
    # of the revealed bids. So the form can be refused if either changes while it is
    # open.
    stamp = writing.bids_stamp(entry)
    form_id = routes.pad_bids_in(
        pad.id, pad.seating_version, round_number, encode_seats(asked_seats), stamp
    )
    return form(
        words.round_and_cards(pad, round_number),
        form_id,
        instructions,
        _numbers_field(_("Their bids, in that order"), typed or saved_bids),
    )


def tricks(
    pad: Pad,
    round_number: int,
    entry: RoundEntry,
    typed: str,
    cannonballs: Collection[int],
) -> ui.Modal:
    """Return a form for the tricks that each seat won, and for any cannonballs.

    `typed` is the text of an earlier try, if there was one. `cannonballs` has the seats
    that start out ticked.
    """
    saved_tricks = _saved_numbers(entry, entry.won)
    fields = [_numbers_field(_("Tricks won, in that order"), typed or saved_tricks)]
    if pad.sheet.rules.cannonball:
        names = {seat: name_for_label(pad.names[seat]) for seat in entry.playing}
        question = _("Who fired a cannonball?")
        fields.append(
            checkbox_field("cannonballs", question, names, chosen=cannonballs)
        )

    # As with the bids, `stamp` and `pad.seating_version` let a stale form be refused.
    stamp = writing.tricks_stamp(entry)
    return form(
        words.round_and_cards(pad, round_number),
        routes.pad_tricks_in(pad.id, pad.seating_version, round_number, stamp),
        _tricks_instructions(pad, entry),
        *fields,
    )


def _tricks_instructions(pad: Pad, entry: RoundEntry) -> str:
    """List the players with their bids, in the order in which to type their tricks."""
    final_bids = entry.final_bids
    order = " → ".join(
        f"{words.bold_name(pad, seat)}{NO_BREAK_SPACE}({final_bids[seat]})"
        for seat in entry.playing
    )
    instructions = [order, small_print(_("Their bids are in brackets."))]
    if pad.sheet.rules.graybeard:
        instructions.append(small_print(_("Leave out Graybeard's tricks.")))
    return join_lines(*instructions)


def _saved_numbers(entry: RoundEntry, numbers_by_seat: Sequence[int | None]) -> str:
    """Return the playing seats' bids or tricks, such as "2 0 1", if any are saved."""
    if not numbers_by_seat:
        return ""
    return " ".join(str(numbers_by_seat[seat]) for seat in entry.playing)


def _numbers_field(label: str, text: str) -> Item:
    box = _text_box("numbers", text, max_length=MAX_NUMBERS_LENGTH, required=True)
    return labelled(label, box, _("Such as 2 0 1, or just 201"))


def _text_box(name: str, text: str, *, max_length: int, required: bool) -> Item:
    """Return a multi-line box, so that people can type one name or number per line."""
    return ui.TextInput(
        custom_id=name,
        default=text or None,
        required=required,
        max_length=max_length,
        style=discord.TextStyle.paragraph,
    )
