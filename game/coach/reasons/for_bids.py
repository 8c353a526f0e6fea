"""The reasons for one bid over another, at the start of a round or at Harry's power."""

from game.cards import TIGRESS
from game.coach.findings import CoachReason, Fact, Prospect, bid_after
from game.coach.reasons.likelihoods import (
    LIKELY,
    how_the_worse_move_misses,
    likely_winners,
    winners_to_count_on,
)
from game.scoring import score_seat
from game.views import RoundView


def find_reasons(
    view: RoundView, better: Prospect, worse: Prospect
) -> list[CoachReason]:
    """Return whatever speaks for the better bid, with the most telling first."""
    better_bid = bid_after(view, better.move)
    worse_bid = bid_after(view, worse.move)
    if better_bid > worse_bid:
        reasons = _why_more_tricks_are_coming(view, better, better_bid)
    else:
        reasons = _why_no_more_are_coming(view, worse, better_bid)

    cost_of_a_missed_zero = -_points(view, bid=0, won=1)
    if worse_bid == 0 and cost_of_a_missed_zero > 0:
        reasons.append(
            CoachReason(Fact.MISSED_ZERO_COSTS, points=cost_of_a_missed_zero)
        )

    reasons += how_the_worse_move_misses(better, worse)

    pay = _points(view, bid=better_bid, won=better_bid)
    if pay > _points(view, bid=worse_bid, won=worse_bid):
        reasons.append(CoachReason(Fact.PAYS_MORE, points=pay))
    return reasons


def _why_more_tricks_are_coming(
    view: RoundView, better: Prospect, bid: int
) -> list[CoachReason]:
    need = bid - view.won(better.move.seat)
    if need <= 0:
        return [CoachReason(Fact.HAS_THE_TRICKS)]

    winners = winners_to_count_on(better, need)
    if winners:
        return [CoachReason(Fact.COUNTS_ON, winners)]
    if sum(better.tricks[bid:]) >= LIKELY:
        return [CoachReason(Fact.REACHES_THE_BID)]
    return []


def _why_no_more_are_coming(
    view: RoundView, worse: Prospect, bid: int
) -> list[CoachReason]:
    """Name the likely winners, if they are just enough for the lower bid."""
    # These are the cards that win even when the player tries for the higher bid.
    winners = likely_winners(worse)
    need = bid - view.won(worse.move.seat)
    # A Tigress may have escaped in those deals, but she can take a trick at will.
    overlooks_the_tigress = TIGRESS in view.hand and TIGRESS not in winners
    if len(winners) == need and not overlooks_the_tigress:
        return [CoachReason(Fact.FEW_WINNERS, winners)]
    return []


def _points(view: RoundView, bid: int, won: int) -> int:
    assert view.seat is not None
    cannonball = view.fired_a_cannonball(view.seat)
    return score_seat(view.rules, view.size, bid, won, cannonball=cannonball).points
