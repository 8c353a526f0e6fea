"""Finds the bids and cards that cost a player most, the best one, and a habit.

The network picks out the moves in doubt, and its values say which of them seem to matter. Only those are
played to the end, on new deals, and reported if the difference is clear of the noise.
"""

from collections.abc import Collection, Iterator, Sequence

import numpy as np
from numpy.random import default_rng

from game.batch.tables import as_choice, as_seen
from game.coach.findings import LEAST_POINTS, Advice, Review
from game.coach.habits import Choice, habit
from game.coach.playouts import Breathe, Trial, glance, play_out
from game.coach.reasons import explained
from game.computer import heuristic
from game.computer.features import describe
from game.computer.network import evaluate
from game.game import Game
from game.moves import Bid, Move, Play
from game.value import put
from game.views import RoundView, view_turn

SHOWN = 3
SUSPECTS, MERITS, GLANCES = 14, 5, 16
SUSPECTS_PLAYED, MERITS_PLAYED, DEALS = 4, 2, 128
# In standard errors.
CLEAR = 2
LEAST_LOSS = 3


def review(
    start: Game, moves: Sequence[Move], own: Collection[int], breathe: Breathe = lambda: None
) -> Review:
    """`own` holds the indexes of the moves to judge."""
    if not (made := [*_open_choices(start, moves, own, breathe)]):
        return Review([], None, None)
    choices, runners_up = _judged(made)
    doubted = sorted(range(len(choices)), key=lambda index: -choices[index].doubt)[:SUSPECTS]
    suspects = {
        index: Trial(each.view, (each.advised, each.made))
        for index in doubted
        if (each := choices[index]).doubt
    }
    merits = _merits(choices, runners_up)
    rng, trials = default_rng(0), suspects | merits
    glanced = glance([*trials.values()], GLANCES, rng, breathe)
    gains = {index: float(better - worse) for index, (better, worse) in zip(trials, glanced, strict=True)}
    slipped = sorted(suspects, key=lambda index: -gains[index])[:SUSPECTS_PLAYED]
    shone = sorted(merits, key=lambda index: -gains[index])[:MERITS_PLAYED]
    played = play_out([trials[index] for index in slipped + shone], DEALS, rng, breathe)
    return Review(
        _clearest(played[: len(slipped)], LEAST_LOSS)[:SHOWN],
        next(iter(_clearest(played[len(slipped) :], LEAST_POINTS)), None),
        habit(choices, {index: gains[index] for index in suspects}),
    )


def _open_choices(
    game: Game, moves: Sequence[Move], own: Collection[int], breathe: Breathe
) -> Iterator[tuple[RoundView, Move]]:
    stood = {moves[index].round: index for index in sorted(own) if isinstance(moves[index], Bid)}
    for index, move in enumerate(moves):
        # A bid that was changed is replaced by the one that stood.
        if index in own and (isinstance(move, Play) or index == stood.get(move.round)):
            breathe()
            view = view_turn(_unbid(game, move), move.round, move.seat)
            if len(view.moves) > 1:
                yield view, move
        game = game.apply(move)


def _unbid(game: Game, move: Move) -> Game:
    """Changing a bid is judged as making it."""
    if not isinstance(move, Bid):
        return game
    round_ = game.round(move.round)
    unbid = round_.but(bids=put(round_.bids, move.seat, None))
    return game.but(rounds=put(game.rounds, move.round - 1, unbid))


def _judged(made: Sequence[tuple[RoundView, Move]]) -> tuple[list[Choice], list[Move]]:
    """With the network's second choice for each."""
    choices, runners_up = [], []
    for (view, move), liking in zip(made, likings([view for view, _move in made]), strict=True):
        first, second, *_rest = liking
        choices.append(Choice(view, move, first, liking[first] - liking[move]))
        runners_up.append(second)
    return choices, runners_up


def likings(views: Sequence[RoundView]) -> list[dict[Move, float]]:
    """For each view, the network's log odds for each bid or card, the best first."""
    seen = describe(np.concatenate([as_seen(view) for view in views]))
    found = []
    for view, choices, odds in zip(
        views, seen.choices.tolist(), evaluate(seen).preferences.tolist(), strict=True
    ):
        liking = {move: odds[choices.index(as_choice(view, move))] for move in view.moves}
        found.append(dict(sorted(liking.items(), key=lambda each: -each[1])))
    return found


def _merits(choices: Sequence[Choice], runners_up: Sequence[Move]) -> dict[int, Trial]:
    """Praise is due where another move was tempting: above all, one that `medium` would have made."""
    tempted: list[tuple[int, int, Move]] = []
    for index, (view, made, _advised, doubt) in enumerate(choices):
        if not doubt:
            usual = heuristic.choose(view)
            merit = 0 if usual != made else 1 if isinstance(made, Bid) else 2
            tempted.append((merit, -index, runners_up[index] if merit else usual))
    # Of equals the later, since rounds mostly grow.
    best = sorted(tempted, key=lambda each: each[:2])[:MERITS]
    return {-back: Trial(choices[-back].view, (choices[-back].made, other)) for _merit, back, other in best}


def _clearest(played: Sequence[Advice], least: float) -> list[Advice]:
    clear = [each for each in played if each.points >= max(least, CLEAR * each.error)]
    return [explained(each) for each in sorted(clear, key=lambda each: -each.points)]
