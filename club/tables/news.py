"""Measuring how far each round has come, so that a person can be told what is new."""

from collections.abc import Iterable

from game.round import Round
from game.views import RoundView

Progress = dict[int, int]
"""How many tricks are over in each round, by the round's number."""


def progress_of_rounds(rounds: Iterable[Round | RoundView]) -> Progress:
    """Return the rounds' progress. A last trick counts once its round is scored."""
    tricks_over = {}
    for round_ in rounds:
        countable_tricks = round_.size if round_.scores else round_.size - 1
        tricks_over[round_.number] = min(len(round_.tricks), countable_tricks)
    return tricks_over
