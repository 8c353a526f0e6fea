"""One round, from the deal to the scores.

Everyone bids in secret, and may change their mind until the bids are revealed. Then the
seats play one card each, in order from the leader, and each trick decides who leads the
next. An optional rule (an "option") can ask for decisions of its own before a card is
played or a trick is taken. A round knows nothing of the other rounds, so several can be
open at once.
"""

from functools import cache
from typing import Self

from game.cards import Card, as_held, as_playable
from game.deal import Deal
from game.errors import IllegalMove, Violation
from game.following import legal_cards, misdeclared, suit_to_follow
from game.moves import Bid, Choose, Decision, Discard, Move, Owed, Play
from game.options import BY_CARD, BY_DECISION
from game.round_state import RoundState, wagers
from game.rules import Rules
from game.scoring import Score, score_round
from game.seating import opener, playing_order
from game.tricks import Trick, judge
from game.value import put


class Round(RoundState, frozen=True, kw_only=True):
    """A round and the rules for moving it on. Most fields are in `RoundState`."""

    rules: Rules
    choices: tuple[Card, ...] = ()
    """The cards that may be played now. This is empty while no card is awaited."""
    scores: tuple[Score, ...] = ()
    """The score of each seat. This is empty until the round is over."""

    @classmethod
    def dealt(
        cls,
        rules: Rules,
        number: int,
        seats: int,
        deal: Deal,
        lots: tuple[Card, ...] = (),
    ) -> "Round":
        """Return a round in which nobody has bid yet.

        `lots` is the deck in a second random order. It decides which card is taken when
        an option draws one from a hand at random.
        """
        return cls(
            rules=rules,
            number=number,
            size=len(deal.hands[0]),
            hands=deal.hands,
            undealt=deal.undealt,
            bids=(None,) * seats,
            order=playing_order(rules, number, seats, leader=opener(number, seats)),
            lots=lots,
        )

    @property
    def _seat_to_play(self) -> int:
        return self.order[len(self.trick)]

    def owed(self) -> list[Owed]:
        """Return the decisions that the round is waiting for."""
        if self.choices:
            return [_owed_card(self.number, self._seat_to_play)]
        if self.revealed:
            return list(self.pending)
        return [
            Owed(self.number, seat, Decision.BID)
            for seat, bid in enumerate(self.bids)
            if bid is None
        ]

    def playable(self, seat: int) -> tuple[Card, ...]:
        """Return the cards that the seat may play now, if it is that seat's turn."""
        if self.choices and self._seat_to_play == seat:
            return self.choices
        return ()

    def options(self, seat: int) -> tuple[Move, ...]:
        """Return the moves with which the seat may answer a pending decision, if any.

        Despite the name, these are not the optional rules, which are `rules.options`.
        """
        if not self.pending:
            return ()
        option = BY_DECISION[self.pending[0].decision]
        return option.legal_answers(self, seat)

    def apply(self, move: Move) -> "Round":
        """Return the round after the move, or raise `IllegalMove`."""
        # Most moves are legal cards, which need none of the checks below.
        if isinstance(move, Play) and move.card in self.playable(move.seat):
            return self._play_card(move.seat, move.card).carry_on()

        if not 0 <= move.seat < len(self.bids):
            raise IllegalMove(Violation.NO_SUCH_SEAT)
        if self.scores:
            raise IllegalMove(Violation.ROUND_NOT_OPEN)
        if isinstance(move, Play):
            raise IllegalMove(self._rule_broken_by(move))
        if isinstance(move, Bid):
            return self._place_bid(move)
        return self._decide(move)

    def reveal(self) -> "Round":
        """Return the round with its bids shown, and ready for what comes next."""
        round_ = self.but(revealed=True)
        for option in self.rules.options:
            round_ = option.after_reveal(round_)
        return round_.carry_on()

    def carry_on(self) -> "Round":
        """Do all that needs no move, until a seat has to act or the round is scored."""
        if self.pending:
            return self
        if len(self.tricks) == self.size:
            return self._score()
        if len(self.trick) == len(self.order):
            return self._finish_trick().carry_on()

        seat = self._seat_to_play
        is_an_extra_hand = seat >= len(self.bids)
        if is_an_extra_hand:
            return self._play_extra_hand(seat).carry_on()

        suit = suit_to_follow(self.rules, self.trick)
        cards = self._forced_cards(seat) or legal_cards(self.hands[seat], suit)
        return self.but(choices=as_playable(cards, suit))

    def led_by(self, seat: int) -> Self:
        """Return the round with that seat leading the next trick."""
        order = playing_order(self.rules, self.number, len(self.bids), leader=seat)
        # Whoever has played the Last Volley has no card left for the last trick.
        seats_with_cards = tuple([other for other in order if self.hands[other]])
        # After the last trick nobody has a card, and the full order is kept.
        return self.but(order=seats_with_cards or order)

    def _place_bid(self, bid: Bid) -> "Round":
        if self.revealed:
            raise IllegalMove(Violation.BIDS_ARE_CLOSED)
        if not 0 <= bid.tricks <= self.size:
            raise IllegalMove(Violation.BID_OUT_OF_RANGE)
        return self.but(bids=put(self.bids, bid.seat, bid.tricks))

    def _decide(self, move: Choose | Discard) -> "Round":
        """Apply a move that belongs to an option, such as a Pirate's power."""
        # An optional move, such as conceding, does not move the round on.
        for option in self.rules.options:
            if move in option.optional_moves(self, move.seat):
                return option.apply(self, move)

        if move in self.options(move.seat):
            return BY_DECISION[move.decision].apply(self, move).carry_on()
        if Owed(self.number, move.seat, move.decision) in self.pending:
            raise IllegalMove(Violation.NOT_AN_OPTION)
        raise IllegalMove(Violation.NOT_ASKED)

    def _play_card(self, seat: int, card: Card) -> "Round":
        """Move a legal card from the seat's hand to the trick."""
        hand = list(self.hands[seat])
        hand.remove(as_held(card))
        round_ = self.but(
            hands=put(self.hands, seat, tuple(hand)),
            trick=self.trick + (card,),
            choices=(),
        )

        # If an option added this card to the deck, the option may react to it.
        if card in BY_CARD:
            round_ = BY_CARD[card].after_card(round_)
        if len(round_.trick) == len(round_.order):
            for option in self.rules.options:
                round_ = option.before_judging(round_)
        return round_

    def _play_extra_hand(self, hand_index: int) -> "Round":
        """Play a card for a hand that belongs to no seat, such as Graybeard's."""
        option = self.rules.extra_hands[hand_index - len(self.bids)]
        card = option.card_of_extra_hand(self.hands[hand_index])
        return self._play_card(hand_index, card)

    def _finish_trick(self) -> "Round":
        outcome = judge(self.rules, self.trick, self.singled_out)
        trick = Trick(self.order, self.trick, outcome)
        round_ = self.but(trick=(), tricks=self.tricks + (trick,), singled_out=None)
        round_ = round_.led_by(trick.next_leader)
        for option in self.rules.options:
            round_ = option.after_trick(round_)
        return round_

    def _score(self) -> "Round":
        bids = [bid or 0 for bid in self.bids]
        wager_by_seat = wagers(self.powers)
        scores = score_round(self.rules, bids, self.tricks, self.shots, wager_by_seat)
        return self.but(scores=scores)

    def _forced_cards(self, seat: int) -> tuple[Card, ...]:
        """Return the card that an option makes the seat play now, if there is one."""
        for option in self.rules.options:
            cards = option.must_play(self, seat)
            if cards:
                return cards
        return ()

    def _rule_broken_by(self, play: Play) -> Violation:
        """Return why a card that is not among the `choices` cannot be played."""
        if not self.revealed:
            return Violation.STILL_BIDDING
        if self.pending:
            return Violation.DECISION_FIRST
        if play.seat != self._seat_to_play:
            return Violation.NOT_YOUR_TURN

        held_card = as_held(play.card)
        if held_card not in self.hands[play.seat]:
            return Violation.CARD_NOT_HELD
        is_legal_in_another_way = any(
            as_held(choice) is held_card for choice in self.choices
        )
        if is_legal_in_another_way:
            return misdeclared(play.card)
        if self._forced_cards(play.seat):
            return Violation.MUST_PLAY_DRAWN_CARD
        return Violation.MUST_FOLLOW_SUIT


@cache
def _owed_card(round_number: int, seat: int) -> Owed:
    """Return the seat's turn to play. It is cached, since every move asks for one."""
    return Owed(round_number, seat, Decision.PLAY)
