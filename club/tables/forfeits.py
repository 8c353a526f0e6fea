"""Deciding which seats are forfeited by absence, and the ranking that follows.

Every screen and the league take their order from `places_with_forfeits`.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from club.tables.seat import Control, Seat
from game.record import RecordedMove
from game.scoring import places

MAX_STAND_IN_SHARE = 1 / 3
"""A seat is forfeited if a stand-in made more than this share of its decisions."""


class Forfeit(StrEnum):
    """The ways to forfeit a seat. Each one ranks below the one before it."""

    STOOD_IN = "stood_in"
    """A stand-in made too many of the seat's decisions."""
    VANISHED = "vanished"
    """The seat's person timed out, and never came back."""
    TAKEN_OVER = "taken_over"
    """The seat's first person left, and another finished the game."""
    LEFT = "left"
    """The seat's person left, and nobody took it over."""


# A higher tier ranks above a lower one. A seat that was not forfeited is in tier 0.
_TIERS = {forfeit: -number for number, forfeit in enumerate(Forfeit, start=1)}

_Decisions = dict[object, bool]
"""For each decision of one seat, whether a stand-in took part in it.

A played card's key is the move's number. Any other decision's is its round and kind.
"""


def forfeits(
    seats: Sequence[Seat], moves: Iterable[RecordedMove], refereed: bool = False
) -> dict[int, Forfeit]:
    """Return how each forfeited seat was forfeited, by the seat's index.

    A game is `refereed` if others wait for its result, as in an event. A person who has
    vanished from such a game forfeits, however few moves they missed.
    """
    decisions_by_seat = _collect_decisions(len(seats), moves)
    forfeited = {}
    for index, seat in enumerate(seats):
        forfeit = _judge_seat(seat, decisions_by_seat[index], refereed=refereed)
        if forfeit:
            forfeited[index] = forfeit
    return forfeited


def _collect_decisions(
    seat_count: int, moves: Iterable[RecordedMove]
) -> list[_Decisions]:
    """Return each seat's decisions.

    Each card that is played counts as a decision, unless it was forced. A bid or
    another answer counts once in its round, however often it was changed.
    """
    decisions_by_seat: list[_Decisions] = [{} for _ in range(seat_count)]
    for number, move in enumerate(moves):
        if move.by == "forced":
            continue
        decisions = decisions_by_seat[move.seat]
        key = number if move.kind == "play" else (move.round, move.kind)
        stand_in_took_part_earlier = decisions.get(key, False)
        decisions[key] = stand_in_took_part_earlier or move.by == "stand_in"
    return decisions_by_seat


def _judge_seat(seat: Seat, decisions: _Decisions, *, refereed: bool) -> Forfeit | None:
    if seat.control is Control.GIVEN_UP:
        return Forfeit.LEFT
    if seat.occupants and seat.occupants[-1] != seat.occupants[0]:
        return Forfeit.TAKEN_OVER

    stand_in_count = list(decisions.values()).count(True)
    stood_in_too_often = stand_in_count > MAX_STAND_IN_SHARE * len(decisions)
    if seat.has_vanished and (stood_in_too_often or refereed):
        return Forfeit.VANISHED
    if stood_in_too_often:
        return Forfeit.STOOD_IN
    return None


def places_with_forfeits(
    totals: Sequence[int], forfeited: Mapping[int, Forfeit]
) -> tuple[int, ...]:
    """Return each seat's place, from 1.

    Seats are ranked first by whether and how they were forfeited. The score decides
    only within the best of those tiers, so the seats of each lower tier share a place.
    """
    tiers = [_tier_of(seat, forfeited) for seat in range(len(totals))]
    best_tier = max(tiers)
    ranking_keys = []
    for tier, total in zip(tiers, totals, strict=True):
        score_that_counts = total if tier == best_tier else 0
        ranking_keys.append((tier, score_that_counts))
    return places(ranking_keys)


def contenders(seat_count: int, forfeited: Mapping[int, Forfeit]) -> set[int]:
    """Return the seats among which the score decides who wins."""
    best_tier = max(_tier_of(seat, forfeited) for seat in range(seat_count))
    return {
        seat for seat in range(seat_count) if _tier_of(seat, forfeited) == best_tier
    }


def _tier_of(seat: int, forfeited: Mapping[int, Forfeit]) -> int:
    if seat not in forfeited:
        return 0
    return _TIERS[forfeited[seat]]
