"""An event's standings, and its podium."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial

from discord import ButtonStyle

from club.events.event import Event
from club.events.standings import EventStanding, standings, winners
from cogs.events import routes
from cogs.events.screens import picture, ties, words
from cogs.i18n import _, ngettext
from cogs.ui.controls import button, row
from cogs.ui.names import plain, safe
from cogs.ui.parts import GOLD, Picture, Screen, screen
from cogs.ui.pictures.canvas import drawable
from cogs.ui.text import dotted, lines, number, place_mark, signed, small

ON_THE_PODIUM, WINS_NAMED = 8, 3


def points_text(points: Fraction) -> str:
    return f"{int(points) or ''}½" if points % 1 else str(points)


def rounds_counted(event: Event) -> int:
    return len(event.rounds) - bool(event.running)


def how_points_work(event: Event) -> str:
    points = _(
        "A win gives 12 points, and last place or a missed round 0: at a table of four, 12, 8, 4 and 0. "
        "Ties go to whoever leads their tables' mean scores by more."
    )
    return f"{points} {ties.rules(event)}".rstrip()


def line(
    standing: EventStanding,
    names: Mapping[int, str],
    is_over: bool = False,
    is_mine: bool = False,
) -> str:
    who = f"**{safe(names[standing.player_id])}**" + (
        " " + _("(you)") if is_mine else ""
    )
    figure = points_text(standing.points)
    if standing.final_score is not None:
        figure = _("{score} in the final", score=number(standing.final_score))
    elif standing.in_final:
        figure = _("left the final")
    return dotted(f"{place_mark(standing.place, is_over)} {who}", figure)


def detail(standing: EventStanding) -> str:
    by_round = " + ".join(points_text(each or Fraction()) for each in standing.by_round)
    total = (
        f" = {points_text(standing.points)}"
        if standing.in_final and len(standing.by_round) > 1
        else ""
    )
    return small(
        dotted(by_round + total, _("lead {lead}", lead=signed(round(standing.lead))))
    )


def headline(event: Event) -> str:
    if not (best := winners(event)):
        return _("The event is over, with no winner.")
    names = ", ".join(f"**{words.name(event, each)}**" for each in best[:ON_THE_PODIUM])
    return "👑 " + ngettext(
        "{names} wins!", "{names} share the win!", len(best), names=names
    )


def podium(event: Event) -> Screen:
    best, names = standings(event)[:ON_THE_PODIUM], event.names
    steps = [
        picture.Step(it.place, drawable(names[it.player_id]) or f"#{it.place}")
        for it in best[:3]
    ]
    totals = ", ".join(f"{it.place}. {plain(names[it.player_id])}" for it in best[:3])
    drawn = Picture(
        partial(picture.podium, drawable(event.name), steps),
        _("The podium: {totals}", totals=totals),
    )
    by_final = (
        _("The final ranks its players, and points the rest.")
        if any(it.in_final for it in best)
        else None
    )
    return screen(
        lines(f"## {headline(event)}", small(words.title(event))),
        drawn if winners(event) else None,
        lines(*(line(each, names, is_over=True) for each in best), small(by_final)),
        small(ties.in_the_final(event)),
        row(
            button(_("Standings"), routes.event(event.id), ButtonStyle.primary),
            button(_("Download CSV"), routes.event_csv(event.id)),
        ),
        colour=GOLD,
    )


def wins(count: int, names: Sequence[str]) -> str:
    """For a player's statistics. The reader may not know of them all."""
    latest = small(", ".join(safe(each, 30) for each in names[:WINS_NAMED]))
    return (
        lines("🏆 " + ngettext("Won {n} event", "Won {n} events", count), latest)
        if count
        else ""
    )
