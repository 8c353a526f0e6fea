"""A server's pads in brief, and what they add up to. None of it touches a rating."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from club.pad.pad import Stage
from game.scoring import places

LOOKS_BACK = 2000
"""Pads: five a week for seven years."""


class Line(NamedTuple):
    """One player of one pad. The numbers are there once it is finished, if they played a round."""

    name: str
    user_id: int | None
    total: int
    bids_made: int
    rounds: int


class Listed(NamedTuple):
    id: str
    seen_in: int
    stage: Stage
    opened_at: float
    keeper: int | None
    """Their user id."""
    lines: list[Line]

    def has(self, user_id: int) -> bool:
        return user_id in (self.keeper, *(line.user_id for line in self.lines))

    @property
    def ranking(self) -> list[tuple[int, Line]]:
        """Return place and line, best first. Someone who played no round has no place.

        The stored places are not used, because earlier releases gave one to everybody.
        """
        played = [line for line in self.lines if line.rounds]
        placed = zip(places([line.total for line in played]), played, strict=True)
        return sorted(placed, key=lambda pair: pair[0])


class Record(NamedTuple):
    name: str
    user_id: int | None
    games: int
    wins: int
    best: int
    average: int
    bids_made: float


def records(pads: Iterable[Listed]) -> list[Record]:
    """Most wins first. A guest is known by name, and a member has that of the first pad given."""
    played: dict[int | str, list[tuple[int, Line]]] = defaultdict(list)
    for pad in pads:
        if pad.stage is not Stage.FINISHED:
            continue
        for place, line in pad.ranking:
            if line.name:
                played[line.user_id or line.name.casefold()].append((place, line))
    return sorted(map(_record, played.values()), key=lambda each: (-each.wins, -each.average))


def _record(placed: list[tuple[int, Line]]) -> Record:
    lines = [line for _place, line in placed]
    totals = [line.total for line in lines]
    return Record(
        name=lines[0].name,
        user_id=lines[0].user_id,
        games=len(lines),
        wins=sum(place == 1 for place, _line in placed),
        best=max(totals),
        average=round(sum(totals) / len(totals)),
        bids_made=sum(line.bids_made for line in lines) / sum(line.rounds for line in lines),
    )
