"""The standings of a series, which add up the points from its finished nights."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple


class SeriesTotal(NamedTuple):
    """What one player has done at the finished nights of a series."""

    player_id: int
    user_id: int
    name: str
    """Their name at the latest night that they played."""
    points: Fraction
    wins: int
    nights: int


class SeriesStanding(NamedTuple):
    place: int
    total: SeriesTotal


def rank_totals(totals: Iterable[SeriesTotal]) -> list[SeriesStanding]:
    """Return the standings by points, and then by nights won. Equals share a place."""
    ranked: list[SeriesStanding] = []
    for position, total in enumerate(sorted(totals, key=_sort_key), start=1):
        if ranked and _sort_key(ranked[-1].total) == _sort_key(total):
            place = ranked[-1].place
        else:
            place = position
        ranked.append(SeriesStanding(place, total))
    return ranked


def _sort_key(total: SeriesTotal) -> tuple[Fraction, int]:
    return -total.points, -total.wins
