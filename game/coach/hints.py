"""The move that the coach would make now, and why."""

from numpy.random import default_rng

from game.coach.findings import Advice, Hint
from game.coach.playouts import Breathe, Trial, play_out
from game.coach.reasons import explained
from game.coach.review import CLEAR, likings
from game.computer import learned
from game.views import RoundView

DEALS = 100


def hint(view: RoundView, breathe: Breathe = lambda: None) -> Hint:
    if len(view.moves) == 1 or (view.pending and (view.pending not in learned.WEIGHED or not view.hand)):
        return Hint(learned.choose(view))
    moves = [learned.choose(view, for_the_win=False)] if view.pending else [*likings([view])[0]][:2]
    (advice,) = play_out([Trial(view, moves)], DEALS, default_rng(0), breathe)
    if advice.worse and -advice.points > CLEAR * advice.error:
        advice = Advice(view, advice.worse, advice.better, advice.error)
    return Hint(advice.better.move, explained(advice))
