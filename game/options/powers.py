"""Pirate powers. When one of the five named Pirates wins a trick, its player uses its power at once.

Rosie names who leads. Bendt draws two undealt cards and discards any two. Rascal wagers on making the
bid. Juanita sees the undealt cards. Harry moves the bid by one, and is the only one who works after the
last trick. With no undealt cards, Bendt and Juanita have nothing to do.
"""

from itertools import combinations

from game.cards import PIRATES, sort_hand
from game.moves import Choose, Decision, Discard, Move, Owed
from game.options.option import Option, State
from game.round_state import PowerUse, RoundState
from game.value import put

_DECISIONS = (Decision.LEAD, Decision.DISCARD, Decision.WAGER, Decision.PEEK, Decision.REBID)
POWERS = dict(zip(PIRATES, _DECISIONS, strict=True))
WAGERS = (0, 10, 20)
BENDT_DRAWS = 2


class Powers(Option):
    name, decisions = "powers", _DECISIONS

    def after_trick(self, round_: State) -> State:
        trick = round_.tricks[-1]
        seat, decision = trick.winner, POWERS.get(trick.cards[trick.outcome.leads])
        if (
            decision is None
            or seat is None
            or seat >= len(round_.bids)
            or (len(round_.tricks) == round_.size and decision is not Decision.REBID)
            or (decision in (Decision.DISCARD, Decision.PEEK) and not round_.undealt)
        ):
            return round_
        seen = round_.undealt if decision is Decision.PEEK else ()
        if decision is Decision.DISCARD:
            seen = round_.undealt[:BENDT_DRAWS]
            hands = put(round_.hands, seat, sort_hand(round_.hands[seat] + seen))
            round_ = round_.but(hands=hands, undealt=round_.undealt[BENDT_DRAWS:])
        # Sorted, so that Juanita cannot tell what Bendt would draw.
        use = PowerUse(len(round_.tricks), seat, decision, seen=sort_hand(seen))
        return round_.but(pending=(Owed(round_.number, seat, decision),), powers=(*round_.powers, use))

    def answers(self, round_: RoundState, seat: int) -> tuple[Move, ...]:
        use = round_.powers[-1]
        if seat != use.seat:
            return ()
        if use.decision is Decision.DISCARD:
            pairs = combinations(round_.hands[seat], len(use.seen))
            return tuple(Discard(round_.number, seat, each) for each in pairs)
        numbers = {
            Decision.LEAD: range(len(round_.hands)),
            Decision.WAGER: WAGERS,
            Decision.PEEK: (0,),
            Decision.REBID: [by for by in (-1, 0, 1) if 0 <= (round_.bids[seat] or 0) + by <= round_.size],
        }[use.decision]
        return tuple(Choose(round_.number, seat, use.decision, number) for number in numbers)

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
                round_ = round_.but(bids=put(round_.bids, seat, (round_.bids[seat] or 0) + move.number))
        return round_.but(pending=(), powers=(*round_.powers[:-1], use))
