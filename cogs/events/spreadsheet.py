"""An event's standings as a CSV file."""

from club.events.event import Event
from club.events.standings import EventStanding, standings
from cogs.events.screens.words import title
from cogs.ui.parts import Screen, download
from cogs.ui.sheets import as_csv, as_text, in_a_file_name


def results_file(event: Event) -> Screen:
    ranked, names = standings(event), event.names
    rounds = (
        [f"round {number}" for number in range(1, len(ranked[0].by_round) + 1)]
        if ranked
        else []
    )

    def cells(line: EventStanding) -> list[object]:
        by_round = (
            "" if each is None else f"{float(each):g}" for each in line.by_round
        )
        totals = f"{float(line.points):g}", f"{round(float(line.lead), 2):g}"
        return [
            line.place,
            as_text(names[line.player_id]),
            *totals,
            *by_round,
            line.in_final,
        ]

    data = as_csv(
        [
            ["place", "name", "points", "lead", *rounds, "place in the final"],
            *map(cells, ranked),
        ]
    )
    return download(
        f"**{title(event)}**",
        f"skullking-{in_a_file_name(event.name) or 'event'}.csv",
        data,
    )
