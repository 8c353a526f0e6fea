"""One round, from the deal to the scores.

Everyone bids in secret and may change their mind until the bids are revealed. Then the seats play
one card each, in order from the leader, and each trick says who leads the next. An option can put
decisions of its own before a card or a verdict. A round knows nothing of the others, so several can
be open at once.
"""

from functools import cache
from typing import Self

from msgspec.structs import replace

from game.cards import Card, as_held, as_playable
from game.deal import Deal
from game.errors import IllegalMove, Violation
from game.following import legal_cards, misdeclared, suit_to_follow
from game.moves import Bid, Choose, Decision, Discard, Move, Owed, Play
from game.options import BY_CARD, BY_DECISION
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
    def dealt(
        cls,
        rules: Rules,
        number: int,
        seats: int,
        deal: Deal,
        lots: tuple[Card, ...] = (),
    ) -> "Round":
        order = playing_order(rules, number, seats, opener(number, seats))
        size, bids = len(deal.hands[0]), (None,) * seats
        return cls(
            number, size, deal.hands, deal.undealt, bids, order, lots=lots, rules=rules
        )

    def led_by(self, seat: int) -> Self:
        """A hand that has run out before the others is passed over."""
        order = playing_order(self.rules, self.number, len(self.bids), seat)
        return self.but(
            order=tuple(each for each in order if self.hands[each]) or order
        )

    def owed(self) -> list[Owed]:
        if self.choices:
            return [_turn(self.number, self.order[len(self.trick)])]
        if self.revealed:
            return list(self.pending)
        return [
            Owed(self.number, seat, Decision.BID)
            for seat, bid in enumerate(self.bids)
            if bid is None
        ]

    def playable(self, seat: int) -> tuple[Card, ...]:
        return (
            self.choices if self.choices and self.order[len(self.trick)] == seat else ()
        )

    def options(self, seat: int) -> tuple[Move, ...]:
        """The seat's legal answers to a pending decision. `apply` accepts exactly these."""
        return (
            BY_DECISION[self.pending[0].decision].answers(self, seat)
            if self.pending
            else ()
        )

    def reveal(self) -> "Round":
        revealed = self.but(revealed=True)
        for option in self.rules.options:
            revealed = option.after_reveal(revealed)
        return revealed.carry_on()

    def apply(self, move: Move) -> "Round":
        if (
            isinstance(move, Play)
            and move.card in self.choices
            and move.seat == self.order[len(self.trick)]
        ):
            return self._laid(move.seat, move.card).carry_on()
        if not 0 <= move.seat < len(self.bids):
            raise IllegalMove(Violation.NO_SUCH_SEAT)
        if self.scores:
            raise IllegalMove(Violation.ROUND_NOT_OPEN)
        if isinstance(move, Play):
            raise IllegalMove(self._why_not(move))
        return self._bid(move) if isinstance(move, Bid) else self._decide(move)

    def carry_on(self) -> "Round":
        """As far as it goes with no move: to a decision, a seat's turn or the scores."""
        if self.pending:
            return self
        if len(self.tricks) == self.size:
            bids = [bid or 0 for bid in self.bids]
            return self.but(
                scores=score_round(
                    self.rules, bids, self.tricks, self.shots, wagers(self.powers)
                )
            )
        if len(self.trick) == len(self.order):
            return self._taken().carry_on()
        seat, suit = self.order[len(self.trick)], suit_to_follow(self.rules, self.trick)
        if seat >= len(self.bids):
            card = self.rules.extra_hands[seat - len(self.bids)].play(self.hands[seat])
            return self._laid(seat, card).carry_on()
        return self.but(
            choices=as_playable(
                self._owed_card(seat) or legal_cards(self.hands[seat], suit), suit
            )
        )

    def _bid(self, bid: Bid) -> "Round":
        if self.revealed:
            raise IllegalMove(Violation.BIDS_ARE_CLOSED)
        if not 0 <= bid.tricks <= self.size:
            raise IllegalMove(Violation.BID_OUT_OF_RANGE)
        return replace(self, bids=put(self.bids, bid.seat, bid.tricks))

    def _decide(self, move: Choose | Discard) -> "Round":
        if any(
            move in option.unasked(self, move.seat) for option in self.rules.options
        ):
            return BY_DECISION[move.decision].apply(self, move)
        if move not in self.options(move.seat):
            asked = Owed(self.number, move.seat, move.decision) in self.pending
            raise IllegalMove(Violation.NOT_AN_OPTION if asked else Violation.NOT_ASKED)
        return BY_DECISION[move.decision].apply(self, move).carry_on()

    def _without(self, seat: int, card: Card) -> Hands:
        hand = list(self.hands[seat])
        hand.remove(as_held(card))
        return put(self.hands, seat, tuple(hand))

    def _laid(self, seat: int, card: Card) -> "Round":
        hands = self._without(seat, card)
        laid = self.but(hands=hands, trick=(*self.trick, card), choices=())
        if card in BY_CARD:
            laid = BY_CARD[card].after_card(laid)
        for option in self.rules.options if len(laid.trick) == len(laid.order) else ():
            laid = option.before_judging(laid)
        return laid

    def _taken(self) -> "Round":
        trick = Trick(
            self.order, self.trick, judge(self.rules, self.trick, self.singled_out)
        )
        taken = self.but(
            trick=(), tricks=(*self.tricks, trick), singled_out=None
        ).led_by(trick.next_leader)
        for option in self.rules.options:
            taken = option.after_trick(taken)
        return taken

    def _owed_card(self, seat: int) -> tuple[Card, ...]:
        return next(
            filter(
                None, (option.must_play(self, seat) for option in self.rules.options)
            ),
            (),
        )

    def _why_not(self, play: Play) -> Violation:
        if not self.revealed:
            return Violation.STILL_BIDDING
        if self.pending:
            return Violation.DECISION_FIRST
        if self.order[len(self.trick)] != play.seat:
            return Violation.NOT_YOUR_TURN
        if (held := as_held(play.card)) not in self.hands[play.seat]:
            return Violation.CARD_NOT_HELD
        if held in map(as_held, self.choices):
            return misdeclared(play.card)
        return (
            Violation.MUST_PLAY_DRAWN_CARD
            if self._owed_card(play.seat)
            else Violation.MUST_FOLLOW_SUIT
        )


@cache
def _turn(round_number: int, seat: int) -> Owed:
    return Owed(round_number, seat, Decision.PLAY)
