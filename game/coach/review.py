"""Finds the bids and cards that cost a player most, the best one, and a habit.

The network picks out the moves in doubt, and its values say which of them seem to matter. Only those are
played to the end, on new deals, and reported if the difference is clear of the noise.
"""

from collections.abc import Collection, Iterator, Sequence

from numpy.random import Generator, default_rng

from game.coach.findings import Advice, Review
from game.coach.habits import ReviewedMove, habit
from game.coach.playouts import DEALS, CheckIn, Trial, glance, play_out
from game.coach.ranking import distinct_moves, first_copy, ranked
from game.coach.reasons import explained
from game.computer import heuristic
from game.game import Game
from game.moves import Bid, Move, Play
from game.value import put
from game.views import RoundView, view_turn

SUSPECTS, MERITS, SHOWN = 12, 4, 3
GLANCES = 16


def review(
    start: Game,
    moves: Sequence[Move],
    own: Collection[int],
    check_in: CheckIn = lambda: None,
) -> Review:
    """`own` holds the indexes of the moves to judge."""
    if not (made := [*_open_choices(start, moves, own, check_in)]):
        return Review([], None, None)
    choices = _judged(made)
    doubted = sorted(range(len(choices)), key=lambda index: -choices[index].doubt)[
        :SUSPECTS
    ]
    suspects = {
        index: Trial(each.view, (each.advised, each.made))
        for index in doubted
        if (each := choices[index]).doubt
    }
    merits = _merits(choices)
    if not (trials := suspects | merits):
        return Review([], None, habit(choices, {}))
    rng = default_rng(0)
    glanced = glance([*trials.values()], GLANCES, rng, check_in)
    gains = {
        index: float(better - worse)
        for index, (better, worse) in zip(trials, glanced, strict=True)
    }
    slips, best = (
        _confirmed(
            [trials[index] for index in sorted(group, key=lambda index: -gains[index])],
            wanted,
            rng,
            check_in,
        )
        for group, wanted in ((suspects, SHOWN), (merits, 1))
    )
    return Review(
        slips,
        best[0] if best else None,
        habit(choices, {index: gains[index] for index in suspects}),
    )


def _open_choices(
    game: Game, moves: Sequence[Move], own: Collection[int], check_in: CheckIn
) -> Iterator[tuple[RoundView, Move]]:
    stood = {
        moves[index].round: index
        for index in sorted(own)
        if isinstance(moves[index], Bid)
    }
    for index, move in enumerate(moves):
        # A bid that was changed is replaced by the one that stood.
        if index in own and (isinstance(move, Play) or index == stood.get(move.round)):
            check_in()
            view = view_turn(_unbid(game, move), move.round, move.seat)
            if len(distinct_moves(view)) > 1:
                yield view, first_copy(view, move)
        game = game.apply(move)


def _unbid(game: Game, move: Move) -> Game:
    """Changing a bid is judged as making it."""
    if not isinstance(move, Bid):
        return game
    round_ = game.round(move.round)
    unbid = round_.but(bids=put(round_.bids, move.seat, None))
    return game.but(rounds=put(game.rounds, move.round - 1, unbid))


def _judged(made: Sequence[tuple[RoundView, Move]]) -> list[ReviewedMove]:
    choices = []
    for (view, move), liking in zip(
        made, ranked([view for view, _move in made]), strict=True
    ):
        first, second, *_rest = liking
        choices.append(
            ReviewedMove(view, move, first, second, liking[first] - liking[move])
        )
    return choices


def _merits(choices: Sequence[ReviewedMove]) -> dict[int, Trial]:
    """Praise is due where another move was tempting: above all, where `medium` would have made it."""
    # The later first, since rounds mostly grow.
    agreed = {
        index: each
        for index, each in reversed([*enumerate(choices)])
        if each.made == each.advised
        and (isinstance(each.made, Bid) or len(each.view.hand) > 1)
    }
    usual = {
        index: first_copy(each.view, heuristic.choose(each.view))
        for index, each in agreed.items()
    }
    others = {
        index: move for index, move in usual.items() if move != agreed[index].made
    }
    for index in sorted(
        agreed, key=lambda index: not isinstance(agreed[index].made, Bid)
    ):
        others.setdefault(index, agreed[index].runner_up)
    return {
        index: Trial(agreed[index].view, (agreed[index].made, other))
        for index, other in [*others.items()][:MERITS]
    }


def _confirmed(
    trials: Sequence[Trial], wanted: int, rng: Generator, check_in: CheckIn
) -> list[Advice]:
    """Plays the first ones out, and one more if any of them proves unclear. The greatest comes first."""
    clear: list[Advice] = []
    for next_up in (trials[:wanted], trials[wanted : wanted + 1]):
        if next_up and len(clear) < wanted:
            clear += [
                each
                for each in play_out(next_up, DEALS, rng, check_in)
                if each.is_clear
            ]
    return [explained(each) for each in sorted(clear, key=lambda each: -each.points)]
