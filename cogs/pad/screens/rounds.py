"""One round, in private: how it went, what happened in it, and the ways to correct it."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.pad.pad import KIND, Pad, PadReason
from club.pad.writing import feats_stamp
from club.refusals import Refused
from cogs.core.routes import CHOSEN
from cogs.house import routes as house
from cogs.i18n import _
from cogs.pad import routes
from cogs.pad.codes import deed_code, feat_code, seats_code
from cogs.pad.screens import scores, words
from cogs.ui.controls import MenuOption, button, menu, packed
from cogs.ui.names import plain, safe
from cogs.ui.parts import GREY, Item, Screen, screen
from cogs.ui.results import itemised
from cogs.ui.text import dotted, lines, signed, small
from game.pad.checks import EntryFlaw, Impossible
from game.pad.feats import CAPTURES, Deed, points, worth_telling


def round_screen(pad: Pad, number: int, may_write: bool, note: str = "") -> Screen:
    entry, names = pad.sheet.entry(number), words.short_names(pad, 5)
    told = lines(*(f"- {each}" for each in words.feats(names, entry).values()))
    parts = (
        lines(f"### {words.round_and_cards(pad, number)}", _as_it_stands(pad, number)),
        told,
        note,
    )
    done = button(_("Done"), routes.pad_done(), ButtonStyle.success)
    if not may_write:
        return screen(
            *parts, round_menu(pad, _("Another round…")), below=packed([done])
        )
    bids = button(_("Correct bids"), routes.pad_bids(pad.id, number))
    tricks = button(
        _("Correct tricks") if entry.won else _("Enter tricks"),
        routes.pad_tricks(pad.id, number),
    )
    return screen(
        *parts,
        _what_happened(pad, number),
        _take_back(pad, number),
        round_menu(pad, _("Another round…")) if len(pad.shown_rounds) > 1 else None,
        below=packed([done, bids, tricks]),
    )


def round_menu(pad: Pad, placeholder: str) -> Item | None:
    offered = {
        number: words.round_and_cards(pad, number)
        for number in reversed(pad.shown_rounds)
    }
    return menu(routes.pad_round(pad.id, CHOSEN), placeholder, offered)


def who(
    pad: Pad, number: int, seen: int, deed: Deed, amount: int, so_far: Sequence[int]
) -> Screen:
    """Loot asks twice."""
    question = _("Who played the Loot?") if deed is Deed.LOOT else _("Who was it?")
    if so_far:
        question = _(
            "Who took the trick with the Loot of {name}?",
            name=words.name(pad, so_far[0]),
        )
    seats = (
        button(
            plain(pad.names[seat]),
            routes.pad_who(
                pad.id,
                pad.seating,
                number,
                seen,
                deed,
                amount,
                seats_code([*so_far, seat]),
            ),
            ButtonStyle.primary,
        )
        for seat in pad.sheet.entry(number).playing
        if seat not in so_far
    )
    return screen(
        lines(
            f"**{words.deed(deed, amount)}**",
            question,
            small(words.which_round(pad, number)),
        ),
        below=packed([*seats, button(_("Back"), routes.pad_round(pad.id, number))]),
    )


def not_taken(
    pad: Pad, number: int, error: Impossible | Refused, typed: str, again: str
) -> Screen:
    """`again` is the id that opens the form as it was. After a clash, what the other wrote is shown."""
    cause = error.flaw if isinstance(error, Impossible) else error.reason
    is_a_clash, wrote = (
        cause is PadReason.ENTERED_MEANWHILE,
        _("You wrote: {typed}", typed=safe(typed, len(typed))),
    )
    buttons = [
        button(
            _("Replace it") if is_a_clash else _("Try again"),
            again,
            ButtonStyle.primary,
        ),
        button(_("Bonuses"), routes.pad_round(pad.id, number))
        if pad.sheet.entry(number).feats
        else None,
        button(_("Rules"), house.house(KIND, pad.id))
        if cause is EntryFlaw.TOO_FEW_TRICKS
        else None,
        button(_("Keep it") if is_a_clash else _("Cancel"), routes.pad_done()),
    ]
    return screen(
        lines(f"⚠️ {words.why_not(pad, error)}", small(wrote) if typed else None),
        _as_it_stands(pad, number) if is_a_clash else None,
        below=packed(buttons),
        colour=GREY,
    )


def _as_it_stands(pad: Pad, number: int) -> str:
    sheet, names = pad.sheet, words.short_names(pad, 7)
    if number > len(sheet.scores):
        return scores.bids(pad, sheet.entry(number), sheet.cards_dealt(number))
    shown = []
    for seat in sheet.entry(number).playing:
        name, score = names[seat], sheet.scores[number - 1][seat]
        has_parts = score.points != score.base or score.captured or score.extras
        shown += [
            f"**{name}**\u2002{scores.outcome(score)}",
            small(itemised(score)) if has_parts else "",
        ]
    return lines(*shown, small(scores.missing_tricks(pad, number)))


def _what_happened(pad: Pad, number: int) -> Item | None:
    rules, offered = pad.sheet.rules, {}
    for deed, amount in worth_telling(rules, len(pad.sheet.entry(number).playing)):
        worth = signed(points(rules, deed, amount)) if deed in CAPTURES else None
        offered[deed_code(deed, amount)] = MenuOption(
            label=dotted(words.deed(deed, amount), worth)
        )
    seen = feats_stamp(pad.sheet.entry(number))
    return menu(routes.pad_what(pad.id, number, seen), _("Add what happened…"), offered)


def _take_back(pad: Pad, number: int) -> Item | None:
    entry, names = (
        pad.sheet.entry(number),
        [plain(pad.names[seat]) for seat in range(len(pad.players))],
    )
    offered = {
        feat_code(it, entry.feats.count(it)): text
        for it, text in words.feats(names, entry).items()
    }
    return menu(
        routes.pad_undo(pad.id, pad.seating, number), _("Take one back…"), offered
    )
