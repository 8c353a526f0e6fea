"""An event's podium, and the texts about its standings that other screens share.

Players are ranked by the points that their places in the games have earned. A tie goes
to the bigger "lead": how far a player scored above their table's mean, summed over
their games. Those who played in the final rank above all others.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial

from discord import ButtonStyle

from club.events.event import Event
from club.events.standings import EventStanding, standings, winners
from cogs.events import routes
from cogs.events.screens import series_words, ties, words
from cogs.events.screens.picture import PodiumStep, draw_podium
from cogs.ui.controls import button, row
from cogs.ui.parts import GOLD, Picture, Screen, screen
from cogs.ui.pictures.canvas import drawable_name
from presentation.i18n import _, ngettext
from presentation.names import escaped_name, name_for_label
from presentation.text import (
    join_lines,
    join_with_dots,
    medal_or_number,
    number_text,
    signed,
    small_print,
)

PODIUM_STEPS = 3
MAX_PLAYERS_NAMED = 8
MAX_WINS_NAMED = 3
MAX_WON_EVENT_NAME_LENGTH = 30


# The podium


def podium(event: Event) -> Screen:
    """Return the public message that announces a finished event's result."""
    top_standings = standings(event)[:MAX_PLAYERS_NAMED]
    names = event.names
    lines = [
        standing_line(standing, names, with_medal=True) for standing in top_standings
    ]
    if any(standing.final_place for standing in top_standings):
        lines.append(
            small_print(_("The final ranks its players, and points the rest."))
        )

    picture = None
    if winners(event):
        picture = _podium_picture(event, top_standings[:PODIUM_STEPS])

    return screen(
        join_lines(
            f"## {winners_headline(event)}", small_print(words.event_name(event))
        ),
        picture,
        join_lines(*lines),
        small_print(ties.describe_ties_in_final(event)),
        row(
            button(_("Standings"), routes.event(event.id), ButtonStyle.primary),
            button(_("Spreadsheet"), routes.event_csv(event.id)),
        ),
        row(series_words.series_button(event)),
        colour=GOLD,
    )


def _podium_picture(event: Event, top_standings: Sequence[EventStanding]) -> Picture:
    names = event.names
    steps = []
    steps_in_words = []
    for standing in top_standings:
        name = names[standing.player_id]
        # `drawable_name` is empty for a name that the font cannot draw.
        step_name = drawable_name(name) or f"#{standing.place}"
        steps.append(PodiumStep(standing.place, step_name))
        steps_in_words.append(f"{standing.place}. {name_for_label(name)}")
    return Picture(
        draw=partial(draw_podium, drawable_name(event.name), steps),
        alt=_("The podium: {totals}", totals=", ".join(steps_in_words)),
    )


def winners_headline(event: Event) -> str:
    winner_ids = winners(event)
    if not winner_ids:
        return _("The event is over, with no winner.")
    names = ", ".join(
        f"**{words.player_name(event, player_id)}**"
        for player_id in winner_ids[:MAX_PLAYERS_NAMED]
    )
    return "👑 " + ngettext(
        "{names} wins!", "{names} share the win!", len(winner_ids), names=names
    )


# The standings


def has_finished_round(event: Event) -> bool:
    """Return whether any round is over at all its tables, so that it gives points."""
    if event.running_games:
        return len(event.rounds) > 1  # The latest round is not over.
    return len(event.rounds) > 0


def standing_line(
    standing: EventStanding,
    names: Mapping[int, str],
    *,
    with_medal: bool = False,
    is_reader: bool = False,
) -> str:
    """Return a player's place and name, with their points or result in the final."""
    place = medal_or_number(standing.place, medals=with_medal)
    player = f"{place} **{escaped_name(names[standing.player_id])}**"
    if is_reader:
        player += " " + _("(you)")

    if standing.final_score is not None:
        result = _("{score} in the final", score=number_text(standing.final_score))
    elif standing.final_place:
        result = _("left the final")
    else:
        result = points_text(standing.points)
    return join_with_dots(player, result)


def standing_details(standing: EventStanding) -> str:
    """Return small print with a player's points from each round, and their lead."""
    # A missed round is None, and is shown as 0.
    round_points = [points or Fraction(0) for points in standing.by_round]
    written_sum = " + ".join(points_text(points) for points in round_points)
    if standing.final_place and len(round_points) > 1:
        # `standing_line` shows a finalist's result in the final in place of their total
        # of points, so the total goes here.
        written_sum += f" = {points_text(standing.points)}"
    lead = _("lead {lead}", lead=signed(round(standing.lead)))
    return small_print(join_with_dots(written_sum, lead))


def points_text(points: Fraction) -> str:
    """Return points, which are whole or end in a half, as "7", "7½" or "½"."""
    if points.denominator == 1:
        return str(points)
    whole_points = int(points)
    return f"{whole_points}½" if whole_points else "½"


def explain_points(event: Event) -> str:
    explanation = _(
        "A win gives 12 points, and last place or a missed round 0: "
        "at a table of four, 12, 8, 4 and 0. "
        "Ties go to whoever leads their tables' mean scores by more."
    )
    if event.has_final:
        explanation += " " + ties.explain_tiebreaks_for_final()
    return explanation


# A player's statistics


def wins_summary(win_count: int, event_names: Sequence[str]) -> str:
    """Count the events that a player has won, and name the first few of those given.

    There may be fewer names than wins, since the reader may not see every event.
    """
    if not win_count:
        return ""
    count = "🏆 " + ngettext("Won {n} event", "Won {n} events", win_count)
    names = [
        escaped_name(name, MAX_WON_EVENT_NAME_LENGTH)
        for name in event_names[:MAX_WINS_NAMED]
    ]
    return join_lines(count, small_print(", ".join(names)))
