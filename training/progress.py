"""Reports how the learner, which is the neural network in training, is doing.

Only "plain" tables count: those with four seats and the default rules. The room is all
the games in progress.

The learner still explores while it trains, so it does better in `skullking arena` than
it does here.
"""

import numpy as np

from game.batch.scoring import scores
from training.selfplay import Room
from training.sparring import LEARNER, MEDIUM, PLAIN_SEATS, RANDOM, ROUNDS, Games

_RIVALS = PLAIN_SEATS - 1


def tally_round(room: Room, games: Games, ended: np.ndarray) -> np.ndarray:
    """Return a sum and a count for each figure of the report, from one round.

    `ended` is the room's tables at the end of the round, and the room has not been
    advanced yet. Points and bids are multiplied by `ROUNDS`, so that their means are
    those of a whole game.
    """
    setup_of_table = room.game  # Each item is the index of a row of `games`.
    is_plain = games.plain[setup_of_table]
    ended = ended[is_plain]

    # From here on, an array has a row for each plain table and a column for each seat.
    players = games.players[setup_of_table[is_plain], :PLAIN_SEATS]
    bids = ended["bids"][:, :PLAIN_SEATS]
    is_exact = bids == ended["won"][:, :PLAIN_SEATS]
    points = scores(ended).T[:, :PLAIN_SEATS]
    # The lead is how far a seat's points are above the mean of its rivals' points.
    lead = (PLAIN_SEATS * points - points.sum(axis=1, keepdims=True)) / _RIVALS
    totals = room.tables["totals"][is_plain, :PLAIN_SEATS] + points
    is_first = totals == totals.max(axis=1, keepdims=True)

    in_self_play = (players == LEARNER).all(axis=1)
    against_random = _find_learners_facing(RANDOM, players)
    against_medium = _find_learners_facing(MEDIUM, players)
    round_index = room.number[is_plain]
    is_last_round = (round_index == ROUNDS - 1)[:, None]

    samples_by_figure = (
        is_exact[in_self_play],
        ROUNDS * points[against_random],
        ROUNDS * lead[against_medium],
        is_first[against_medium & is_last_round],
        ROUNDS * bids[against_medium],
    )
    return np.array([[samples.sum(), samples.size] for samples in samples_by_figure])


def describe_progress(tallies: list[np.ndarray]) -> str:
    """Return a line with the mean of each figure over the tallied rounds."""
    sums, counts = np.sum(tallies, axis=0).T
    exact_share, points, lead, win_share, tricks_bid = sums / counts.clip(min=1)
    return (
        f"{exact_share:.1%} exact bids; {points:.0f} against random; "
        f"against medium {lead:+.1f}, {win_share:.1%} wins, {tricks_bid:.1f} tricks bid"
    )


def _find_learners_facing(rival: int, players: np.ndarray) -> np.ndarray:
    """Return a mask of the learner's seats at which all rivals are of that kind."""
    has_only_such_rivals = (players == rival).sum(axis=1) == _RIVALS
    mask: np.ndarray = (players == LEARNER) & has_only_such_rivals[:, None]
    return mask
