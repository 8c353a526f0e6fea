"""A pad's numbers, in lines and in pictures."""

from functools import partial

from club.pad.pad import Pad, PadStage
from cogs.i18n import _, ngettext
from cogs.pad.screens import words
from cogs.ui.fitting import PLAIN_LINE, wrapped
from cogs.ui.names import plain
from cogs.ui.parts import Picture
from cogs.ui.pictures import charts
from cogs.ui.pictures.canvas import drawable
from cogs.ui.text import dotted, lines, mark, number, place_mark, signed, small
from game.outcomes import Score
from game.pad.entry import RoundEntry


def bids(pad: Pad, entry: RoundEntry, cards_dealt: int) -> str:
    """Of a round that is being played. Until all are in, only who has bid."""
    names = words.short_names(pad, 6)
    playing, final = entry.playing, entry.final_bids
    if not entry.revealed:
        waiting = [names[seat] for seat in playing if entry.bids[seat] is None]
        count = _(
            "{count} of {all} have bid",
            count=len(playing) - len(waiting),
            all=len(playing),
        )
        rest = (
            _("Still to bid: {names}", names=", ".join(waiting))
            if len(waiting) < len(playing)
            else None
        )
        return lines(f"⏳ {count}", small(rest))
    cells = (f"{names[seat]}\u00a0**{final[seat]}**" for seat in playing)
    in_all = _(
        "Bids in all: {bids}, for {tricks}",
        bids=sum(final),
        tricks=_tricks(cards_dealt),
    )
    return lines(*wrapped(cells, " · ", PLAIN_LINE + 4), small(in_all))


def outcome(score: Score) -> str:
    shown = f"{'✅' if score.exact else '❌'}\u00a0{score.won}/{score.bid}{'💣' * score.cannonball}"
    in_words = _("bid {bid}, won {won}", bid=score.bid, won=score.won) + ":"
    return f"{mark(shown, in_words)}\u2002{signed(score.points)}"


def standings(pad: Pad) -> str:
    """The totals in a column, and how each did in the latest round."""
    sheet, names, shown = pad.sheet, words.short_names(pad, 6), []
    totals = [*map(number, sheet.totals)]
    if not sheet.scores:
        return ""
    placed = [seat for _place, seat in sheet.ranking]
    for seat in placed + sheet.unplaced:
        is_out = seat in sheet.entry(len(sheet.scores)).out
        latest = _("sat out") if is_out else outcome(sheet.scores[-1][seat])
        column = totals[seat].rjust(max(map(len, totals)), "\u2007")
        who = mark(
            f"`{column}` **{names[seat]}**", f"**{names[seat]}** {totals[seat]} ·"
        )
        shown.append(f"{who}\u2002{latest}")
    return lines(*shown)


def final_standings(pad: Pad) -> str:
    sheet = pad.sheet
    names = words.short_names(pad, 6)
    shown = []
    for place, seat in sheet.ranking:
        standing = (
            f"{place_mark(place)} **{names[seat]}** **{number(sheet.totals[seat])}**"
        )
        made = _(
            "made {made} of {bids}",
            made=sheet.bids_made(seat),
            bids=len(sheet.played(seat)),
        )
        shown.append(dotted(standing, made))
    for seat in sheet.unplaced:
        shown.append(dotted(f"**{names[seat]}**", _("played no round")))
    return lines(*shown)


def missing_tricks(pad: Pad, round_number: int) -> str:
    """Said aloud, because a slip of the thumb looks the same."""
    sheet = pad.sheet
    if not (
        missing := sheet.cards_dealt(round_number) - sum(sheet.entry(round_number).won)
    ):
        return ""
    if sheet.rules.extra_hands:
        return ngettext(
            "{n} trick to neither player", "{n} tricks to neither player", missing
        )
    return ngettext("{n} trick destroyed", "{n} tricks destroyed", missing)


def picture(pad: Pad) -> Picture | None:
    sheet = pad.sheet
    if not sheet.scores:
        return None
    crew = [
        charts.Sailor(
            place,
            drawable(pad.names[seat]) or f"#{place}",
            [(each[seat].points, each[seat].exact) for each in sheet.scores],
        )
        for place, seat in sheet.ranking
    ]
    totals = ", ".join(
        f"{plain(pad.names[seat])} {sheet.totals[seat]}"
        for _place, seat in sheet.ranking
    )
    if pad.stage is PadStage.FINISHED:
        alt = _(
            "The podium, and the scores from round to round: {totals}", totals=totals
        )
        return Picture(partial(charts.finish, crew), alt)
    return Picture(
        partial(charts.score_sheet, crew), _("The score sheet: {totals}", totals=totals)
    )


def _tricks(count: int) -> str:
    return ngettext("{n} trick", "{n} tricks", count)
