"""Pirate powers. When a named Pirate wins a trick, its player uses its power at once.

Rosie names who leads. Bendt draws two undealt cards and discards any two. Rascal wagers on making the
bid. Juanita sees the undealt cards. Harry moves the bid by one, and is the only one who works after the
last trick. With no undealt cards, Bendt and Juanita have nothing to do.

Mary names a seat, which must play a card drawn from its hand to the next trick. When Con wins, his player
has the power of each Pirate who is still in the trick, in the order played, and may pass on Mary's.
"""

from collections.abc import Collection
from itertools import combinations

from game.cards import CON, MARY, PIRATES, Card, sort_hand
from game.moves import Choose, Decision, Discard, Move, Owed
from game.options.option import Option, State
from game.outcomes import Trick
from game.round_state import PowerUse, RoundState, drawn_for
from game.value import put

_DECISIONS = (
    Decision.LEAD,
    Decision.DISCARD,
    Decision.WAGER,
    Decision.PEEK,
    Decision.REBID,
    Decision.PRESS,
)
POWERS = dict(zip((*PIRATES, MARY), _DECISIONS, strict=True))
WAGERS = (0, 10, 20)
BENDT_DRAWS = 2
NOBODY = -1


class Powers(Option):
    name, decisions = "powers", _DECISIONS

    def draws_lots(self, deck: Collection[Card]) -> bool:
        return MARY in deck

    def must_play(self, round_: RoundState, seat: int) -> tuple[Card, ...]:
        has_played = seat in round_.order[: len(round_.trick)]
        return (
            () if has_played else drawn_for(round_.powers, seat, len(round_.tricks) + 1)
        )

    def after_trick(self, round_: State) -> State:
        """Asks for the next of the powers that the trick gave."""
        trick, number = round_.tricks[-1], len(round_.tricks)
        if (seat := trick.winner) is None or seat >= len(round_.bids):
            return round_
        used = [use.decision for use in round_.powers if use.trick == number]
        decision = next(
            (
                each
                for each in _given_by(trick)
                if each not in used and _works(each, round_)
            ),
            None,
        )
        if decision is None:
            return round_
        seen = round_.undealt if decision is Decision.PEEK else ()
        if decision is Decision.DISCARD:
            seen = round_.undealt[:BENDT_DRAWS]
            hands = put(round_.hands, seat, sort_hand(round_.hands[seat] + seen))
            round_ = round_.but(hands=hands, undealt=round_.undealt[BENDT_DRAWS:])
        # Sorted, so that Juanita cannot tell what Bendt would draw.
        use = PowerUse(number, seat, decision, seen=sort_hand(seen))
        return round_.but(
            pending=(Owed(round_.number, seat, decision),), powers=(*round_.powers, use)
        )

    def answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        use = round_.powers[-1]
        if seat != use.seat:
            return ()
        if use.decision is Decision.DISCARD:
            free = [
                card
                for card in round_.hands[seat]
                if card not in self.must_play(round_, seat)
            ]
            return tuple(
                Discard(round_.number, seat, each)
                for each in combinations(free, len(use.seen))
            )
        holders = [other for other, hand in enumerate(round_.hands) if hand]
        numbers = {
            Decision.LEAD: range(len(round_.hands)),
            Decision.WAGER: WAGERS,
            Decision.PEEK: (0,),
            Decision.REBID: [
                by
                for by in (-1, 0, 1)
                if 0 <= (round_.bids[seat] or 0) + by <= round_.size
            ],
            Decision.PRESS: holders + [NOBODY] * (CON in round_.tricks[-1].cards),
        }[use.decision]
        return tuple(
            Choose(round_.number, seat, use.decision, number) for number in numbers
        )

    def apply(self, round_: State, move: Choose | Discard) -> State:
        seat, use = move.seat, round_.powers[-1]
        if isinstance(move, Discard):
            kept = tuple(card for card in round_.hands[seat] if card not in move.cards)
            round_ = round_.but(hands=put(round_.hands, seat, kept))
            use = use.but(number=len(move.cards), discarded=move.cards)
        else:
            use = use.but(number=move.number)
            if move.decision is Decision.LEAD:
                round_ = round_.led_by(move.number)
            elif move.decision is Decision.REBID:
                round_ = round_.but(
                    bids=put(round_.bids, seat, (round_.bids[seat] or 0) + move.number)
                )
            elif move.decision is Decision.PRESS and move.number != NOBODY:
                use = use.but(drawn=(_draw(round_, move.number),))
        return self.after_trick(
            round_.but(pending=(), powers=(*round_.powers[:-1], use))
        )


def _given_by(trick: Trick) -> list[Decision]:
    winning = trick.cards[trick.outcome.leads]
    return [
        POWERS[card]
        for card in (trick.left_in if winning is CON else [winning])
        if card in POWERS
    ]


def _works(decision: Decision, round_: RoundState) -> bool:
    if len(round_.tricks) == round_.size:
        return decision is Decision.REBID
    return bool(round_.undealt) or decision not in (Decision.DISCARD, Decision.PEEK)


def _draw(round_: RoundState, seat: int) -> Card:
    """A hand that lies face down is in a random order already."""
    hand = round_.hands[seat]
    lots = round_.lots if seat < len(round_.bids) else ()
    return next(card for card in (*lots, *hand) if card in hand)
