"""How the learner is doing at plain tables of four. It still explores, so it does better in the arena."""

import numpy as np

from game.batch.scoring import scores
from training.selfplay import Room
from training.sparring import LEARNER, MEDIUM, RANDOM, ROUNDS, Games


def tally(room: Room, games: Games, ended: np.ndarray) -> np.ndarray:
    """A sum and a count for each figure, from one round."""
    plain = games.plain[room.game]
    ended, players = ended[plain], games.players[room.game[plain], :4]
    points, learners = scores(ended).T[:, :4], players == LEARNER
    against = {
        kind: learners & ((players == kind).sum(1) == 3)[:, None]
        for kind in (RANDOM, MEDIUM)
    }
    totals = room.tables["totals"][plain, :4] + points
    last = (room.number[plain] == ROUNDS - 1)[:, None]
    figures = (
        (ended["bids"] == ended["won"])[learners.all(1), :4],
        ROUNDS * points[against[RANDOM]],
        ROUNDS * ((4 * points - points.sum(1, keepdims=True)) / 3)[against[MEDIUM]],
        (totals == totals.max(1, keepdims=True))[against[MEDIUM] & last],
        ROUNDS * ended["bids"][:, :4][against[MEDIUM]],
    )
    return np.array([[each.sum(), each.size] for each in figures])


def report(tallies: list[np.ndarray]) -> str:
    sums, counts = np.sum(tallies, 0).T
    exact, scored, lead, wins, bids = sums / counts.clip(1)
    return (
        f"{exact:.1%} exact bids; {scored:.0f} against random; "
        f"against medium {lead:+.1f}, {wins:.1%} wins, {bids:.1f} tricks bid"
    )
