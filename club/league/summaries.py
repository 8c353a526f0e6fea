"""What the league keeps of a finished game. Stored as JSON: add fields with defaults."""

from dataclasses import dataclass, field
from hashlib import sha256

from msgspec import Struct

from club.league.achievements import Achievement, feats
from club.tables.forfeits import Forfeit, ranked
from club.tables.stakes import Counts
from club.tables.table import Table
from game.outcomes import Prize
from game.rules import Rules
from game.scoring import places

PACK = "pack"


class Bidding(Struct, frozen=True, array_like=True, gc=False):
    cards: int
    bid: int
    won: int


@dataclass(frozen=True)
class Performance:
    """How the person who started in a seat did. A substitute has none."""

    player_id: int
    place: int
    """Among the people."""
    total: int
    won: bool = False
    forfeited: bool = False
    rounds: tuple[Bidding, ...] = ()
    captures: tuple[Prize, ...] = ()
    feats: tuple[Achievement, ...] = ()
    tiebreak: int = 0
    """The part of the total that came from added rounds, which averages leave out."""


@dataclass(frozen=True)
class Summary:
    format: str
    rated: bool
    season: int | None
    people: tuple[Performance, ...]
    badges: dict[int, str] = field(default_factory=dict)
    """By player, what it earned before short games ceased to earn any, with spaces between."""


def format_of(rules: Rules) -> str:
    """Scores compare only between games of one format: the same bonuses, scoring and schedule."""
    scoring = (
        "cannonball" if rules.cannonball else "rascal" if rules.rascal else "standard"
    )
    parts = [
        rules.edition,
        scoring,
        "".join(f"{size:x}" for size in rules.hand_sizes),
        *[PACK] * rules.pack,
    ]
    house = [f"{point}={value}" for point, value in rules.points]
    house += [option.name for option in rules.options if option.changes_scores]
    # It goes into the id of a button, which has no room for them all.
    return "-".join(
        [*parts, sha256(" ".join(house).encode()).hexdigest()[:6]] if house else parts
    )


def summarise(table: Table) -> Summary:
    game = table.game
    assert game
    # It rates who began in each seat, and where that changed hands, they left.
    forfeits = {
        at: Forfeit.LEFT if how is Forfeit.TAKEN_OVER else how
        for at, how in table.result.forfeits.items()
    }
    at_the_table = ranked(game.totals, forfeits)
    starters = [index for index, seat in enumerate(table.seats) if seat.occupants]
    people = []
    for index, place in zip(
        starters, places([-at_the_table[index] for index in starters]), strict=True
    ):
        won = (
            at_the_table[index] == 1
            and forfeits.get(index) is not Forfeit.LEFT
            and not table.hurried
        )
        entry = table.seats[index].occupants[0], place, game.totals[index], won
        if (
            index in forfeits or table.hurried
        ):  # Either way, the moves were not their own.
            people.append(Performance(*entry, forfeited=True))
        else:
            scores = [(each.size, each.scores[index]) for each in game.rounds]
            rounds = tuple(
                Bidding(size, score.bid, score.won) for size, score in scores
            )
            captures = tuple(
                bonus.prize for _size, score in scores for bonus in score.captured
            )
            added = sum(
                score.points for _size, score in scores[len(game.rules.hand_sizes) :]
            )
            people.append(
                Performance(
                    *entry, False, rounds, captures, feats(game, index, won), added
                )
            )
    # If all forfeited in the same way, there is nobody to rank above anyone.
    ways = {forfeits.get(index) for index in starters}
    rated = table.terms.counts is Counts.RATED and (None in ways or len(ways) > 1)
    return Summary(format_of(table.rules), rated, None, tuple(people))
