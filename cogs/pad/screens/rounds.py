"""The private screens for a score pad's round: scores, feats, and a refused entry.

A feat is something that one seat did, such as capturing two Pirates, and its deed is
the kind of feat. The ids of buttons and menus carry `pad.seating_version` or a stamp,
which is a checksum of the round's feats, so that taps on a stale screen can be refused.
"""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from club.pad.pad import KIND, Pad, PadReason
from club.pad.writing import feats_stamp
from club.refusals import Refused
from cogs.core.routes import CHOSEN
from cogs.house import routes as house_routes
from cogs.pad import routes
from cogs.pad.codes import encode_deed, encode_feat, encode_seats
from cogs.pad.screens import scores, words
from cogs.pad.screens.refusals import explain_error
from cogs.ui.controls import MenuOption, button, menu, packed_rows, rows
from cogs.ui.parts import GREY, Item, Part, Screen, screen
from game.pad.checks import EntryFlaw, ImpossibleRound
from game.pad.feats import (
    CAPTURES,
    COMMON_CAPTURES,
    Deed,
    capture_points,
    worth_telling,
)
from presentation.i18n import _
from presentation.names import escaped_name, name_for_label
from presentation.text import join_lines, join_with_dots, signed, small_print

_CAPTURES_PER_ROW = 2


def round_screen(
    pad: Pad, round_number: int, may_write: bool, note: str = ""
) -> Screen:
    """Return a round's scores and feats, and if `may_write` ways to change them."""
    entry = pad.sheet.entry(round_number)
    heading = f"### {words.round_and_cards(pad, round_number)}"
    feats = words.describe_feats(words.short_names(pad, max_ems=5), entry)
    parts: list[Part] = [
        join_lines(heading, scores.describe_round(pad, round_number)),
        join_lines(*(f"- {text}" for text in feats.values())),
        note,
    ]
    buttons = [button(_("Done"), routes.pad_done(), ButtonStyle.success)]

    if may_write:
        parts += _common_capture_buttons(pad, round_number)
        parts.append(_add_feat_menu(pad, round_number))
        parts.append(_remove_feat_menu(pad, round_number))
        tricks_label = _("Correct tricks") if entry.won else _("Enter tricks")
        buttons.append(button(_("Correct bids"), routes.pad_bids(pad.id, round_number)))
        buttons.append(button(tricks_label, routes.pad_tricks(pad.id, round_number)))
    if not may_write or len(pad.shown_rounds) > 1:
        parts.append(round_menu(pad, _("Another round…")))
    return screen(*parts, below=packed_rows(buttons))


def round_menu(pad: Pad, placeholder: str) -> Item | None:
    """Return a menu of the rounds whose bids are revealed, latest first."""
    choices = {
        round_number: words.round_and_cards(pad, round_number)
        for round_number in reversed(pad.shown_rounds)
    }
    return menu(routes.pad_round(pad.id, CHOSEN), placeholder, choices)


def _common_capture_buttons(pad: Pad, round_number: int) -> list[Part]:
    """Return a question, and a button for each common capture that scores here."""
    rules = pad.sheet.rules
    entry = pad.sheet.entry(round_number)
    stamp = feats_stamp(entry)
    possible = list(worth_telling(rules, seats=len(entry.playing)))

    buttons = []
    for deed, amount in COMMON_CAPTURES:
        if (deed, amount) not in possible:
            continue
        points = signed(capture_points(rules, deed, amount))
        label = f"{words.name_catch(deed, amount)} {points}"
        capture_id = routes.pad_quick(
            pad.id, pad.seating_version, round_number, stamp, deed, amount
        )
        buttons.append(button(label, capture_id, ButtonStyle.primary))
    if not buttons:
        return []
    return [_("What was captured?"), *rows(buttons, _CAPTURES_PER_ROW)]


def _add_feat_menu(pad: Pad, round_number: int) -> Item | None:
    rules = pad.sheet.rules
    entry = pad.sheet.entry(round_number)
    choices = {}
    for deed, amount in worth_telling(rules, seats=len(entry.playing)):
        label = words.describe_deed(deed, amount)
        if deed in CAPTURES:
            label = join_with_dots(label, signed(capture_points(rules, deed, amount)))
        choices[encode_deed(deed, amount)] = MenuOption(label=label)

    menu_id = routes.pad_what(pad.id, round_number, feats_stamp(entry))
    return menu(menu_id, _("Add what happened…"), choices)


def _remove_feat_menu(pad: Pad, round_number: int) -> Item | None:
    entry = pad.sheet.entry(round_number)
    names = [name_for_label(pad.names[seat]) for seat in range(len(pad.players))]
    choices = {}
    for feat, text in words.describe_feats(names, entry).items():
        # A feat can occur twice. The count keeps two people's taps from removing both.
        choices[encode_feat(feat, count=entry.feats.count(feat))] = text

    menu_id = routes.pad_undo(pad.id, pad.seating_version, round_number)
    return menu(menu_id, _("Take one back…"), choices)


def who_did_it(
    pad: Pad,
    round_number: int,
    stamp: int,
    deed: Deed,
    amount: int,
    picked_seats: Sequence[int],
) -> Screen:
    """Return the question of who did a deed, with a button for each seat.

    Loot needs two seats, so the question comes twice. The second time, `picked_seats`
    has the seat that played the Loot. `stamp` is passed on in the buttons' ids.
    """
    if picked_seats:
        loot_player = words.bold_name(pad, picked_seats[0])
        question = _("Who took the trick with the Loot of {name}?", name=loot_player)
    elif deed is Deed.LOOT:
        question = _("Who played the Loot?")
    else:
        question = _("Who was it?")

    id_by_seat = {}
    for seat in pad.sheet.entry(round_number).playing:
        if seat in picked_seats:
            continue
        seats_code = encode_seats([*picked_seats, seat])
        id_by_seat[seat] = routes.pad_who(
            pad.id, pad.seating_version, round_number, stamp, deed, amount, seats_code
        )
    deed_text = words.describe_deed(deed, amount)
    return _ask_for_seat(pad, round_number, deed_text, question, id_by_seat)


def who_captured(
    pad: Pad, round_number: int, stamp: int, deed: Deed, amount: int
) -> Screen:
    """Return the question of who made a common capture, whose answer closes it."""
    id_by_seat = {
        seat: routes.pad_quick(
            pad.id, pad.seating_version, round_number, stamp, deed, amount, seat
        )
        for seat in pad.sheet.entry(round_number).playing
    }
    deed_text = words.describe_deed(deed, amount)
    return _ask_for_seat(pad, round_number, deed_text, _("Who was it?"), id_by_seat)


def _ask_for_seat(
    pad: Pad,
    round_number: int,
    deed_text: str,
    question: str,
    id_by_seat: Mapping[int, str],
) -> Screen:
    buttons = [
        button(name_for_label(pad.names[seat]), pick_id, ButtonStyle.primary)
        for seat, pick_id in id_by_seat.items()
    ]
    buttons.append(button(_("Back"), routes.pad_round(pad.id, round_number)))

    text = join_lines(
        f"**{deed_text}**",
        question,
        small_print(words.round_of_total(pad, round_number)),
    )
    return screen(text, below=packed_rows(buttons))


def not_saved(
    pad: Pad,
    round_number: int,
    error: ImpossibleRound | Refused,
    typed: str,
    retry_id: str,
) -> Screen:
    """Return why the typed bids or tricks were not saved, with the ways to go on.

    `retry_id` opens the form again as it was left. If somebody else has just entered
    other numbers, those are shown, and the caller can replace or keep them.
    """
    explanation = f"⚠️ {explain_error(pad, error)}"
    if typed:
        # The text is escaped as a name would be, but is not cut short.
        quoted = escaped_name(typed, max_length=len(typed))
        explanation = join_lines(
            explanation, small_print(_("You wrote: {typed}", typed=quoted))
        )

    cause = error.flaw if isinstance(error, ImpossibleRound) else error.reason
    if cause is PadReason.ENTERED_MEANWHILE:
        saved_entry = scores.describe_round(pad, round_number)
        retry_label = _("Replace it")
        cancel_label = _("Keep it")
    else:
        saved_entry = None
        retry_label = _("Try again")
        cancel_label = _("Cancel")

    # The mistake may be in the round's feats or in the rules, and not in the numbers.
    buttons = [button(retry_label, retry_id, ButtonStyle.primary)]
    if pad.sheet.entry(round_number).feats:
        buttons.append(button(_("Bonuses"), routes.pad_round(pad.id, round_number)))
    if cause is EntryFlaw.TOO_FEW_TRICKS:
        buttons.append(button(_("Rules"), house_routes.house(KIND, pad.id)))
    buttons.append(button(cancel_label, routes.pad_done()))
    return screen(explanation, saved_entry, below=packed_rows(buttons), colour=GREY)
