"""One round, from the deal to the scores.

Everyone bids in secret and may change their mind until the bids are revealed. Then the seats play
one card each, in order from the leader, and each trick says who leads the next.
A round knows nothing of the others, so several can be open at once.
"""

from functools import cache
from typing import NamedTuple, TypeVar

from game.cards import TIGRESS, Card, as_held, as_playable
from game.deal import Deal
from game.errors import IllegalMove, Violation
from game.following import legal_cards, suit_to_follow
from game.moves import Bid, Decision, Move, Owed, Play
from game.rules import Rules
from game.scoring import Score, score_round
from game.tricks import Trick, judge

T = TypeVar("T")


class Round(NamedTuple):
    rules: Rules
    number: int
    size: int
    hands: tuple[tuple[Card, ...], ...]
    undealt: tuple[Card, ...]
    bids: tuple[int | None, ...]
    order: tuple[int, ...]
    """The seats in the order in which they play to the current trick."""
    revealed: bool = False
    choices: tuple[Card, ...] = ()
    """What the seat whose turn it is may play. `apply` accepts exactly these."""
    trick: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    scores: tuple[Score, ...] = ()
    """Empty until the last trick is taken."""

    @classmethod
    def dealt(cls, rules: Rules, number: int, deal: Deal) -> "Round":
        """Seat 0 leads round 1, and the lead moves one seat to the left each round."""
        seats = len(deal.hands)
        order = _order_from((number - 1) % seats, seats)
        return cls(rules, number, len(deal.hands[0]), deal.hands, deal.undealt, (None,) * seats, order)

    def __repr__(self) -> str:
        # Never the hands: a repr can end up in a log.
        return f"<Round {self.number}>"

    def owed(self) -> list[Owed]:
        if self.scores:
            return []
        if self.revealed:
            return [Owed(self.number, self.order[len(self.trick)], Decision.PLAY)]
        return [Owed(self.number, seat, Decision.BID) for seat, bid in enumerate(self.bids) if bid is None]

    def playable(self, seat: int) -> tuple[Card, ...]:
        return self.choices if self.order[len(self.trick)] == seat else ()

    def reveal(self) -> "Round":
        return self._replace(revealed=True, choices=as_playable(self.hands[self.order[0]]))

    def apply(self, move: Move) -> "Round":
        if not 0 <= move.seat < len(self.bids):
            raise IllegalMove(Violation.NO_SUCH_SEAT)
        if self.scores:
            raise IllegalMove(Violation.ROUND_NOT_OPEN)
        return self._play(move) if isinstance(move, Play) else self._bid(move)

    def _bid(self, bid: Bid) -> "Round":
        if self.revealed:
            raise IllegalMove(Violation.BIDS_ARE_CLOSED)
        if not 0 <= bid.tricks <= self.size:
            raise IllegalMove(Violation.BID_OUT_OF_RANGE)
        return self._replace(bids=put(self.bids, bid.seat, bid.tricks))

    def _play(self, play: Play) -> "Round":
        if play.card not in self.playable(play.seat):
            raise IllegalMove(self._why_not(play))
        rules, number, size, hands, undealt, bids, order, revealed, _, trick, tricks, scores = self
        hand = hands[play.seat]
        at = hand.index(as_held(play.card))
        hands = put(hands, play.seat, hand[:at] + hand[at + 1 :])
        trick += (play.card,)
        if len(trick) == len(order):
            tricks += (Trick(order, trick, judge(rules, trick)),)
            order, trick = _order_from(tricks[-1].next_leader, len(order)), ()
            if len(tricks) == size:
                scores = score_round([bid or 0 for bid in bids], tricks)
        choices = as_playable(legal_cards(hands[order[len(trick)]], suit_to_follow(rules, trick)))
        # Spelled out because `_replace` would cost a tenth of the engine's time.
        return Round(
            rules, number, size, hands, undealt, bids, order, revealed, choices, trick, tricks, scores
        )

    def _why_not(self, play: Play) -> Violation:
        if not self.revealed:
            return Violation.STILL_BIDDING
        if self.order[len(self.trick)] != play.seat:
            return Violation.NOT_YOUR_TURN
        if as_held(play.card) not in self.hands[play.seat]:
            return Violation.CARD_NOT_HELD
        return Violation.TIGRESS_UNDECLARED if play.card is TIGRESS else Violation.MUST_FOLLOW_SUIT


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


@cache
def _order_from(leader: int, seats: int) -> tuple[int, ...]:
    return tuple((leader + step) % seats for step in range(seats))
