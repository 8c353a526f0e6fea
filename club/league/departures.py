"""Working out from a game's moves when each person who forfeited stopped playing.

`Departure` is stored as JSON: add fields with defaults.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from club.tables.table import Author, Table
from game.game import Game
from game.moves import Decision
from game.scoring import totals

EARLY_SHARE = Fraction(1, 3)
"""Somebody who played less than this share of the rounds has left early."""


@dataclass(frozen=True)
class Departure:
    """How a game stood for a person who forfeited it."""

    early: bool
    players_ahead: tuple[int, ...] = ()
    """The players who had more points when the person left, or at the end.

    The end counts too, because somebody who leads may quit in a round that goes badly.
    """


class SeatMove(NamedTuple):
    """A move, with no more than who made it and where."""

    round: int
    seat: int
    kind: str
    author: str
    player_id: int | None
    """The player who held the seat at the time."""


def find_departures(table: Table, moves: Sequence[SeatMove]) -> dict[int, Departure]:
    """Return the departure of each player who began a finished game and forfeited."""
    game = table.game
    assert game
    starters = {
        index: seat.occupants[0]
        for index, seat in enumerate(table.seats)
        if seat.occupants
    }

    departures = {}
    for seat, player_id in starters.items():
        if seat not in table.result.forfeits:
            continue
        presence = _trace_presence(moves, seat, player_id)
        totals_then = _totals_before(game, moves, _find_moment_of_leaving(presence))
        players_ahead = tuple(
            rival_id
            for rival, rival_id in starters.items()
            if totals_then[rival] > totals_then[seat]
            or game.totals[rival] > game.totals[seat]
        )
        is_early = _share_played(game, moves, presence) < EARLY_SHARE
        departures[player_id] = Departure(is_early, players_ahead)
    return departures


def _trace_presence(
    moves: Sequence[SeatMove], seat: int, player_id: int
) -> dict[int, bool]:
    """Return whether the player was there for each move of their seat, by its index."""
    presence = {}
    is_present = True
    for index, move in enumerate(moves):
        if move.seat != seat:
            continue
        if move.player_id != player_id:
            is_present = False
        elif move.author != Author.FORCED:  # A forced move shows nothing either way.
            is_present = move.author in (Author.PERSON, Author.ORDER)
        presence[index] = is_present
    return presence


def _find_moment_of_leaving(presence: dict[int, bool]) -> int | None:
    """Return the index of the move from which the player stayed away, if they did."""
    moment = None
    for index, is_present in presence.items():
        if is_present:
            moment = None
        elif moment is None:
            moment = index
    return moment


def _totals_before(
    game: Game, moves: Sequence[SeatMove], moment: int | None
) -> tuple[int, ...]:
    """Return the points from the rounds that were over before that move."""
    if moment is None:
        return game.totals
    unfinished = {move.round for move in moves[moment:]}
    scores = [
        round_.scores for round_ in game.rounds if round_.number not in unfinished
    ]
    return totals(game.seats, scores)


def _share_played(
    game: Game, moves: Sequence[SeatMove], presence: dict[int, bool]
) -> Fraction:
    """Return the share of the rounds that the player played. Part of a round counts."""
    rounds_played = Fraction(0)
    for index, is_present in presence.items():
        move = moves[index]
        if is_present and move.kind == Decision.PLAY:
            rounds_played += Fraction(1, game.round(move.round).size)
    return rounds_played / len(game.rules.hand_sizes)
