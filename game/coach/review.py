"""Reviewing a player's game: the costliest moves, the best one, and a habit.

To play out every move would take too long, so the moves are narrowed down in three
steps:

1. The neural network of the `hard` computer player picks the moves that it likes least,
   and a few that deserve praise.
2. A quick estimate says which of those seem to matter most.
3. Only those are played to the end, on new deals. A move is reported if the gap in
   points between it and its alternative is clearly more than luck.
"""

from collections.abc import Collection, Sequence

from numpy.random import Generator, default_rng

from game.coach.findings import Advice, Review
from game.coach.habits import ReviewedMove, find_habit
from game.coach.playouts import DEALS, CheckIn, Trial, estimate_points, play_out
from game.coach.ranking import distinct_moves, first_copy, rank_moves
from game.coach.reasons import with_reasons
from game.computer import heuristic
from game.game import Game
from game.moves import Bid, Move, Play
from game.value import put
from game.views import RoundView, view_turn

MAX_DOUBTED_MOVES = 12
MAX_PRAISED_MOVES = 4
MAX_SLIPS_SHOWN = 3
_BEST_MOVES_SHOWN = 1
DEALS_FOR_AN_ESTIMATE = 16

Trials = dict[int, Trial]
"""Pairs of moves to compare, by the index of the reviewed move.

In each pair, the move that the network prefers comes first.
"""


def review(
    start: Game,
    moves: Sequence[Move],
    own: Collection[int],
    check_in: CheckIn = lambda: None,
) -> Review:
    """Replay a game from its start, and review the moves at the indexes in `own`.

    `check_in` is called every few milliseconds, and may raise to end the work.
    """
    choices = _real_choices(start, moves, own, check_in)
    if not choices:
        return Review(slips=[], best=None, habit=None)

    reviewed = _compare_with_the_network(choices)
    doubted = _trials_of_doubted_moves(reviewed)
    praised = _trials_of_praised_moves(reviewed)
    if not doubted and not praised:
        return Review(slips=[], best=None, habit=find_habit(reviewed, {}))

    # The seed is fixed, so that a game always gets the same review.
    rng = default_rng(0)
    gains = _estimate_gains(doubted | praised, rng, check_in)
    slips = _confirm(_by_gain(doubted, gains), MAX_SLIPS_SHOWN, rng, check_in)
    best_moves = _confirm(_by_gain(praised, gains), _BEST_MOVES_SHOWN, rng, check_in)

    # What the advised move would have gained is what the doubted move cost.
    costs = {index: gains[index] for index in doubted}
    best = best_moves[0] if best_moves else None
    return Review(slips, best, find_habit(reviewed, costs))


def _real_choices(
    game: Game, moves: Sequence[Move], own: Collection[int], check_in: CheckIn
) -> list[tuple[RoundView, Move]]:
    """Return the player's bids and cards that had an alternative, with their views."""
    # If a bid was changed, only the last one of its round is judged.
    last_bid_by_round = {}
    for index in sorted(own):
        if isinstance(moves[index], Bid):
            last_bid_by_round[moves[index].round] = index

    choices = []
    for index, move in enumerate(moves):
        is_own_card = index in own and isinstance(move, Play)
        if is_own_card or index == last_bid_by_round.get(move.round):
            check_in()
            view = _view_before(game, move)
            if len(distinct_moves(view)) > 1:
                # Equal cards, such as two Escapes, count as the same move.
                choices.append((view, first_copy(view, move)))
        game = game.apply(move)
    return choices


def _view_before(game: Game, move: Move) -> RoundView:
    """Return the mover's view. Changing a bid is judged as if it were the first bid."""
    if isinstance(move, Bid):
        round_ = game.round(move.round)
        round_ = round_.but(bids=put(round_.bids, move.seat, None))
        game = game.but(rounds=put(game.rounds, move.round - 1, round_))
    return view_turn(game, move.round, move.seat)


def _compare_with_the_network(
    choices: Sequence[tuple[RoundView, Move]],
) -> list[ReviewedMove]:
    rankings = rank_moves([view for view, _move in choices])
    reviewed = []
    for (view, made), log_odds in zip(choices, rankings, strict=True):
        advised, runner_up = list(log_odds)[:2]
        doubt = log_odds[advised] - log_odds[made]
        reviewed.append(ReviewedMove(view, made, advised, runner_up, doubt))
    return reviewed


def _trials_of_doubted_moves(reviewed: Sequence[ReviewedMove]) -> Trials:
    """Pair the moves that the network likes least with what it would have chosen."""
    by_doubt = sorted(range(len(reviewed)), key=lambda index: -reviewed[index].doubt)
    trials = {}
    for index in by_doubt[:MAX_DOUBTED_MOVES]:
        move = reviewed[index]
        if move.doubt > 0:
            trials[index] = Trial(move.view, (move.advised, move.made))
    return trials


def _trials_of_praised_moves(reviewed: Sequence[ReviewedMove]) -> Trials:
    """Pair some moves that the network agrees with, each with a tempting alternative.

    First come the moves at which the `medium` computer player would have chosen
    otherwise, each paired with that choice. Then come the other bids, and then the
    other cards, each paired with the network's second choice.
    """
    # The later moves come first, since rounds mostly grow and so matter more.
    agreed = {}
    for index in reversed(range(len(reviewed))):
        move = reviewed[index]
        is_the_last_card = isinstance(move.made, Play) and len(move.view.hand) <= 1
        if move.made == move.advised and not is_the_last_card:
            agreed[index] = move

    alternatives = {}
    for index, move in agreed.items():
        mediums_move = first_copy(move.view, heuristic.choose(move.view))
        if mediums_move != move.made:
            alternatives[index] = mediums_move
    # `setdefault` keeps the alternatives from above, and their places at the front.
    for move_type in (Bid, Play):
        for index, move in agreed.items():
            if isinstance(move.made, move_type):
                alternatives.setdefault(index, move.runner_up)

    trials = {}
    for index in list(alternatives)[:MAX_PRAISED_MOVES]:
        move = agreed[index]
        trials[index] = Trial(move.view, (move.made, alternatives[index]))
    return trials


def _estimate_gains(
    trials: Trials, rng: Generator, check_in: CheckIn
) -> dict[int, float]:
    """Return roughly how many points each trial's first move gains over its second."""
    estimates = estimate_points(
        list(trials.values()), DEALS_FOR_AN_ESTIMATE, rng, check_in
    )
    gains = {}
    for index, (first_points, second_points) in zip(trials, estimates, strict=True):
        gains[index] = float(first_points - second_points)
    return gains


def _by_gain(trials: Trials, gains: dict[int, float]) -> list[Trial]:
    """Return the trials in order of their estimated gain, the greatest first."""
    indexes = sorted(trials, key=lambda index: -gains[index])
    return [trials[index] for index in indexes]


def _confirm(
    trials: Sequence[Trial], wanted: int, rng: Generator, check_in: CheckIn
) -> list[Advice]:
    """Play out the first `wanted` trials, and return those with a clear difference.

    If any proves unclear, one more trial is played out. The greatest difference comes
    first.
    """
    if not trials:
        return []
    all_advice = play_out(trials[:wanted], DEALS, rng, check_in)
    if len(trials) > wanted and not all(advice.is_clear for advice in all_advice):
        all_advice += play_out([trials[wanted]], DEALS, rng, check_in)

    clear_advice = [advice for advice in all_advice if advice.is_clear]
    clear_advice.sort(key=lambda advice: -advice.points)
    return [with_reasons(advice) for advice in clear_advice]
