"""One round, from the deal to the scores.

Everyone bids in secret and may change their mind until the bids are revealed. Then the seats play
one card each, in order from the leader, and each trick says who leads the next. An option can put
decisions of its own before a card. A round knows nothing of the others, so several can be open at once.
"""

from functools import cache
from typing import Self

from msgspec.structs import replace

from game.cards import TIGRESS, Card, as_held, as_playable
from game.deal import Deal
from game.errors import IllegalMove, Violation
from game.following import legal_cards, suit_to_follow
from game.moves import Bid, Choose, Decision, Discard, Move, Owed, Play
from game.options import BY_DECISION
from game.round_state import Hands, RoundState, wagers
from game.rules import Rules
from game.scoring import Score, score_round
from game.seating import opener, playing_order
from game.tricks import Trick, judge
from game.value import put


class Round(RoundState, frozen=True, kw_only=True):
    rules: Rules
    choices: tuple[Card, ...] = ()
    """What the seat whose turn it is may play. `apply` accepts exactly these."""
    scores: tuple[Score, ...] = ()
    """Empty until the round is over."""

    @classmethod
    def dealt(cls, rules: Rules, number: int, seats: int, deal: Deal) -> "Round":
        order = playing_order(rules, number, seats, opener(number, seats))
        return cls(number, len(deal.hands[0]), deal.hands, deal.undealt, (None,) * seats, order, rules=rules)

    def led_by(self, seat: int) -> Self:
        return self.but(order=playing_order(self.rules, self.number, len(self.bids), seat))

    def owed(self) -> list[Owed]:
        if self.choices:
            return [_turn(self.number, self.order[len(self.trick)])]
        if self.revealed:
            return list(self.pending)
        return [Owed(self.number, seat, Decision.BID) for seat, bid in enumerate(self.bids) if bid is None]

    def playable(self, seat: int) -> tuple[Card, ...]:
        return self.choices if self.order[len(self.trick)] == seat else ()

    def options(self, seat: int) -> tuple[Move, ...]:
        """The seat's legal answers to a pending decision. `apply` accepts exactly these."""
        return BY_DECISION[self.pending[0].decision].answers(self, seat) if self.pending else ()

    def reveal(self) -> "Round":
        revealed = self.but(revealed=True)
        for option in self.rules.options:
            revealed = option.after_reveal(revealed)
        return revealed.carry_on()

    def apply(self, move: Move) -> "Round":
        if isinstance(move, Play) and move.card in self.choices and move.seat == self.order[len(self.trick)]:
            return self._play(move)
        if not 0 <= move.seat < len(self.bids):
            raise IllegalMove(Violation.NO_SUCH_SEAT)
        if self.scores:
            raise IllegalMove(Violation.ROUND_NOT_OPEN)
        if isinstance(move, Play):
            raise IllegalMove(self._why_not(move))
        return self._bid(move) if isinstance(move, Bid) else self._decide(move)

    def carry_on(self) -> "Round":
        """Once nothing is pending: the next card's turn, or the scores."""
        if self.pending:
            return self
        if len(self.tricks) < self.size:
            return self._next_turn(self.hands, self.order, self.trick, self.tricks)
        bids = [bid or 0 for bid in self.bids]
        scores = score_round(self.rules, bids, self.tricks, self.shots, wagers(self.powers))
        return self.but(scores=scores)

    def _bid(self, bid: Bid) -> "Round":
        if self.revealed:
            raise IllegalMove(Violation.BIDS_ARE_CLOSED)
        if not 0 <= bid.tricks <= self.size:
            raise IllegalMove(Violation.BID_OUT_OF_RANGE)
        return replace(self, bids=put(self.bids, bid.seat, bid.tricks))

    def _decide(self, move: Choose | Discard) -> "Round":
        if move not in self.options(move.seat):
            asked = Owed(self.number, move.seat, move.decision) in self.pending
            raise IllegalMove(Violation.NOT_AN_OPTION if asked else Violation.NOT_ASKED)
        return BY_DECISION[move.decision].apply(self, move).carry_on()

    def _play(self, play: Play) -> "Round":
        hands, order, rules = self.hands, self.order, self.rules
        hand = list(hands[play.seat])
        hand.remove(play.card if play.card.suit else as_held(play.card))
        hands, trick = put(hands, play.seat, tuple(hand)), (*self.trick, play.card)
        if len(trick) < len(order):
            return self._next_turn(hands, order, trick, self.tricks)
        tricks = (*self.tricks, Trick(order, trick, judge(rules, trick)))
        order = playing_order(rules, self.number, len(self.bids), tricks[-1].next_leader)
        if len(tricks) < self.size and not rules.options:
            return self._next_turn(hands, order, (), tricks)
        taken = self.but(hands=hands, order=order, trick=(), tricks=tricks, choices=())
        for option in rules.options:
            taken = option.after_trick(taken)
        return taken.carry_on()

    def _next_turn(
        self, hands: Hands, order: tuple[int, ...], trick: tuple[Card, ...], tricks: tuple[Trick, ...]
    ) -> "Round":
        if (seat := order[len(trick)]) >= len(self.bids):
            card = self.rules.extra_hands[seat - len(self.bids)].play(hands[seat])
            hands = put(hands, seat, tuple(each for each in hands[seat] if each is not as_held(card)))
            trick += (card,)
        choices = as_playable(legal_cards(hands[order[len(trick)]], suit_to_follow(self.rules, trick)))
        return replace(self, hands=hands, order=order, trick=trick, tricks=tricks, choices=choices)

    def _why_not(self, play: Play) -> Violation:
        if not self.revealed:
            return Violation.STILL_BIDDING
        if self.pending:
            return Violation.DECISION_FIRST
        if self.order[len(self.trick)] != play.seat:
            return Violation.NOT_YOUR_TURN
        if as_held(play.card) not in self.hands[play.seat]:
            return Violation.CARD_NOT_HELD
        return Violation.TIGRESS_UNDECLARED if play.card is TIGRESS else Violation.MUST_FOLLOW_SUIT


@cache
def _turn(round_number: int, seat: int) -> Owed:
    return Owed(round_number, seat, Decision.PLAY)
