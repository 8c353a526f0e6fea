"""The computer players by name.

Each takes a view and returns a move, and the same seed always gives the same moves.
"""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from typing import Protocol

from game.computer import beginner, heuristic
from game.moves import Bid, Decision, Move, Play
from game.views import RoundView

MISCOUNT_CHANCE = 0.35
"""How often `easy` bids one trick more or less than `medium` would."""
RANDOM_CARD_CHANCE = 0.2
"""How often `easy` plays a card without thinking."""


class Level(StrEnum):
    BEGINNER = "beginner"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Player(Protocol):
    def choose(self, view: RoundView) -> Move:
        """Return one of `view.moves`."""


@dataclass(frozen=True)
class _Seeded:
    seed: str
    """The source of the player's luck. It must not be derived from the deal's seed."""

    def _roll(self, view: RoundView, purpose: str) -> float:
        """Return a random number from 0 up to 1.

        It follows from the seed and the moment of the game. No state is kept, so the
        player makes the same move after a restart.
        """
        moment = f"{view.number}:{view.trick_number}:{view.seat}:{view.my_decision}"
        digest = sha256(f"{self.seed}:{moment}:{purpose}".encode()).digest()
        random_48_bits = int.from_bytes(digest[:6])
        return random_48_bits / 2**48


class Random(_Seeded):
    def choose(self, view: RoundView) -> Move:
        moves = view.moves
        return moves[int(self._roll(view, "move") * len(moves))]


class Beginner(_Seeded):
    """Bids and plays by rules of thumb, and leaves other decisions to `medium`."""

    def choose(self, view: RoundView) -> Move:
        assert view.seat is not None
        whim = self._roll(view, "whim")
        if view.my_decision is Decision.BID:
            return Bid(view.number, view.seat, beginner.choose_bid(view, whim))
        if view.my_decision is Decision.PLAY:
            return Play(view.number, view.seat, beginner.choose_card(view, whim))
        return heuristic.choose(view)


class Easy(_Seeded):
    """Plays like `medium`, but with random slips."""

    def choose(self, view: RoundView) -> Move:
        move = heuristic.choose(view)
        roll = self._roll(view, "slip")
        if isinstance(move, Bid) and roll < MISCOUNT_CHANCE and view.size > 1:
            # Beginners bid too high twice as often as too low, so the upper two thirds
            # of these rolls add a trick.
            miscount = 1 if roll > MISCOUNT_CHANCE / 3 else -1
            tricks = min(max(move.tricks + miscount, 0), view.size)
            return Bid(move.round, move.seat, tricks)
        if view.my_decision is Decision.PLAY and roll < RANDOM_CARD_CHANCE:
            return Random(self.seed).choose(view)
        return move


class Medium(_Seeded):
    def choose(self, view: RoundView) -> Move:
        return heuristic.choose(view)


class Hard(_Seeded):
    def choose(self, view: RoundView) -> Move:
        # This loads numpy, which a bot that never seats `hard` need not hold in memory.
        from game.computer import learned

        return learned.choose(view)


PLAYERS: dict[str, type[Random | Beginner | Easy | Medium | Hard]] = {
    "random": Random,
    Level.BEGINNER: Beginner,
    Level.EASY: Easy,
    Level.MEDIUM: Medium,
    Level.HARD: Hard,
}
