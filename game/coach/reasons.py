"""Why one card is better than another. What is called certain is worked out by the rules, not by trial."""

from game.cards import PLANK, VOLLEY, Card, Kind, as_held, as_playable
from game.coach.findings import Advice, Fact, Prospect, Reason
from game.moves import Play
from game.tricks import judge
from game.views import RoundView

# Chances that differ by less are not the reason.
CLEAR_CHANCE = 0.15
CLEAR_BONUS = 5
MOST_THREATS = 2
# Among these, no two later cards turn a trick in a way that neither would alone.
_STRAIGHT = (Kind.NUMBER, Kind.ESCAPE, Kind.MERMAID, Kind.PIRATE, Kind.TIGRESS, Kind.CON, Kind.SKULL_KING)


def explained(advice: Advice) -> Advice:
    view, better, worse = advice.view, advice.better, advice.worse
    if not (worse and isinstance(better.move, Play) and isinstance(worse.move, Play)):
        return advice
    good, bad = better.move.card, worse.move.card
    reasons = [fate(view, good, better)]
    if abs(better.takes[as_held(good)] - worse.takes[as_held(bad)]) >= CLEAR_CHANCE:
        reasons.append(fate(view, bad, worse))
    elif as_held(good) is not as_held(bad):
        reasons += _what_is_kept(view, as_held(good), as_held(bad), better, worse)
    if (bonus := better.bonus - worse.bonus) >= CLEAR_BONUS and better.exact > CLEAR_CHANCE:
        reasons.append(Reason(Fact.BRINGS_A_BONUS, good, bonus))
    return advice._replace(reasons=tuple(reasons))


def fate(view: RoundView, card: Card, prospect: Prospect) -> Reason:
    """What becomes of the card in this trick."""
    trick, behind = (*view.trick, card), len(view.still_to_play) - 1
    likely = Reason(Fact.MAY_WIN, card, prospect.takes[as_held(card)])

    def wins(*later: Card) -> bool:
        return judge(view.rules, (*trick, *later)).winner == len(view.trick)

    if card.role not in _STRAIGHT:
        return likely if card is VOLLEY else Reason(Fact.LOSES, card)
    # The Plank's pick is still open, and so is a card of the player's own after their Volley.
    if PLANK in trick or view.seat in view.still_to_play[1:]:
        return likely
    may_come = as_playable(tuple(view.unseen)) if behind else ()
    twists = [each for each in (*trick, *may_come) if each.role not in _STRAIGHT]
    if twists and (behind > 1 or VOLLEY in may_come):
        return likely
    turning = tuple(dict.fromkeys(as_held(each) for each in may_come if wins(each) != wins()))
    if not turning:
        return Reason(Fact.WINS if wins() else Fact.LOSES, card)
    if wins() and len({each if each.suit else each.kind for each in turning}) <= MOST_THREATS:
        return likely._replace(fact=Fact.ONLY_LOSES_TO, threats=turning)
    return likely


def _what_is_kept(view: RoundView, good: Card, bad: Card, better: Prospect, worse: Prospect) -> list[Reason]:
    """Both do about the same now, so what counts is the card that stays in the hand."""
    later_gain = better.takes[bad] - worse.takes[good]
    if later_gain >= CLEAR_CHANCE:
        return [Reason(Fact.WORTH_KEEPING, bad, better.takes[bad])] * (view.my_need > 0)
    if later_gain <= -CLEAR_CHANCE:
        return [Reason(Fact.RISKY_TO_KEEP, good, worse.takes[good])] * (view.my_need < view.my_tricks_left)
    return []
