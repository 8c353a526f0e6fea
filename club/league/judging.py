"""Deciding, pair by pair, which results of a game count.

Results among those who stayed always count. Somebody who forfeited loses to everybody
who ranks above them, and gains nothing. They count as beaten only by those whom they
were behind, and by nobody if they left early.
"""

from dataclasses import replace
from typing import NamedTuple

from club.league.departures import Departure
from club.league.summaries import GameSummary, Performance

_UNKNOWN_DEPARTURE = Departure(early=True)
"""What is assumed of a forfeit whose moves cannot be read. It gives nobody a gain."""


class Judgement(NamedTuple):
    """What one game counts as for one person."""

    performance: Performance
    """Their performance, in which `won` is true only if the win counts."""
    opponents: list[Performance]
    """Those against whom they are rated. With none, the game is not rated for them."""
    is_walkover: bool = False
    """Whether they alone stayed, and beat nobody. They get no win and no badge."""


def judge(summary: GameSummary) -> list[Judgement]:
    """Return what the game counts as for each of its people."""
    judgements = []
    for performance in summary.people:
        others = _list_others(summary, performance)
        if performance.forfeited:
            judgements.append(_judge_forfeit(performance, others))
        else:
            judgements.append(_judge_own_play(summary, performance, others))
    return judgements


def judge_by_places(summary: GameSummary) -> list[Judgement]:
    """Count every pair's result, as in the seasons that are not `Season.capped`."""
    return [
        Judgement(performance, opponents=_list_others(summary, performance))
        for performance in summary.people
    ]


def departure_of(summary: GameSummary, performance: Performance) -> Departure:
    """Return the departure of a person who forfeited."""
    departures = summary.departures or {}
    return departures.get(performance.player_id, _UNKNOWN_DEPARTURE)


def _list_others(summary: GameSummary, performance: Performance) -> list[Performance]:
    return [other for other in summary.people if other is not performance]


def _judge_forfeit(performance: Performance, others: list[Performance]) -> Judgement:
    ranked_above = [other for other in others if other.place < performance.place]
    return Judgement(replace(performance, won=False), opponents=ranked_above)


def _judge_own_play(
    summary: GameSummary, performance: Performance, others: list[Performance]
) -> Judgement:
    opponents = []
    for other in others:
        if not other.forfeited or _has_beaten(summary, performance, other):
            opponents.append(other)

    if others and not opponents:
        return Judgement(replace(performance, won=False), [], is_walkover=True)
    return Judgement(performance, opponents)


def _has_beaten(summary: GameSummary, stayer: Performance, leaver: Performance) -> bool:
    departure = departure_of(summary, leaver)
    return not departure.early and stayer.player_id in departure.players_ahead
