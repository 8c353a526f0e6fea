"""An event's points and order.

A game is worth (people beaten − people lost to) ÷ (table size − 1), from −1 to 1. Players see that on a
scale of 0 to 12, where a missed round is plainly nothing, and only a tie can give a half.
"""

from collections.abc import Container
from fractions import Fraction
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from club.events.event import (
    FINALISTS,
    Attendance,
    Event,
    EventResult,
    EventTiebreak,
    SeatTie,
)

WIN = 12


class EventStanding(NamedTuple):
    player_id: int
    place: int
    points: Fraction
    lead: Fraction
    """Over the mean scores of their tables, in all."""
    by_round: tuple[Fraction | None, ...]
    """None for a round that they missed."""
    in_final: int | None = None
    """Their place there."""
    final_score: int | None = None
    """None unless they saw it through."""


class Finalists(NamedTuple):
    players: tuple[int, ...]
    tie: SeatTie | None


class FinalTie(NamedTuple):
    """Players with the same score in the final, best first."""

    players: tuple[int, ...]
    decided_by: EventTiebreak | None
    """None if nothing parts them, and they share a place."""


def points(own: EventResult, table: list[EventResult]) -> Fraction:
    if own.place is None:
        return Fraction(0)
    others = [each.place or len(table) for each in table]
    balance = sum(place > own.place for place in others) - sum(
        place < own.place for place in others
    )
    return (Fraction(balance, len(table) - 1) + 1) * WIN / 2


def lead(own: EventResult, table: list[EventResult]) -> Fraction:
    """What a stand-in scored lifts nobody who vanished above those who stayed."""
    totals = [each.total for each in table]
    return (own.total if own.place else min(totals)) - Fraction(
        sum(totals), len(totals)
    )


def standings(event: Event) -> list[EventStanding]:
    """Best first, after the rounds that are over. Those who tie in everything share a place."""
    over = [each for each in event.rounds if not each.running]
    final = next((each.games[0].results for each in over if each.is_final), None) or {}
    if not any(
        each.place for each in final.values()
    ):  # A final that all desert decides nothing.
        final = {}
    tables = [
        {
            player: game.results
            for game in each.games
            for player in game.players
            if game.results
        }
        for each in over
        if not each.is_final
    ]
    lines = [
        _line(player, [each.get(player) for each in tables], final)
        for player in _listed(event)
    ]

    def merit(line: EventStanding) -> tuple[bool, int, Fraction, Fraction]:
        return line.in_final is None, line.in_final or 0, -line.points, -line.lead

    ranked: list[EventStanding] = []
    for place, line in enumerate(sorted(lines, key=merit), start=1):
        is_level = ranked and merit(ranked[-1]) == merit(line)
        ranked.append(line._replace(place=ranked[-1].place if is_level else place))
    return ranked


def choose_finalists(event: Event, ready: Container[int]) -> Finalists:
    """Return the best of the players who are ready: by points, then by lead, and then by lot."""
    candidates = [line for line in standings(event) if line.player_id in ready]
    candidates.sort(key=lambda line: (line.place, _lot(event, line.player_id)))
    players = tuple(line.player_id for line in candidates[:FINALISTS])
    return Finalists(players, _tie_at_the_cut(candidates))


def ties_in_the_final(event: Event) -> list[FinalTie]:
    """Return each tie between neighbours among those who saw the final through, and what decided it."""
    stayed = [line for line in standings(event) if line.final_score is not None]
    ties: list[FinalTie] = []
    for better, worse in pairwise(stayed):
        if better.in_final != worse.in_final:
            continue
        decided_by = _what_parts(better, worse)
        level: tuple[int, ...] = (better.player_id,)
        if (
            ties
            and ties[-1].decided_by is decided_by
            and better.player_id in ties[-1].players
        ):
            level = ties.pop().players
        ties.append(FinalTie((*level, worse.player_id), decided_by))
    return ties


def winners(event: Event) -> list[int]:
    """Nobody wins an event in which they scored nothing."""
    return [
        each.player_id
        for each in standings(event)
        if each.place == 1 and (each.points or each.in_final == 1)
    ]


def _listed(event: Event) -> list[int]:
    """Not those who never played and are not about to, nor those who have been removed or are gone."""
    listed = event.played.union(
        () if event.over else event.those(Attendance.AWAITED, Attendance.READY)
    )
    listed.difference_update(event.those(Attendance.REMOVED, Attendance.GONE))
    return [each for each in event.entries if each in listed]


def _line(
    player: int,
    tables: list[dict[int, EventResult] | None],
    final: dict[int, EventResult],
) -> EventStanding:
    by_round = tuple(
        points(each[player], [*each.values()]) if each else None for each in tables
    )
    leads = (lead(each[player], [*each.values()]) for each in filter(None, tables))
    line = EventStanding(
        player,
        0,
        sum(filter(None, by_round), Fraction()),
        sum(leads, Fraction()),
        by_round,
    )
    if not (own := final.get(player)):
        return line
    return line._replace(
        in_final=own.place or len(final), final_score=own.total if own.place else None
    )


def _lot(event: Event, player_id: int) -> bytes:
    """Return a player's lot. It is the same at every look, and differs from event to event."""
    return sha256(f"{event.id}:lots:{player_id}".encode()).digest()


def _tie_at_the_cut(candidates: list[EventStanding]) -> SeatTie | None:
    if len(candidates) <= FINALISTS:
        return None
    last_in, first_out = candidates[FINALISTS - 1], candidates[FINALISTS]
    decided_by = _what_parts(last_in, first_out) or EventTiebreak.LOTS
    if decided_by is EventTiebreak.POINTS:
        return None
    level = [line for line in candidates if line.points == last_in.points]
    if decided_by is EventTiebreak.LOTS:
        level = [line for line in level if line.lead == last_in.lead]
    return SeatTie(tuple(line.player_id for line in level), decided_by)


def _what_parts(better: EventStanding, worse: EventStanding) -> EventTiebreak | None:
    if better.points != worse.points:
        return EventTiebreak.POINTS
    if better.lead != worse.lead:
        return EventTiebreak.LEAD
    return None
