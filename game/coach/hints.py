"""The move that the coach would make now, and why.

The coach starts from the choice of the `hard` computer player, which is the module
`learned` and plays by a neural network.
"""

from numpy.random import default_rng

from game.coach.findings import Hint
from game.coach.playouts import DEALS, CheckIn, Trial, play_out
from game.coach.ranking import rank_moves
from game.coach.reasons import with_reasons
from game.computer import learned
from game.moves import Decision, Move
from game.views import RoundView


def hint(view: RoundView, check_in: CheckIn = lambda: None) -> Hint:
    """Return the coach's move for the decision that the viewer owes.

    The rest of the round is simulated after the network's choice and after one other
    move, and the one that scores more is advised. `check_in` is called often, and may
    raise to end the work.
    """
    if len(view.moves) == 1 or not _can_be_played_out(view):
        return Hint(learned.choose(view, for_the_win=False))

    trial = Trial(view, _moves_to_compare(view))
    # The seed is fixed, so that asking twice gives the same hint.
    advice = play_out([trial], DEALS, default_rng(0), check_in)[0]
    # `play_out` always returns the first move as `better`, even if it scored less.
    if advice.worse is not None and advice.points < 0:
        advice = advice._replace(better=advice.worse, worse=advice.better)
    return Hint(advice.better.move, with_reasons(advice))


def _can_be_played_out(view: RoundView) -> bool:
    # Harry's power can be due after the seat's last card, with nothing left to play.
    if not view.hand:
        return False
    return view.pending is None or view.pending in learned.NETWORK_DECISIONS


def _moves_to_compare(view: RoundView) -> list[Move]:
    """Return the move of `hard`, followed by the one to compare it with, if any."""
    if learned.is_a_bid_or_a_card(view):
        best_first = list(rank_moves([view])[0])
        return best_first[:2]

    choice = learned.choose(view, for_the_win=False)
    if view.pending is Decision.DISCARD:
        return [choice]
    # What is left is a wager, or the choice of grapeshot or a cannonball. It is
    # compared with the answer at the other extreme.
    if choice == view.moves[0]:
        return [choice, view.moves[-1]]
    return [choice, view.moves[0]]
