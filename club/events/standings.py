"""An event's standings, which are worked out from the results of its games.

A game is worth (people beaten − people lost to) ÷ (table size − 1), from −1 to 1. That
worth is scaled to points from 0 to 12. A missed round can then count as 0, and the
points are whole numbers unless players share a place.

A tie on points is broken by "lead". A player's lead in one game is their score minus
the mean score of their table, and their leads in all games are added up.

The final gives neither points nor lead. Its players rank above all others, in the order
of their places in the final.
"""

from collections.abc import Container
from fractions import Fraction
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from club.events.event import (
    SEATS_IN_FINAL,
    Attendance,
    Event,
    EventResult,
    EventRound,
    EventTiebreak,
    SeatTie,
)

POINTS_FOR_A_WIN = 12

GameResults = dict[int, EventResult]
"""The results of one game, by player id."""


class EventStanding(NamedTuple):
    """One player's line in the standings."""

    player_id: int
    place: int
    points: Fraction
    lead: Fraction
    """How far their scores were above the mean scores of their tables, in all."""
    by_round: tuple[Fraction | None, ...]
    """The points from each round before the final, or None for a missed round."""
    final_place: int | None = None
    """The player's place in the final, if they were in it."""
    final_score: int | None = None
    """The player's score in the final, if they played it to the end."""


class Finalists(NamedTuple):
    players: tuple[int, ...]
    tie: SeatTie | None
    """The tie that had to be broken to fill the final's last seats, if any."""


class FinalTie(NamedTuple):
    """A tie between players who had the same score in the final."""

    players: tuple[int, ...]
    """The players who were level, best first."""
    decided_by: EventTiebreak | None
    """What broke the tie, or None if nothing did and they share a place."""


def standings(event: Event) -> list[EventStanding]:
    """Return the standings after the rounds that are over, best first.

    Players who are level in everything share a place.
    """
    finished_rounds = [round_ for round_ in event.rounds if not round_.running_games]
    final_results = _find_final_results(finished_rounds)
    results_by_round = [
        _index_results_by_player(round_)
        for round_ in finished_rounds
        if not round_.is_final
    ]

    unplaced = []
    for player_id in _list_ranked_players(event):
        their_games = [by_player.get(player_id) for by_player in results_by_round]
        unplaced.append(_add_up_results(player_id, their_games, final_results))
    return _assign_places(unplaced)


def winners(event: Event) -> list[int]:
    """Return the players in first place, if they have points or won the final."""
    return [
        standing.player_id
        for standing in standings(event)
        if standing.place == 1 and (standing.points > 0 or standing.final_place == 1)
    ]


def choose_finalists(event: Event, ready: Container[int]) -> Finalists:
    """Return the best of the ready players: by points, then by lead, then by lot."""
    candidates = [
        standing for standing in standings(event) if standing.player_id in ready
    ]
    candidates.sort(
        key=lambda standing: (standing.place, _draw_lot(event, standing.player_id))
    )
    player_ids = tuple(standing.player_id for standing in candidates[:SEATS_IN_FINAL])
    return Finalists(player_ids, _find_tie_for_last_seat(candidates))


def ties_in_the_final(event: Event) -> list[FinalTie]:
    """Return the ties among those who finished the final, and what broke each."""
    finishers = [
        standing for standing in standings(event) if standing.final_score is not None
    ]
    ties: list[FinalTie] = []
    for better, worse in pairwise(finishers):
        if better.final_place != worse.final_place:
            continue
        decided_by = _find_tiebreak(better, worse)
        # Three or more players in a row make one tie if the same tiebreak orders them.
        extends_last_tie = (
            len(ties) > 0
            and ties[-1].decided_by is decided_by
            and better.player_id in ties[-1].players
        )
        if extends_last_tie:
            ties[-1] = FinalTie(ties[-1].players + (worse.player_id,), decided_by)
        else:
            ties.append(FinalTie((better.player_id, worse.player_id), decided_by))
    return ties


def points_for_result(
    result: EventResult, table_results: list[EventResult]
) -> Fraction:
    """Return the points for one result. `table_results` includes that result."""
    if result.place is None:  # They left or vanished.
        return Fraction(0)
    table_size = len(table_results)
    # Anyone else without a place counts as the very last.
    places = [other.place or table_size for other in table_results]
    people_beaten = sum(place > result.place for place in places)
    people_lost_to = sum(place < result.place for place in places)
    worth = Fraction(people_beaten - people_lost_to, table_size - 1)
    return (worth + 1) * POINTS_FOR_A_WIN / 2


def compute_lead(result: EventResult, table_results: list[EventResult]) -> Fraction:
    """Return how far one score is above the mean score of its table.

    Someone who left or vanished gets the table's lowest score, so that what their
    stand-in scored cannot lift them above those who stayed.
    """
    totals = [other.total for other in table_results]
    mean = Fraction(sum(totals), len(totals))
    if result.place is None:
        return min(totals) - mean
    return result.total - mean


def _find_final_results(finished_rounds: list[EventRound]) -> GameResults:
    """Return the results of the final, which are empty if it has not been decided."""
    for round_ in finished_rounds:
        if round_.is_final:
            results = round_.games[0].results or {}
            # A final that everyone deserts decides nothing.
            is_deserted = all(result.place is None for result in results.values())
            return {} if is_deserted else results
    return {}


def _index_results_by_player(round_: EventRound) -> dict[int, GameResults]:
    """Return, for each player in the round, the results of their whole table."""
    by_player = {}
    for game in round_.games:
        if game.results:
            for player_id in game.players:
                by_player[player_id] = game.results
    return by_player


def _list_ranked_players(event: Event) -> list[int]:
    """Return the players who appear in the standings, in the order of entering.

    They are those who have played or are about to, unless they are removed or gone.
    """
    ranked = set(event.ever_seated)
    if not event.is_over:
        ranked.update(event.players_who_are(Attendance.AWAITED, Attendance.READY))
    ranked.difference_update(event.players_who_are(Attendance.REMOVED, Attendance.GONE))
    return [player_id for player_id in event.entries if player_id in ranked]


def _add_up_results(
    player_id: int, their_games: list[GameResults | None], final_results: GameResults
) -> EventStanding:
    """Return a player's standing, with 0 for a place that is yet to be assigned.

    `their_games` has an item for each round, which is None if they missed it.
    """
    points_by_round: list[Fraction | None] = []
    total_points = Fraction(0)
    total_lead = Fraction(0)
    for results in their_games:
        if results is None:
            points_by_round.append(None)
            continue
        table_results = list(results.values())
        game_points = points_for_result(results[player_id], table_results)
        points_by_round.append(game_points)
        total_points += game_points
        total_lead += compute_lead(results[player_id], table_results)

    standing = EventStanding(
        player_id=player_id,
        place=0,
        points=total_points,
        lead=total_lead,
        by_round=tuple(points_by_round),
    )
    final_result = final_results.get(player_id)
    if final_result is None:
        return standing
    if final_result.place is None:  # They left or vanished, and so come last in it.
        return standing._replace(final_place=len(final_results))
    return standing._replace(
        final_place=final_result.place, final_score=final_result.total
    )


def _assign_places(unplaced: list[EventStanding]) -> list[EventStanding]:
    """Return the standings sorted and with their places. Equals share a place."""
    placed: list[EventStanding] = []
    for position, standing in enumerate(sorted(unplaced, key=_sort_key), start=1):
        if placed and _sort_key(placed[-1]) == _sort_key(standing):
            place = placed[-1].place
        else:
            place = position
        placed.append(standing._replace(place=place))
    return placed


def _sort_key(standing: EventStanding) -> tuple[bool, int, Fraction, Fraction]:
    """Return a key that sorts by the final, then by points, and then by lead."""
    missed_final = standing.final_place is None
    return missed_final, standing.final_place or 0, -standing.points, -standing.lead


def _draw_lot(event: Event, player_id: int) -> bytes:
    """Return the value by which lots are drawn. It is fixed for a player and event."""
    return sha256(f"{event.id}:lots:{player_id}".encode()).digest()


def _find_tie_for_last_seat(candidates: list[EventStanding]) -> SeatTie | None:
    """Return the tie on points for the last seat in the final, if there is one.

    The candidates are sorted, best first.
    """
    if len(candidates) <= SEATS_IN_FINAL:
        return None
    last_in = candidates[SEATS_IN_FINAL - 1]
    first_out = candidates[SEATS_IN_FINAL]
    decided_by = _find_tiebreak(last_in, first_out) or EventTiebreak.LOTS
    if decided_by is EventTiebreak.POINTS:
        return None

    level = [standing for standing in candidates if standing.points == last_in.points]
    if decided_by is EventTiebreak.LOTS:
        level = [standing for standing in level if standing.lead == last_in.lead]
    return SeatTie(tuple(standing.player_id for standing in level), decided_by)


def _find_tiebreak(better: EventStanding, worse: EventStanding) -> EventTiebreak | None:
    """Return the first of points and lead in which two players differ, if either."""
    if better.points != worse.points:
        return EventTiebreak.POINTS
    if better.lead != worse.lead:
        return EventTiebreak.LEAD
    return None
