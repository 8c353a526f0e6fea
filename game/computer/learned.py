"""The `hard` player. A network chooses its bids and cards, and values the outcomes of a power."""

from game.cards import Card, as_playable
from game.computer import heuristic
from game.computer.network import Numbers, Verdict, evaluate
from game.computer.position import position
from game.moves import Choose, Decision, Discard, Move
from game.options.powers import WAGERS
from game.seating import playing_order
from game.value import put
from game.views import RoundView

# Of Bendt's many pairs, only those among the cards that are most easily spared are weighed.
_DISCARDS_WEIGHED = 4
_WEIGHED = (Decision.WAGER, Decision.DISCARD, Decision.SHOT, Decision.REBID)


def choose(view: RoundView) -> Move:
    if view.pending:
        return _use_option(view)
    moves = view.moves
    return moves[0] if len(moves) == 1 else moves[int(preferences(view).argmax())]


def preferences(view: RoundView) -> Numbers:
    """Log odds for each of `view.moves`, when those are bids or cards."""
    at = position(view)
    scores = evaluate(at).preferences
    return scores if at.bidding else scores[[index for index, legal in enumerate(at.legal) if legal]]


def _use_option(view: RoundView) -> Move:
    """The network never met these decisions, but it can say how the round would stand after each answer."""
    seat = view.seat
    assert seat is not None
    # Nor has it met a last trick, where there is nothing to choose.
    if view.size - len(view.tricks) < 2 or view.pending not in _WEIGHED:
        return heuristic.choose(view)
    if view.pending is Decision.WAGER:
        likely = _on_lead(view, view.hand).exact > 0.5
        return Choose(view.number, seat, Decision.WAGER, max(WAGERS) * likely)

    def without(*cards: Card) -> float:
        return _on_lead(view, tuple(card for card in view.hand if card not in cards)).value

    def value(move: Move) -> float:
        if isinstance(move, Discard):
            return without(*move.cards)
        assert isinstance(move, Choose)
        if move.decision is Decision.SHOT:
            return _on_lead(view.but(shots=put(view.shots, seat, move.number)), view.hand).value
        bids = put(view.bids, seat, (view.my_bid or 0) + move.number)
        return _on_lead(view.but(bids=bids), view.hand).value

    options = list(view.options)
    if view.pending is Decision.DISCARD:
        spare = set(sorted(view.hand, key=without)[-_DISCARDS_WEIGHED:])
        options = [move for move in options if isinstance(move, Discard) and spare.issuperset(move.cards)]
    return max(options, key=value)


def _on_lead(view: RoundView, hand: tuple[Card, ...]) -> Verdict:
    order = playing_order(view.rules, view.number, len(view.bids), view.seat or 0)
    return evaluate(position(view.but(hand=hand, playable=as_playable(hand), order=order)))
