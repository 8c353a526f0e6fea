"""Why one card is better than another. What is called certain is worked out by the rules, not by trial."""

from game.cards import PLANK, VOLLEY, Card, Kind, as_held, as_playable
from game.coach.findings import Advice, Fact, Prospect, Reason
from game.moves import Play
from game.tricks import judge
from game.views import RoundView

# By how much two chances must differ to be the whole reason, or a part of it.
CLEAR_CHANCE, SOME_CHANCE = 0.15, 0.06
CLEAR_BONUS = 5
MOST_THREATS = 2
# Among these, no two later cards turn a trick in a way that neither would alone.
_STRAIGHT = (Kind.NUMBER, Kind.ESCAPE, Kind.MERMAID, Kind.PIRATE, Kind.TIGRESS, Kind.CON, Kind.SKULL_KING)


def explained(advice: Advice) -> Advice:
    view, better, worse = advice.view, advice.better, advice.worse
    if not (worse and isinstance(better.move, Play) and isinstance(worse.move, Play)):
        return advice
    good, bad = fate(view, better.move.card, better), fate(view, worse.move.card, worse)
    if advice.is_close:
        return advice._replace(reasons=(good,))
    more_likely = better.takes[as_held(good.card)] - worse.takes[as_held(bad.card)]
    if more_likely * (1 if view.my_need > 0 else -1) >= CLEAR_CHANCE:
        reasons = [good, bad]
    else:
        # This trick does not explain it, so the rest of the round must.
        now = good._replace(fact=Fact.BOTH_LOSE) if good.fact is bad.fact is Fact.LOSES else good
        reasons = [
            now,
            *(_kept(view, good.card, bad.card, better, worse) or _miss(view, bad.card, better, worse)),
        ]
    if (bonus := better.bonus - worse.bonus) >= CLEAR_BONUS and better.exact > CLEAR_CHANCE:
        reasons.append(Reason(Fact.BRINGS_A_BONUS, good.card, bonus))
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


def _kept(view: RoundView, good: Card, bad: Card, better: Prospect, worse: Prospect) -> list[Reason]:
    """What becomes of the card that stays in the hand."""
    if as_held(good) is as_held(bad):
        return []
    saved, stuck_with = better.takes[as_held(bad)], worse.takes[as_held(good)]
    if view.my_need > 0 and saved >= max(0.5, stuck_with + CLEAR_CHANCE):
        return [Reason(Fact.WORTH_KEEPING, bad, saved)]
    if stuck_with >= saved + SOME_CHANCE and _over(view, worse) > _over(view, better):
        return [Reason(Fact.RISKY_TO_KEEP, good, stuck_with)]
    return []


def _miss(view: RoundView, bad: Card, better: Prospect, worse: Prospect) -> list[Reason]:
    """The way in which the bid more often fails."""
    over, short = ((side(view, worse), side(view, better)) for side in (_over, _short))
    fact, (chance, otherwise) = max(
        (Fact.TAKES_TOO_MANY, over), (Fact.TAKES_TOO_FEW, short), key=lambda each: each[1][0] - each[1][1]
    )
    return [Reason(fact, bad, chance)] if chance - otherwise >= SOME_CHANCE else []


def _over(view: RoundView, prospect: Prospect) -> float:
    return sum(prospect.tricks[(view.my_bid or 0) + 1 :])


def _short(view: RoundView, prospect: Prospect) -> float:
    return sum(prospect.tricks[: view.my_bid])
