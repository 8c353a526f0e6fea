"""A server's pads in brief, and what they add up to. None of it touches a rating."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from club.pad.pad import PadStage
from game.scoring import places

LOOKS_BACK = 2000
"""Pads: five a week for seven years."""


class Line(NamedTuple):
    """One player of one pad. The numbers are there once it is finished, if they played a round."""

    name: str
    user_id: int | None
    place: int | None
    total: int
    bids_made: int
    rounds: int


class ListedPad(NamedTuple):
    id: str
    seen_in: int
    stage: PadStage
    opened_at: float
    keeper: int | None
    """Their user id."""
    lines: list[Line]

    def has(self, user_id: int) -> bool:
        return user_id in (self.keeper, *(line.user_id for line in self.lines))


class PadPlayerStats(NamedTuple):
    name: str
    user_id: int | None
    games: int
    wins: int
    best: int
    average: int
    bids_made: float


def with_true_places(lines: list[Line]) -> list[Line]:
    """Place only those who played a round. Earlier releases stored a place for everybody."""
    totals = [line.total for line in lines if line.rounds]
    place_of_total = dict(zip(totals, places(totals), strict=True))
    return [
        line._replace(place=place_of_total[line.total] if line.rounds else None)
        for line in lines
    ]


def records(pads: Iterable[ListedPad]) -> list[PadPlayerStats]:
    """Most wins first. A guest is known by name, and a member has that of the first pad given."""
    played: dict[int | str, list[Line]] = defaultdict(list)
    for pad in pads:
        for line in pad.lines if pad.stage is PadStage.FINISHED else ():
            if line.name and line.rounds:
                played[line.user_id or line.name.casefold()].append(line)
    return sorted(
        map(_record, played.values()), key=lambda each: (-each.wins, -each.average)
    )


def _record(lines: list[Line]) -> PadPlayerStats:
    totals = [line.total for line in lines]
    return PadPlayerStats(
        name=lines[0].name,
        user_id=lines[0].user_id,
        games=len(lines),
        wins=sum(line.place == 1 for line in lines),
        best=max(totals),
        average=round(sum(totals) / len(totals)),
        bids_made=sum(line.bids_made for line in lines)
        / sum(line.rounds for line in lines),
    )
