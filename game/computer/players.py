"""The computer players by name. Each is a view in and a move out, and the same seed gives the same moves."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from typing import Protocol

from game.computer import heuristic
from game.moves import Bid, Decision, Move
from game.views import RoundView

# How often `easy` miscounts its hand by one, and how often it plays a card without thinking.
MISCOUNTS = 0.35
SLIPS = 0.2


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Player(Protocol):
    def choose(self, view: RoundView) -> Move:
        """One of `view.moves`."""


@dataclass(frozen=True)
class _Seeded:
    seed: str
    """Must have nothing to do with the seed of the deal."""

    def _roll(self, view: RoundView, purpose: str) -> float:
        """From 0 to 1. It follows from the moment and keeps no state, so a restart changes nothing."""
        moment = f"{self.seed}:{view.number}:{view.trick_number}:{view.seat}:{view.my_decision}:{purpose}"
        return int.from_bytes(sha256(moment.encode()).digest()[:6]) / 2**48


class Random(_Seeded):
    def choose(self, view: RoundView) -> Move:
        moves = view.moves
        return moves[int(self._roll(view, "move") * len(moves))]


class Easy(_Seeded):
    """Plays like `medium`, with a beginner's slips."""

    def choose(self, view: RoundView) -> Move:
        move, roll = heuristic.choose(view), self._roll(view, "slip")
        if isinstance(move, Bid) and roll < MISCOUNTS and view.size > 1:
            # Beginners are more often hopeful than shy.
            tricks = move.tricks + (1 if roll > MISCOUNTS / 3 else -1)
            return Bid(move.round, move.seat, min(max(tricks, 0), view.size))
        if view.my_decision is Decision.PLAY and roll < SLIPS:
            return Random(self.seed).choose(view)
        return move


class Medium(_Seeded):
    def choose(self, view: RoundView) -> Move:
        return heuristic.choose(view)


class Hard(_Seeded):
    def choose(self, view: RoundView) -> Move:
        from game.computer import (
            learned,  # It loads numpy, which a bot that is never asked can spare.
        )

        return learned.choose(view)


PLAYERS: dict[str, type[Random | Easy | Medium | Hard]] = {
    "random": Random,
    Level.EASY: Easy,
    Level.MEDIUM: Medium,
    Level.HARD: Hard,
}
