"""Finding the reasons why one move is better than another.

A reason is given only if it speaks for the better move. Much else may be true, such as
that the worse bid is made more often, but it would only cast doubt on the advice.

`for_cards.py` and `for_bids.py` have the reasons for those two kinds of move. Whatever
they call certain comes from `certainties.py`, and whatever they call likely comes from
`likelihoods.py`, which reads the `Prospect` of each move.
"""

from game.coach.findings import Advice, CoachReason, Fact, Prospect
from game.coach.reasons import for_bids, for_cards
from game.coach.reasons.likelihoods import LIKELY, winners_to_count_on
from game.moves import Choose, Decision, Play

MAX_REASONS = 2

# A cannonball pays half as much again as grapeshot, but nothing when one trick off. It
# is therefore the better shot only if the bid is made at least about half of the time.
_SHAKY_BELOW = {Decision.WAGER: LIKELY, Decision.SHOT: 0.6}


def with_reasons(advice: Advice) -> Advice:
    """Return the advice with one or two reasons for its better move."""
    reasons = _find_reasons(advice)[:MAX_REASONS]
    facts = {reason.fact for reason in reasons}
    # What a missed zero costs is always told, since players overlook it most of all.
    if advice.is_close and Fact.MISSED_ZERO_COSTS not in facts:
        if len(reasons) > 1 and reasons[0].fact is Fact.BOTH_LOSE:
            del reasons[0]  # There is room only for the one that tells the moves apart.
        reasons = [*reasons[:1], CoachReason(Fact.LITTLE_BETWEEN_THEM)]
    elif facts <= {Fact.BOTH_LOSE}:  # Nothing that was found tells the moves apart.
        reasons.append(CoachReason(Fact.SCORES_MORE))

    advice = advice._replace(reasons=tuple(reasons))
    if isinstance(advice.better.move, Play):
        return advice._replace(defies_the_need=for_cards.defies_the_need(advice))
    return advice


def _find_reasons(advice: Advice) -> list[CoachReason]:
    """Return whatever speaks for the better move, with the most telling first."""
    view = advice.view
    if view.my_decision is Decision.DISCARD:
        return _reasons_for_a_discard(advice)
    if advice.worse is None:
        return [CoachReason(Fact.NO_OTHER_CHOICE)]

    if view.my_decision is Decision.PLAY:
        return for_cards.find_reasons(view, advice.better, advice.worse)
    if view.my_decision in (Decision.BID, Decision.REBID):
        return for_bids.find_reasons(view, advice.better, advice.worse)
    return _reasons_for_the_stakes(advice.better, advice.worse)


def _reasons_for_a_discard(advice: Advice) -> list[CoachReason]:
    reasons = [CoachReason(Fact.BEST_HAND_LEFT)]
    winners = winners_to_count_on(advice.better, advice.view.my_need)
    if winners:
        reasons.append(CoachReason(Fact.COUNTS_ON, winners))
    return reasons


def _reasons_for_the_stakes(better: Prospect, worse: Prospect) -> list[CoachReason]:
    """Return the reason for a wager, or for the choice of grapeshot or a cannonball."""
    assert isinstance(better.move, Choose)
    assert isinstance(worse.move, Choose)
    raises_the_stakes = better.move.number > worse.move.number
    if raises_the_stakes and better.exact >= LIKELY:
        return [CoachReason(Fact.BID_IS_SAFE)]
    if not raises_the_stakes and worse.exact < _SHAKY_BELOW[better.move.decision]:
        return [CoachReason(Fact.BID_IS_SHAKY)]
    return []
