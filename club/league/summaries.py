"""The summary of a finished game, which is all that the league needs to count it.

The classes here are stored as JSON: add fields with defaults.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256

from msgspec import Struct

from club.league.achievements import Achievement, earned_in_game
from club.league.departures import Departure
from club.tables.forfeits import Forfeit, places_with_forfeits
from club.tables.rating_policy import RatingVerdict
from club.tables.table import Table
from game.game import Game
from game.outcomes import Prize
from game.rules import Rules
from game.scoring import places

PACK = "pack"
"""The part of a format's name which says that the expansion pack is used."""
_HOUSE_RULES_HASH_LENGTH = 6


class BidResult(Struct, frozen=True, array_like=True, gc=False):
    """One player's round: the cards dealt to them, their bid and their tricks won."""

    cards: int
    bid: int
    won: int


@dataclass(frozen=True)
class Performance:
    """How the person who started in a seat did. Someone who took over has none."""

    player_id: int
    place: int
    """The player's place among the people, leaving out computer players."""
    total: int
    won: bool = False
    """Whether they came first. `judging.py` decides whether that counts as a win."""
    forfeited: bool = False
    """Whether the moves were not the player's own. If so, later fields are empty."""
    rounds: tuple[BidResult, ...] = ()
    captures: tuple[Prize, ...] = ()
    feats: tuple[Achievement, ...] = ()
    """The achievements that this one game earns, even if the player has them."""
    tiebreak: int = 0
    """The points from rounds that were added to break a tie, which averages omit."""


@dataclass(frozen=True)
class GameSummary:
    format: str
    """The family of rules by which the game was played, as `format_of` names it."""
    rated: bool
    season: int | None
    """The id of the season in which the game counts, if it counts in one."""
    people: tuple[Performance, ...]
    badges: dict[int, str] = field(default_factory=dict)
    """The achievements that an earlier version of the bot awarded for this game.

    Its rules were less strict, and counting a game again must not take any away. The
    key is a player's id, and the value has the names of their achievements with spaces
    between them. "Badge" is only the stored name.
    """
    departures: dict[int, Departure] | None = None
    """How the game stood for each player who forfeited, once that is worked out."""
    returners: tuple[int, ...] = ()
    """The players who had erased their data during the season, when this was made."""

    @property
    def lacks_departures(self) -> bool:
        has_forfeit = any(performance.forfeited for performance in self.people)
        return has_forfeit and self.departures is None


def summarise(table: Table) -> GameSummary:
    """Return the summary of a finished game, without its season and its departures."""
    game = table.game
    assert game
    forfeits = _list_forfeits_of_starters(table)
    places_at_table = places_with_forfeits(game.totals, forfeits)
    peoples_seats = [index for index, seat in enumerate(table.seats) if seat.occupants]
    # `places` puts the highest number first, so the places are negated for it.
    places_among_people = places([-places_at_table[seat] for seat in peoples_seats])

    performances = []
    for seat, place in zip(peoples_seats, places_among_people, strict=True):
        player_id = table.seats[seat].occupants[0]  # They began the game in the seat.
        has_left = forfeits.get(seat) is Forfeit.LEFT
        won = (
            places_at_table[seat] == 1
            and not has_left
            and not table.stand_ins_must_finish
        )
        # After a forfeit, or if stand-ins were told to finish, the moves were not the
        # player's own.
        if seat in forfeits or table.stand_ins_must_finish:
            performance = Performance(
                player_id, place, game.totals[seat], won=won, forfeited=True
            )
        else:
            performance = _summarise_own_play(game, seat, player_id, place, won=won)
        performances.append(performance)

    is_rated = table.terms.rating_verdict is RatingVerdict.RATED
    if _all_forfeited_alike(peoples_seats, forfeits):
        is_rated = False  # There is nobody to rank above anybody else.
    return GameSummary(
        format=format_of(table.rules),
        rated=is_rated,
        season=None,
        people=tuple(performances),
    )


def format_of(rules: Rules) -> str:
    """Return the name of the format to which games by these rules belong.

    Games of one format have the same bonuses, scoring and schedule. Scores are compared
    only within a format.
    """
    # The hand sizes are in hexadecimal, so that a 10 takes only one character.
    schedule = "".join(f"{size:x}" for size in rules.hand_sizes)
    parts = [rules.edition, _name_scoring(rules), schedule]
    if rules.pack:
        parts.append(PACK)

    house_rules = [f"{point}={value}" for point, value in rules.points]
    house_rules += [option.name for option in rules.options if option.changes_scores]
    if house_rules:
        # The name goes into the id of a button, which has no room to list them all.
        digest = sha256(" ".join(house_rules).encode()).hexdigest()
        parts.append(digest[:_HOUSE_RULES_HASH_LENGTH])
    return "-".join(parts)


def _name_scoring(rules: Rules) -> str:
    if rules.cannonball:
        return "cannonball"
    if rules.rascal:
        return "rascal"
    return "standard"


def _list_forfeits_of_starters(table: Table) -> dict[int, Forfeit]:
    """Return the forfeits by seat, as they count for the person who began there.

    A seat that somebody else took over counts as left by the person who began there.
    """
    return {
        seat: Forfeit.LEFT if forfeit is Forfeit.TAKEN_OVER else forfeit
        for seat, forfeit in table.result.forfeits.items()
    }


def _all_forfeited_alike(seats: list[int], forfeits: Mapping[int, Forfeit]) -> bool:
    if any(seat not in forfeits for seat in seats):
        return False
    return len({forfeits[seat] for seat in seats}) <= 1


def _summarise_own_play(
    game: Game, seat: int, player_id: int, place: int, *, won: bool
) -> Performance:
    """Return the performance of a player who made their own moves."""
    bid_results = []
    captures = []
    for round_ in game.rounds:
        score = round_.scores[seat]
        bid_results.append(BidResult(cards=round_.size, bid=score.bid, won=score.won))
        captures += [bonus.prize for bonus in score.captured]

    added_rounds = game.rounds[len(game.rules.hand_sizes) :]
    return Performance(
        player_id=player_id,
        place=place,
        total=game.totals[seat],
        won=won,
        rounds=tuple(bid_results),
        captures=tuple(captures),
        feats=earned_in_game(game, seat, won),
        tiebreak=sum(round_.scores[seat].points for round_ in added_rounds),
    )
