"""Pirate powers. When a named Pirate wins a trick, its player uses its power at once.

Each power is a `Decision`:

- Rosie (`LEAD`) names who leads the next trick.
- Bendt (`DISCARD`) draws two undealt cards, and discards any two.
- Rascal (`WAGER`) wagers on making the bid.
- Juanita (`PEEK`) sees the undealt cards.
- Harry (`REBID`) moves the bid by one. Only his power works after the final trick.
- Mary (`PRESS`) names a seat. A card is drawn from its hand at random, and the seat
  must play that card to the next trick.

With no undealt cards, Bendt and Juanita have nothing to do. When Con wins, his player
has the power of each Pirate who is still in the trick, in the order played, and may
decline Mary's.
"""

from collections.abc import Collection, Sequence
from itertools import combinations

from game.cards import CON, MARY, PIRATES, Card, sort_hand
from game.moves import Choose, Decision, Discard, Move, Owed
from game.options.option import Option, State
from game.outcomes import Trick
from game.round_state import PowerUse, RoundState
from game.value import put

ROSIE, BENDT, RASCAL, JUANITA, HARRY = PIRATES
POWERS = {
    ROSIE: Decision.LEAD,
    BENDT: Decision.DISCARD,
    RASCAL: Decision.WAGER,
    JUANITA: Decision.PEEK,
    HARRY: Decision.REBID,
    MARY: Decision.PRESS,
}
WAGERS = (0, 10, 20)
CARDS_THAT_BENDT_DRAWS = 2
NOBODY = -1
"""The answer with which Con's player declines Mary's power."""


class Powers(Option):
    name = "powers"
    decisions = tuple(POWERS.values())

    def draws_lots(self, deck: Collection[Card]) -> bool:
        return MARY in deck

    def must_play(self, round_: RoundState, seat: int) -> tuple[Card, ...]:
        """Return the card that Mary drew from this seat for this trick, if any."""
        # The second card of a Last Volley is a free choice again.
        has_played = seat in round_.order[: len(round_.trick)]
        if has_played:
            return ()
        for use in round_.powers:
            # `use.number` is the player's answer, which for Mary's power is a seat.
            mary_named_the_seat = bool(use.drawn) and use.number == seat
            was_won_in_latest_trick = use.trick == len(round_.tricks)
            if mary_named_the_seat and was_won_in_latest_trick:
                return use.drawn
        return ()

    def after_trick(self, round_: State) -> State:
        return _offer_next_power(round_)

    def legal_answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        use = round_.powers[-1]
        if seat != use.seat:
            return ()

        if use.decision is Decision.DISCARD:
            # A card that Mary has just drawn from this hand has to stay in it.
            drawn_cards = self.must_play(round_, seat)
            cards = [card for card in round_.hands[seat] if card not in drawn_cards]
            # As many cards are discarded as were drawn, which is fewer than two if the
            # undealt cards ran out.
            discards = combinations(cards, len(use.seen))
            return tuple(Discard(round_.number, seat, discard) for discard in discards)

        return tuple(
            Choose(round_.number, seat, use.decision, number)
            for number in _legal_numbers(round_, use)
        )

    def apply(self, round_: State, move: Choose | Discard) -> State:
        use = round_.powers[-1]
        if isinstance(move, Discard):
            use = use.but(number=len(move.cards), discarded=move.cards)
            round_ = _discard(round_, move)
        else:
            use = use.but(number=move.number)
            if move.decision is Decision.LEAD:
                round_ = round_.led_by(move.number)
            elif move.decision is Decision.REBID:
                new_bid = (round_.bids[move.seat] or 0) + move.number
                round_ = round_.but(bids=put(round_.bids, move.seat, new_bid))
            elif move.decision is Decision.PRESS and move.number != NOBODY:
                use = use.but(drawn=(_draw_from_hand(round_, move.number),))

        round_ = round_.but(pending=(), powers=round_.powers[:-1] + (use,))
        return _offer_next_power(round_)


def _offer_next_power(round_: State) -> State:
    """Ask the latest trick's winner to use the next power that it gave, if any."""
    seat = round_.tricks[-1].winner
    # Nobody wins a destroyed trick. A seat beyond the bidders is that of Graybeard, the
    # dummy player, who uses no power.
    if seat is None or seat >= len(round_.bids):
        return round_
    decision = _next_unused_power(round_)
    if decision is None:
        return round_

    seen: tuple[Card, ...] = ()
    if decision is Decision.PEEK:
        seen = round_.undealt
    elif decision is Decision.DISCARD:
        seen = round_.undealt[:CARDS_THAT_BENDT_DRAWS]
        round_ = round_.but(
            hands=put(round_.hands, seat, sort_hand(round_.hands[seat] + seen)),
            undealt=round_.undealt[CARDS_THAT_BENDT_DRAWS:],
        )

    # The cards are sorted, so that Juanita cannot tell which two Bendt would draw.
    use = PowerUse(len(round_.tricks), seat, decision, seen=sort_hand(seen))
    owed = Owed(round_.number, seat, decision)
    return round_.but(pending=(owed,), powers=round_.powers + (use,))


def _next_unused_power(round_: RoundState) -> Decision | None:
    used = [use.decision for use in round_.powers if use.trick == len(round_.tricks)]
    for decision in _powers_given_by(round_.tricks[-1]):
        if decision not in used and _can_be_used(decision, round_):
            return decision
    return None


def _powers_given_by(trick: Trick) -> list[Decision]:
    # The trick has a winner, so the card whose player leads next is the winning card.
    winning_card = trick.cards[trick.outcome.leads]
    cards = trick.left_in if winning_card is CON else [winning_card]
    return [POWERS[card] for card in cards if card in POWERS]


def _can_be_used(decision: Decision, round_: RoundState) -> bool:
    all_tricks_are_played = len(round_.tricks) == round_.size
    if all_tricks_are_played:
        return decision is Decision.REBID
    if decision in (Decision.DISCARD, Decision.PEEK):
        return bool(round_.undealt)
    return True


def _legal_numbers(round_: RoundState, use: PowerUse) -> Sequence[int]:
    """Return the legal answers to any power but Bendt's, which takes cards."""
    if use.decision is Decision.LEAD:
        return range(len(round_.hands))
    if use.decision is Decision.WAGER:
        return WAGERS
    if use.decision is Decision.REBID:
        bid = round_.bids[use.seat] or 0
        return [change for change in (-1, 0, 1) if 0 <= bid + change <= round_.size]
    if use.decision is Decision.PRESS:
        seats = [seat for seat, hand in enumerate(round_.hands) if hand]
        # Mary cannot beat Con, so if he is in the trick, it was he who won her power.
        if CON in round_.tricks[-1].cards:
            seats.append(NOBODY)
        return seats
    # Juanita's player only confirms that they have looked.
    return (0,)


def _discard(round_: State, move: Discard) -> State:
    kept = tuple(card for card in round_.hands[move.seat] if card not in move.cards)
    return round_.but(hands=put(round_.hands, move.seat, kept))


def _draw_from_hand(round_: RoundState, seat: int) -> Card:
    """Return a card of that hand at random."""
    hand = round_.hands[seat]
    # A player's hand is sorted, so the draw goes by `lots`, a second shuffle of the
    # deck. Graybeard's hand is in a random order already, so his top card will do.
    is_a_player = seat < len(round_.bids)
    if is_a_player:
        for card in round_.lots:
            if card in hand:
                return card
    return hand[0]
