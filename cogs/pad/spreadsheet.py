"""A score pad as spreadsheets, with a row for each player in each round."""

from collections.abc import Iterator
from typing import NamedTuple

from club.clocks.timeline import local_date
from club.pad.pad import Pad
from cogs.ui.parts import Screen
from cogs.ui.spreadsheets import as_csv, as_text, spreadsheet_download
from cogs.ui.workbooks import Cell, CellFormat, Column, as_xlsx
from game.scoring import totals
from presentation.i18n import _
from presentation.names import plain_name

_CSV_HEADINGS = (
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


class _ScoreRow(NamedTuple):
    """One player's round. The fields are in the order of the columns."""

    round: int
    cards: int
    name: str
    bid: int
    won: int
    cannonballs: int
    for_the_bid: int
    bonus: int
    loot: int
    wager: int
    points: int
    total: int


def rounds_file(pad: Pad, zone: str = "UTC") -> Screen:
    """Return a message with the pad's files. The Excel file is dated in `zone`."""
    return spreadsheet_download(
        f"**{_('Score pad')}**",
        f"skullking-pad-{local_date(pad.opened_at, 'UTC')}",
        csv_file=_build_csv(pad),
        xlsx_file=_build_xlsx(pad, zone),
    )


def _build_csv(pad: Pad) -> bytes:
    rows = [
        row._replace(name=as_text(row.name or _("Anonymous")))
        for row in _score_rows(pad)
    ]
    return as_csv([_CSV_HEADINGS, *rows])


def _build_xlsx(pad: Pad, zone: str) -> bytes:
    columns = [
        Column(_("Round")),
        Column(_("Cards dealt")),
        Column(_("Name"), CellFormat.TEXT),
        Column(_("Bid")),
        Column(_("Won")),
        Column(_("Cannonball")),
        Column(_("For the bid")),
        Column(_("Bonuses")),
        Column(_("Loot")),
        Column(_("Wager")),
        Column(_("Points")),
        Column(_("Total")),
        Column(_("Date"), CellFormat.DATE),
    ]
    day = local_date(pad.opened_at, zone)
    rows: list[list[Cell]] = [
        [*row._replace(name=plain_name(row.name)), day] for row in _score_rows(pad)
    ]
    return as_xlsx(_("Score pad"), columns, rows)


def _score_rows(pad: Pad) -> Iterator[_ScoreRow]:
    sheet = pad.sheet
    for round_number, scores in enumerate(sheet.scores, start=1):
        running_totals = totals(sheet.seats, sheet.scores[:round_number])
        for seat in sheet.entry(round_number).playing:
            score = scores[seat]
            yield _ScoreRow(
                round=round_number,
                cards=sheet.cards_dealt(round_number),
                name=pad.names[seat],
                bid=score.bid,
                won=score.won,
                cannonballs=int(score.cannonball),
                for_the_bid=score.base,
                bonus=score.bonus + score.extra,  # `extra` is the Expansion Pack's.
                loot=score.loot,
                wager=score.wager,
                points=score.points,
                total=running_totals[seat],
            )
