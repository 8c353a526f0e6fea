"""A whole game: it deals the rounds, and reveals the bids when the last one is in.

Rounds open one after another. From `Rules.at_once_from` on, all that remain open together,
and none of their bids is revealed until every one has been placed. An option may add rounds at the end.
"""

from collections.abc import Iterable
from operator import attrgetter

from game.deal import Dealer
from game.errors import IllegalMove, Violation
from game.moves import Bid, Move, Owed
from game.round import Round
from game.rules import Rules
from game.scoring import totals
from game.value import Value, put

_SCORES = attrgetter("scores")


class Game(Value, frozen=True):
    rules: Rules
    seats: int
    dealer: Dealer
    rounds: tuple[Round, ...] = ()
    """The rounds dealt so far."""

    @classmethod
    def start(cls, rules: Rules, seats: int, dealer: Dealer) -> "Game":
        rules.check_seats(seats)
        return cls(rules, seats, dealer)._deal()

    @property
    def finished(self) -> bool:
        # The next round is dealt as soon as the open ones end, so all scored means all played.
        return all(map(_SCORES, reversed(self.rounds)))

    @property
    def totals(self) -> tuple[int, ...]:
        return totals(self.seats, map(_SCORES, self.rounds))

    @property
    def conceded(self) -> set[int]:
        return {seat for round_ in self.rounds for seat in round_.conceded}

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise IllegalMove(Violation.ROUND_NOT_OPEN)
        return self.rounds[number - 1]

    def owed(self) -> list[Owed]:
        """Every decision that the game is waiting for, by round."""
        if self.rules.at_once_from is None:
            return self.rounds[-1].owed()
        return [owed for round_ in self.rounds for owed in round_.owed()]

    def apply(self, move: Move) -> "Game":
        moved = self.round(move.round).apply(move)
        game = Game(
            self.rules, self.seats, self.dealer, put(self.rounds, move.round - 1, moved)
        )
        if isinstance(move, Bid):
            return game._reveal_if_all_bid()
        return game._deal() if moved.scores and game.finished else game

    def replay(self, moves: Iterable[Move]) -> "Game":
        game = self
        for move in moves:
            game = game.apply(move)
        return game

    def _reveal_if_all_bid(self) -> "Game":
        for round_ in reversed(self.rounds):
            if None in round_.bids:
                return self
        return self.but(
            rounds=tuple(
                each if each.revealed else each.reveal() for each in self.rounds
            )
        )

    def next_rounds(self) -> range:
        """Those that open when the ones dealt so far have ended."""
        first, total = len(self.rounds) + 1, len(self.rules.hand_sizes)
        if first > total and self.finished:
            rivals = [
                each
                for seat, each in enumerate(self.totals)
                if seat not in self.conceded
            ]
            is_added = any(
                option.one_more_round(rivals, first - total - 1)
                for option in self.rules.options
            )
            return range(first, first + is_added)
        at_once = self.rules.is_at_once(first)
        return range(first, (total if at_once else min(first, total)) + 1)

    def _deal(self) -> "Game":
        return self.but(rounds=(*self.rounds, *map(self._dealt, self.next_rounds())))

    def _dealt(self, number: int) -> Round:
        rules, seats = self.rules, self.seats
        lots = self.dealer.lots(rules, number) if rules.draws_lots else ()
        return Round.dealt(
            rules, number, seats, self.dealer.deal(rules, seats, number), lots
        )
