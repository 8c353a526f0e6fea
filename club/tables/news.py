"""How far each round had come when a person last looked, so that they can be told the rest."""

from collections.abc import Iterable

from game.round import Round
from game.views import RoundView

Progress = dict[int, int]
"""For each round, how many of its tricks are over. The last one counts once the round is scored."""


def progress(rounds: Iterable[Round | RoundView]) -> Progress:
    return {
        each.number: min(len(each.tricks), each.size - (not each.scores))
        for each in rounds
    }
