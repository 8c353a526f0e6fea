"""What the league keeps of a finished game. Stored as JSON: add fields with defaults."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from club.league.achievements import Achievement, feats
from club.tables.seat import Control
from club.tables.stakes import Counts
from club.tables.table import Table
from game.outcomes import Prize
from game.rules import Rules
from game.scoring import places

MOST_BY_STAND_IN = 1 / 3


class Bidding(NamedTuple):
    cards: int
    bid: int
    won: int


@dataclass(frozen=True)
class Performance:
    """How the person who started in a seat did. A substitute has none."""

    player_id: int
    place: int
    """Among the people; those who forfeited share the last."""
    total: int
    won: bool = False
    forfeited: bool = False
    rounds: tuple[Bidding, ...] = ()
    captures: tuple[Prize, ...] = ()
    feats: tuple[Achievement, ...] = ()


@dataclass(frozen=True)
class Summary:
    format: str
    rated: bool
    season: int | None
    people: tuple[Performance, ...]


def format_of(rules: Rules) -> str:
    """Scores compare only between games of one format: the same bonuses, scoring and schedule."""
    scoring = "cannonball" if rules.cannonball else "rascal" if rules.rascal else "standard"
    return f"{rules.edition}-{scoring}-{''.join(f'{size:x}' for size in rules.hand_sizes)}"


def summarise(table: Table, stand_in_share: Mapping[int, float], season: int | None) -> Summary:
    game = table.game
    assert game
    forfeited = {
        index
        for index, seat in enumerate(table.seats)
        if seat.occupants
        and (
            seat.control is Control.GIVEN_UP
            or seat.occupants[-1] != seat.occupants[0]
            or stand_in_share.get(index, 0) > MOST_BY_STAND_IN
        )
    }
    merit = [
        (index not in forfeited, 0 if index in forfeited else total)
        for index, total in enumerate(game.totals)
    ]
    starters = [index for index, seat in enumerate(table.seats) if seat.occupants]
    people = []
    for index, place in zip(starters, places([merit[index] for index in starters]), strict=True):
        stayed = index not in forfeited
        won = stayed and merit[index] == max(merit)
        rounds = game.rounds if stayed else ()
        people.append(
            Performance(
                table.seats[index].occupants[0],
                place,
                game.totals[index],
                won,
                forfeited=not stayed,
                rounds=tuple(
                    Bidding(each.size, each.scores[index].bid, each.scores[index].won) for each in rounds
                ),
                captures=tuple(bonus.prize for each in rounds for bonus in each.scores[index].captured),
                feats=feats(game, index, won) if stayed else (),
            )
        )
    # If nobody saw it through, there is nobody to rank above anyone.
    rated = table.counts is Counts.RATED and any(not each.forfeited for each in people)
    return Summary(format_of(table.rules), rated, season, tuple(people))
