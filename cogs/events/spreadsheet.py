"""An event's standings as a CSV file.

A player's "lead" breaks a tie on points. It is their score minus their table's mean
score, added up over their games.
"""

from fractions import Fraction

from club.events.event import Event
from club.events.standings import EventStanding, standings
from cogs.events.screens.words import event_name
from cogs.ui.parts import Screen, download
from cogs.ui.spreadsheets import as_csv, as_text, in_a_file_name


def results_file(event: Event) -> Screen:
    """Return a message with the event's CSV file to download."""
    ranking = standings(event)
    names = event.names
    round_count = len(ranking[0].by_round) if ranking else 0

    rows = [_header_row(round_count)]
    for standing in ranking:
        rows.append(_player_row(standing, names[standing.player_id]))

    name_for_file = in_a_file_name(event.name) or "event"
    file_name = f"skullking-{name_for_file}.csv"
    return download(f"**{event_name(event)}**", file_name, as_csv(rows))


def _header_row(round_count: int) -> list[object]:
    rounds = [f"round {number}" for number in range(1, round_count + 1)]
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
