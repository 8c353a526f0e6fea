"""A pad as a CSV file: a line for each player in each round."""

from collections.abc import Iterator
from datetime import UTC, datetime

from club.pad.pad import Pad
from cogs.i18n import _
from cogs.ui.parts import Screen, download
from cogs.ui.sheets import as_csv, as_text
from game.scoring import totals

_COLUMNS = (
    "round,cards,name,bid,won,cannonball,for the bid,bonus,loot,wager,points,total"
)


def rounds_file(pad: Pad) -> Screen:
    day = datetime.fromtimestamp(pad.opened_at, UTC).date()
    return download(
        f"**{_('Score pad')}**",
        f"skullking-pad-{day}.csv",
        as_csv([_COLUMNS.split(","), *_lines(pad)]),
    )


def _lines(pad: Pad) -> Iterator[list[object]]:
    sheet = pad.sheet
    for number, scores in enumerate(sheet.scores, start=1):
        so_far = totals(sheet.seats, sheet.scores[:number])
        for seat in sheet.entry(number).playing:
            score = scores[seat]
            who = [
                number,
                sheet.cards_dealt(number),
                as_text(pad.names[seat] or _("Anonymous")),
            ]
            parts = [score.base, score.bonus + score.extra, score.loot, score.wager]
            yield [
                *who,
                score.bid,
                score.won,
                int(score.cannonball),
                *parts,
                score.points,
                so_far[seat],
            ]
