"""What the league keeps of a finished game. Stored as JSON: add fields with defaults."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from club.league.achievements import Achievement, feats
from club.tables.seat import Control, Seat
from club.tables.stakes import Counts
from club.tables.table import Table
from game.outcomes import Prize
from game.rules import Rules
from game.scoring import places

MOST_BY_STAND_IN = 1 / 3


class Bidding(Struct, frozen=True, array_like=True, gc=False):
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
    forfeited = {at for at, seat in enumerate(table.seats) if _forfeits(seat, stand_in_share.get(at, 0))}
    merit = [(False, 0) if at in forfeited else (True, total) for at, total in enumerate(game.totals)]
    starters = [index for index, seat in enumerate(table.seats) if seat.occupants]
    people = []
    for index, place in zip(starters, places([merit[index] for index in starters]), strict=True):
        entry = table.seats[index].occupants[0], place, game.totals[index]
        if index in forfeited:
            people.append(Performance(*entry, forfeited=True))
        else:
            won = merit[index] == max(merit)
            scores = [(each.size, each.scores[index]) for each in game.rounds]
            rounds = tuple(Bidding(size, score.bid, score.won) for size, score in scores)
            captures = tuple(bonus.prize for _size, score in scores for bonus in score.captured)
            people.append(Performance(*entry, won, False, rounds, captures, feats(game, index, won)))
    # If nobody saw it through, there is nobody to rank above anyone.
    rated = table.counts is Counts.RATED and any(not each.forfeited for each in people)
    return Summary(format_of(table.rules), rated, season, tuple(people))


def _forfeits(seat: Seat, by_stand_in: float) -> bool:
    left = seat.control is Control.GIVEN_UP or seat.occupants[-1:] != seat.occupants[:1]
    return bool(seat.occupants) and (left or by_stand_in > MOST_BY_STAND_IN)
