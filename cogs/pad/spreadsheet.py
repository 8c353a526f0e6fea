"""A score pad as a CSV file, with a row for each player in each round."""

from collections.abc import Iterator
from datetime import UTC, datetime

from club.pad.pad import Pad
from cogs.ui.parts import Screen, download
from cogs.ui.spreadsheets import as_csv, as_text
from game.scoring import totals
from presentation.i18n import _

_COLUMNS = (
    "round",
    "cards",
    "name",
    "bid",
    "won",
    "cannonball",
    "for the bid",
    "bonus",
    "loot",
    "wager",
    "points",
    "total",
)


def rounds_file(pad: Pad) -> Screen:
    """Return a message with the pad's CSV file to download."""
    day = datetime.fromtimestamp(pad.opened_at, UTC).date()
    data = as_csv([_COLUMNS, *_score_rows(pad)])
    return download(f"**{_('Score pad')}**", f"skullking-pad-{day}.csv", data)


def _score_rows(pad: Pad) -> Iterator[list[object]]:
    sheet = pad.sheet
    for round_number, scores in enumerate(sheet.scores, start=1):
        running_totals = totals(sheet.seats, sheet.scores[:round_number])
        for seat in sheet.entry(round_number).playing:
            score = scores[seat]
            yield [
                round_number,
                sheet.cards_dealt(round_number),
                as_text(pad.names[seat] or _("Anonymous")),
                score.bid,
                score.won,
                int(score.cannonball),
                score.base,
                score.bonus + score.extra,  # `extra` is the Expansion Pack's bonus.
                score.loot,
                score.wager,
                score.points,
                running_totals[seat],
            ]
