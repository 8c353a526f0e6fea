"""An event's standings as spreadsheets.

A player's "lead" breaks a tie on points. It is their score minus their table's mean
score, added up over their games.
"""

from fractions import Fraction

from club.clocks.timeline import local_date
from club.events.event import Event
from club.events.standings import EventStanding, standings
from cogs.events.screens.words import event_name
from cogs.ui.parts import Screen
from cogs.ui.spreadsheets import as_csv, as_text, in_a_file_name, spreadsheet_download
from cogs.ui.workbooks import Cell, CellFormat, Column, as_xlsx
from presentation.i18n import _
from presentation.names import plain_name


def results_file(event: Event, zone: str = "UTC") -> Screen:
    """Return a message with the event's files. The Excel file is dated in `zone`."""
    ranking = standings(event)
    name_for_file = in_a_file_name(event.name) or "event"
    return spreadsheet_download(
        f"**{event_name(event)}**",
        f"skullking-{name_for_file}",
        csv_file=_build_csv(event, ranking),
        xlsx_file=_build_xlsx(event, ranking, zone),
    )


def _round_numbers(ranking: list[EventStanding]) -> range:
    round_count = len(ranking[0].by_round) if ranking else 0
    return range(1, round_count + 1)


# The Excel file


def _build_xlsx(event: Event, ranking: list[EventStanding], zone: str) -> bytes:
    rounds = [_("Round {number}", number=number) for number in _round_numbers(ranking)]
    columns = [
        Column(_("Place")),
        Column(_("Name"), CellFormat.TEXT),
        Column(_("Points")),
        Column(_("Lead over the mean"), CellFormat.TWO_DECIMALS),
        *(Column(heading) for heading in rounds),
        Column(_("Place in the final")),
        Column(_("Date"), CellFormat.DATE),
    ]
    names = event.names
    day = local_date(event.starts_at, zone)
    rows = [
        [*_player_cells(standing, names[standing.player_id]), day]
        for standing in ranking
    ]
    return as_xlsx(_("Standings"), columns, rows)


def _player_cells(standing: EventStanding, name: str) -> list[Cell]:
    points_by_round = [
        None if points is None else float(points) for points in standing.by_round
    ]
    return [
        standing.place,
        plain_name(name),
        float(standing.points),
        float(standing.lead),
        *points_by_round,
        standing.final_place,
    ]


# The CSV file


def _build_csv(event: Event, ranking: list[EventStanding]) -> bytes:
    names = event.names
    rows = [_header_row(ranking)]
    for standing in ranking:
        rows.append(_player_row(standing, names[standing.player_id]))
    return as_csv(rows)


def _header_row(ranking: list[EventStanding]) -> list[object]:
    rounds = [f"round {number}" for number in _round_numbers(ranking)]
    return ["place", "name", "points", "lead", *rounds, "place in the final"]


def _player_row(standing: EventStanding, name: str) -> list[object]:
    rounded_lead = round(float(standing.lead), ndigits=2)
    points_by_round = [_number_cell(points) for points in standing.by_round]
    return [
        standing.place,
        as_text(name),
        _number_cell(standing.points),
        _number_cell(rounded_lead),
        *points_by_round,
        standing.final_place,
    ]


def _number_cell(value: Fraction | float | None) -> str:
    """Return a number without a needless ".0". A missed round's None is left empty."""
    if value is None:
        return ""
    return f"{float(value):g}"
