"""Why one card is better than another. What is called certain is worked out by the rules, not by trial."""

from game.cards import PLANK, VOLLEY, Card, Kind, as_held, as_playable
from game.coach.findings import Advice, CoachReason, Fact, Prospect
from game.moves import Play
from game.options.plank import could_walk
from game.tricks import judge
from game.views import RoundView

# By how much two chances must differ to be the whole reason, or a part of it.
CLEAR_CHANCE, SOME_CHANCE = 0.15, 0.06
CLEAR_BONUS = 5
MOST_THREATS = 2
# Among these, no two later cards turn a trick in a way that neither would alone.
_STRAIGHT = (
    Kind.NUMBER,
    Kind.ESCAPE,
    Kind.MERMAID,
    Kind.PIRATE,
    Kind.TIGRESS,
    Kind.CON,
    Kind.SKULL_KING,
)


def explained(advice: Advice) -> Advice:
    view, better, worse = advice.view, advice.better, advice.worse
    if not isinstance(better.move, Play):
        return advice
    good = fate(view, better.move.card, better)
    if advice.is_close or not (worse and isinstance(worse.move, Play)):
        return advice._replace(reasons=(good,))
    bad = fate(view, worse.move.card, worse)
    more_likely = better.takes[as_held(good.card)] - worse.takes[as_held(bad.card)]
    if VOLLEY in (
        good.card,
        bad.card,
    ):  # Its second card would blur what is said of this trick and of later.
        reasons = [good, *_miss(bad.card, better, worse)]
    elif more_likely * (1 if view.my_need > 0 else -1) >= CLEAR_CHANCE:
        reasons = [good, bad]
    else:
        # This trick does not explain it, so the rest of the round must.
        now = (
            good._replace(fact=Fact.BOTH_LOSE)
            if good.fact is bad.fact is Fact.LOSES
            else good
        )
        reasons = [
            now,
            *(
                _kept(view, good.card, bad.card, better, worse)
                or _miss(bad.card, better, worse)
            ),
        ]
    if (bonus := better.bonus - worse.bonus) >= CLEAR_BONUS:
        reasons.append(CoachReason(Fact.BRINGS_A_BONUS, good.card, bonus))
    return advice._replace(reasons=tuple(reasons))


def fate(view: RoundView, card: Card, prospect: Prospect) -> CoachReason:
    """What becomes of the card in this trick."""
    trick, behind = (*view.trick, card), len(view.still_to_play) - 1
    likely = CoachReason(Fact.MAY_WIN, card, prospect.takes[as_held(card)])

    def wins(*later: Card) -> bool:
        return judge(view.rules, (*trick, *later)).winner == len(view.trick)

    if card.role not in _STRAIGHT:
        return CoachReason(
            Fact.PLAYS_AGAIN if card is VOLLEY and len(view.hand) > 1 else Fact.LOSES,
            card,
        )
    if len(could_walk(trick)) > 1 or (
        PLANK in trick and behind
    ):  # Its pick is still open.
        return likely
    may_come = as_playable(tuple(view.unseen)) if behind else ()
    twists = [each for each in (*trick, *may_come) if each.role not in _STRAIGHT]
    if twists and (behind > 1 or VOLLEY in may_come):
        return likely
    is_winning = wins()
    turning = tuple(
        dict.fromkeys(as_held(each) for each in may_come if wins(each) != is_winning)
    )
    if not turning:
        return CoachReason(Fact.WINS if is_winning else Fact.LOSES, card)
    if (
        is_winning
        and len({each if each.suit else each.kind for each in turning}) <= MOST_THREATS
    ):
        return likely._replace(fact=Fact.ONLY_LOSES_TO, threats=turning)
    return likely


def _kept(
    view: RoundView, good: Card, bad: Card, better: Prospect, worse: Prospect
) -> list[CoachReason]:
    """What becomes of the card that stays in the hand."""
    if (good := as_held(good)) is (bad := as_held(bad)):
        return []
    saved, stuck_with = better.takes[bad], worse.takes[good]
    if view.my_need > 0 and saved >= max(0.5, stuck_with + CLEAR_CHANCE):
        return [CoachReason(Fact.WORTH_KEEPING, bad, saved)]
    if view.my_need <= 0 and stuck_with >= max(saved, better.takes[good]) + SOME_CHANCE:
        return [CoachReason(Fact.RISKY_TO_KEEP, good, stuck_with)]
    return []


def _miss(bad: Card, better: Prospect, worse: Prospect) -> list[CoachReason]:
    """The way in which the bid more often fails."""
    more_over, more_short = worse.over - better.over, worse.short - better.short
    if max(more_over, more_short) < SOME_CHANCE:
        return []
    if more_over > more_short:
        return [CoachReason(Fact.TAKES_TOO_MANY, bad, worse.over)]
    return [CoachReason(Fact.TAKES_TOO_FEW, bad, worse.short)]
