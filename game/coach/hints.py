"""The move that the coach would make now, and why."""

from numpy.random import default_rng

from game.coach.findings import Hint
from game.coach.playouts import DEALS, CheckIn, Trial, play_out
from game.coach.ranking import ranked
from game.coach.reasons import explained
from game.computer import learned
from game.moves import Decision, Move
from game.views import RoundView


def hint(view: RoundView, check_in: CheckIn = lambda: None) -> Hint:
    can_be_played_out = view.hand and view.pending in (None, *learned.WEIGHED)
    if len(view.moves) == 1 or not can_be_played_out:
        return Hint(learned.choose(view, for_the_win=False))
    (advice,) = play_out(
        [Trial(view, _candidates(view))], DEALS, default_rng(0), check_in
    )
    if (
        advice.worse
        and (
            reverse := advice._replace(better=advice.worse, worse=advice.better)
        ).is_clear
    ):
        advice = reverse
    return Hint(advice.better.move, explained(advice))


def _candidates(view: RoundView) -> list[Move]:
    """`hard`'s move, and the one to compare it with."""
    if view.pending in learned.CHOSEN:
        return [*ranked([view])[0]][:2]
    choice, first, last = (
        learned.choose(view, for_the_win=False),
        view.moves[0],
        view.moves[-1],
    )
    return (
        [choice]
        if view.pending is Decision.DISCARD
        else [choice, last if choice == first else first]
    )
