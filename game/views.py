"""What one seat, or a spectator, may know of a game.

A view is the only form in which a round leaves the engine. Screens and computer players
get nothing else, so they cannot give away a hidden card or a secret bid.

Each Pirate's power is a `Decision`. The ones that matter here are:

    DISCARD  Bendt draws two undealt cards, and discards any two
    PEEK     Juanita sees the undealt cards
    REBID    Harry moves the bid by one
    PRESS    Mary draws a card from a seat's hand, which that seat must play next

Graybeard is a ghost who plays a hand of cards, but has no seat and makes no bid.
"""

from typing import NamedTuple

from game.cards import Card, Suit, as_held, sort_hand
from game.errors import Violation
from game.following import suit_to_follow
from game.game import Game
from game.moves import Bid, Decision, Discard, Move, Owed, Play
from game.round import Round
from game.round_state import PowerUse
from game.rules import Rules
from game.scoring import Score, totals
from game.tricks import Trick, judge
from game.value import Value


class Result(NamedTuple):
    """The hand size and the scores of a round that is over."""

    size: int
    scores: tuple[Score, ...]


class RoundView(Value, frozen=True):
    """One round as a viewer sees it. Tricks are numbered from 1."""

    rules: Rules
    number: int
    size: int
    """The number of cards that each seat was dealt."""
    seat: int | None
    """The viewer's seat, or None for a spectator."""
    hand: tuple[Card, ...]
    playable: tuple[Card, ...]
    """The cards that the viewer may play. This is empty unless it is their turn."""
    has_bid: tuple[bool, ...]
    bids: tuple[int | None, ...]
    """Each seat's bid. Until the bids are revealed, all but the viewer's are None."""
    revealed: bool
    order: tuple[int, ...]
    """The seats in the order in which they play to the current trick."""
    trick: tuple[Card, ...]
    """The cards that have been played to the current trick."""
    tricks: tuple[Trick, ...]
    """The tricks that are finished."""
    owed: tuple[Owed, ...]
    """The decisions that the round is waiting for, from any seat."""
    scores: tuple[Score, ...]
    """Each seat's score. This is empty until the round is over."""
    options: tuple[Move, ...]
    """The viewer's legal answers to the `pending` decision, if there is one."""
    shots: tuple[int | None, ...]
    """Each seat's choice of grapeshot (0) or a cannonball (1), if that rule is on.

    Until everyone has chosen, all but the viewer's are None.
    """
    powers: tuple[PowerUse, ...]
    """The Pirates' powers won so far, without the cards the viewer may not know."""
    results: tuple[Result, ...] = ()
    """The game's rounds that are over. Only a view from `view_turn` has them."""

    # What the viewer has to do.

    @property
    def my_decision(self) -> Decision | None:
        """The decision that the viewer owes in this round, if any."""
        for owed in self.owed:
            if owed.seat == self.seat:
                return owed.decision
        return None

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every legal answer to the decision that the viewer owes."""
        if self.seat is None or self.my_decision is None:
            return ()
        if self.my_decision is Decision.BID:
            bids = range(self.size + 1)
            return tuple(Bid(self.number, self.seat, tricks) for tricks in bids)
        if self.options:
            return self.options
        return tuple(Play(self.number, self.seat, card) for card in self.playable)

    @property
    def drawn(self) -> tuple[Card, ...]:
        """The card in the viewer's hand that Mary forces them to play next, if any."""
        # A drawn card that has left the hand has been played already.
        drawn_cards = [card for use in self.powers for card in use.drawn]
        return tuple(card for card in drawn_cards if card in self.hand)

    @property
    def why_not_playable(self) -> Violation:
        """The rule that keeps the viewer from playing any card that is not legal."""
        if self.drawn:
            return Violation.MUST_PLAY_DRAWN_CARD
        return Violation.MUST_FOLLOW_SUIT

    @property
    def discardable(self) -> tuple[Card, ...]:
        """The cards that the viewer may discard for Bendt's power, if they owe that."""
        discards = [move for move in self.options if isinstance(move, Discard)]
        return sort_hand({card for move in discards for card in move.cards})

    @property
    def discard_count(self) -> int:
        """The number of cards that the viewer has to discard for Bendt's power."""
        discards = (move for move in self.options if isinstance(move, Discard))
        return next((len(move.cards) for move in discards), 0)

    @property
    def pending(self) -> Decision | None:
        """The decision other than a bid or a card that play waits for, from any seat.

        Only an optional rule asks for such a decision. A Pirate's power is one.
        """
        for owed in self.owed:
            if owed.decision not in (Decision.BID, Decision.PLAY):
                return owed.decision
        return None

    # The current trick.

    @property
    def trick_number(self) -> int:
        return len(self.tricks) + 1

    @property
    def suit(self) -> Suit | None:
        """The suit that has to be followed, if there is one."""
        return suit_to_follow(self.rules, self.trick)

    @property
    def on_table(self) -> list[tuple[int, Card]]:
        """The seat and the card of each play to the current trick."""
        return list(zip(self.order, self.trick, strict=False))

    @property
    def still_to_play(self) -> tuple[int, ...]:
        """The seats that have yet to play to the current trick, in order."""
        return self.order[len(self.trick) :]

    # Bids and tricks.

    @property
    def hand_indexes(self) -> range:
        """The index of every hand. Graybeard's, if he plays, comes after the seats."""
        return range(len(self.bids) + len(self.rules.extra_hands))

    @property
    def my_bid(self) -> int | None:
        return None if self.seat is None else self.bids[self.seat]

    @property
    def my_shot(self) -> int | None:
        return self.shots[self.seat] if self.shots and self.seat is not None else None

    @property
    def my_need(self) -> int:
        return 0 if self.seat is None else self.need(self.seat)

    @property
    def my_tricks_left(self) -> int:
        return self.tricks_left(self.seat)

    def won(self, seat: int) -> int:
        """Return how many tricks the seat has taken."""
        return sum(trick.winner == seat for trick in self.tricks)

    def need(self, seat: int) -> int:
        """Return how many more tricks the seat needs. It is negative past the bid."""
        return (self.bids[seat] or 0) - self.won(seat)

    def tricks_left(self, seat: int | None) -> int:
        """Return how many tricks the seat can still take, with the current one.

        A seat that plays a second card after the Last Volley sits out the last trick.
        """
        orders = [trick.seats for trick in self.tricks] + [self.order]
        second_cards = sum(order.count(seat) > 1 for order in orders)
        return self.size - len(self.tricks) - second_cards

    def would_be_winning(self, card: Card) -> bool:
        """Return whether this card, played now, would be winning the trick so far."""
        outcome = judge(self.rules, (*self.trick, card))
        return outcome.winner == len(self.trick)

    def fired_a_cannonball(self, seat: int) -> bool:
        """Return whether the viewer knows that the seat has picked a cannonball."""
        return bool(self.shots and self.shots[seat])

    # What can be worked out about the hidden cards.

    @property
    def unseen(self) -> list[Card]:
        """The cards that somebody else may hold."""
        seen = set(self.hand)
        seen.update(as_held(card) for card in self.trick)
        for trick in self.tricks:
            seen.update([as_held(card) for card in trick.cards])

        # No rival holds a card that the viewer discarded with Bendt. Nor does a rival
        # hold an undealt card that the viewer saw with Juanita (`use.seen`), unless
        # that rival has since drawn from those cards with Bendt.
        a_rival_drew_later = False
        for use in reversed(self.powers):
            seen.update(use.discarded)
            if not a_rival_drew_later:
                seen.update(use.seen)
            is_bendt = use.decision is Decision.DISCARD
            if is_bendt and use.seat != self.seat:
                a_rival_drew_later = True
        return [card for card in self.rules.deck if card not in seen]

    @property
    def voids(self) -> list[set[Suit]]:
        """The suits that each hand has shown that it lacks, by not following them."""
        voids: list[set[Suit]] = [set() for _hand in self.hand_indexes]
        plays = [(trick.seats, trick.cards) for trick in self.tricks]
        plays.append((self.order, self.trick))

        for number, (seats, cards) in enumerate(plays, start=1):
            suit = suit_to_follow(self.rules, cards)
            for seat, card in zip(seats, cards, strict=False):
                is_of_another_suit = card.suit not in (suit, None)
                if suit and is_of_another_suit:
                    if self._had_to_follow_suit(seat, number):
                        voids[seat].add(suit)

            # Bendt's power (`DISCARD`) draws new cards, which may be of any suit.
            for use in self.powers:
                if use.decision is Decision.DISCARD and use.trick == number:
                    voids[use.seat].clear()
        return voids

    def _had_to_follow_suit(self, seat: int, trick_number: int) -> bool:
        """Return False for Graybeard, and for a seat that played what Mary drew."""
        is_graybeard = seat >= len(self.bids)
        if is_graybeard:
            return False
        for use in self.powers:
            if use.decision is Decision.PRESS:
                named_seat = use.number
                if named_seat == seat and use.trick == trick_number - 1:
                    return False
        return True

    # Looking back at earlier tricks.

    def cards_of(self, seat: int, trick_number: int) -> list[Card]:
        """Return the seat's cards in that trick: none, one, or two with the Volley."""
        if trick_number == self.trick_number:
            plays = self.on_table
        elif 1 <= trick_number <= len(self.tricks):
            trick = self.tricks[trick_number - 1]
            plays = list(zip(trick.seats, trick.cards, strict=True))
        else:
            return []
        return [card for player, card in plays if player == seat]

    def card_of(self, seat: int, trick_number: int) -> Card | None:
        """Return the last card that the seat played to that trick, if it has played."""
        cards = self.cards_of(seat, trick_number)
        return cards[-1] if cards else None

    def has_played(self, card: Card, trick_number: int) -> bool:
        """Return whether the viewer has played the card to that trick."""
        if self.seat is None:
            return False
        my_cards = self.cards_of(self.seat, trick_number)
        # A Wild 15 that was picked with a colour may lie in the trick without one, just
        # as it was held.
        return card in my_cards or as_held(card) in my_cards

    def held_after(self, seat: int, trick_number: int) -> tuple[Card, ...]:
        """Return the seat's hand after that trick. The round has to be over."""
        held: set[Card] = set()
        for later_number in range(trick_number + 1, len(self.tricks) + 1):
            held.update(as_held(card) for card in self.cards_of(seat, later_number))

        # Undo any later swap with Bendt: the discarded cards were still held then, and
        # the cards that he drew (`use.seen`) were not.
        for use in self._powers_used_after(seat, trick_number):
            if use.discarded:
                held = (held | set(use.discarded)) - set(use.seen)
        return sort_hand(held)

    def bid_after(self, seat: int, trick_number: int) -> int | None:
        """Return the seat's bid after that trick, before any later change by Harry."""
        is_graybeard = seat >= len(self.bids)
        bid = None if is_graybeard else self.bids[seat]
        if bid is None:
            return None
        for use in self._powers_used_after(seat, trick_number):
            if use.decision is Decision.REBID:
                bid_change = use.number or 0
                bid -= bid_change
        return bid

    def _powers_used_after(self, seat: int, trick_number: int) -> list[PowerUse]:
        return [
            use for use in self.powers if use.seat == seat and use.trick > trick_number
        ]


class GameView(Value, frozen=True):
    """All the rounds that have been dealt, as one viewer sees them."""

    rounds: tuple[RoundView, ...]
    totals: tuple[int, ...]
    finished: bool

    @property
    def open_rounds(self) -> list[RoundView]:
        return [round_ for round_ in self.rounds if not round_.scores]

    def totals_after(self, number: int) -> tuple[int, ...]:
        """Return each seat's total in the rounds up to and including that one."""
        scores = [round_.scores for round_ in self.rounds[:number]]
        return totals(len(self.totals), scores)


def view_round(
    round_: Round,
    seat: int | None,
    results: tuple[Result, ...] = (),
    *,
    game_over: bool = False,
) -> RoundView:
    """Return the round as that seat sees it, or as a spectator does for None.

    Once the game is over, the cards that the Pirates' powers showed are no secret.
    """
    bids = round_.bids
    if not round_.revealed:
        bids = _hide_all_but(seat, bids)
    shots = round_.shots
    if None in shots:
        shots = _hide_all_but(seat, shots)
    powers = round_.powers
    if powers and not game_over:
        powers = tuple(use.as_seen_by(seat) for use in powers)

    return RoundView(
        rules=round_.rules,
        number=round_.number,
        size=round_.size,
        seat=seat,
        hand=() if seat is None else round_.hands[seat],
        playable=() if seat is None else round_.playable(seat),
        options=() if seat is None else round_.options(seat),
        has_bid=tuple([bid is not None for bid in round_.bids]),
        bids=bids,
        revealed=round_.revealed,
        order=round_.order,
        trick=round_.trick,
        tricks=round_.tricks,
        owed=tuple(round_.owed()),
        scores=round_.scores,
        shots=shots,
        powers=powers,
        results=results,
    )


def view_game(game: Game, seat: int | None) -> GameView:
    """Return the game as that seat sees it, or as a spectator does for None."""
    finished = game.finished
    rounds = [view_round(round_, seat, game_over=finished) for round_ in game.rounds]
    return GameView(tuple(rounds), game.totals, finished)


def view_turn(game: Game, round_number: int, seat: int) -> RoundView:
    """Return what a computer player is given: one round, and the earlier results."""
    results = tuple(
        Result(round_.size, round_.scores) for round_ in game.rounds if round_.scores
    )
    return view_round(game.round(round_number), seat, results)


def _hide_all_but(
    seat: int | None, secrets: tuple[int | None, ...]
) -> tuple[int | None, ...]:
    """Return the seats' secrets with None in place of all but that seat's own."""
    return tuple(
        secret if owner == seat else None for owner, secret in enumerate(secrets)
    )
