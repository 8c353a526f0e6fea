"""A whole game. It deals the rounds, and reveals the bids once everyone has bid.

Rounds open one after another. From `Rules.at_once_from` on, all the remaining rounds
open together, and none of their bids is revealed until every one has been placed. An
optional rule (an "option"), such as the tiebreak, may add rounds at the end.
"""

from collections.abc import Iterable

from game.deal import Dealer
from game.errors import IllegalMove, Violation
from game.moves import Bid, Move, Owed
from game.round import Round
from game.rules import Rules
from game.scoring import totals
from game.value import Value, put


class Game(Value, frozen=True):
    rules: Rules
    seats: int
    dealer: Dealer
    rounds: tuple[Round, ...] = ()
    """The rounds that have been dealt so far."""

    @classmethod
    def start(cls, rules: Rules, seats: int, dealer: Dealer) -> "Game":
        """Deal a new game. Raise `UnplayableRules` for the wrong number of seats."""
        rules.check_seats(seats)
        return cls(rules, seats, dealer)._deal_next_rounds()

    @property
    def finished(self) -> bool:
        # The next round is dealt as soon as the open ones end, so the game is over when
        # every round that was dealt has its scores. An open round is near the end, so
        # going backwards finds it soonest.
        return all(round_.scores for round_ in reversed(self.rounds))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points in the rounds that are over."""
        return totals(self.seats, [round_.scores for round_ in self.rounds])

    @property
    def conceded(self) -> set[int]:
        """The seats that have given up their claim to win."""
        return {seat for round_ in self.rounds for seat in round_.conceded}

    def round(self, number: int) -> Round:
        """Return a round, counting from 1. Raise `IllegalMove` if it is not dealt."""
        if not 1 <= number <= len(self.rounds):
            raise IllegalMove(Violation.ROUND_NOT_OPEN)
        return self.rounds[number - 1]

    def owed(self) -> list[Owed]:
        """Return every decision that the game is waiting for, round by round."""
        if self.rules.at_once_from is None:
            # Only the latest round can be open.
            return self.rounds[-1].owed()
        return [owed for round_ in self.rounds for owed in round_.owed()]

    def apply(self, move: Move) -> "Game":
        """Return the game after the move, or raise `IllegalMove`."""
        round_ = self.round(move.round).apply(move)
        rounds = put(self.rounds, move.round - 1, round_)
        game = Game(self.rules, self.seats, self.dealer, rounds)

        if isinstance(move, Bid):
            return game._reveal_if_all_have_bid()
        # Until the next rounds are dealt, `finished` means only that none is open.
        if round_.scores and game.finished:
            return game._deal_next_rounds()
        return game

    def replay(self, moves: Iterable[Move]) -> "Game":
        """Return the game after all of the moves, or raise `IllegalMove`."""
        game = self
        for move in moves:
            game = game.apply(move)
        return game

    def next_rounds(self) -> range:
        """Return the numbers of the rounds that open when those dealt so far end.

        The range is empty if no further round is known to come.
        """
        next_number = len(self.rounds) + 1
        last_scheduled = len(self.rules.hand_sizes)

        if self.rules.is_at_once(next_number):
            return range(next_number, last_scheduled + 1)
        if next_number <= last_scheduled or self._needs_another_round():
            return range(next_number, next_number + 1)
        return range(next_number, next_number)

    def _needs_another_round(self) -> bool:
        """Return whether an option adds a round after the end of the schedule."""
        # That depends on the totals, which are not final while a round is open.
        if not self.finished:
            return False
        contending_totals = [
            total for seat, total in enumerate(self.totals) if seat not in self.conceded
        ]
        rounds_added = len(self.rounds) - len(self.rules.hand_sizes)
        return any(
            option.adds_a_round(contending_totals, rounds_added)
            for option in self.rules.options
        )

    def _reveal_if_all_have_bid(self) -> "Game":
        for round_ in reversed(self.rounds):
            if None in round_.bids:
                return self
        rounds = [
            round_ if round_.revealed else round_.reveal() for round_ in self.rounds
        ]
        return self.but(rounds=tuple(rounds))

    def _deal_next_rounds(self) -> "Game":
        new_rounds = tuple(self._deal_round(number) for number in self.next_rounds())
        return self.but(rounds=self.rounds + new_rounds)

    def _deal_round(self, number: int) -> Round:
        # The lots are a second shuffle, which decides the card that Mary's power draws.
        lots = self.dealer.lots(self.rules, number) if self.rules.draws_lots else ()
        deal = self.dealer.deal(self.rules, self.seats, number)
        return Round.dealt(self.rules, number, self.seats, deal, lots)
