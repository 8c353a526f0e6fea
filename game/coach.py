"""Finds the bids and cards that cost a player most, judged only on what they could know then.

The network picks out the moves that it likes least. Each is then played out against the network's
choice over the same imagined deals, and is reported only if the difference is clear of the noise.
"""

import statistics
from collections.abc import Callable, Collection, Sequence

from numpy.random import default_rng

from game.advice import Advice
from game.computer import learned
from game.game import Game
from game.imagining import imagine
from game.moves import Bid, Move, Play
from game.round import Round
from game.value import put
from game.views import RoundView, view_round, view_turn

SHOWN = 3
SUSPECTS = 6
DEALS = 80
# In standard errors. Above the usual 2, because several suspects are tested.
CLEAR = 2.5
LEAST_POINTS = 3


def review(
    start: Game, moves: Sequence[Move], own: Collection[int], breathe: Callable[[], None] = lambda: None
) -> list[Advice]:
    """`own` holds the indexes of the moves to judge. The costliest comes first.

    `breathe` is called every fraction of a second, and may raise to end the review.
    """
    suspects: dict[tuple[int, int], tuple[float, RoundView, Move, Move]] = {}
    game = start
    for index, move in enumerate(moves):
        if index in own and isinstance(move, Bid | Play):
            breathe()
            view = view_turn(_unbid(game, move), move.round, move.seat)
            liking = learned.preferences(view)
            doubt = float(liking.max() - liking[view.moves.index(move)])
            # A bid that was changed is replaced by the one that stood.
            best = view.moves[int(liking.argmax())]
            suspects[move.round, view.trick_number * view.revealed] = doubt, view, move, best
        game = game.apply(move)
    worst = sorted(suspects.values(), key=lambda suspect: -suspect[0])[:SUSPECTS]
    tested = [compare(view, made, better, breathe) for doubt, view, made, better in worst if doubt]
    clear = [each for each in tested if each.points >= max(LEAST_POINTS, CLEAR * each.error)]
    return sorted(clear, key=lambda each: -each.points)[:SHOWN]


def compare(view: RoundView, made: Move, better: Move, breathe: Callable[[], None] = lambda: None) -> Advice:
    rng, gains = default_rng(0), []
    for _ in range(DEALS):
        breathe()
        round_ = imagine(view, rng)
        gains.append(_play_out(round_, better, view) - _play_out(round_, made, view))
    return Advice(view, made, better, statistics.fmean(gains), statistics.stdev(gains) / DEALS**0.5)


def _play_out(round_: Round, move: Move, view: RoundView) -> int:
    round_ = round_.apply(move)
    while not round_.scores:
        if owed := round_.owed():
            round_ = round_.apply(learned.choose(view_round(round_, owed[0].seat, view.results)))
        else:
            round_ = round_.reveal()
    return round_.scores[move.seat].points


def _unbid(game: Game, move: Move) -> Game:
    """Changing a bid is judged as making it."""
    if not isinstance(move, Bid):
        return game
    round_ = game.round(move.round)
    unbid = round_.but(bids=put(round_.bids, move.seat, None))
    return game.but(rounds=put(game.rounds, move.round - 1, unbid))
