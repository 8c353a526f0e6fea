"""A pad's numbers, in lines and in pictures."""

from functools import partial

from club.pad.pad import Pad, Stage
from cogs.i18n import _, ngettext
from cogs.pad.screens import words
from cogs.ui.fitting import PLAIN_LINE, wrapped
from cogs.ui.names import plain
from cogs.ui.parts import Picture
from cogs.ui.pictures import charts
from cogs.ui.pictures.canvas import drawable
from cogs.ui.text import dotted, lines, mark, number, place_mark, signed, small
from game.outcomes import Score
from game.pad.entry import Entry


def bids(pad: Pad, entry: Entry, cards_dealt: int) -> str:
    """Of a round that is being played. Until all are in, only who has bid."""
    names = words.short_names(pad, 6)
    if not entry.revealed:
        waiting = [name for name, bid in zip(names, entry.bids, strict=True) if bid is None]
        count = _("{count} of {all} have bid", count=len(names) - len(waiting), all=len(names))
        rest = _("Still to bid: {names}", names=", ".join(waiting)) if len(waiting) < len(names) else None
        return lines(f"⏳ {count}", small(rest))
    cells = (f"{name}\u00a0**{bid}**" for name, bid in zip(names, entry.final_bids, strict=True))
    in_all = _("Bids in all: {bids}, for {tricks}", bids=sum(entry.final_bids), tricks=_tricks(cards_dealt))
    return lines(*wrapped(cells, " · ", PLAIN_LINE + 4), small(in_all))


def outcome(score: Score) -> str:
    shown = f"{'✅' if score.exact else '❌'}\u00a0{score.won}/{score.bid}{'💣' * score.cannonball}"
    in_words = _("bid {bid}, won {won}", bid=score.bid, won=score.won) + ":"
    return f"{mark(shown, in_words)}\u2002{signed(score.points)}"


def standings(pad: Pad) -> str:
    """With how each did in the latest round."""
    sheet, names = pad.sheet, words.short_names(pad, 5)
    if not sheet.scores:
        return ""
    return lines(
        *(
            f"{place_mark(place, False)} {names[seat]}\u2002{outcome(sheet.scores[-1][seat])}"
            f" {mark('→', '· ' + _('total'))} **{number(sheet.totals[seat])}**"
            for place, seat in sheet.ranking
        )
    )


def final_standings(pad: Pad) -> str:
    sheet, names = pad.sheet, words.short_names(pad, 6)
    return lines(
        *(
            dotted(
                f"{place_mark(place)} **{names[seat]}** **{number(sheet.totals[seat])}**",
                _("made {made} of {bids}", made=sheet.bids_made(seat), bids=len(sheet.scores)),
            )
            for place, seat in sheet.ranking
        )
    )


def missing_tricks(pad: Pad, round_number: int) -> str:
    """Said aloud, because a slip of the thumb looks the same."""
    sheet = pad.sheet
    if not (missing := sheet.cards_dealt(round_number) - sum(sheet.entry(round_number).won)):
        return ""
    if sheet.rules.extra_hands:
        return ngettext("{n} trick to neither player", "{n} tricks to neither player", missing)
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
    totals = ", ".join(f"{plain(pad.names[seat])} {sheet.totals[seat]}" for _place, seat in sheet.ranking)
    if pad.stage is Stage.FINISHED:
        alt = _("The podium, and the scores from round to round: {totals}", totals=totals)
        return Picture(partial(charts.finish, crew), alt)
    return Picture(partial(charts.score_sheet, crew), _("The score sheet: {totals}", totals=totals))


def _tricks(count: int) -> str:
    return ngettext("{n} trick", "{n} tricks", count)
